package hyper.benchmarks.projection;

import hyper.benchmarks.GraphCopy;
import hyper.benchmarks.corpus.Inclusion;
import hyper.benchmarks.corpus.LearntPatterns;
import hyper.benchmarks.plot.Plot;
import hyper.core.evaluation.Confusion;
import hyper.core.evaluation.GoldPair;
import hyper.core.evaluation.Split;
import hyper.core.graph.ArrayGraph;
import hyper.core.projection.IterativeTraining;
import hyper.core.projection.KnownPairs;
import hyper.core.projection.Projection;
import hyper.core.projection.Variant;
import hyper.core.scoring.Model;
import hyper.core.scoring.Scorer;
import hyper.core.settings.Settings;
import hyper.core.work.Workers;
import hyper.readers.table.Row;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Every row of Table 4 and every curve of Figure 2 on one gold set, with all rounds pooled. */
final class Experiment {
  private static final int QUARTERS = 4;
  private static final Projection METHOD = new Projection();
  private static final Settings PAPER = Settings.of(Map.of("coHyponymVeto", false), METHOD.keys());

  private static final Map<Variant, String> ITERATING =
      new TreeMap<>(
          Map.of(
              Variant.RANDOM, "WSRE (Random)",
              Variant.POSITIVE, "WSRE (Positive)",
              Variant.FULL, "WSRE"));

  private final Sources sources;
  private final List<GoldPair> gold;
  private final Map<String, Confusion> rows = new LinkedHashMap<>();
  private final Map<String, Map<Integer, Confusion>> curves = new LinkedHashMap<>();

  /** What all experiments share. The taxonomy serves the look-up and +Taxonomy rows only. */
  record Sources(
      LearntPatterns patterns, Inclusion inclusion, List<Row> taxonomy, Workers workers) {}

  private Experiment(Sources sources, List<GoldPair> gold) {
    this.sources = sources;
    this.gold = gold;
  }

  /** The paper's way: no label trains; a quarter sets the threshold, and the rest is tested. */
  static Experiment weaklySupervised(Sources sources, ArrayGraph graph, List<GoldPair> gold) {
    List<GoldPair> shuffled = new ArrayList<>(gold);
    Collections.shuffle(shuffled, new Random(1));
    List<GoldPair> quartered =
        IntStream.range(0, gold.size())
            .mapToObj(i -> inFold(shuffled.get(i), i % QUARTERS))
            .toList();
    List<Split> rounds =
        Split.byFold(quartered).stream().map(s -> new Split(s.test(), s.training())).toList();
    Experiment experiment = new Experiment(sources, quartered);
    experiment.run(graph, List.of(), rounds);
    return experiment;
  }

  /** Four of the file's folds are decisions, from which the method chooses ε; one is tested. */
  static Experiment supervised(Sources sources, ArrayGraph graph, List<GoldPair> gold) {
    Experiment experiment = new Experiment(sources, gold);
    Split.byFold(gold).forEach(split -> experiment.run(graph, split.training(), List.of(split)));
    return experiment;
  }

  Map<String, Confusion> rows() {
    return rows;
  }

  Plot plot(String title) {
    List<Plot.Line> lines = new ArrayList<>();
    curves.forEach(
        (name, curve) ->
            lines.add(
                Plot.Line.of(
                    name,
                    curve.entrySet().stream()
                        .map(point -> new Plot.Point(point.getKey(), 100 * point.getValue().f1()))
                        .toList())));
    return new Plot(title, "Iteration", "F1", lines);
  }

  private void run(ArrayGraph base, List<GoldPair> decisions, List<Split> rounds) {
    ArrayGraph graph = new GraphCopy(base, gold).withDecisions(decisions).build();
    ArrayGraph wider =
        new GraphCopy(base, gold).withDecisions(decisions).withSeeds(sources.taxonomy).build();
    KnownPairs taxonomy = KnownPairs.given(wider);
    Judge fixed = new Judge(rounds, false);
    Judge tuned = new Judge(rounds, true);
    fixed.add("Always yes", pair -> 1);
    fixed.add("Hearst", scores(graph, (x, y) -> matchesPattern(graph, x, y) ? 1 : 0));
    tuned.add("Snow", pair -> sources.patterns.score(pair.hyponym(), pair.hypernym()));
    fixed.add("Taxonomy", scores(wider, (x, y) -> taxonomy.ancestors(x).valueOf(y)));
    tuned.add("invCL", pair -> sources.inclusion.score(pair.hyponym(), pair.hypernym()));

    Judge judge = decisions.isEmpty() ? tuned : fixed;
    judge.add("Fu 2014", scores(graph, training(graph, Variant.FU2014).model(), Variant.FULL));
    judge.add(
        "WSRE (Initial)", scores(graph, training(graph, Variant.INITIAL).model(), Variant.FULL));
    Map<Variant, Model> models = new HashMap<>();
    ITERATING.forEach((variant, name) -> models.put(variant, iterate(graph, variant, name, judge)));
    Model full = Objects.requireNonNull(models.get(Variant.FULL));
    judge.add("WSRE+Taxonomy", scores(wider, full, Variant.TAXONOMY));
    fixed.add(
        "Default settings", scores(graph, METHOD.scorer(graph, full, Settings.DEFAULTS)::score));
  }

  private Model iterate(ArrayGraph graph, Variant variant, String name, Judge judge) {
    Map<Integer, Confusion> curve = curves.computeIfAbsent(name, key -> new TreeMap<>());
    IterativeTraining training = training(graph, variant);
    do {
      judge.add(curve, training.latest().iteration(), scores(graph, training.model(), variant));
    } while (training.advance());
    judge.add(name, scores(graph, training.model(), variant));
    return training.model();
  }

  private IterativeTraining training(ArrayGraph graph, Variant variant) {
    return new IterativeTraining(graph, settings(variant), sources.workers);
  }

  private Settings settings(Variant variant) {
    return PAPER.with(Variant.KEY, variant.value());
  }

  private ToDoubleFunction<GoldPair> scores(ArrayGraph graph, Model model, Variant variant) {
    Scorer scorer = METHOD.scorer(graph, model, settings(variant));
    return scores(graph, scorer::score);
  }

  private static ToDoubleFunction<GoldPair> scores(
      ArrayGraph graph, ToDoubleBiFunction<Integer, Integer> scorer) {
    return pair ->
        scorer.applyAsDouble(graph.intern(pair.hyponym()), graph.intern(pair.hypernym()));
  }

  private static boolean matchesPattern(ArrayGraph graph, int hyponym, int hypernym) {
    Set<String> published = graph.language().publishedPatterns();
    return graph.evidence(hyponym).stream()
        .anyMatch(found -> found.hypernym() == hypernym && published.contains(found.pattern()));
  }

  private static GoldPair inFold(GoldPair pair, int fold) {
    return new GoldPair(pair.hyponym(), pair.hypernym(), pair.isA(), Integer.toString(fold));
  }

  /** Counts a method's answers in some rounds, with a threshold tuned on their labels or not. */
  private final class Judge {
    private final List<Split> rounds;
    private final boolean tunes;

    Judge(List<Split> rounds, boolean tunes) {
      this.rounds = rounds;
      this.tunes = tunes;
    }

    void add(String row, ToDoubleFunction<GoldPair> scores) {
      add(rows, row, scores);
    }

    <K> void add(Map<K, Confusion> results, K key, ToDoubleFunction<GoldPair> scores) {
      Map<GoldPair, Double> known = new HashMap<>();
      ToDoubleFunction<GoldPair> once = pair -> known.computeIfAbsent(pair, scores::applyAsDouble);
      for (Split round : rounds) {
        Cut cut = tunes ? Cut.tuned(once, round.training()) : Cut.atHalf(once);
        results.put(key, cut.count(round.test(), results.getOrDefault(key, Confusion.NONE)));
      }
    }
  }
}
