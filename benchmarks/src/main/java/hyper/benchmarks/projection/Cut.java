package hyper.benchmarks.projection;

import hyper.core.evaluation.Confusion;
import hyper.core.evaluation.GoldPair;
import hyper.core.evaluation.Outcome;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** A method's scores, and the least of them that means yes. */
record Cut(ToDoubleFunction<GoldPair> scores, double least) {
  /** A method that needs no tuning: yes from one half on. */
  static Cut atHalf(ToDoubleFunction<GoldPair> scores) {
    return new Cut(scores, 0.5);
  }

  /** The cut with the best F1 on labelled pairs. A pair that scores 0 is never accepted. */
  static Cut tuned(ToDoubleFunction<GoldPair> scores, List<GoldPair> validation) {
    List<Outcome> bestFirst =
        validation.stream()
            .map(pair -> new Outcome(scores.applyAsDouble(pair), pair.isA()))
            .sorted(Comparator.comparingDouble(outcome -> -outcome.score()))
            .toList();
    int positives = (int) bestFirst.stream().filter(Outcome::right).count();
    int found = 0;
    double best = 0;
    double least = 1;
    for (int kept = 1; kept <= bestFirst.size(); kept++) {
      double score = bestFirst.get(kept - 1).score();
      found += bestFirst.get(kept - 1).right() ? 1 : 0;
      double f1 = new Confusion(found, kept - found, positives - found).f1();
      boolean lastOfItsScore = kept == bestFirst.size() || bestFirst.get(kept).score() < score;
      if (score > 0 && lastOfItsScore && f1 > best) {
        best = f1;
        least = score;
      }
    }
    return new Cut(scores, least);
  }

  /** The counts so far, with the answers for more pairs. */
  Confusion count(List<GoldPair> test, Confusion sofar) {
    Confusion counts = sofar;
    for (GoldPair pair : test) {
      counts = counts.plus(scores.applyAsDouble(pair) >= least, pair.isA());
    }
    return counts;
  }
}
