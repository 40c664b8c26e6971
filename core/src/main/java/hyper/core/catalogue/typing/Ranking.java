package hyper.core.catalogue.typing;

import hyper.core.fusion.learning.Feature;
import hyper.core.fusion.learning.LogisticRegression;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

  /** A narrower type may go first if it is this likely, or less likely by only the tolerance. */
  private static final double SURE = 0.85;

  private static final double TOLERANCE = 0.03;

  /** The shares are too bold, so their log-odds are damped and bounded. */
  private static final double DAMPING = 0.6;

  private static final double MAX_LOG_ODDS = 3;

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
    List<Feature> features = new ArrayList<>(mention.features());
    String known = String.valueOf(mention.concept() != null);
    features.add(new Feature("own share", MentionFeatures.share(own), known));
    features.add(new Feature("narrower share", MentionFeatures.share(narrower), ""));
    features.add(new Feature("wider share", MentionFeatures.share(wider), known));
    features.add(new Feature("alike share", MentionFeatures.share(alike), ""));
    features.add(new Feature("rival share", MentionFeatures.share(rival), ""));
    features.add(new Feature("first", String.valueOf(rank == 0), known));
    double related = own + narrower + (mention.concept() == null ? 0 : wider / 2);
    double logOdds = DAMPING * LogisticRegression.logOdds(related);
    return new Finalist(
        mention, Math.max(-MAX_LOG_ODDS, Math.min(MAX_LOG_ODDS, logOdds)), features);
  }

  /** The finalists with their scores, the best first. */
  public List<Scored> scored() {
    List<Scored> byShare = new ArrayList<>();
    for (Finalist finalist : finalists()) {
      double correction = weights.sum(TypeWeights.Stage.CONFIDENCE, finalist.features());
      double score = LogisticRegression.probability(finalist.logOdds() + correction);
      byShare.add(new Scored(finalist.mention(), score));
    }
    List<Scored> ranked = new ArrayList<>(byShare);
    ranked.sort(Comparator.comparingDouble(Scored::score).reversed());
    for (int i = 1; i < ranked.size(); i++) {
      Scored first = ranked.get(0);
      Scored other = ranked.get(i);
      if (isBetterName(other, first, byShare.indexOf(other) < byShare.indexOf(first))) {
        ranked.add(0, ranked.remove(i));
      }
    }
    return ranked;
  }

  /** Whether a type is a bare head, such as system, which says little of a product. */
  private static boolean isVague(Mention type) {
    return type.concept() == null || type.concept().isLoose() || type.key().length() == 1;
  }

  /** A wider type is always the safer one, but a narrower one says more. */
  private static boolean isBetterName(Scored other, Scored first, boolean hasLargerShare) {
    Mention mention = other.mention();
    boolean narrower = mention.isKindOf(first.mention()) && !first.mention().isKindOf(mention);
    return narrower
        && mention.source().isName()
        && other.score() >= Math.min(SURE, first.score() - TOLERANCE)
        && (hasLargerShare
            || (other.score() >= SURE && (mention.concept() != null || isVague(first.mention()))));
  }
}
