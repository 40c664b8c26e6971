package hyper.benchmarks.fusion;

import hyper.core.extraction.Extraction;
import hyper.core.fusion.FeatureExtractor;
import hyper.core.fusion.Fusion;
import hyper.core.fusion.Kinds;
import hyper.core.fusion.Weights;
import hyper.core.fusion.learning.Feature;
import hyper.core.fusion.learning.Signal;
import hyper.core.fusion.signals.CandidateOrigin;
import hyper.core.fusion.signals.CandidatePair;
import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Relation;
import hyper.core.languages.Languages;
import hyper.core.scoring.Scorer;
import hyper.core.settings.Settings;
import hyper.core.work.Workers;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fits all the weights that fusion ships with, one stage after the other. */
public final class Refit {
  /** A pair seen again in a poorer graph is the same label, so it counts for less. */
  private static final double WEIGHT_IN_POORER_GRAPH = 0.25;

  /** A made-up tag is seen only in its catalogue and in one small graph. */
  private static final double WEIGHT_IN_CATALOGUE = 0.6;

  private static final double LEAST_WEIGHT = 0.045;

  private final List<ArrayGraph> full;
  private final List<ArrayGraph> poorer;
  private final Map<List<String>, List<Label>> byHyponym = new HashMap<>();
  private final List<ArrayGraph> catalogues = new ArrayList<>();
  private final Workers workers;
  private Map<String, Map<Feature, Float>> first = Map.of();
  private Map<String, Map<Feature, Float>> second = Map.of();
  private Map<String, Map<Feature, Float>> kinds = Map.of();

  /**
   * A fit on one full graph a language, on versions of those that lack signals, and on more such.
   */
  public Refit(List<ArrayGraph> full, List<ArrayGraph> more, List<Label> labels, Workers workers) {
    this.full = full;
    this.workers = workers;
    labels.forEach(
        label ->
            byHyponym
                .computeIfAbsent(
                    List.of(label.language(), Languages.of(label.language()).key(label.hyponym())),
                    key -> new ArrayList<>())
                .add(label));
    poorer = new ArrayList<>(more);
    for (ArrayGraph graph : full) {
      poorer.add(new Thinning(graph).withoutVectors());
      if (more.stream().noneMatch(other -> code(other).equals(code(graph)))) {
        poorer.add(new Thinning(graph).categories());
      }
    }
    Languages.CODES.forEach(code -> catalogues.add(catalogue(code, labels)));
    poorer.addAll(catalogues);
    for (ArrayGraph graph : Stream.of(full, more, catalogues).flatMap(List::stream).toList()) {
      poorer.addAll(
          new Thinning(graph)
              .small(
                  labelsOf(graph).map(label -> graph.intern(label.hyponym())).distinct().toList()));
    }
  }

  /** A graph of the made-up tags, since no standard graph is like a shop's catalogue. */
  private static ArrayGraph catalogue(String language, List<Label> labels) {
    ArrayGraph.Builder graph = ArrayGraph.builder(Languages.of(language));
    labels.stream()
        .filter(
            label -> label.language().equals(language) && label.source() == Label.Source.CATALOGUE)
        .forEach(
            label ->
                graph.link(
                    Relation.CATEGORY,
                    graph.term(label.hyponym()),
                    graph.term(label.hypernym()),
                    1));
    return graph.build();
  }

  /** Fits first-stage scores and then scores, and returns the stage of the scores. */
  public Stage fitScores() {
    first = new Stage(observe(true), Set.of()).fit();
    Stage scores = new Stage(observe(false), Set.of());
    second = scores.fit();
    addUsualShares(scores.observed());
    return scores;
  }

  /** Fits the stage that tells instances from subclasses, which counts members by the scores. */
  public Stage fitKinds() {
    List<Observed> observed = new ArrayList<>();
    for (ArrayGraph graph : full) {
      Kinds features = new Kinds(graph);
      Weights weights = Weights.parse(lines(code(graph)));
      Fusion fusion = new Fusion(code -> weights);
      Scorer scorer =
          fusion.scorer(graph, fusion.train(graph, Settings.DEFAULTS, workers), Settings.DEFAULTS);
      Map<Integer, Integer> members = new HashMap<>();
      new Extraction(graph, scorer, Settings.DEFAULTS.with(Extraction.CLOSURE, false), workers)
          .run()
          .extracted()
          .forEach(edge -> members.merge(edge.hypernym(), 1, Integer::sum));
      for (Label label : labelsOf(graph).filter(Label::isA).toList()) {
        int hyponym = graph.intern(label.hyponym());
        observed.add(
            Observed.of(
                label,
                label.answer() == 'i',
                "",
                1,
                out ->
                    features.describe(
                        hyponym,
                        graph.intern(label.hypernym()),
                        members.getOrDefault(hyponym, 0),
                        out)));
      }
    }
    Stage stage = new Stage(observed, Set.of());
    kinds = stage.fit();
    return stage;
  }

  /** The lines of a language's file of weights. */
  public List<String> lines(String language) {
    List<Map<Feature, Float>> columns =
        Stream.of(first, second, kinds)
            .map(stage -> stage.getOrDefault(language, Map.of()))
            .toList();
    List<String> lines = new ArrayList<>();
    columns.stream()
        .flatMap(column -> column.keySet().stream())
        .distinct()
        .forEach(
            feature -> {
              String weights =
                  columns.stream()
                      .map(column -> rounded(column.getOrDefault(feature, 0f)))
                      .collect(Collectors.joining("\t"));
              if (!weights.equals("0\t0\t0")) {
                lines.add(
                    String.join("\t", feature.name(), feature.first(), feature.second(), weights));
              }
            });
    lines.sort(Comparator.naturalOrder());
    return lines;
  }

  private static String rounded(float weight) {
    return Math.abs(weight) < LEAST_WEIGHT
        ? "0"
        : BigDecimal.valueOf(Math.round(weight * 100.0), 2).toPlainString();
  }

  private List<Observed> observe(boolean ownOnly) {
    List<Observed> observed = new ArrayList<>();
    Map<String, Weights> fitted = new HashMap<>();
    for (ArrayGraph graph : Stream.concat(full.stream(), poorer.stream()).toList()) {
      boolean isFull = full.contains(graph);
      List<Label> seen = labelsOf(graph).toList();
      seen.forEach(label -> graph.intern(label.hypernym()));
      Weights weights = fitted.computeIfAbsent(code(graph), code -> Weights.parse(lines(code)));
      FeatureExtractor features =
          new FeatureExtractor(
              graph,
              new Fusion(code -> weights).train(graph, Settings.DEFAULTS, workers),
              weights.first());
      workers
          .map(
              seen.size(),
              i -> {
                Label label = seen.get(i);
                CandidatePair pair =
                    features
                        .finder()
                        .about(graph.intern(label.hyponym()), graph.intern(label.hypernym()));
                boolean borrowed = pair.origin() == CandidateOrigin.BORROWED;
                if (!features.finder().isAllowed(pair)
                    || (borrowed
                        && (ownOnly
                            || !((isFull && label.source() == Label.Source.MIXED)
                                || isOffered(features, pair))))) {
                  return List.<Observed>of();
                }
                return List.of(
                    Observed.of(
                        label,
                        label.isA(),
                        pair.origin().name(),
                        isFull
                            ? 1
                            : label.source() == Label.Source.CATALOGUE
                                ? WEIGHT_IN_CATALOGUE
                                : WEIGHT_IN_POORER_GRAPH,
                        out -> {
                          if (ownOnly) {
                            features.describeOwn(pair, out);
                          } else {
                            features.of(pair.hyponym()).describe(pair, out);
                          }
                        }));
              })
          .forEach(observed::addAll);
    }
    return observed;
  }

  /**
   * Most labelled pairs were candidates in some graph, so they are right far more often than
   * chance. Where nothing offers one, its label would teach that pairs without evidence are often
   * right.
   */
  private static boolean isOffered(FeatureExtractor features, CandidatePair pair) {
    return features.of(pair.hyponym()).candidates().contains(pair);
  }

  /** Records each signal's mean share for each origin, against which explanations measure it. */
  private void addUsualShares(List<Observed> observed) {
    observed.stream()
        .collect(Collectors.groupingBy(one -> List.of(one.label().language(), one.origin())))
        .forEach(
            (group, members) -> {
              Map<Feature, Float> weights = Objects.requireNonNull(second.get(group.get(0)));
              Map<Signal, Double> sums = new HashMap<>();
              Map<Signal, Integer> counts = new HashMap<>();
              for (Observed one : members) {
                one.entries()
                    .forEach(
                        entry ->
                            sums.merge(
                                entry.signal(),
                                entry.value() * weights.getOrDefault(entry.feature(), 0f),
                                Double::sum));
                one.entries().stream()
                    .map(Observed.Entry::signal)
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

  /** The labels of the graph's loaded terms. */
  private Stream<Label> labelsOf(ArrayGraph graph) {
    return IntStream.range(0, graph.size())
        .filter(term -> graph.handle(term) != ArrayGraph.ABSENT)
        .boxed()
        .flatMap(
            term ->
                byHyponym.getOrDefault(List.of(code(graph), graph.key(term)), List.of()).stream());
  }

  private static String code(ArrayGraph graph) {
    return graph.language().code();
  }
}
