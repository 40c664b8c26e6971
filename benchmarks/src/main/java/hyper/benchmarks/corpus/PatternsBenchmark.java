package hyper.benchmarks.corpus;

import hyper.benchmarks.Benchmark;
import hyper.benchmarks.DataFolder;
import hyper.benchmarks.StoredGraph;
import hyper.benchmarks.corpus.LearntPatterns.Pair;
import hyper.core.graph.ArrayGraph;
import hyper.core.languages.Languages;
import hyper.core.text.Language;
import hyper.core.work.Workers;
import hyper.loaders.console.Table;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Shows which learnt patterns would add pairs that mining misses. */
@Command(
    name = "patterns",
    description = "Patterns learnt from a graph's seeds, and the pairs that only they find.")
public final class PatternsBenchmark extends Benchmark {
  private static final int PATTERNS = 60;
  private static final int EXAMPLES = 6;

  @Option(names = "--lang", required = true, description = "ja or zh.")
  private String code = "";

  @Option(names = "--db", required = true, description = "The language's standard graph.")
  private Path database = Path.of("");

  @Override
  protected Table measure(Workers workers) {
    Language language = Languages.of(code);
    DataFolder data = DataFolder.fromEnvironment();
    ArrayGraph graph = StoredGraph.read(database, language);
    List<Pair> seeds = LearntPatterns.seeds(graph);
    Set<String> vocabulary = seeds.stream().flatMap(Pair::names).collect(Collectors.toSet());
    Sentences corpus = new Sentences(data.corpus(language), language, vocabulary, workers);

    Table table = new Table("pattern", "precision", "known", "unknown", "unmined", "examples");
    for (var pattern :
        new LearntPatterns(corpus, seeds).patterns().stream().limit(PATTERNS).toList()) {
      List<Pair> unmined = pattern.unknown().stream().filter(p -> !isMined(graph, p)).toList();
      table.add(
          pattern.text(),
          pattern.precision(),
          pattern.known(),
          pattern.unknown().size(),
          unmined.size(),
          examples(unmined));
    }
    return table;
  }

  private static boolean isMined(ArrayGraph graph, Pair pair) {
    int hypernym = graph.find(pair.hypernym());
    return graph.evidence(graph.find(pair.hyponym())).stream()
        .anyMatch(evidence -> evidence.hypernym() == hypernym);
  }

  private static String examples(List<Pair> pairs) {
    int count = Math.min(EXAMPLES, pairs.size());
    return IntStream.range(0, count)
        .mapToObj(i -> pairs.get(i * pairs.size() / count))
        .map(pair -> pair.hyponym() + "→" + pair.hypernym())
        .collect(Collectors.joining(" "));
  }
}
