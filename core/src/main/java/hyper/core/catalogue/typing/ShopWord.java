package hyper.core.catalogue.typing;

import java.util.Arrays;

/**
 * How a shop uses a word or a short phrase. Shares are of the listings that have it.
 *
 * @param hinted whether the user named it as a type or a category
 * @param endsRun the share in which it ends a run of nouns, as types do
 * @param startsRun the share in which it starts one
 * @param leads the share in which it starts the title, as brands do
 * @param boundLeft the share with its commonest word before it: near 1 for a fragment
 * @param boundRight the same for the word after it
 * @param chosen the share that a first reading gave this type
 * @param covered the share that it gave this type or a narrower one
 * @param typeShare the share that it gave {@code type}
 * @param type the commonest type of its listings, or the empty string
 * @param spelling its spelling if it is a learnt type, or else the empty string
 */
record ShopWord(
    int listings,
    boolean hinted,
    float endsRun,
    float startsRun,
    float leads,
    float boundLeft,
    float boundRight,
    float chosen,
    float covered,
    float typeShare,
    String type,
    String spelling) {
  static final ShopWord UNSEEN = new ShopWord(0, false, 0, 0, 0, 0, 0, 0, 0, 0, "", "");

  private static final double MIN_SHARE_AS_TYPE = 0.4;
  private static final int NUMBERS = 11;

  /** The word that {@link #toArray} gave. */
  static ShopWord of(float[] stored) {
    int typeEnd = NUMBERS + (int) stored[NUMBERS - 1];
    return new ShopWord(
        (int) stored[0],
        stored[1] > 0,
        stored[2],
        stored[3],
        stored[4],
        stored[5],
        stored[6],
        stored[7],
        stored[8],
        stored[9],
        text(stored, NUMBERS, typeEnd),
        text(stored, typeEnd, stored.length));
  }

  private static String text(float[] stored, int from, int to) {
    char[] text = new char[to - from];
    for (int i = 0; i < text.length; i++) {
      text[i] = (char) stored[from + i];
    }
    return new String(text);
  }

  /** The form in which a model holds it: the numbers, and then the characters of both names. */
  float[] toArray() {
    float[] numbers = {
      listings,
      hinted ? 1 : 0,
      endsRun,
      startsRun,
      leads,
      boundLeft,
      boundRight,
      chosen,
      covered,
      typeShare,
      type.length()
    };
    String names = type + spelling;
    float[] stored = Arrays.copyOf(numbers, NUMBERS + names.length());
    for (int i = 0; i < names.length(); i++) {
      stored[NUMBERS + i] = names.charAt(i);
    }
    return stored;
  }

  /** Whether it, or a kind of it, was the type of many of the listings that have it. */
  boolean isType() {
    return covered >= MIN_SHARE_AS_TYPE;
  }

  /** Whether the shop uses it as it uses brands: at the start of titles, and never as a type. */
  boolean looksLikeBrand() {
    return leads >= 0.5 && covered < 0.2;
  }
}
