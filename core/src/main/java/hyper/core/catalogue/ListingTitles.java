package hyper.core.catalogue;

import java.util.List;
import java.util.regex.Pattern;

/** Tells a shop's titles from the names of terms. */
public final class ListingTitles {

  /**
   * The least share of names that must look like titles. A shop's are mostly so, and an
   * encyclopedia's seldom.
   */
  private static final double LEAST_SHARE = 1.0 / 3;

  /** The width, with a full-width character as two, that few names of terms reach. */
  private static final int LONG = 40;

  /** Below this width, a space or a number may well be part of a name. */
  private static final int SHORT = 16;

  private static final String CJK = "[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}ー]";

  /**
   * A word set off from Chinese or Japanese, a shop's brackets, or a number with a unit or code.
   */
  private static final Pattern MARK =
      Pattern.compile(
          CJK + "\\h[^(（]|\\h" + CJK + "|[【\\[]|\\d\\h?[*×]|\\d[A-Za-z克斤包袋瓶枚個个本]|[A-Za-z]-?\\d");

  private ListingTitles() {}

  /** Whether these names, taken together, are the titles of listings. */
  public static boolean prevail(List<String> names) {
    long titles = names.stream().filter(ListingTitles::looksLikeOne).count();
    return titles > 0 && titles >= LEAST_SHARE * names.size();
  }

  private static boolean looksLikeOne(String name) {
    int width = name.codePoints().map(c -> c < 0x2E80 ? 1 : 2).sum();
    return width >= LONG || (width >= SHORT && MARK.matcher(name).find());
  }
}
