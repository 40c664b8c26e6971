package hyper.core.catalogue.typing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** What the words of one title say of its type, by the types of the shop's other listings. */
final class Votes {
  private static final double MIN_SHARE = 0.3;

  /** A word's share counts as if it had this many more listings of other types. */
  private static final double DOUBT = 2;

  /**
   * A word's commonest type.
   *
   * @param share how many of the word's listings are of that type
   */
  record Vote(String type, double share, String key, ParsedTitle.Span word) {}

  private final List<Vote> votes = new ArrayList<>();

  void add(String key, ParsedTitle.Span span, ShopWord word) {
    if (!word.type().isEmpty()) {
      double share = word.typeShare() * word.listings() / (word.listings() + DOUBT);
      votes.add(new Vote(word.type(), share, key, span));
    }
  }

  /** The strongest vote for a type that passes the test, if any is strong enough. */
  Optional<Vote> strongest(Predicate<String> type) {
    return votes.stream()
        .filter(vote -> vote.share() >= MIN_SHARE && type.test(vote.type()))
        .max(Comparator.comparingDouble(Vote::share));
  }

  /** The largest share for a mention's type among the title's other words. */
  double best(Mention mention, String written) {
    double best = 0;
    for (Vote vote : votes) {
      if (vote.type().equals(mention.name()) && !isOwn(vote, written)) {
        best = Math.max(best, vote.share());
      }
    }
    return best;
  }

  /** How much of the other words' votes goes to a mention's type. */
  double agreement(Mention mention, String written) {
    double own = 0;
    double all = MIN_SHARE;
    for (Vote vote : votes) {
      if (!isOwn(vote, written)) {
        all += vote.share() * vote.share();
        own += vote.type().equals(mention.name()) ? vote.share() * vote.share() : 0;
      }
    }
    return own / all;
  }

  private static boolean isOwn(Vote vote, String written) {
    return !written.isEmpty() && (vote.key().contains(written) || written.contains(vote.key()));
  }
}
