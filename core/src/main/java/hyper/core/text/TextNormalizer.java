package hyper.core.text;

import static hyper.core.text.Characters.at;
import static hyper.core.text.Characters.isLatin;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Turns text as people write it into the plain sentences that patterns and grammars expect.
 *
 * <p>Wrapped lines and variant full stops decide where sentences end. They are mended first, in a
 * copy of the same length, so each sentence is cut from the copy and from the original at the same
 * offsets. Then each sentence is cleaned by itself. Thread-safe.
 */
public abstract class TextNormalizer {
  /** Text without sentence ends is cut here, which bounds the work for each trigger. */
  private static final int MAX_SENTENCE = 1000;

  private static final CharSet ENDS_AND_BRACKETS = CharSet.of("\n。！？" + Brackets.OPENING);
  private static final CharSet NOTE_STARTS = CharSet.of("[［【〔※*＊†¹²³⁴⁵⁶⁷⁸⁹⁽\ufff9");

  /** Most sentences hold none of these, and need only the language's own steps. */
  private static final CharSet TO_CLEAN =
      CharSet.where(c -> c == ' ' || NOTE_STARTS.contains((char) c) || !Characters.isOrdinary(c));

  /** Citation and footnote marks, readings marked by Unicode's annotation signs, and bold signs. */
  private static final Pattern NOTE_MARK =
      Pattern.compile(
          "[\\[［【〔] ?(?:(?:\\^|[脚]?[注註][釈释釋]?|note|※) ?)?\\p{Nd}{1,3}(?: ?[-–~～,，、] ?\\p{Nd}{1,3}){0,9} ?[\\]］】〕]"
              + "|[\\[［](?:[a-z注註]|要出典|要検証|誰\\??|いつ\\??|来源请求|來源請求|編集|编辑|編輯|citation needed)[\\]］]"
              + "|(?<=[ぁ-ヿ一-鿿」』）])(?:[※*＊†]\\p{Nd}{1,2}(?!\\p{Nd})|[¹²³⁰⁴-⁹]+⁾?|⁽[¹²³⁰⁴-⁹]+⁾)"
              + "|\ufff9|\ufffa[^\ufffb]{0,40}\ufffb|\\*\\*");

  /** Words and marks that stand between two spaces only in text that is cut into words. */
  private static final String FUNCTION_WORDS = "のはをがにとやでも的是等了和在与與為为、。，";

  /** In text that is cut into words, they are on average no longer than this. */
  private static final int MAX_MEAN_WORD = 5;

  /** The text with each end of a sentence as 。！？ or a line end. Its length must stay the same. */
  protected abstract String markSentenceEnds(String text);

  /** The language's own steps, on a sentence or a trigger that has been through the shared ones. */
  protected abstract String restyle(String text);

  /** The text with its characters in their plain forms. */
  protected String plainCharacters(String text) {
    return Characters.plain(text);
  }

  final List<NormalizedSentence> sentences(String original, Language language) {
    String text = markSentenceEnds(WrappedLines.mend(original, language));
    boolean unchanged = text.equals(original);
    List<NormalizedSentence> sentences = new ArrayList<>();
    for (int start = 0, end; start < text.length(); start = end) {
      end = sentenceEnd(text, start);
      String cut = text.substring(start, end).strip();
      String clean = clean(cut);
      if (!clean.isEmpty()) {
        String written = unchanged ? cut : original.substring(start, end).strip();
        sentences.add(new NormalizedSentence(clean, written));
      }
    }
    return sentences;
  }

  /** A line end ends a sentence; a full stop in brackets does not. */
  private static int sentenceEnd(String text, int start) {
    int limit = Math.min(text.length(), start + MAX_SENTENCE);
    for (int i = start; i < limit; i++) {
      char c = text.charAt(i);
      if (ENDS_AND_BRACKETS.contains(c)) {
        if (!Brackets.opens(c)) {
          return i + 1;
        }
        i = Math.max(i, Brackets.closing(text, i));
      }
    }
    return NormalizedSentence.wholeCharacter(text, limit);
  }

  private String clean(String sentence) {
    String text = sentence;
    if (TO_CLEAN.occursIn(text)) {
      text = withoutWordSpaces(plainCharacters(text).strip());
      text = NOTE_STARTS.occursIn(text) ? NOTE_MARK.matcher(text).replaceAll("").strip() : text;
    }
    return restyle(text.substring(ListMarkers.length(text)));
  }

  /**
   * Closes up a sentence that a segmenter or a PDF file has spaced out. Other spaces stay, since
   * they may part the cells of a table or the members of a list.
   */
  private static String withoutWordSpaces(String text) {
    int spaces = 0;
    boolean functionWord = false;
    for (int i = text.indexOf(' '); i >= 0; i = text.indexOf(' ', i + 1)) {
      char next = at(text, i + 1);
      spaces += next == ' ' ? 0 : 1;
      functionWord |= FUNCTION_WORDS.indexOf(next) >= 0 && at(text, i + 2) <= ' ';
    }
    if (!functionWord || text.length() > (spaces + 1) * (MAX_MEAN_WORD + 1)) {
      return text;
    }
    StringBuilder closed = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      char previous = at(closed, closed.length() - 1);
      char next = at(text, i + 1);
      if (c != ' ' || (isLatin(previous) && isLatin(next))) {
        closed.append(c);
      }
    }
    return closed.toString();
  }
}
