package hyper.core.findings;

import hyper.core.text.Findings;
import java.io.Serializable;
import java.util.List;

/** How often a source must say something for it to be worth storing. */
public record MinimumCounts(long coHyponyms, long evidence) implements Serializable {
  /** Keeps everything, as for a table that a user made. */
  public static final MinimumCounts NONE = new MinimumCounts(1, 1);

  /** About 100 MB of Chinese or Japanese. */
  private static final long LARGE_TEXT = 32_000_000;

  /**
   * The minimums for text of this many characters. In a large corpus most co-hyponym pairs are seen
   * once, and would be most of what is written, while those that tell something are seen again.
   */
  public static MinimumCounts forText(long characters) {
    return characters < LARGE_TEXT ? NONE : new MinimumCounts(2, 1);
  }

  /** Whether a total, as {@link Totals} gives it, is stored even if its pair has no other. */
  public boolean keeps(Finding total) {
    return switch (total.key().kind()) {
      case CO_HYPONYM -> total.value() >= coHyponyms;
      case EVIDENCE ->
          evidence <= 1 || total.value() >= evidence || isAboutTitle(total.key().pattern());
      default -> true;
    };
  }

  /** Whether the totals of one pair, one for each pattern, are stored. */
  public boolean keeps(List<Finding> pair) {
    return pair.stream().anyMatch(this::keeps)
        || (pair.size() > 1 && pair.stream().mapToDouble(Finding::value).sum() >= evidence);
  }

  /** An article says these once, and they are the best evidence that there is. */
  private static boolean isAboutTitle(String pattern) {
    return pattern.startsWith(Findings.DEFINITION) || Findings.LABELS.contains(pattern);
  }
}
