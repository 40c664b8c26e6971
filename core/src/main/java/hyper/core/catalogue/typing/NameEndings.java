package hyper.core.catalogue.typing;

import com.carrotsearch.hppc.ObjectIntHashMap;
import hyper.core.text.Characters;

/**
 * How often characters end the backbone's names for goods. It tells that a word ending in 机 or in
 * ポット is likely to be a type, although the backbone lacks the word.
 */
final class NameEndings {
  /** An ending is one ideograph, or this many other characters. */
  private static final int LETTERS = 3;

  private final ObjectIntHashMap<String> atEnd = new ObjectIntHashMap<>();
  private final ObjectIntHashMap<String> anywhere = new ObjectIntHashMap<>();

  void add(String key) {
    for (int end = 1; end <= key.length(); end++) {
      anywhere.addTo(ending(key, end), 1);
    }
    atEnd.addTo(ending(key, key.length()), 1);
  }

  /** How many names end as a text does at this index. */
  int count(String text, int end) {
    return atEnd.get(ending(text, end));
  }

  /** The share of that ending's uses in which it ends the name. */
  double share(String text, int end) {
    String ending = ending(text, end);
    return atEnd.get(ending) / (anywhere.get(ending) + 1.0);
  }

  private static String ending(String text, int end) {
    int length = Characters.isHan(Characters.at(text, end - 1)) ? 1 : LETTERS;
    return text.substring(Math.max(0, end - length), end);
  }
}
