package hyper.benchmarks.nightly;

import com.sun.management.OperatingSystemMXBean;
import hyper.benchmarks.Benchmark;
import hyper.core.work.Workers;
import hyper.loaders.console.Table;
import hyper.loaders.database.Database;
import hyper.loaders.database.EmbeddedDatabase;
import hyper.loaders.database.Home;
import hyper.readers.Tally;
import hyper.readers.table.TableKind;
import hyper.readers.table.Tables;
import hyper.training.DataFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.neo4j.io.fs.FileUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What the nightly mode costs beside a full extraction that takes in the same new terms. */
@Command(
    name = "nightly",
    description =
        "Adds 1%% new products to the Chinese tags each night, and times both ways to extract.")
public final class NightlyBenchmark extends Benchmark {
  private static final List<String> FILES =
      List.of("zh/baike-categories.tsv", "zh/hudong-categories.tsv", "zh/baike-category-tree.tsv");
  private static final Map<String, Object> PROFILE =
      Map.of(
          "lang",
          "zh",
          "termLabel",
          "Product",
          "categoryLabel",
          "Tag",
          "categoryType",
          "TAGGED",
          "nameProperty",
          List.of("title", "name"));
  private static final int BATCH = 5_000;

  @Option(names = "--nights", description = "How many (default: 3).")
  private int nights = 3;

  private record Timed(Table.Row summary, double seconds, double cpuSeconds) {}

  @Override
  protected Table measure(Workers workers) {
    try {
      Path folder = Files.createTempDirectory("hyper-nightly");
      try (Database database = EmbeddedDatabase.open(new Home(folder))) {
        return measure(database, workers.concurrency());
      } finally {
        FileUtils.deleteDirectory(folder);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Table measure(Database database, int threads) {
    Map<String, List<String>> tagged = read();
    Set<String> tags =
        tagged.values().stream()
            .flatMap(List::stream)
            .collect(Collectors.toCollection(TreeSet::new));
    List<String> products = new ArrayList<>(tagged.keySet());
    products.removeIf(tags::contains);
    Collections.shuffle(products, new Random(1));
    int nightly = (products.size() + tags.size()) / 100;

    database.query("CALL hyper.init()", Map.of());
    database.query("CREATE CONSTRAINT FOR (t:Tag) REQUIRE t.name IS UNIQUE", Map.of());
    add(database, "MERGE (n:Tag {name: row.name})", List.copyOf(tags), tagged);
    add(database, products.subList(nights * nightly, products.size()), tagged);
    database.query("CALL hyper.configure('shop', $map)", Map.of("map", PROFILE));

    Table table =
        new Table(
            "night",
            "mode",
            "terms",
            "created",
            "updated",
            "deleted",
            "seconds",
            "CPU seconds",
            "% of full",
            "% of full CPU");
    Timed first = extract(database, Map.of("concurrency", threads));
    report(table, 0, "first", first, first);
    for (int night = 1; night <= nights; night++) {
      List<String> arrived = products.subList((night - 1) * nightly, night * nightly);
      add(database, arrived, tagged);
      Timed quick = extract(database, Map.of("retrain", false, "terms", arrived));
      database.query("CALL hyper.rollback($run)", Map.of("run", quick.summary.integer("run")));
      Timed full = extract(database, Map.of("concurrency", threads));
      report(table, night, "nightly", quick, full);
      report(table, night, "full", full, full);
    }
    return table;
  }

  /** Each term's tags. */
  private static Map<String, List<String>> read() {
    Map<String, List<String>> tagged = new TreeMap<>();
    for (String file : FILES) {
      Tables.open(DataFolder.fromEnvironment().file(file), TableKind.CATEGORIES, new Tally())
          .forEach(
              row ->
                  tagged
                      .computeIfAbsent(row.text("term"), absent -> new ArrayList<>())
                      .add(row.text("category")));
    }
    return tagged;
  }

  private static void add(
      Database database, List<String> products, Map<String, List<String>> tagged) {
    add(database, "CREATE (n:Product {title: row.name})", products, tagged);
  }

  private static void add(
      Database database, String creation, List<String> names, Map<String, List<String>> tagged) {
    for (int start = 0; start < names.size(); start += BATCH) {
      List<Map<String, Object>> rows =
          names.subList(start, Math.min(names.size(), start + BATCH)).stream()
              .map(
                  name ->
                      Map.<String, Object>of(
                          "name", name, "tags", tagged.getOrDefault(name, List.of())))
              .toList();
      database.query(
          "UNWIND $rows AS row "
              + creation
              + " WITH n, row UNWIND row.tags AS tag MERGE (t:Tag {name: tag}) CREATE (n)-[:TAGGED]->(t)",
          Map.of("rows", rows));
    }
  }

  private static Timed extract(Database database, Map<String, Object> keys) {
    Map<String, Object> config = new HashMap<>(keys);
    config.put("profile", "shop");
    OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    long cpu = system.getProcessCpuTime();
    long start = System.nanoTime();
    Table.Row summary =
        database.query("CALL hyper.extract($config)", Map.of("config", config)).first();
    return new Timed(
        summary, (System.nanoTime() - start) / 1e9, (system.getProcessCpuTime() - cpu) / 1e9);
  }

  private static void report(Table table, long night, String mode, Timed run, Timed full) {
    Table.Row summary = run.summary;
    table.add(
        night,
        mode,
        summary.integer("terms"),
        summary.integer("created"),
        summary.integer("updated"),
        summary.integer("deleted"),
        run.seconds,
        run.cpuSeconds,
        100 * run.seconds / full.seconds,
        100 * run.cpuSeconds / full.cpuSeconds);
  }
}
