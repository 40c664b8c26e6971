package hyper.training.typing;

import hyper.core.catalogue.typing.Mention;
import hyper.core.fusion.learning.Feature;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Fits the log-linear model that ranks mentions. It maximises the probability of each example's
 * best mentions together, by AdaGrad with a Gaussian prior. Deterministic.
 */
final class RankingFit {
  private static final int EPOCHS = 8;
  private static final double RATE = 0.05;
  private static final double DEVIATION = 0.45;

  private final Columns columns = new Columns();
  private final List<Choice> choices = new ArrayList<>();

  /** The columns of each mention of one example, and which of the mentions are the best. */
  private record Choice(Example example, int[][] mentions, boolean[] best, boolean none) {}

  RankingFit(List<Example> examples) {
    for (Example example : examples) {
      List<Mention> best = example.best();
      int[][] mentions = new int[example.mentions().size()][];
      boolean[] isBest = new boolean[mentions.length];
      for (int i = 0; i < mentions.length; i++) {
        mentions[i] = columns.of(example, example.mentions().get(i).features());
        isBest[i] = best.contains(example.mentions().get(i));
      }
      choices.add(new Choice(example, mentions, isBest, best.isEmpty()));
    }
    Collections.shuffle(choices, new Random(0));
  }

  /** Each language's weights, fitted on the examples that pass the test. */
  Function<String, Map<Feature, Float>> fit(Predicate<Example> included) {
    double[] deviations = columns.deviations(DEVIATION);
    double[] weights = new double[deviations.length];
    double[] squares = new double[deviations.length];
    double[] gradient = new double[deviations.length];
    Arrays.fill(squares, 1);
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
      for (Choice choice : choices) {
        if (included.test(choice.example())) {
          addGradient(choice, weights, gradient);
          for (int[] mention : choice.mentions()) {
            for (int column : mention) {
              if (gradient[column] != 0 && deviations[column] > 0) {
                squares[column] += gradient[column] * gradient[column];
                weights[column] += RATE * gradient[column] / Math.sqrt(squares[column]);
              }
              gradient[column] = 0;
            }
          }
        }
      }
      for (int column = 0; column < weights.length; column++) {
        weights[column] /= 1 + RATE / Math.sqrt(squares[column]) / (DEVIATION * DEVIATION);
      }
    }
    return language -> columns.weights(language, weights);
  }

  private static void addGradient(Choice choice, double[] weights, double[] gradient) {
    double[] odds = new double[choice.mentions().length];
    double all = 1;
    double best = choice.none() ? 1 : 0;
    for (int i = 0; i < odds.length; i++) {
      double score = 0;
      for (int column : choice.mentions()[i]) {
        score += weights[column];
      }
      odds[i] = Math.exp(score);
      all += odds[i];
      best += choice.best()[i] ? odds[i] : 0;
    }
    for (int i = 0; i < odds.length; i++) {
      double error = (choice.best()[i] ? odds[i] / best : 0) - odds[i] / all;
      for (int column : choice.mentions()[i]) {
        gradient[column] += choice.example().setting().weight() * error;
      }
    }
  }
}
