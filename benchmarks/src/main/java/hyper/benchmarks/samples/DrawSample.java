package hyper.benchmarks.samples;

import hyper.benchmarks.Benchmark;
import hyper.core.work.Workers;
import hyper.loaders.console.Table;
import hyper.loaders.database.Database;
import hyper.training.GraphFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Draws what extraction wrote for a judge, who is shown neither scores nor how it was found. */
@Command(name = "draw-sample", description = "Draws blind samples of what extraction wrote.")
public final class DrawSample extends Benchmark {
  private static final int SNIPPET_LENGTH = 100;

  /** The hyponym's definition if it has one. It does not depend on the hypernym that is judged. */
  private static final String SNIPPET =
      """
      MATCH (:Term {lang: $lang, key: $key})-[e:EVIDENCE]->() WHERE size(e.examples) > 0
      RETURN e.examples[0] AS text
      ORDER BY any(p IN e.patterns WHERE p STARTS WITH 'definition') DESC, text LIMIT 1""";

  @Parameters(index = "0", paramLabel = "DB", description = "An extracted graph.")
  private Path folder = Path.of("");

  @Parameters(
      index = "1",
      paramLabel = "FOLDER",
      description = "Where to put the judge's new files.")
  private Path samples = Path.of("");

  @Option(names = "--lang", required = true, description = "The graph's language.")
  private String language = "";

  @Option(names = "--seed", description = "Of the random draw (default: 1).")
  private int seed = 1;

  @Override
  protected Table measure(Workers workers) {
    try (Database database = GraphFolder.open(folder)) {
      Files.createDirectories(samples);
      Table table = new Table("sample", "population", "drawn");
      for (Population population : Population.values()) {
        List<Table.Row> pairs =
            new ArrayList<>(database.query(population.query(), Map.of("lang", language)).rows());
        Collections.shuffle(pairs, new Random(seed));
        List<Table.Row> drawn = pairs.stream().limit(population.size()).toList();
        List<String> lines = new ArrayList<>();
        lines.add(
            "# %d of the %d %s, drawn with seed %d."
                .formatted(drawn.size(), pairs.size(), population.description(), seed));
        lines.add("# Each line starts with %s.".formatted(population.key()));
        for (Table.Row pair : drawn) {
          lines.add(
              String.join(
                  "\t", "?", pair.text("first"), pair.text("second"), snippet(database, pair)));
        }
        String name =
            folder.getFileName() + "-" + population.name().toLowerCase(Locale.ROOT) + ".tsv";
        Files.write(samples.resolve(name), lines, StandardOpenOption.CREATE_NEW);
        table.add(name, pairs.size(), drawn.size());
      }
      return table;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private String snippet(Database database, Table.Row edge) {
    List<Table.Row> found =
        database.query(SNIPPET, Map.of("lang", language, "key", edge.text("key"))).rows();
    String text = found.isEmpty() ? "" : found.get(0).text("text").replaceAll("\\s+", " ");
    int[] shown = text.codePoints().limit(SNIPPET_LENGTH).toArray();
    return new String(shown, 0, shown.length);
  }
}
