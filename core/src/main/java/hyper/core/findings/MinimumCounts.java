package hyper.core.findings;

import java.io.Serializable;

/** How often a source must say something for it to be worth storing. */
public record MinimumCounts(long coHyponyms) implements Serializable {
  /** Keeps everything, as for a table that a user made. */
  public static final MinimumCounts NONE = new MinimumCounts(1);

  /** About 100 MB of Chinese or Japanese. */
  private static final long LARGE_TEXT = 32_000_000;

  /**
   * The minimums for text of this many characters. In a large corpus most co-hyponym pairs are seen
   * once, and would be most of what is written, while those that tell something are seen again.
   */
  public static MinimumCounts forText(long characters) {
    return characters < LARGE_TEXT ? NONE : new MinimumCounts(2);
  }

  /** Whether a total, as {@link Totals} gives it, is stored. */
  public boolean keeps(Finding total) {
    return total.key().kind() != Finding.Kind.CO_HYPONYM || total.value() >= coHyponyms;
  }
}
