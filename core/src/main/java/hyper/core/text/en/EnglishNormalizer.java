package hyper.core.text.en;

import static hyper.core.text.Characters.at;

import hyper.core.text.Brackets;
import hyper.core.text.CharSet;
import hyper.core.text.TextNormalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the ends of English sentences, and makes spaces and apostrophes plain. */
final class EnglishNormalizer extends TextNormalizer {
  static final EnglishNormalizer INSTANCE = new EnglishNormalizer();

  private static final CharSet MARKS = CharSet.of(".!?(\r\f\u000b\u0085\u2028\u2029");

  /** What may stand between a stop and the space after it: quotes, and marks such as [2]. */
  private static final Pattern AFTER_STOP =
      Pattern.compile("(?:[\"'”’)_*]|\\[[^\\[\\]\\n]{1,20}\\]){0,12}(?=\\h++[^\\p{Ll}\\n])");

  private static final Pattern SPACES = Pattern.compile("\\s+");

  private EnglishNormalizer() {}

  /** Puts a line end in place of the space that follows a sentence. */
  @Override
  protected String markSentenceEnds(String text) {
    char[] marked = text.toCharArray();
    Matcher after = AFTER_STOP.matcher(text);
    for (int i = MARKS.next(text, 0); i < text.length(); i = MARKS.next(text, i + 1)) {
      char c = text.charAt(i);
      if (c == '(') {
        i = Math.max(i, Brackets.closing(text, i));
      } else if (".!?".indexOf(c) < 0) {
        marked[i] = '\n';
      } else if (after.region(i + 1, text.length()).lookingAt()
          && !(c == '.' && endsAbbreviation(text, i, after.end() + 1))) {
        marked[after.end()] = '\n';
      }
    }
    return new String(marked);
  }

  /** In "in the U.S. The next", the dot of an abbreviation ends the sentence too. */
  private static boolean endsAbbreviation(String text, int dot, int next) {
    int start = dot;
    while (Character.isLetter(at(text, start - 1))) {
      start--;
    }
    int end = next;
    while (Character.isLetter(at(text, end))) {
      end++;
    }
    boolean opensSentence = at(text, end) == ' ' && Tokenizer.isFunction(text.substring(next, end));
    return Tokenizer.isAbbreviation(text.substring(start, dot)) && !opensSentence;
  }

  @Override
  protected String restyle(String text) {
    String plain = text.replace('’', '\'');
    return plain.contains("  ") ? SPACES.matcher(plain).replaceAll(" ") : plain;
  }
}
