package hyper.core.catalogue.typing;

import hyper.core.fusion.learning.Feature;
import hyper.core.fusion.learning.LogisticRegression;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Ranks the types that one listing may be of, in two steps. A log-linear model shares out the
 * probability 1 among the mentions and "none of them". But several types can be right at once, such
 * as イヤホン and ワイヤレスイヤホン, so a logistic regression then tells from a type's own share and those of
 * its relatives how likely it is to be right.
 */
public final class Ranking {
  private static final int MAX_GUESSES = 5;
  private static final double MIN_SHARE = 0.003;

  /** A narrower type goes first if it is this likely, although a wider one is always safer. */
  private static final double SURE = 0.85;

  /** The features that bear on confidence too, and not only on rank. */
  private static final Set<String> OF_CONFIDENCE =
      Set.of(
          "source",
          "goods in title",
          "narrower types",
          "basis",
          "vote",
          "covered",
          "right edge",
          "known head",
          "ending",
          "alike in title",
          "repeated",
          "implied type",
          "is accessory");

  private final TypeWeights weights;
  private final List<Share> shares;

  /** A type's best mention, and the probability that all its mentions share. */
  record Share(Mention mention, double probability) {
    Share withoutFeatures() {
      return new Share(mention.with(List.of()), probability);
    }
  }

  /**
   * One of a listing's likeliest types.
   *
   * @param logOdds those of its own share and its narrower types' together
   * @param features what makes it more or less likely than that
   */
  public record Finalist(Mention mention, double logOdds, List<Feature> features) {}

  /** A type's best mention, and the probability that the type is right. */
  public record Scored(Mention mention, double score) {}

  /** Ranks the mentions by the weights of the first or the second reading. */
  public Ranking(List<Mention> mentions, TypeWeights weights, TypeWeights.Stage reading) {
    this.weights = weights;
    shares = shareOut(mentions, features -> weights.sum(reading, features));
  }

  /** Each type's share, the largest first. */
  List<Share> shares() {
    return shares;
  }

  private static List<Share> shareOut(
      List<Mention> mentions, ToDoubleFunction<List<Feature>> score) {
    List<Share> odds = new ArrayList<>();
    double total = 1; // The odds of "none of them".
    for (Mention mention : mentions) {
      Share share = new Share(mention, Math.exp(score.applyAsDouble(mention.features())));
      odds.add(share);
      total += share.probability();
    }
    Comparator<Share> largestFirst = Comparator.comparingDouble(Share::probability).reversed();
    odds.sort(largestFirst);
    Map<String, Share> byType = new LinkedHashMap<>();
    for (Share share : odds) {
      byType.merge(
          share.mention().key(),
          new Share(share.mention(), share.probability() / total),
          (best, next) -> new Share(best.mention(), best.probability() + next.probability()));
    }
    return byType.values().stream().sorted(largestFirst).toList();
  }

  /** The types with the largest shares. */
  public List<Finalist> finalists() {
    return IntStream.range(0, Math.min(MAX_GUESSES, shares.size()))
        .filter(rank -> rank == 0 || shares.get(rank).probability() >= MIN_SHARE)
        .mapToObj(this::finalist)
        .toList();
  }

  private Finalist finalist(int rank) {
    Mention mention = shares.get(rank).mention();
    double own = shares.get(rank).probability();
    double narrower = 0;
    double wider = 0;
    double alike = 0;
    double rival = 0;
    for (Share share : shares) {
      Mention other = share.mention();
      if (other.key().equals(mention.key())) {
        continue;
      }
      if (other.isKindOf(mention)) {
        narrower += share.probability();
      } else if (mention.isKindOf(other)) {
        wider += share.probability();
      } else if (MentionFeatures.areAlike(mention, other)) {
        alike += share.probability();
      } else {
        rival = Math.max(rival, share.probability());
      }
    }
    List<Feature> features = new ArrayList<>();
    mention.features().stream()
        .filter(f -> OF_CONFIDENCE.contains(f.name()))
        .forEach(features::add);
    String known = String.valueOf(mention.concept() != null);
    features.add(new Feature("own share", MentionFeatures.share(own), known));
    features.add(new Feature("narrower share", MentionFeatures.share(narrower), ""));
    features.add(new Feature("wider share", MentionFeatures.share(wider), known));
    features.add(new Feature("alike share", MentionFeatures.share(alike), ""));
    features.add(new Feature("rival share", MentionFeatures.share(rival), ""));
    features.add(new Feature("first", String.valueOf(rank == 0), known));
    double related = own + narrower + (mention.concept() == null ? 0 : wider / 2);
    return new Finalist(mention, LogisticRegression.logOdds(related), features);
  }

  /** The finalists with their scores, the best first. */
  public List<Scored> scored() {
    List<Scored> ranked = new ArrayList<>();
    for (Finalist finalist : finalists()) {
      double correction = weights.sum(TypeWeights.Stage.CONFIDENCE, finalist.features());
      double score = LogisticRegression.probability(finalist.logOdds() + correction);
      ranked.add(new Scored(finalist.mention(), score));
    }
    if (ranked.isEmpty()) {
      return ranked;
    }
    ranked.sort(Comparator.comparingDouble(Scored::score).reversed());
    Scored best = ranked.get(0);
    for (Scored other : ranked) {
      if (other.score() >= SURE
          && other.mention().concept() != null
          && other.mention().isKindOf(best.mention())
          && !best.mention().isKindOf(other.mention())) {
        best = other;
      }
    }
    ranked.remove(best);
    ranked.add(0, best);
    return ranked;
  }
}
