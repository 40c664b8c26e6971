package hyper.core.text;

import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The language of a text, told by its characters, since what a page declares is often wrong.
 *
 * @param code "ja", "zh", "ko", "en", or {@link #OTHER_LATIN}; empty without letters
 * @param clear false if the text could well be in another language, as a name or a few kanji could
 */
public record LanguageGuess(String code, boolean clear) {
  /** The code of any language in Latin letters but English. */
  static final String OTHER_LATIN = "latin";

  private static final Set<String> ENGLISH_WORDS =
      Set.of(
          "the", "of", "and", "is", "to", "was", "are", "with", "that", "for", "by", "from", "it");

  /** The commonest words of French, German, Spanish, Portuguese, Italian and Dutch. */
  private static final Set<String> OTHER_LATIN_WORDS =
      Set.of(
          ("le les des une est et sont dans qui du der die das und ist ein eine sind mit von el los"
                  + " las una es y que por como um uma em não il di che è sono het een zijn")
              .split(" "));

  /** So many words at the start of a text tell English from the others. */
  private static final int WORDS_THAT_TELL = 200;

  /** A Han character says as much as a few Latin letters. */
  private static final int LETTERS_PER_CHARACTER = 4;

  /** A text with fewer Han characters and kana than one to this many letters only quotes them. */
  private static final int LETTERS_PER_QUOTED_CHARACTER = 20;

  private static final int LETTERS_OF_A_SENTENCE = 12;
  private static final int WORDS_OF_A_SENTENCE = 3;

  /** Japanese prose is about half kana; Chinese that quotes a Japanese name has far less. */
  private static final int HAN_PER_KANA = 8;

  /** Japanese prose has few signs of Chinese, and Chinese prose has many. */
  private static final int CHARACTERS_PER_SIGN = 20;

  private static final String OPENING = "(（「『《〈【[“";
  private static final String CLOSING = ")）」』》〉】]”";

  /** Words of Chinese grammar that Japanese seldom has. */
  private static final String CHINESE_GRAMMAR = "是們這於與為";

  /** Such as 们 and 动. */
  private static final BitSet ONLY_CHINESE = charactersOf("GB2312", "windows-31j");

  /** Such as 県 and 広. */
  private static final BitSet ONLY_JAPANESE = charactersOf("windows-31j", "GB2312", "Big5");

  public static LanguageGuess of(String text) {
    Counts unquoted = new Counts(text, true);
    LanguageGuess guess = (unquoted.isEmpty() ? new Counts(text, false) : unquoted).guess();
    return guess.code.equals("en") && guess.clear && isOtherLatin(text)
        ? new LanguageGuess(OTHER_LATIN, true)
        : guess;
  }

  private static boolean isOtherLatin(String text) {
    List<String> words = List.of(text.split(" ", WORDS_THAT_TELL));
    long english = words.stream().filter(ENGLISH_WORDS::contains).count();
    return words.stream().filter(OTHER_LATIN_WORDS::contains).count() > 2 * english + 1;
  }

  /** The Han characters that one character set has and the others lack. */
  private static BitSet charactersOf(String having, String... lacking) {
    BitSet characters = characters(having);
    Stream.of(lacking).map(LanguageGuess::characters).forEach(characters::andNot);
    return characters;
  }

  private static BitSet characters(String charset) {
    CharsetEncoder encoder = Charset.forName(charset).newEncoder();
    BitSet characters = new BitSet();
    for (char c = '\u4E00'; c <= '\u9FFF'; c++) {
      characters.set(c, encoder.canEncode(c));
    }
    return characters;
  }

  private static final class Counts {
    private long han;
    private long kana;
    private long hiragana;
    private long hangul;
    private long letters;
    private long lowerCaseWords;
    private long chineseSigns;

    private long japaneseKanji;
    private boolean hasFullStop;

    /** Japanese has these too, but seldom without hiragana. */
    private long weakChineseSigns;

    /** Brackets and quotes hold readings, titles and original names, often in another language. */
    Counts(String text, boolean skipQuoted) {
      int depth = 0;
      char previous = ' ';
      for (int i = 0; i < text.length(); i++) {
        char c = text.charAt(i);
        if (depth == 0) {
          count(c, previous);
        }
        if (skipQuoted && (c < '\u3041' || c > '\u9FFF')) {
          if (OPENING.indexOf(c) >= 0) {
            depth++;
          } else if (c == '\n' || CLOSING.indexOf(c) >= 0) {
            depth = c == '\n' ? 0 : Math.max(0, depth - 1);
          }
        }
        previous = c;
      }
    }

    private void count(char c, char previous) {
      if (c >= '\u4E00' && c <= '\u9FFF') {
        han++;
        chineseSigns += ONLY_CHINESE.get(c) ? 2 : CHINESE_GRAMMAR.indexOf(c) >= 0 ? 1 : 0;
        weakChineseSigns += c == '的' || c == '了' ? 1 : 0;
        japaneseKanji += ONLY_JAPANESE.get(c) ? 1 : 0;
      } else if ((c >= 'ぁ' && c <= 'ヺ') || (c >= 'ｦ' && c <= 'ﾝ')) {
        kana++;
        hiragana += c <= 'ゖ' ? 1 : 0;
      } else if (c >= '가' && c <= '힣') {
        hangul++;
      } else if (c == '，') {
        weakChineseSigns++;
      } else if (c == '。') {
        hasFullStop = true;
      } else if (Character.isLetter(c)) {
        letters++;
        lowerCaseWords += previous == ' ' && Character.isLowerCase(c) ? 1 : 0;
      }
    }

    boolean isEmpty() {
      return han + kana + hangul + letters == 0;
    }

    LanguageGuess guess() {
      long characters = han + kana;
      if (isEmpty()) {
        return new LanguageGuess("", false);
      }
      if (hangul > characters && hangul * LETTERS_PER_CHARACTER > letters) {
        return new LanguageGuess("ko", hangul > 2 * characters + 2);
      }
      if (characters * LETTERS_PER_CHARACTER <= letters) {
        return new LanguageGuess(
            "en",
            characters * LETTERS_PER_QUOTED_CHARACTER <= letters
                && !hasFullStop
                && letters >= LETTERS_OF_A_SENTENCE
                && lowerCaseWords >= WORDS_OF_A_SENTENCE - 1);
      }
      long chinese = chineseSigns + weakChineseSigns;
      if (kana * HAN_PER_KANA > han) {
        // Chinese may name something in katakana, but has no Japanese grammar in hiragana.
        long japanese = chinese == 0 ? kana : hiragana;
        return new LanguageGuess("ja", japanese > 2 * chinese + 1);
      }
      return new LanguageGuess(
          "zh",
          chinese + (hasFullStop ? 1 : 0) > (chineseSigns > 0 ? 1 : 2)
              && chinese > 2 * (hiragana + japaneseKanji)
              && chinese * CHARACTERS_PER_SIGN >= han);
    }
  }
}
