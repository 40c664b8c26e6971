package hyper.core.synonyms;

import java.text.Normalizer;
import java.util.regex.Pattern;

/** Folds keys further, so that the ways of writing one word meet. */
final class Spelling {
  /** A dot or hyphen between two words, neither of them in Latin letters or digits. */
  private static final Pattern SEPARATOR =
      Pattern.compile("(?<=[\\p{L}&&\\P{IsLatin}])[・=-](?=[\\p{L}&&\\P{IsLatin}])");

  /** Long vowels, doubled consonants and voicing marks, which loanwords are loose about. */
  private static final Pattern LOOSE_SOUND = Pattern.compile("[ーッ\\x{3099}\\x{309a}]");

  private static final String SMALL_VOWELS = "ァィゥェォ";

  private Spelling() {}

  /** The key with its hiragana as katakana. */
  static String inKatakana(String key) {
    char[] chars = key.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      if (chars[i] >= 'ぁ' && chars[i] <= 'ゖ') {
        chars[i] = (char) (chars[i] - 'ぁ' + 'ァ');
      }
    }
    return new String(chars);
  }

  /** The key in katakana, without separators, and with ヴ as the バ row. */
  static String plain(String key) {
    return SEPARATOR
        .matcher(inKatakana(key))
        .replaceAll("")
        .replace("ヴァ", "バ")
        .replace("ヴィ", "ビ")
        .replace("ヴェ", "ベ")
        .replace("ヴォ", "ボ")
        .replace('ヴ', 'ブ');
  }

  /** The rough sound of a key in kana. Many different words share one. */
  static String sound(String key) {
    String sound =
        LOOSE_SOUND.matcher(Normalizer.normalize(plain(key), Normalizer.Form.NFD)).replaceAll("");
    for (int i = 0; i < SMALL_VOWELS.length(); i++) {
      char small = SMALL_VOWELS.charAt(i);
      // Each full-size vowel follows its small form in Unicode.
      sound = sound.replace(small, (char) (small + 1));
    }
    return sound;
  }
}
