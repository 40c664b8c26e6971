package hyper.core.placement;

import hyper.core.placement.Signs.Vote;
import hyper.core.placement.Signs.Voter;
import hyper.core.scoring.Model;
import hyper.core.vectors.Kernels;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Tells a term's broad class from its {@link Signs}, by multinomial logistic regression. It learns
 * from the graph's own terms whose class is known. Until then only the votes count, each at its
 * voter's prior weight.
 */
final class KindClassifier {
  private static final String VOTES = "kinds.votes";
  private static final String VECTORS = "kinds.vectors";
  private static final String TEMPERATURE = "kinds.temperature";
  private static final String TRAIT = "trait\t";

  /** With fewer examples than this, the priors are the better guide. */
  private static final int LEAST_EXAMPLES = 500;

  private static final int LEAST_TRAIT_USES = 4;
  private static final int EPOCHS = 5;
  private static final float TRAIT_RATE = 0.08f;
  private static final float VECTOR_RATE = 0.5f;
  private static final float VOTE_RATE = 0.01f;

  /** One example in so many is kept out of training, and calibrates the probabilities. */
  private static final int HELD_OUT = 10;

  /** A vote has one weight for its class and those below, and one for all of the class's kind. */
  private static final int REACHES = 2;

  private static final int[][][] REACHED =
      IntStream.range(0, BroadClasses.COUNT)
          .mapToObj(
              broad ->
                  new int[][] {
                    BroadClasses.below(broad), BroadClasses.below(BroadClasses.kind(broad))
                  })
          .toArray(int[][][]::new);

  private final float[] voteWeights;
  private final float[][] vectorWeights;
  private final Function<String, float @Nullable []> traitWeights;
  private float temperature;

  /** A term's signs, the index of the broad class that it is known to be in, and its weight. */
  record Example(Signs signs, int broad, float weight) {}

  private KindClassifier(
      float[] voteWeights,
      float[][] vectorWeights,
      Function<String, float @Nullable []> traitWeights,
      float temperature) {
    this.voteWeights = voteWeights;
    this.vectorWeights = vectorWeights;
    this.traitWeights = traitWeights;
    this.temperature = temperature;
  }

  /** The classifier in a model, or an untrained one if the model has none for these classes. */
  static KindClassifier of(Model model) {
    float[] temperature = model.parameter(TEMPERATURE);
    if (temperature.length < 2
        || temperature[1] != BroadClasses.COUNT
        || model.parameter(VOTES).length != priors().length) {
      return new KindClassifier(priors(), new float[BroadClasses.COUNT][0], trait -> null, 1);
    }
    float[] flat = model.parameter(VECTORS);
    int length = flat.length / BroadClasses.COUNT;
    return new KindClassifier(
        model.parameter(VOTES),
        IntStream.range(0, BroadClasses.COUNT)
            .mapToObj(row -> Arrays.copyOfRange(flat, row * length, (row + 1) * length))
            .toArray(float[][]::new),
        trait -> model.statistics().of(TRAIT + trait),
        temperature[0]);
  }

  /** Learns by gradient descent from examples in a random order, and adds to a model's maps. */
  static void train(
      List<Example> examples,
      Runnable checkpoint,
      Map<String, float[]> parameters,
      Map<String, float[]> statistics) {
    if (examples.size() < LEAST_EXAMPLES) {
      return;
    }
    List<Example> heldOut = examples.subList(0, examples.size() / HELD_OUT);
    List<Example> training = examples.subList(heldOut.size(), examples.size());
    Map<String, float[]> traits = commonTraits(training);
    int length = examples.stream().mapToInt(one -> one.signs.vector().length).max().orElse(0);
    KindClassifier classifier =
        new KindClassifier(priors(), new float[BroadClasses.COUNT][length], traits::get, 1);
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
      checkpoint.run();
      for (Example example : training) {
        classifier.learn(example, example.weight * (1 - (float) epoch / EPOCHS));
      }
    }
    classifier.calibrate(heldOut);

    float[] flat = new float[BroadClasses.COUNT * length];
    for (int row = 0; row < BroadClasses.COUNT; row++) {
      System.arraycopy(classifier.vectorWeights[row], 0, flat, row * length, length);
    }
    parameters.put(VECTORS, flat);
    parameters.put(VOTES, classifier.voteWeights);
    parameters.put(TEMPERATURE, new float[] {classifier.temperature, BroadClasses.COUNT});
    traits.forEach((trait, weights) -> statistics.put(TRAIT + trait, weights));
  }

  KindOdds classify(Signs signs) {
    return new KindOdds(softmax(logits(signs), temperature));
  }

  private float[] logits(Signs signs) {
    float[] logits = new float[BroadClasses.COUNT];
    if (hasVector(signs)) {
      Kernels.axpy(signs.sort().neighbours(), Kernels.times(vectorWeights, signs.vector()), logits);
    }
    for (String trait : signs.traits()) {
      float[] weights = traitWeights.apply(trait);
      if (weights != null) {
        Kernels.axpy(signs.sort().spelling(), weights, logits);
      }
    }
    for (Vote vote : signs.votes()) {
      for (int reach = 0; reach < REACHES; reach++) {
        float weight = voteWeights[vote.voter().ordinal() * REACHES + reach];
        for (int broad : REACHED[vote.broad()][reach]) {
          logits[broad] += weight * vote.strength() * signs.sort().of(vote.voter());
        }
      }
    }
    return logits;
  }

  private void learn(Example example, float rate) {
    Signs signs = example.signs;
    float[] excess = softmax(logits(signs), 1);
    excess[example.broad] -= 1;
    for (String trait : signs.traits()) {
      float[] weights = traitWeights.apply(trait);
      if (weights != null) {
        Kernels.axpy(-rate * TRAIT_RATE, excess, weights);
      }
    }
    for (int broad = 0; hasVector(signs) && broad < excess.length; broad++) {
      Kernels.axpy(-rate * VECTOR_RATE * excess[broad], signs.vector(), vectorWeights[broad]);
    }
    for (Vote vote : signs.votes()) {
      for (int reach = 0; reach < REACHES; reach++) {
        for (int broad : REACHED[vote.broad()][reach]) {
          voteWeights[vote.voter().ordinal() * REACHES + reach] -=
              rate * VOTE_RATE * excess[broad] * vote.strength();
        }
      }
    }
  }

  /** Softens the probabilities for as long as that makes the held-out answers likelier. */
  private void calibrate(List<Example> heldOut) {
    List<float[]> logits = heldOut.stream().map(example -> logits(example.signs)).toList();
    double best = Double.NEGATIVE_INFINITY;
    for (int hundredths = 100; hundredths <= 300; hundredths += 2) {
      double likelihood = 0;
      for (int i = 0; i < logits.size(); i++) {
        likelihood +=
            heldOut.get(i).weight
                * Math.log(softmax(logits.get(i), hundredths / 100f)[heldOut.get(i).broad]);
      }
      if (likelihood > best) {
        best = likelihood;
        temperature = hundredths / 100f;
      }
    }
  }

  private boolean hasVector(Signs signs) {
    return signs.vector().length > 0 && signs.vector().length == vectorWeights[0].length;
  }

  private static float[] softmax(float[] logits, float temperature) {
    float most = Float.NEGATIVE_INFINITY;
    for (float logit : logits) {
      most = Math.max(most, logit);
    }
    float[] probabilities = new float[logits.length];
    float total = 0;
    for (int i = 0; i < logits.length; i++) {
      probabilities[i] = (float) Math.exp((logits[i] - most) / temperature);
      total += probabilities[i];
    }
    for (int i = 0; i < logits.length; i++) {
      probabilities[i] /= total;
    }
    return probabilities;
  }

  /** Weights of zero for each trait that enough examples have. */
  private static Map<String, float[]> commonTraits(List<Example> examples) {
    Map<String, Integer> uses = new HashMap<>();
    Map<String, float[]> weights = new HashMap<>();
    for (Example example : examples) {
      for (String trait : example.signs.traits()) {
        if (uses.merge(trait, 1, Integer::sum) == LEAST_TRAIT_USES) {
          weights.put(trait, new float[BroadClasses.COUNT]);
        }
      }
    }
    return weights;
  }

  private static float[] priors() {
    float[] weights = new float[Voter.values().length * REACHES];
    for (int i = 0; i < weights.length; i++) {
      weights[i] = Voter.values()[i / REACHES].prior();
    }
    return weights;
  }
}
