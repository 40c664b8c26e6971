package hyper.training;

import hyper.core.evaluation.Outcome;
import hyper.core.fusion.learning.Examples;
import hyper.core.fusion.learning.Feature;
import hyper.core.fusion.learning.LogisticRegression;
import hyper.core.fusion.learning.Signal;
import hyper.core.languages.Languages;
import hyper.core.work.Workers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The fit of one logistic model to one or more languages. Each feature has a weight that the
 * languages share and a correction in each, so that each learns from the others' labels.
 *
 * @param prior the weights that it starts from
 */
record StageFit(List<LabelledFeatures> examples, Set<Signal> without, Map<Feature, Float> prior) {
  private static final int ITERATIONS = 120;
  private static final int FOLDS = 3;

  /** A feature is fitted only if the examples that have it weigh this much in all. */
  private static final double LEAST_SUPPORT = 2.6;

  /** The features that name a word. Each is rare, and may need a large weight. */
  static final Set<String> LEXICAL =
      Set.of(
          "hypernym word",
          "hypernym ending",
          "hypernym alone",
          "hyponym ending",
          "ending for type",
          "type for word",
          "endings");

  /** The features that may decide a pair nearly alone. */
  private static final Set<String> STRONG =
      Set.of(
          "pattern",
          "origin",
          "has members",
          "own members",
          "larger than hypernym",
          "size of hyponym",
          "simple class under compound");

  /** The deviation of a language's correction, relative to that of the shared weight. */
  private static final double CORRECTION = 0.7;

  /** Each language's weights. */
  Map<String, Map<Feature, Float>> fit() {
    Map<Feature, Double> support = new HashMap<>();
    examples.forEach(
        one ->
            one.entries()
                .forEach(entry -> support.merge(entry.feature(), one.weight(), Double::sum)));
    Examples rows = new Examples();
    for (LabelledFeatures one : examples) {
      rows.add(
          out -> {
            for (LabelledFeatures.Entry entry : one.entries()) {
              Feature feature = entry.feature();
              if (!without.contains(entry.signal())
                  && support.getOrDefault(feature, 0.0) >= LEAST_SUPPORT) {
                out.add(
                    entry.signal(),
                    feature.name(),
                    feature.first(),
                    feature.second(),
                    entry.value());
                Feature own = in(one.label().language(), feature);
                out.add(entry.signal(), own.name(), own.first(), own.second(), entry.value());
              }
            }
          },
          one.entries().stream()
              .filter(entry -> !without.contains(entry.signal()))
              .mapToDouble(entry -> entry.value() * prior.getOrDefault(entry.feature(), 0f))
              .sum(),
          one.truth() ? 1 : 0,
          one.weight());
    }
    Map<Feature, Float> fitted = rows.fit(StageFit::deviation, ITERATIONS, () -> {});
    Map<String, Map<Feature, Float>> weights = new HashMap<>();
    for (String language : Languages.CODES) {
      Map<Feature, Float> own = new HashMap<>();
      for (Feature feature : support.keySet()) {
        // The other language's words would mostly be dead weight.
        if (!LEXICAL.contains(feature.name()) || fitted.containsKey(in(language, feature))) {
          own.put(
              feature,
              fitted.getOrDefault(feature, 0f) + fitted.getOrDefault(in(language, feature), 0f));
        }
      }
      prior.forEach((feature, weight) -> own.merge(feature, weight, Float::sum));
      examples.stream()
          .flatMap(one -> one.entries().stream())
          .filter(entry -> without.contains(entry.signal()))
          .forEach(entry -> own.remove(entry.feature()));
      weights.put(language, own);
    }
    return weights;
  }

  /** Each example's score under weights fitted without any pair of its hyponym. */
  List<Outcome> crossValidate(Workers workers) {
    List<Map<String, Map<Feature, Float>>> fits =
        workers.map(
            FOLDS,
            fold ->
                new StageFit(
                        examples.stream().filter(one -> fold(one) != fold).toList(), without, prior)
                    .fit());
    return examples.stream()
        .map(
            one -> {
              Map<Feature, Float> weights =
                  fits.get(fold(one)).getOrDefault(one.label().language(), Map.of());
              double logOdds =
                  one.entries().stream()
                      .mapToDouble(
                          entry -> entry.value() * weights.getOrDefault(entry.feature(), 0f))
                      .sum();
              return new Outcome(LogisticRegression.probability(logOdds), one.truth());
            })
        .toList();
  }

  private static int fold(LabelledFeatures one) {
    return Math.floorMod(one.label().hyponym().hashCode(), FOLDS);
  }

  private static Feature in(String language, Feature feature) {
    return new Feature(language + ":" + feature.name(), feature.first(), feature.second());
  }

  private static double deviation(Feature feature) {
    int colon = feature.name().indexOf(':');
    String name = feature.name().substring(colon + 1);
    double deviation = LEXICAL.contains(name) ? 0.3 : STRONG.contains(name) ? 0.7 : 0.18;
    return colon < 0 ? deviation : CORRECTION * deviation;
  }
}
