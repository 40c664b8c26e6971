package hyper.training;

import hyper.core.fusion.FeatureExtractor;
import hyper.core.fusion.Fusion;
import hyper.core.fusion.Kinds;
import hyper.core.fusion.Weights;
import hyper.core.fusion.learning.Feature;
import hyper.core.fusion.learning.Features;
import hyper.core.fusion.learning.Signal;
import hyper.core.fusion.signals.CandidateOrigin;
import hyper.core.fusion.signals.CandidatePair;
import hyper.core.graph.ArrayGraph;
import hyper.core.methods.Methods;
import hyper.core.scoring.Model;
import hyper.core.scoring.Scorer;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Extraction;
import hyper.core.work.Workers;
import hyper.training.TrainingSet.LabelledPair;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Fits all the weights that fusion ships with, one stage after the other. */
final class WeightFitter {
  /** A smaller weight is written as 0, which keeps the files short. */
  private static final double LEAST_WEIGHT = 0.045;

  private static final String NO_WEIGHTS = "0\t0\t0";

  private final TrainingSet set;
  private final Prior prior;
  private final Workers workers;

  /** Each stage's weights, by language. */
  private Map<String, Map<Feature, Float>> first = Map.of();

  private Map<String, Map<Feature, Float>> second = Map.of();
  private Map<String, Map<Feature, Float>> kinds = Map.of();

  private enum Stage {
    FIRST,
    SECOND
  }

  WeightFitter(TrainingSet set, Prior prior, Workers workers) {
    this.set = set;
    this.prior = prior;
    this.workers = workers;
  }

  /** Fits the first stage and then the second, which it returns. */
  StageFit fitScores() {
    first = new StageFit(examples(Stage.FIRST), Set.of(), prior.first()).fit();
    StageFit scores = new StageFit(examples(Stage.SECOND), Set.of(), prior.second());
    second = scores.fit();
    addUsualShares(scores.examples());
    return scores;
  }

  /** Fits the model that tells instances from subclasses, which counts members by the scores. */
  StageFit fitKinds() {
    List<LabelledFeatures> examples = new ArrayList<>();
    for (ArrayGraph graph : set.fullGraphs()) {
      Kinds features = new Kinds(graph);
      Map<Integer, Integer> members = countMembers(graph);
      for (LabelledPair pair : set.pairsIn(graph)) {
        if (pair.label().isA()) {
          int ofHyponym = members.getOrDefault(pair.hyponym(), 0);
          examples.add(
              LabelledFeatures.of(
                  pair.label(),
                  pair.label().isInstance(),
                  "",
                  1,
                  out -> features.describe(pair.hyponym(), pair.hypernym(), ofHyponym, out)));
        }
      }
    }
    StageFit stage = new StageFit(examples, Set.of(), prior.kinds());
    kinds = stage.fit();
    return stage;
  }

  /** Each class's direct hyponyms, under the weights so far. */
  private Map<Integer, Integer> countMembers(ArrayGraph graph) {
    Weights weights = Weights.parse(lines(graph.language().code()));
    Scorer scorer = new Fusion(code -> weights).fit(graph, Settings.DEFAULTS, workers).scorer();
    Map<Integer, Integer> members = new HashMap<>();
    Methods.extract(graph, scorer, Settings.DEFAULTS.with(Extraction.CLOSURE, false), workers)
        .extracted()
        .forEach(edge -> members.merge(edge.hypernym(), 1, Integer::sum));
    return members;
  }

  /**
   * The lines of a language's file of weights. A feature name whose weights all round to 0 keeps
   * one line, which shows that it was fitted.
   */
  List<String> lines(String language) {
    List<Map<Feature, Float>> columns =
        Stream.of(first, second, kinds)
            .map(stage -> stage.getOrDefault(language, Map.of()))
            .toList();
    Map<String, Set<String>> byName = new HashMap<>();
    for (Map<Feature, Float> column : columns) {
      for (Feature feature : column.keySet()) {
        Set<String> lines = byName.computeIfAbsent(feature.name(), name -> new HashSet<>());
        String weights =
            columns.stream()
                .map(stage -> rounded(stage.getOrDefault(feature, 0f)))
                .collect(Collectors.joining("\t"));
        if (!weights.equals(NO_WEIGHTS)) {
          lines.add(String.join("\t", feature.name(), feature.first(), feature.second(), weights));
        }
      }
    }
    byName.forEach(
        (name, lines) -> {
          if (lines.isEmpty()) {
            lines.add(String.join("\t", name, "", "", NO_WEIGHTS));
          }
        });
    return byName.values().stream().flatMap(Set::stream).sorted().toList();
  }

  private static String rounded(float weight) {
    return Math.abs(weight) < LEAST_WEIGHT
        ? "0"
        : BigDecimal.valueOf(Math.round(weight * 100.0), 2).toPlainString();
  }

  /** The labelled pairs of every graph, described with the weights so far. */
  private List<LabelledFeatures> examples(Stage stage) {
    List<LabelledFeatures> examples = new ArrayList<>();
    Map<String, Weights> fitted = new HashMap<>();
    for (ArrayGraph graph : set.allGraphs()) {
      List<LabelledPair> pairs = set.pairsIn(graph);
      Weights weights =
          fitted.computeIfAbsent(graph.language().code(), code -> Weights.parse(lines(code)));
      Model model = new Fusion(code -> weights).train(graph, Settings.DEFAULTS, workers);
      FeatureExtractor features = new FeatureExtractor(graph, model, weights.first());
      workers
          .map(pairs.size(), i -> example(stage, graph, features, pairs.get(i)))
          .forEach(example -> example.ifPresent(examples::add));
    }
    return examples;
  }

  private Optional<LabelledFeatures> example(
      Stage stage, ArrayGraph graph, FeatureExtractor features, LabelledPair labelled) {
    Label label = labelled.label();
    CandidatePair pair = features.finder().about(labelled.hyponym(), labelled.hypernym());
    boolean hasOwnEvidence = pair.origin() != CandidateOrigin.BORROWED;
    if (!features.finder().isAllowed(pair)
        || !(hasOwnEvidence || (stage == Stage.SECOND && isFair(label, pair, graph, features)))) {
      return Optional.empty();
    }
    Consumer<Features> description =
        stage == Stage.FIRST
            ? out -> features.describeOwn(pair, out)
            : out -> features.of(pair.hyponym()).describe(pair, out);
    return Optional.of(
        LabelledFeatures.of(
            label, label.isA(), pair.origin().name(), set.weight(label, graph), description));
  }

  /**
   * Whether a pair with no evidence of its own may be learnt from. Most labelled pairs were
   * candidates in some graph, so they are right far more often than chance. Where no neighbour
   * offers one, its label would teach that pairs without evidence are often right.
   */
  private boolean isFair(
      Label label, CandidatePair pair, ArrayGraph graph, FeatureExtractor features) {
    return (label.source() == Label.Source.MIXED && set.fullGraphs().contains(graph))
        || features.of(pair.hyponym()).candidates().contains(pair);
  }

  /** Records each signal's mean share for each origin, against which explanations measure it. */
  private void addUsualShares(List<LabelledFeatures> examples) {
    examples.stream()
        .collect(Collectors.groupingBy(one -> List.of(one.label().language(), one.origin())))
        .forEach(
            (group, members) -> {
              Map<Feature, Float> weights = Objects.requireNonNull(second.get(group.get(0)));
              Map<Signal, Double> sums = new HashMap<>();
              Map<Signal, Integer> counts = new HashMap<>();
              for (LabelledFeatures one : members) {
                one.entries()
                    .forEach(
                        entry ->
                            sums.merge(
                                entry.signal(),
                                entry.value() * weights.getOrDefault(entry.feature(), 0f),
                                Double::sum));
                one.entries().stream()
                    .map(LabelledFeatures.Entry::signal)
                    .distinct()
                    .forEach(signal -> counts.merge(signal, 1, Integer::sum));
              }
              // A signal that most pairs lack is measured against its absence.
              counts.forEach(
                  (signal, count) -> {
                    if (count == members.size()) {
                      weights.put(
                          new Feature(Weights.USUAL, signal.name(), group.get(1)),
                          (float) (sums.getOrDefault(signal, 0.0) / count));
                    }
                  });
            });
  }
}
