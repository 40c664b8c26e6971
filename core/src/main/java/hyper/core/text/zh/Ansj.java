package hyper.core.text.zh;

import hyper.core.text.Segmenter;
import hyper.core.text.Token;
import hyper.core.text.Word.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import org.ansj.domain.Term;
import org.ansj.domain.TermNature;
import org.ansj.library.DATDictionary;
import org.ansj.splitWord.analysis.ToAnalysis;
import org.nlpcn.commons.lang.util.logging.LogFactory;

/**
 * Segmentation by ansj, whose dictionaries load on first use. The resource ansj_library.properties
 * keeps it from reading the working directory.
 */
final class Ansj implements Segmenter {
  static final Ansj INSTANCE = new Ansj();

  private static final String PIECE_ENDS = ",、;:。!?()《》“”「」『』\n";

  /** Text without punctuation is cut at this length, which bounds the work for one trigger. */
  private static final int MAX_PIECE = 256;

  /** Where to cut particles and punctuation out of a name that ansj guessed: 以王维, 甲国和乙国. */
  private static final Pattern IN_GUESSED_NAME =
      Pattern.compile(
          "(?<=^[以与和及对像])(?=..)|(?<=..)(?=[和与及]..)|(?<=..[和与及])(?=..)"
              + "|(?<=[^\\p{L}·-])|(?=[^\\p{L}·-])|(?<=.)(?=[是的])|(?<=[是的])");

  /** Held here because a logger that nobody holds forgets its level. */
  private static final Logger LOG =
      Logger.getLogger(Term.class.getPackageName().replace(".domain", ""));

  static {
    // Ansj would report each dictionary, through whichever logging library it finds.
    LogFactory.selectJavaLogging();
    LOG.setLevel(Level.OFF);
  }

  private Ansj() {}

  @Override
  public String fold(String text) {
    char[] narrow = text.toCharArray();
    for (int i = 0; i < narrow.length; i++) {
      char c = narrow[i];
      if (c >= '！' && c <= '～') {
        c = (char) (c - '！' + '!');
      } else if (Character.isSpaceChar(c) || c == '\t') {
        c = ' ';
      }
      narrow[i] = c >= 'A' && c <= 'Z' ? Character.toLowerCase(c) : c;
    }
    return Simplified.inPlace(new String(narrow));
  }

  @Override
  public boolean endsPiece(String text, int index) {
    char c = text.charAt(index);
    return PIECE_ENDS.indexOf(c) >= 0
        || (index % MAX_PIECE == MAX_PIECE - 1 && !Character.isHighSurrogate(c));
  }

  @Override
  public List<Token> segment(String piece, int offset) {
    List<Term> terms = ToAnalysis.parse(piece).getTerms();
    List<Token> tokens = new ArrayList<>(terms.size());
    int start = 0;
    Tag previous = Tag.PUNCTUATION;
    for (int i = 0; i < terms.size(); i++) {
      int end = i + 1 < terms.size() ? terms.get(i + 1).getOffe() : piece.length();
      if (end <= start || isInsideWord(piece, end)) {
        continue;
      }
      Term term = terms.get(i);
      String text = piece.substring(start, end);
      String nature = term.getOffe() == start ? term.getNatureStr() : AnsjTags.JOINED;
      boolean guessed =
          nature.startsWith("nr")
              && !DATDictionary.isInSystemDic(text)
              && text.codePointCount(0, text.length()) == text.length();
      for (String word : guessed ? IN_GUESSED_NAME.split(text) : new String[] {text}) {
        previous = AnsjTags.tag(word, nature, term.termNatures().termNatures, previous);
        tokens.add(new Token(offset + start, word, previous, nature));
        start += word.length();
      }
    }
    return tokens;
  }

  /** Ansj cuts supplementary characters in two, and Latin words at each digit, accent and sign. */
  private static boolean isInsideWord(String text, int index) {
    if (index >= text.length()) {
      return false;
    }
    char before = text.charAt(index - 1);
    char after = text.charAt(index);
    if (isLatin(before)) {
      return isLatin(after)
          || (isSign(after) && Character.isLetter(before))
          || (isLink(after) && index + 1 < text.length() && isLatin(text.charAt(index + 1)));
    }
    return Character.isSurrogatePair(before, after)
        || (isSign(before) && isSign(after))
        || (before == '.' && text.startsWith("net", index))
        || (isLink(before) && isLatin(after) && index > 1 && isLatin(text.charAt(index - 2)));
  }

  /** Whether this is a digit or a letter of an alphabet. */
  static boolean isLatin(char c) {
    return c < '\u2000' && Character.isLetterOrDigit(c);
  }

  private static boolean isSign(char c) {
    return c == '+' || c == '#';
  }

  private static boolean isLink(char c) {
    return c == '.' || c == '-' || c == '_' || c == '&';
  }

  /** How often the dictionary's corpus has the word, or -1 if it is no word. */
  static int frequency(String word) {
    return DATDictionary.isInSystemDic(word) ? DATDictionary.getItem(word).termNatures.allFreq : -1;
  }

  /** Whether the dictionary lists the word with this part of speech, however rare. */
  static boolean lists(String word, String nature) {
    for (TermNature each : DATDictionary.getItem(word).termNatures.termNatures) {
      if (each.nature.natureStr.equals(nature)) {
        return true;
      }
    }
    return false;
  }
}
