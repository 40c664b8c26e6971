package hyper.core.text.ja;

import static hyper.core.text.Characters.at;
import static hyper.core.text.Characters.isHan;
import static hyper.core.text.Characters.isKatakana;
import static hyper.core.text.Characters.isLatin;

import hyper.core.text.Characters;
import hyper.core.text.Sentence;
import hyper.core.text.Token;
import hyper.core.text.Word.Tag;

/** Tells the marks and spaces inside names from those that part the members of a list. */
final class NameMarks {
  /** The most characters in a family name or a given name. */
  private static final int MAX_NAME_PART = 3;

  private NameMarks() {}

  /** Whether this mark is inside a name: C++, .NET, Mac OS, ジョン・F・ケネディ, 山田 太郎. */
  static boolean isInsideName(Sentence sentence, Token mark) {
    String text = sentence.text();
    String sign = mark.text();
    char previous = at(text, mark.start() - 1);
    char next = at(text, mark.end());
    if (sign.equals("++") || sign.equals("#") || sign.equals("+")) {
      return isLatin(previous);
    }
    if (sign.length() > 1) {
      return false;
    }
    if (isLatin(previous) && isLatin(next)) {
      return " -./&'".contains(sign) || (sign.equals("・") && areInitials(text, mark.start()));
    }
    if (sign.equals(".")) {
      return (isLatin(next) && Character.isLetter(next))
          || (isInitial(text, mark.start() - 1) && isKatakana(next));
    }
    if (sign.equals(" ")) {
      return partsOneName(sentence, mark.start());
    }
    if (!"・=".contains(sign)) {
      return false;
    }
    if (isKatakana(previous) && isKatakana(next)) {
      return !partsList(sentence, mark);
    }
    return isKatakana(next)
        ? isInitial(text, mark.start() - 1)
        : isKatakana(previous)
            && isInitial(text, mark.end())
            && "・.".indexOf(at(text, mark.end() + 1)) >= 0;
  }

  private static boolean isInitial(String text, int index) {
    char c = at(text, index);
    return c >= 'A'
        && c <= 'Z'
        && !Script.isNominal(at(text, index - 1))
        && !Script.isNominal(at(text, index + 1));
  }

  /** Whether the dot stands between two initials before a family name: J・K・ローリング. */
  private static boolean areInitials(String text, int dot) {
    return isInitial(text, dot - 1)
        && isInitial(text, dot + 1)
        && at(text, dot + 2) == '・'
        && isKatakana(at(text, dot + 3));
  }

  /** Two places, or three common nouns, are a list. */
  private static boolean partsList(Sentence sentence, Token dot) {
    Token left = sentence.before(dot.start());
    Token right = sentence.after(dot.end());
    if (left == null || right == null) {
      return true;
    }
    boolean third =
        at(sentence.text(), left.start() - 1) == '・' || at(sentence.text(), right.end()) == '・';
    return left.tag() == right.tag()
        && (left.tag() == Tag.PLACE || (left.tag() == Tag.NOUN && third));
  }

  /**
   * Whether the space is the only one in a run of nouns, and the run is a person's name, or a
   * foreign one in a list that other marks part.
   */
  private static boolean partsOneName(Sentence sentence, int space) {
    String text = sentence.text();
    int start = space;
    while (Script.isNominal(at(text, start - 1))) {
      start--;
    }
    Token given = sentence.after(space + 1);
    boolean inHiragana =
        given != null && given.tag().isNoun() && Characters.isHiragana(at(text, space + 1));
    int end = given != null && inHiragana ? given.end() : space + 1;
    while (Script.isNominal(at(text, end))) {
      end++;
    }
    Token first = sentence.after(start);
    Token last = sentence.before(end);
    if (start == space
        || end == space + 1
        || at(text, start - 1) == ' '
        || at(text, end) == ' '
        || first == null
        || last == null) {
      return false;
    }
    boolean listed = "、やと".indexOf(at(text, start - 1)) >= 0 || "、やと".indexOf(at(text, end)) >= 0;
    if (isHan(at(text, space - 1)) || isHan(at(text, space + 1))) {
      boolean fits = space - start <= MAX_NAME_PART && end - space - 1 <= MAX_NAME_PART;
      return fits
          && (first.tag() == Tag.PERSON || (first.tag().isProper() && last.tag() == Tag.PERSON));
    }
    return last.tag() != Tag.NUMBER
        && first.tag() != Tag.NUMBER
        && (listed || first.tag() == Tag.PERSON || isLatin(at(text, space - 1)));
  }
}
