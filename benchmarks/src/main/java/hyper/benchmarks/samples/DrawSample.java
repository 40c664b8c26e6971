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
import java.util.Map;
import java.util.Random;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Draws written edges for a judge, who is shown neither their scores nor how they were found. */
@Command(name = "draw-sample", description = "Draws a blind sample of a graph's written edges.")
public final class DrawSample extends Benchmark {
  private static final int SNIPPET_LENGTH = 100;

  private static final String EDGES =
      """
      MATCH (a:Term {lang: $lang})-[:ISA {origin: $origin}]->(b:Term)
      WHERE $pattern = '' OR EXISTS {
        (a)-[e:EVIDENCE]->(b) WHERE any(p IN e.patterns WHERE p STARTS WITH $pattern) }
      RETURN a.key AS key, a.name AS hyponym, b.name AS hypernym ORDER BY a.key, b.key""";

  /** The hyponym's definition if it has one. It does not depend on the hypernym that is judged. */
  private static final String SNIPPET =
      """
      MATCH (:Term {lang: $lang, key: $key})-[e:EVIDENCE]->() WHERE size(e.examples) > 0
      RETURN e.examples[0] AS text
      ORDER BY any(p IN e.patterns WHERE p STARTS WITH 'definition') DESC, text LIMIT 1""";

  @Parameters(index = "0", paramLabel = "DB", description = "An extracted graph.")
  private Path folder = Path.of("");

  @Parameters(index = "1", paramLabel = "FILE", description = "The new file for the judge.")
  private Path file = Path.of("");

  @Option(names = "--lang", required = true, description = "The graph's language.")
  private String language = "";

  @Option(names = "--closure", description = "Draw closure edges in place of direct ones.")
  private boolean closure;

  @Option(names = "--pattern", description = "Only edges with evidence whose pattern starts so.")
  private String pattern = "";

  @Option(names = "--size", description = "How many edges to draw (default: 300).")
  private int size = 300;

  @Option(names = "--seed", description = "Of the random draw (default: 1).")
  private int seed = 1;

  @Override
  protected Table measure(Workers workers) {
    try (Database database = GraphFolder.open(folder)) {
      String origin = closure ? "closure" : "extracted";
      List<Table.Row> edges =
          new ArrayList<>(
              database
                  .query(EDGES, Map.of("lang", language, "origin", origin, "pattern", pattern))
                  .rows());
      Collections.shuffle(edges, new Random(seed));
      List<Table.Row> drawn = edges.stream().limit(size).toList();
      List<String> lines = new ArrayList<>();
      lines.add(
          "# %d of the %d %s edges%s, drawn with seed %d."
              .formatted(
                  drawn.size(),
                  edges.size(),
                  origin,
                  pattern.isEmpty() ? "" : " with the pattern " + pattern,
                  seed));
      lines.add("# Each line starts with i for an instance, s for a subclass or n for neither.");
      for (Table.Row edge : drawn) {
        lines.add(
            String.join(
                "\t", "?", edge.text("hyponym"), edge.text("hypernym"), snippet(database, edge)));
      }
      Files.write(file, lines, StandardOpenOption.CREATE_NEW);
      Table table = new Table("edges", "drawn");
      table.add(edges.size(), drawn.size());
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
