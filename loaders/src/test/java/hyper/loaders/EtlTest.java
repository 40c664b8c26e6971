package hyper.loaders;

import static hyper.loaders.Server.hyper;
import static hyper.loaders.Server.query;
import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.languages.Languages;
import hyper.core.text.Language;
import hyper.loaders.console.Table;
import hyper.loaders.database.Database;
import hyper.loaders.database.EmbeddedDatabase;
import hyper.loaders.database.Home;
import hyper.readers.Input;
import hyper.readers.Tally;
import hyper.readers.table.TableKind;
import hyper.readers.table.Tables;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The commands on a user's own graph. Glosses: 緑茶 green tea, 宇治 a town. */
@ExtendWith(Server.class)
class EtlTest {
  private static void openShop() {
    query("CALL hyper.init()");
    query(
        "CREATE (t:Tag {name: '緑茶'}) WITH t UNWIND range(1, 60) AS i"
            + " CREATE (:Product {sku: 'T' + i, name: '宇治緑茶', text: '宇治緑茶は、緑茶である。'})-[:TAGGED]->(t)");
    query(
        "CALL hyper.configure('shop', {lang: 'ja', termLabel: 'Product', categoryLabel: 'Tag', idProperty: 'sku',"
            + " textProperty: 'text', categoryType: 'TAGGED'})");
    query("CALL hyper.mine({profile: 'shop'})");
  }

  @Test
  void previewsAndPassesOnTheGuardInItsOwnWords() {
    openShop();
    Outcome preview = hyper("extract", "--profile", "shop", "--dry-run", "--format", "tsv");
    assertThat(preview.rows()).hasSize(60).allMatch(row -> row.startsWith("created 宇治緑茶 緑茶 "));
    assertThat(hyper("extract", "--profile", "shop", "--format", "json").done())
        .containsPattern("\"created\" ?: ?60");

    assertThat(hyper("extract", "--profile", "shop", "--set", "minScore=1").fault(1))
        .contains("60 of the 60", "--dry-run", "--force");
    hyper("extract", "--profile", "shop", "--set", "minScore=1", "--force").done();

    assertThat(query("MATCH ()-[r:ISA]->() RETURN count(r)")).containsExactly("0");
  }

  @Test
  @Tag("slow")
  void theDriverExampleRuns(@TempDir Path folder) throws IOException, InterruptedException {
    openShop();
    hyper("extract", "--profile", "shop").done();
    query(
        "MATCH (t:Tag) CREATE (:Product {sku: 'T61', name: '宇治緑茶', text: '宇治緑茶は、緑茶である。'})-[:TAGGED]->(t)");
    String page = Files.readString(Path.of("../docs/etl.md"));
    Path source =
        Files.writeString(
            folder.resolve("Nightly.java"), page.replaceFirst("(?s).*```java\n(.*?)```.*", "$1"));
    ProcessBuilder java =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xmx256m",
            "-cp",
            System.getProperty("java.class.path"),
            source.toString(),
            "#T61");
    java.environment()
        .putAll(
            Map.of(
                "NEO4J_URI",
                Server.uri(),
                "NEO4J_USERNAME",
                "neo4j",
                "NEO4J_PASSWORD",
                Server.PASSWORD));

    Process process = java.redirectErrorStream(true).start();

    assertThat(process.getInputStream())
        .asString(StandardCharsets.UTF_8)
        .contains("change=created", "hyponymId=T61");
    assertThat(process.waitFor()).isZero();
  }

  @Test
  @Tag("slow")
  @EnabledIfEnvironmentVariable(named = "HYPER_DATA", matches = ".+")
  void theHudongTagsGiveTheSameEdgesUnderAUsersLabelsAsThroughTheLoaders(@TempDir Path folder) {
    Path file = Path.of(System.getenv("HYPER_DATA"), "zh/hudong-categories.tsv");
    Outcome.local("load", "categories", "--lang", "zh", "--db", folder, file).done();
    try (Database database = EmbeddedDatabase.open(new Home(folder))) {
      // Only a curator merges a user's nodes.
      database.query("CALL hyper.extract({synonyms: false})", Map.of());
      store(file, database);
      database.query(
          "CALL hyper.extract({lang: 'zh', termLabel: 'Product', categoryLabel: 'Tag', categoryType: 'TAGGED',"
              + " nameProperty: ['title', 'name'], writeType: 'KIND_OF', createClasses: true, synonyms: false})",
          Map.of());

      Set<Object> loaded = edges(database, "ISA");
      Set<Object> own = edges(database, "KIND_OF");
      assertThat(loaded).hasSizeGreaterThan(10_000);
      assertThat(loaded.stream().filter(edge -> !own.contains(edge)).limit(20)).isEmpty();
      assertThat(own.stream().filter(edge -> !loaded.contains(edge)).limit(20)).isEmpty();
    }
  }

  /** One product for each term, as two with one title would rightly be two terms. */
  private static void store(Path file, Database database) {
    Language chinese = Languages.of("zh");
    Map<String, String> spellings = new HashMap<>();
    Map<String, List<String>> tags = new TreeMap<>();
    Tables.open(Input.of(file), TableKind.CATEGORIES, new Tally())
        .forEach(
            row -> {
              String term =
                  spellings.computeIfAbsent(chinese.key(row.text("term")), key -> row.text("term"));
              String tag =
                  spellings.computeIfAbsent(
                      chinese.key(row.text("category")), key -> row.text("category"));
              if (!term.equals(tag)) {
                tags.computeIfAbsent(term, absent -> new ArrayList<>()).add(tag);
              }
            });
    database.query("CREATE CONSTRAINT FOR (t:Tag) REQUIRE t.name IS UNIQUE", Map.of());
    database.query(
        "UNWIND keys($tags) AS title CREATE (p:Product {title: title}) WITH p, title"
            + " UNWIND $tags[title] AS name MERGE (t:Tag {name: name}) CREATE (p)-[:TAGGED]->(t)",
        Map.of("tags", tags));
  }

  private static Set<Object> edges(Database database, String type) {
    return database
        .query(
            "MATCH (a)-[r:"
                + type
                + "]->(b) RETURN hyper.key(coalesce(a.title, a.name), 'zh'),"
                + " hyper.key(coalesce(b.title, b.name), 'zh'), r.score, r.depth, r.kind, r.transitive",
            Map.of())
        .rows()
        .stream()
        .map(Table.Row::values)
        .collect(Collectors.toSet());
  }
}
