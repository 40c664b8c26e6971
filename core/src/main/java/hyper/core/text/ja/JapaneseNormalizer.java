package hyper.core.text.ja;

import static hyper.core.text.Characters.at;
import static hyper.core.text.Characters.isCjk;
import static hyper.core.text.Characters.isHiragana;
import static hyper.core.text.Characters.isKatakana;

import hyper.core.text.CharSet;
import hyper.core.text.Characters;
import hyper.core.text.CjkNormalizer;
import hyper.core.text.Folding;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Brings Japanese to the punctuation and the plain style of an encyclopedia. */
final class JapaneseNormalizer extends CjkNormalizer {
  static final JapaneseNormalizer INSTANCE = new JapaneseNormalizer();

  /** Readings and the typist's notes, as Aozora Bunko and sites for novels write them. */
  private static final Pattern RUBY =
      Pattern.compile(
          "[｜|]([^｜|《]{1,20})《[^《》]{1,40}》|(?<=[\\p{IsHan}々ヶa-zA-Z])《[ぁ-ヿ]{1,40}》|※?［＃[^］]{1,100}］");

  private static final Pattern QUOTED =
      Pattern.compile(
          "[\"“”＂]([^\"“”＂]{1,60})[\"”＂]|(?<![a-zA-Z])[‘']([^‘’']{1,30})[’'](?![a-zA-Z])"
              + "|(?<![一-鿿ァ-ー])[〈《【]([^〈《【〉》】]{1,30})[〉》】](?=[やと、は]|など|等)");

  /** The last characters of particles and verbs, after which a space parts only phrases. */
  private static final String PHRASE_ENDS = "はがをにのとやでもへどるたな、「『（";

  private static final String CLOSING_QUOTES = "\"”＂’'〉》】";
  private static final String DASHES = "－―—─−";
  private static final CharSet UNUSUAL =
      CharSet.of(" ,，＃" + CLOSING_QUOTES + DASHES + Folding.NAME_DOTS.replace("・", ""));

  private JapaneseNormalizer() {}

  /** Unicode gives two radicals the old forms of their ideographs, but Japanese means the new. */
  static String withJapaneseRadicals(String text) {
    return text.replace('⼾', '戸').replace('⿊', '黒');
  }

  @Override
  protected String plainCharacters(String text) {
    return Characters.plain(withJapaneseRadicals(text));
  }

  @Override
  protected char nameDot(String text, int index, boolean otherStops) {
    return otherStops && isKatakana(at(text, index - 1)) && isKatakana(at(text, index + 1))
        ? '・'
        : 0;
  }

  @Override
  protected String restyle(String sentence) {
    String text = sentence;
    if (UNUSUAL.occursIn(text)) {
      text =
          text.indexOf('《') < 0 && text.indexOf('＃') < 0
              ? text
              : RUBY.matcher(text).replaceAll("$1");
      text = withUsualMarks(text);
    }
    return PlainStyle.of(text);
  }

  private static String withUsualMarks(String text) {
    StringBuilder usual = new StringBuilder(text.length());
    boolean quotes = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (!UNUSUAL.contains(c)) {
        usual.append(c);
        continue;
      }
      quotes |= CLOSING_QUOTES.indexOf(c) >= 0;
      char previous = at(usual, usual.length() - 1);
      char next = at(text, i + 1);
      if (c != ' ' || !partsPhrases(previous, next)) {
        usual.append(usualMark(previous, c, next == ' ' && c == ',' ? at(text, i + 2) : next));
      }
    }
    return quotes
        ? QUOTED.matcher(usual).replaceAll(JapaneseNormalizer::inCornerBrackets)
        : usual.toString();
  }

  /** Quotation marks around one Latin letter are what is left of a variable's italics. */
  private static String inCornerBrackets(MatchResult quoted) {
    return quoted.group().length() == 3 && !isCjk(quoted.group().charAt(1)) ? "$0" : "「$1$2$3」";
  }

  private static boolean partsPhrases(char previous, char next) {
    return PHRASE_ENDS.indexOf(previous) >= 0 || "はがをにのとやでもな、。」』）".indexOf(next) >= 0;
  }

  private static char usualMark(char previous, char mark, char next) {
    if (mark == '，' || mark == ',') {
      boolean inNumber = Character.isDigit(previous) && Character.isDigit(next);
      return !inNumber && (mark == '，' || isCjk(previous) || isCjk(next)) ? '、' : mark;
    }
    if (Folding.NAME_DOTS.indexOf(mark) >= 0) {
      return isCjk(previous) || isCjk(next) ? '・' : mark;
    }
    // A dash typed for the long vowel mark, which no ン, ッ or second mark takes.
    boolean vowel = isKatakana(previous) && "ンッー".indexOf(previous) < 0;
    boolean inWord = isKatakana(next) || isHiragana(next) || next == '、' || next == '。';
    return DASHES.indexOf(mark) >= 0 && vowel && inWord ? 'ー' : mark;
  }
}
