package hyper.benchmarks.curation;

import hyper.benchmarks.Benchmark;
import hyper.benchmarks.GraphCopy;
import hyper.core.evaluation.Confusion;
import hyper.core.evaluation.GoldPair;
import hyper.core.graph.ArrayGraph;
import hyper.core.languages.Languages;
import hyper.core.methods.Methods;
import hyper.core.review.Review;
import hyper.core.scoring.Method;
import hyper.core.scoring.Model;
import hyper.core.scoring.Scorer;
import hyper.core.settings.Settings;
import hyper.core.text.Language;
import hyper.core.work.Workers;
import hyper.loaders.console.Table;
import hyper.training.DataFolder;
import hyper.training.GraphFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * Plays a curator who answers from the gold labels, and scores a fold that is never answered. A
 * question that the other folds do not answer is passed over, and counted.
 */
@Command(
    name = "review",
    description = "F1 on a fold of BK as hyper.review's questions are answered.")
public final class ReviewBenchmark extends Benchmark {
  @Parameters(paramLabel = "DB", description = "The standard graph bk, without decisions.")
  private Path folder = Path.of("");

  @Option(names = "--fold", description = "The fold to set aside (default: the first).")
  private String fold = "";

  @Option(names = "--rounds", description = "How often to answer and extract (default: 4).")
  private int rounds = 4;

  @Option(names = "--answers", description = "In each round (default: 50).")
  private int answers = 50;

  @Option(names = "--random", description = "Answer pairs drawn at random, for comparison.")
  private boolean random;

  private final Language language = Languages.of("zh");

  @Override
  protected Table measure(Workers workers) {
    List<GoldPair> gold = DataFolder.fromEnvironment().goldPairs("zh/gold/bk.tsv");
    String aside =
        fold.isEmpty() ? Collections.min(gold.stream().map(GoldPair::fold).toList()) : fold;
    List<GoldPair> test = gold.stream().filter(pair -> pair.fold().equals(aside)).toList();
    Map<List<String>, GoldPair> known = new LinkedHashMap<>();
    gold.forEach(pair -> known.put(keys(pair.hyponym(), pair.hypernym()), pair));
    test.forEach(pair -> known.remove(keys(pair.hyponym(), pair.hypernym())));

    ArrayGraph loaded = GraphFolder.read(folder, language);
    List<GoldPair> answered = new ArrayList<>();
    int passed = 0;
    Table table =
        new Table("fold", "answers", "accepted", "passed over", "precision", "recall", "F1");
    for (int round = 0; round <= rounds; round++) {
      ArrayGraph graph = withDecisions(loaded, answered);
      Method method = Methods.of(Settings.DEFAULTS);
      Model model = method.train(graph, Settings.DEFAULTS, workers);
      Review review = new Review(graph, method.scorer(graph, model, Settings.DEFAULTS));
      Confusion found = Confusion.NONE;
      for (GoldPair pair : test) {
        double score = review.score(graph.intern(pair.hyponym()), graph.intern(pair.hypernym()));
        found = found.plus(score >= Scorer.EVEN, pair.isA());
      }
      long accepted = answered.stream().filter(GoldPair::isA).count();
      table.add(
          aside,
          answered.size(),
          accepted,
          passed,
          percent(found.precision()),
          percent(found.recall()),
          percent(found.f1()));
      if (round < rounds) {
        int goal = answered.size() + answers;
        for (List<String> question :
            random ? shuffled(known.keySet()) : questions(graph, review, workers)) {
          GoldPair answer = known.remove(question);
          if (answer == null) {
            passed++;
          } else if (answered.add(answer) && answered.size() == goal) {
            break;
          }
        }
      }
    }
    return table;
  }

  private List<List<String>> questions(ArrayGraph graph, Review review, Workers workers) {
    workers.forEach(graph.size(), review::candidates);
    return review.pairs(List.of()).stream()
        .map(pair -> keys(pair.hyponym(), pair.hypernym()))
        .toList();
  }

  private static List<List<String>> shuffled(Set<List<String>> pairs) {
    List<List<String>> all = new ArrayList<>(pairs);
    Collections.shuffle(all, new Random(1));
    return all;
  }

  private List<String> keys(String hyponym, String hypernym) {
    return List.of(language.key(hyponym), language.key(hypernym));
  }

  private static double percent(double share) {
    return Math.round(share * 1000) / 10.0;
  }

  /** The graph has no link labels or similar terms, so this copies all of it. */
  private static ArrayGraph withDecisions(ArrayGraph graph, List<GoldPair> answered) {
    return new GraphCopy(graph, List.of()).withDecisions(answered).build();
  }
}
