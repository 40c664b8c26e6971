package hyper.core.catalogue.placing;

import com.carrotsearch.hppc.BitMixer;
import com.carrotsearch.hppc.LongArrayList;
import hyper.core.text.Characters;
import hyper.core.text.Language;
import java.util.Arrays;

/**
 * A text as a row of folded units, so that one code serves scripts with and without spaces. A unit
 * is a Chinese or Japanese character, a number, or a word of another script. A stretch of units is
 * known by its hash.
 */
final class Units {
  /** A longer text is read only so far. Shops allow titles of about 250 characters. */
  private static final int MAX_LENGTH = 400;

  /** A shorter piece of a word in kana is seldom a word itself. */
  private static final int MIN_KANA_WORD = 3;

  private enum Script {
    HAN,
    HIRAGANA,
    KATAKANA,
    DIGITS,
    LETTERS
  }

  private final String text;
  private long[] hashes;
  private Script[] scripts;
  private int[] offsets;
  private boolean[] afterGap;
  private int size;

  Units(String text, Language language) {
    this.text = text.substring(0, Math.min(text.length(), MAX_LENGTH));
    int length = this.text.length();
    hashes = new long[length];
    scripts = new Script[length];
    offsets = new int[length];
    afterGap = new boolean[length];
    for (int start = 0, end; start < length; start = end + 1) {
      end = start;
      while (end < length && isInWord(text.charAt(end))) {
        end++;
      }
      if (end > start) {
        addUnits(language.key(text.substring(start, end)), start, end);
      }
    }
  }

  int size() {
    return size;
  }

  /** The hash of a stretch that is one unit longer. That of no units is 0. */
  long extend(long hash, int unit) {
    return BitMixer.mix64(hash * 31 + hashes[unit]);
  }

  long hash(int from, int to) {
    long hash = 0;
    for (int unit = from; unit < to; unit++) {
      hash = extend(hash, unit);
    }
    return hash;
  }

  long hash() {
    return hash(0, size);
  }

  /** Where a unit starts in the text; only roughly, if folding changed the length of its word. */
  int offset(int unit) {
    return unit == size ? text.length() : offsets[unit];
  }

  /** A stretch as it was written. */
  String text(int from, int to) {
    return text.substring(offset(from), offset(to)).strip();
  }

  /** Whether a unit continues the one before. Only between spaced words does a gap not part. */
  boolean continues(int unit) {
    return unit > 0 && (!afterGap[unit] || (isWord(unit) && isWord(unit - 1)));
  }

  /** Whether a unit is the last of a run of characters, where a head is likely to stand. */
  boolean endsCharacters(int unit) {
    return !isWord(unit) && (unit + 1 == size || afterGap[unit + 1] || isWord(unit + 1));
  }

  /** Whether a unit is a whole word or number, and not one character. */
  boolean isWord(int unit) {
    return scripts[unit] == Script.LETTERS || scripts[unit] == Script.DIGITS;
  }

  /** Whether a unit is only a sound, and means nothing by itself. */
  boolean isKana(int unit) {
    return scripts[unit] == Script.HIRAGANA || scripts[unit] == Script.KATAKANA;
  }

  /** Whether a stretch can be a word: it is not just a few kana out of a longer run of them. */
  boolean canBeWord(int from, int to) {
    return to - from >= MIN_KANA_WORD || !(splitsKana(from) || splitsKana(to));
  }

  /** How much a stretch says, in words. Two Chinese characters or four kana count as one. */
  double content(int from, int to) {
    double content = 0;
    for (int unit = from; unit < to; unit++) {
      content += isWord(unit) ? 1 : isKana(unit) ? 0.25 : 0.5;
    }
    return content;
  }

  double content() {
    return content(0, size);
  }

  /** Whether a unit is this character. */
  boolean is(int unit, char character) {
    return hashes[unit] == character;
  }

  /**
   * The hashes of the whole words, of the pairs of neighbouring characters, and of the last one.
   */
  long[] pairs() {
    LongArrayList pairs = new LongArrayList(size);
    for (int unit = 0; unit < size; unit++) {
      long pair = hash(unit, isWord(unit) || unit + 1 == size ? unit + 1 : unit + 2);
      if (!pairs.contains(pair)) {
        pairs.add(pair);
      }
    }
    return pairs.toArray();
  }

  private boolean splitsKana(int unit) {
    return unit < size && continues(unit) && isKana(unit) && scripts[unit] == scripts[unit - 1];
  }

  private void addUnits(String key, int offset, int limit) {
    for (int start = 0, end; start < key.length(); start = end) {
      Script script = scriptOf(key.charAt(start));
      long hash = key.charAt(start);
      end = start + 1;
      while ((script == Script.LETTERS || script == Script.DIGITS)
          && end < key.length()
          && scriptOf(key.charAt(end)) == script) {
        hash = hash * 1_000_003 + key.charAt(end++);
      }
      if (size == hashes.length) {
        grow();
      }
      hashes[size] = hash;
      scripts[size] = script;
      offsets[size] = Math.min(offset + start, limit - 1);
      afterGap[size++] = start == 0;
    }
  }

  private void grow() {
    hashes = Arrays.copyOf(hashes, 2 * size);
    scripts = Arrays.copyOf(scripts, 2 * size);
    offsets = Arrays.copyOf(offsets, 2 * size);
    afterGap = Arrays.copyOf(afterGap, 2 * size);
  }

  private static boolean isInWord(char c) {
    return Character.isLetterOrDigit(c) || Character.getType(c) == Character.NON_SPACING_MARK;
  }

  private static Script scriptOf(char c) {
    if (c < 0x80) {
      return Character.isDigit(c) ? Script.DIGITS : Script.LETTERS;
    }
    if (Characters.isKatakana(c)) {
      return Script.KATAKANA;
    }
    if (Characters.isHiragana(c)) {
      return Script.HIRAGANA;
    }
    return Characters.isHan(c) ? Script.HAN : Script.LETTERS;
  }
}
