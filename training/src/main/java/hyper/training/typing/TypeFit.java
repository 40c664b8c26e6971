package hyper.training.typing;

import hyper.core.catalogue.typing.Ranking;
import hyper.core.catalogue.typing.Shop;
import hyper.core.catalogue.typing.ShopSurvey;
import hyper.core.catalogue.typing.TypeWeights;
import hyper.core.evaluation.Outcome;
import hyper.core.fusion.learning.Feature;
import hyper.core.fusion.learning.LogisticRegression;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Fits all weights of the listing reader, stage by stage, and cross-validates them. */
final class TypeFit {
  private static final int FOLDS = 4;
  private static final double CONFIDENCE_DEVIATION = 0.1;
  private static final int ITERATIONS = 100;

  private final Workers workers;
  private final Map<TypeWeights.Stage, Function<String, Map<Feature, Float>>> fitted =
      new EnumMap<>(TypeWeights.Stage.class);
  private final List<Example> examples = new ArrayList<>();

  /** For each fold, the weights of the second reading that were fitted without it. */
  private final List<Function<String, Map<Feature, Float>>> withoutFold;

  private record Survey(LabelledShop shop, Setting setting, ShopSurvey words) {}

  /** An example, and its best guess under ranking weights that were fitted without it. */
  record Trial(Example example, List<Ranking.Scored> ranked) {
    Outcome outcome() {
      return ranked.isEmpty()
          ? new Outcome(0, false)
          : new Outcome(ranked.get(0).score(), example.isRight(ranked.get(0).mention()));
    }
  }

  TypeFit(List<LabelledShop> shops, Workers workers) {
    this.workers = workers;
    List<Survey> surveys = new ArrayList<>();
    for (LabelledShop shop : shops) {
      for (Setting setting : Setting.values()) {
        surveys.add(new Survey(shop, setting, setting.survey(shop, workers)));
      }
    }
    surveys.forEach(survey -> addExamples(survey, survey.words().counts()));
    fitted.put(TypeWeights.Stage.FIRST_READING, new RankingFit(examples).fit(example -> true));
    examples.clear();
    for (Survey survey : surveys) {
      addExamples(survey, survey.words().read(weights(survey.shop().language().code(), fitted)));
    }
    RankingFit second = new RankingFit(examples);
    List<Function<String, Map<Feature, Float>>> fits =
        workers.map(FOLDS + 1, fold -> second.fit(example -> example.index() % FOLDS != fold));
    withoutFold = fits.subList(0, FOLDS);
    fitted.put(TypeWeights.Stage.SECOND_READING, fits.get(FOLDS));
    fitted.put(TypeWeights.Stage.CONFIDENCE, fitConfidence());
  }

  private void addExamples(Survey survey, Shop learnt) {
    LabelledShop shop = survey.shop();
    shop.labels()
        .forEach(
            (index, labels) ->
                examples.add(
                    new Example(
                        shop.language().code(),
                        survey.setting(),
                        index,
                        learnt.mentions(survey.setting().listing(shop, index, learnt)),
                        Example.answers(shop.language(), labels))));
  }

  /** Confidence is fitted on rankings of unseen listings, which are what it will meet. */
  private Function<String, Map<Feature, Float>> fitConfidence() {
    Columns columns = new Columns();
    List<LogisticRegression.Row> rows = new ArrayList<>();
    Function<Example, TypeWeights> heldOut = heldOutWeights();
    for (Example example : examples) {
      for (Ranking.Finalist finalist :
          new Ranking(example.mentions(), heldOut.apply(example), TypeWeights.Stage.SECOND_READING)
              .finalists()) {
        int[] used = columns.of(example, finalist.features());
        float[] ones = new float[used.length];
        Arrays.fill(ones, 1);
        double label = example.target(finalist.mention());
        rows.add(
            new LogisticRegression.Row(
                used, ones, finalist.logOdds(), label, example.setting().weight()));
      }
    }
    double[] weights =
        LogisticRegression.fit(
            rows, columns.deviations(CONFIDENCE_DEVIATION), ITERATIONS, workers::check);
    return language -> columns.weights(language, weights);
  }

  private Function<Example, TypeWeights> heldOutWeights() {
    Map<String, TypeWeights> made = new HashMap<>();
    return example ->
        made.computeIfAbsent(
            example.language() + example.index() % FOLDS,
            key -> {
              var stages = new EnumMap<>(fitted);
              stages.put(
                  TypeWeights.Stage.SECOND_READING, withoutFold.get(example.index() % FOLDS));
              return weights(example.language(), stages);
            });
  }

  private static TypeWeights weights(
      String language, Map<TypeWeights.Stage, Function<String, Map<Feature, Float>>> stages) {
    Map<TypeWeights.Stage, Map<Feature, Float>> weights = new EnumMap<>(TypeWeights.Stage.class);
    stages.forEach((stage, fit) -> weights.put(stage, fit.apply(language)));
    return new TypeWeights(weights);
  }

  List<Trial> crossValidate() {
    Function<Example, TypeWeights> heldOut = heldOutWeights();
    return examples.stream()
        .map(
            example ->
                new Trial(
                    example,
                    new Ranking(
                            example.mentions(),
                            heldOut.apply(example),
                            TypeWeights.Stage.SECOND_READING)
                        .scored()))
        .toList();
  }

  /** The lines of a language's file of weights, without those that hardly matter. */
  List<String> lines(String language) {
    List<Map<Feature, Float>> stages =
        fitted.values().stream().map(fit -> fit.apply(language)).toList();
    return stages.stream()
        .flatMap(stage -> stage.entrySet().stream())
        .filter(weight -> Math.abs(weight.getValue()) >= 0.03)
        .map(Map.Entry::getKey)
        .distinct()
        .map(
            feature ->
                String.join("\t", feature.name(), feature.first(), feature.second())
                    + stages.stream()
                        .map(
                            stage ->
                                String.format(
                                    Locale.ROOT, "\t%.2f", stage.getOrDefault(feature, 0f)))
                        .collect(Collectors.joining()))
        .sorted()
        .toList();
  }
}
