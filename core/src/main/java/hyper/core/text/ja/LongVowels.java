package hyper.core.text.ja;

import static hyper.core.text.Characters.at;
import static hyper.core.text.Characters.isKatakana;
import static hyper.core.text.Characters.isLatin;

import hyper.core.WordList;
import java.util.HashMap;
import java.util.Map;

/**
 * Folds the spellings of words in katakana: プリンター and プリンタ, but not ビール and ビル.
 *
 * <p>Only the few characters around a long vowel mark decide whether it goes. So a word folds alike
 * alone and inside a compound, and a compound's key still ends with the key of its head.
 */
final class LongVowels {
  /** Whether the mark after these characters is dropped, from long-vowels.txt. */
  private static final Map<String, Boolean> DROPPED = new HashMap<>();

  static {
    for (String word : WordList.words(LongVowels.class, "long-vowels.txt")) {
      boolean kept = word.startsWith("!");
      DROPPED.put(word.substring(kept ? 1 : 0, word.length() - 1), !kept);
    }
  }

  private static final int LONGEST =
      DROPPED.keySet().stream().mapToInt(String::length).max().orElseThrow();

  private static final int MIN_WORD = 3;

  private LongVowels() {}

  /** A key without its optional marks. A dash for the mark, or = in a name, is mended too. */
  static String fold(String key) {
    if (key.indexOf('ー') < 0 && key.indexOf('-') < 0 && key.indexOf('=') < 0) {
      return key;
    }
    StringBuilder folded = new StringBuilder(key.length());
    for (int i = 0; i < key.length(); i++) {
      char c = key.charAt(i);
      char next = at(key, i + 1);
      if (isKatakana(at(folded, folded.length() - 1))) {
        c = c == '-' && !isLatin(next) ? 'ー' : c == '=' && isKatakana(next) ? '・' : c;
      }
      if (c != 'ー' || !mayEndWord(key, i) || !isOptionalAfter(folded)) {
        folded.append(c);
      }
    }
    return folded.toString();
  }

  /** With only a kana or two after it, the mark is inside a word: プラーグ is no プラグ. */
  private static boolean mayEndWord(String key, int index) {
    int kana = 0;
    while (kana < MIN_WORD && isKatakana(at(key, index + 1 + kana))) {
      kana++;
    }
    return kana == 0 || kana == MIN_WORD;
  }

  private static boolean isOptionalAfter(StringBuilder text) {
    for (int start = Math.max(0, text.length() - LONGEST); start < text.length() - 1; start++) {
      Boolean dropped = DROPPED.get(text.substring(start));
      if (dropped != null) {
        return dropped;
      }
    }
    return false;
  }
}
