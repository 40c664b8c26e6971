package hyper.loaders.database;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BulkLoadTest {
  private static final List<Map.Entry<String, List<List<?>>>> CALLS =
      List.of(
          Map.entry(
              "terms", List.of(List.of(" ＤＯＧ "), List.of("dog"), List.of("𠮷"), List.of(" "))),
          Map.entry("categories", List.of(List.of("Dog", "ペット"), List.of("犬", "犬"))),
          Map.entry("taxonomy", List.of(List.of("ペット", "動物"), List.of("ペット", "動物"))),
          Map.entry("linkLabels", List.of(List.of("イヌ", "犬", 2.0), List.of("イヌ", "犬", 0.5))),
          Map.entry("coHyponyms", List.of(List.of("犬", "猫", 2.0), List.of("猫", "犬", 1.0))),
          Map.entry("similarity", List.of(List.of("犬", "狼", 0.1 + 0.2))),
          Map.entry(
              "evidence",
              List.of(
                  List.of("犬", "動物", "などの", 3.0, List.of("犬などの\"動物\"\n"), List.of("犬")),
                  List.of("犬", "動物", "という", 1.0, List.of(), List.of()))));

  @TempDir Path folder;

  private static long begin(Database database) {
    database.query("CALL hyper.init()", Map.of());
    return database
        .query("CALL hyper.source.begin('s', {lang: 'ja', contents: ['note']})", Map.of())
        .first()
        .integer("load");
  }

  @Test
  void givesTheGraphThatTheProceduresGive() {
    Home home = new Home(folder.resolve("db"));
    try (Database bulk = EmbeddedDatabase.open(home);
        Database called = EmbeddedDatabase.open(new Home(folder.resolve("called")))) {
      long load = begin(bulk);
      begin(called);
      for (Database database : List.of(bulk, called)) {
        database.query("CALL hyper.configure('strict', {minScore: 0.9})", Map.of());
      }
      BulkLoad importer = bulk.bulkLoad(load, folder, 2).orElseThrow();
      for (Map.Entry<String, List<List<?>>> call : CALLS) {
        importer.add(call.getKey(), call.getValue());
        called.query(
            "CALL hyper.load." + call.getKey() + "($rows, {load: $load})",
            Map.of("rows", call.getValue(), "load", load));
      }
      importer.write();

      assertThat(WholeGraph.of(bulk)).hasSizeGreaterThan(20).isEqualTo(WholeGraph.of(called));
      assertThat(bulk.bulkLoad(load, folder, 2)).isEmpty();

      // Anything but Hyper's own setup rules the importer out, since it would be lost.
      called.query("CALL hyper.source.abort($load)", Map.of("load", load));
      long next = begin(called);
      assertThat(called.bulkLoad(next, folder, 2)).isPresent();
      called.query("CREATE INDEX mine FOR (n:Mine) ON (n.name)", Map.of());
      assertThat(called.bulkLoad(next, folder, 2)).isEmpty();
      called.query("DROP INDEX mine", Map.of());
      called.query("CREATE (:Mine)", Map.of());
      assertThat(called.bulkLoad(next, folder, 2)).isEmpty();
    }
    assertThat(FileUtils.sizeOfDirectory(home.folder().toFile())).isLessThan(20_000_000);
  }

  /** The states that a kill can leave, by how many of the renames and deletions were done. */
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4})
  void aStoreIsNeverOpenedWithTheLogsOfTheOther(int steps) throws IOException {
    Path store = mark("data/databases/neo4j", "old");
    Path logs = mark("data/transactions/neo4j", "old");
    Path newStore = mark("data/importing/data/databases/neo4j", "new");
    Path newLogs = mark("data/importing/data/transactions/neo4j", "new");
    if (steps >= 1) {
      new ImportedStore(folder).adopt();
    }
    if (steps >= 2) {
      FileUtils.deleteDirectory(logs.toFile());
    }
    if (steps >= 3) {
      Files.move(newLogs, logs);
    }
    if (steps >= 4) {
      Files.move(newStore, store);
    }

    new Home(folder).prepare();

    String kept = steps == 0 ? "old" : "new";
    assertThat(store.toFile().list()).containsExactly(kept);
    assertThat(logs.toFile().list()).containsExactly(kept);
    assertThat(folder.resolve("data/importing")).doesNotExist();
  }

  private Path mark(String place, String mark) throws IOException {
    return Files.createFile(Files.createDirectories(folder.resolve(place)).resolve(mark))
        .getParent();
  }
}
