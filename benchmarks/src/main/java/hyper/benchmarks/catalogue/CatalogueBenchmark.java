package hyper.benchmarks.catalogue;

import hyper.benchmarks.Benchmark;
import hyper.benchmarks.speed.Child;
import hyper.benchmarks.speed.Cost;
import hyper.core.work.Workers;
import hyper.loaders.console.Table;
import hyper.loaders.database.Database;
import hyper.training.DataFolder;
import hyper.training.GraphFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.neo4j.io.fs.FileUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * Times a shop's whole job. Commands run as a user starts them, so their start-up counts. The
 * procedures are timed in an open database, after a first call.
 */
@Command(
    name = "catalogue",
    description = "The seconds to load, type, place and export many listings.")
public final class CatalogueBenchmark extends Benchmark {
  private static final int PERCENT = 100;
  private static final int TITLES = 1_000;

  @Option(names = "--listings", split = ",", description = "The sizes (default: 100000,1000000).")
  private List<Integer> sizes = List.of(100_000, 1_000_000);

  @Option(names = "--lang", description = "The language of the listings (default: ja).")
  private String lang = "ja";

  @Option(names = "--heap", description = "The commands' heap (default: 4g).")
  private String heap = "4g";

  private final Table table = new Table("listings", "step", "seconds", "peak MB");
  private final List<String> faults = new ArrayList<>();

  @Override
  protected Table measure(Workers workers) {
    DataFolder data = DataFolder.fromEnvironment();
    MadeListings listings = new MadeListings(data.file(lang + "/products.tsv.gz"));
    try {
      // The first command may have to build Hyper.
      Child.hyper(Map.of(), List.of("--version"));
      for (int size : sizes) {
        Path folder = Files.createTempDirectory("hyper-catalogue");
        try {
          new Shop(listings, size, folder).run(data.folder().resolve(lang + "/google-tree.tsv.gz"));
        } finally {
          FileUtils.deleteDirectory(folder);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return table;
  }

  @Override
  protected List<String> faults() {
    return faults;
  }

  /** One size, in a folder of its own. */
  private final class Shop {
    private final MadeListings listings;
    private final int size;
    private final Path folder;

    Shop(MadeListings listings, int size, Path folder) {
      this.listings = listings;
      this.size = size;
      this.folder = folder;
    }

    void run(Path tree) throws IOException {
      int later = size + size / PERCENT;
      Path export = folder.resolve("export.tsv");
      command(
          "hyper load products",
          "load",
          "products",
          listings.write(folder.resolve("all.tsv"), 0, size));
      command("hyper load tree", "load", "tree", tree);
      command("hyper extract", "extract");
      command("hyper export --products", "export", "--products", "--output=" + export);
      try (Stream<String> lines = Files.lines(export)) {
        if (lines.count() != size + 1L) {
          faults.add("The export of " + size + " listings has not one row for each.");
        }
      }
      command(
          "hyper load products, 1% new",
          "load", "products", listings.write(folder.resolve("new.tsv"), size, later));
      command("hyper extract, nightly", "extract", "--set=retrain=false");
      try (Database database = GraphFolder.open(folder.resolve("graph"))) {
        calls(database, later);
      }
    }

    private void calls(Database database, int firstNew) {
      String classify = "CALL hyper.classify($titles)";
      List<String> titles =
          IntStream.range(firstNew, firstNew + TITLES + 2).mapToObj(listings::title).toList();
      call(
          "hyper.classify, first call", database, classify, Map.of("titles", titles.subList(0, 1)));
      call("hyper.classify, 1 title", database, classify, Map.of("titles", titles.subList(1, 2)));
      Table found =
          call(
              "hyper.classify, 1,000 titles",
              database,
              classify,
              Map.of("titles", titles.subList(2, titles.size())));
      String category =
          found.rows().stream()
              .filter(row -> row.get("categoryId") != null)
              .findFirst()
              .orElseThrow()
              .text("categoryId");
      for (int i = 0; i < 2; i++) {
        call(
            i == 0 ? "hyper.accept, first call" : "hyper.accept, a product's category",
            database,
            "CALL hyper.accept($product, $category)",
            Map.of("product", "#" + MadeListings.id(i), "category", "#" + category));
      }
    }

    private Table call(String step, Database database, String cypher, Map<String, ?> parameters) {
      long start = System.nanoTime();
      Table result = database.query(cypher, parameters);
      note(step, (System.nanoTime() - start) / 1e9, null);
      return result;
    }

    private void command(String step, Object... arguments) throws IOException {
      List<String> all =
          Stream.concat(
                  Stream.of(arguments),
                  Stream.of("--lang=" + lang, "--db=" + folder.resolve("graph")))
              .map(String::valueOf)
              .toList();
      Cost cost = Child.hyper(Map.of("HYPER_HEAP", heap), all).cost();
      note(step, cost.seconds(), cost.peakBytes() >> 20);
    }

    private void note(String step, double seconds, @Nullable Long megabytes) {
      System.err.printf(Locale.ROOT, "%d listings, %s: %.2f s%n", size, step, seconds);
      table.add((long) size, step, Math.round(seconds * 100) / 100.0, megabytes);
    }
  }
}
