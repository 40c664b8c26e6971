package hyper.benchmarks.samples;

import hyper.benchmarks.Benchmark;
import hyper.core.languages.Languages;
import hyper.core.text.Language;
import hyper.core.work.Workers;
import hyper.loaders.console.Table;
import hyper.loaders.database.Database;
import hyper.training.DataFolder;
import hyper.training.GraphFolder;
import hyper.training.Label;
import hyper.training.LabelFormat;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The precision of a judged sample, in all and by how its edges were found. */
@Command(name = "score-sample", description = "The precision of a judged sample of edges.")
public final class ScoreSample extends Benchmark {
  /** The normal quantile of a 95% interval. */
  private static final double Z = 1.96;

  private static final String EDGE =
      """
      MATCH (a:Term {lang: $lang, key: $hyponym})-[r:ISA]->(b:Term {lang: $lang, key: $hypernym})
      RETURN r.kind = 'instance' AS instance, CASE
        WHEN r.origin = 'closure' THEN 'closure'
        WHEN EXISTS { (a)-[:IN_CATEGORY]->(b) } THEN 'stated by a category'
        WHEN EXISTS { (a)-[:EVIDENCE]->(b) } THEN 'stated in text'
        WHEN a.key ENDS WITH b.key THEN 'from a head word'
        ELSE 'implied or borrowed' END AS group""";

  @Parameters(paramLabel = "FILE", description = "A judged sample.")
  private Path file = Path.of("");

  @Option(names = "--lang", required = true, description = "The sample's language.")
  private String code = "";

  @Option(names = "--db", description = "The graph, to count by how each edge was found.")
  private @Nullable Path graph;

  @Option(names = "--save", description = "Where to write a copy that holds no text of the data.")
  private @Nullable Path copy;

  @Override
  protected Table measure(Workers workers) {
    Language language = Languages.of(code);
    LabelFormat format = new LabelFormat(DataFolder.fromEnvironment(), language);
    try {
      List<String> lines = Files.readAllLines(file);
      List<Label> labels = format.parse(lines);
      if (copy != null) {
        Stream<String> comments = lines.stream().filter(line -> line.startsWith("#"));
        Files.write(copy, Stream.concat(comments, format.format(labels).stream()).toList());
      }
      Table table = new Table("edges", "judged", "right", "%", "95% interval");
      add(table, "all", labels.stream().map(Label::isA).toList());
      if (graph != null) {
        byGroup(graph, language, labels).forEach((group, right) -> add(table, group, right));
      }
      return table;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** For each group of edges, whether each of them is right. */
  private static Map<String, List<Boolean>> byGroup(
      Path graph, Language language, List<Label> labels) {
    Map<String, List<Boolean>> groups = new TreeMap<>();
    List<Boolean> kinds = new ArrayList<>();
    try (Database database = GraphFolder.open(graph)) {
      for (Label label : labels) {
        Map<String, String> pair =
            Map.of(
                "lang", language.code(),
                "hyponym", language.key(label.hyponym()),
                "hypernym", language.key(label.hypernym()));
        List<Table.Row> edge = database.query(EDGE, pair).rows();
        String group = edge.isEmpty() ? "not in this graph" : edge.get(0).text("group");
        groups.computeIfAbsent(group, name -> new ArrayList<>()).add(label.isA());
        if (label.isA() && !edge.isEmpty()) {
          kinds.add(Boolean.valueOf(label.isInstance()).equals(edge.get(0).get("instance")));
        }
      }
    }
    groups.put("the kind of right edges", kinds);
    return groups;
  }

  /** Adds the share that is right, with Wilson's interval. */
  private static void add(Table table, String group, List<Boolean> outcomes) {
    int judged = outcomes.size();
    long right = outcomes.stream().filter(outcome -> outcome).count();
    if (judged > 0) {
      double share = (double) right / judged;
      double centre = right + Z * Z / 2;
      double spread = Z * Math.sqrt(right * (1 - share) + Z * Z / 4);
      String interval =
          percent((centre - spread) / (judged + Z * Z))
              + " to "
              + percent((centre + spread) / (judged + Z * Z));
      table.add(group, judged, right, percent(share), interval);
    }
  }

  private static String percent(double share) {
    return String.format(Locale.ROOT, "%.1f", 100 * share);
  }
}
