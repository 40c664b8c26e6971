package hyper.core.placement;

import hyper.core.backbone.Concept;
import hyper.core.backbone.Placement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The probability of each of the {@link BroadClasses} for one term. They sum to 1. */
final class KindOdds {
  /** Members' odds share their signs, so many of them count as no more than so many. */
  private static final double MOST_FROM_MEMBERS = 2;

  private static final double STRAY_MEMBERS = 0.02;

  private final float[] probabilities;

  KindOdds(float[] probabilities) {
    this.probabilities = probabilities;
  }

  /** The probability that the term belongs to a broad class. */
  float of(Concept broad) {
    return sum(BroadClasses.standing(broad).below());
  }

  /** The probability that the term is of a sort that these concepts do not exclude. */
  float fitting(List<Concept> concepts) {
    float excluded = 0;
    for (Concept concept : concepts) {
      excluded = Math.max(excluded, sum(BroadClasses.standing(concept).excluded()));
    }
    return 1 - excluded;
  }

  /** The narrowest of the allowed broad classes whose probability reaches a bound. */
  Optional<Placement.Guess> narrowest(double least, Predicate<Concept> allowed) {
    return reaching(least).stream()
        .filter(guess -> allowed.test(guess.concept()))
        .max(Comparator.comparingInt(guess -> guess.concept().lineage().size()));
  }

  /** The broad classes whose probability reaches one bound and not another. */
  List<Placement.Guess> between(double least, double bound) {
    return reaching(least).stream().filter(guess -> guess.score() < bound).toList();
  }

  private List<Placement.Guess> reaching(double least) {
    List<Placement.Guess> guesses = new ArrayList<>();
    for (int broad = 0; broad < probabilities.length; broad++) {
      float probability = sum(BroadClasses.below(broad));
      if (probability >= least) {
        guesses.add(new Placement.Guess(BroadClasses.ALL.get(broad), probability));
      }
    }
    return guesses;
  }

  /** These odds of a class, in the light of the odds of its members. */
  KindOdds withMembers(List<KindOdds> members) {
    double weight = Math.min(MOST_FROM_MEMBERS, members.size() / 2.0);
    double[] joint = new double[probabilities.length];
    double total = 0;
    for (int broad = 0; broad < joint.length; broad++) {
      // Members of one class differ in their narrow classes, so only their kinds count.
      int[] kind = BroadClasses.below(BroadClasses.kind(broad));
      double share = members.stream().mapToDouble(member -> member.sum(kind)).average().orElse(1);
      joint[broad] = probabilities[broad] * Math.pow(share + STRAY_MEMBERS, weight);
      total += joint[broad];
    }
    float[] normalised = new float[joint.length];
    for (int broad = 0; broad < joint.length; broad++) {
      normalised[broad] = (float) (joint[broad] / total);
    }
    return new KindOdds(normalised);
  }

  private float sum(int[] classes) {
    float sum = 0;
    for (int broad : classes) {
      sum += probabilities[broad];
    }
    return Math.min(1, sum);
  }
}
