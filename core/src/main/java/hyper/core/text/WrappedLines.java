package hyper.core.text;

import static hyper.core.text.Characters.at;
import static hyper.core.text.Characters.isLatin;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Tells the line ends that only wrap a paragraph from those that end a title, an item or a
 * sentence.
 *
 * <p>Where several lines of prose nearby stop at one margin, every line that reaches it runs on.
 * With fewer lines to go by, a line runs on only if it is about as long as its neighbours and the
 * words on both sides show that the sentence is unfinished.
 */
public final class WrappedLines {
  /** The word joiner, which is invisible: it holds the place of a character that is taken out. */
  static final char NOTHING = '\u2060';

  /** How many lines on each side of a line end are evidence about it. */
  public static final int CONTEXT = 20;

  private static final int MIN_WIDTH = 10;
  private static final int MIN_WIDTH_WITH_SPACES = 25;
  private static final int MAX_WIDTH = 160;

  /** Wrapping between words leaves a line short of the margin by up to this many characters. */
  private static final int LONG_WORD = 12;

  private static final int LINES_OF_A_SENTENCE = 5;

  /** Wrapping moves a character or two to keep punctuation from the start of a line. */
  private static final int SLACK = 2;

  private static final int LINES_FOR_A_MARGIN = 3;

  /** So few ideographs before a full stop are the rest of a sentence. */
  private static final int MAX_TAIL = 3;

  /** How many characters on each side of a line end are segmented. */
  private static final int SEGMENTED = 8;

  private static final CharSet STOPS = CharSet.of("。．｡︒！？.!?");
  private static final String NEVER_FIRST = "、，。．）」』》”ーをんっゃゅょァィゥェォッャュョン\u3099\u309a";
  private static final String LINKS_FORWARD = "のはをがにとやでもへ的和与與及或是为為等在了把被种種个個";
  private static final String LINKS_BACK = "的和与與及或是等之";
  private static final List<String> PARTICLES =
      List.of("など", "や", "の", "は", "が", "に", "と", "で", "も");
  private static final List<String> FINISHED =
      List.of("です", "ます", "ある", "した", "ない", "ません", "だ", "とは", "ついて", "ために", "こと", "もの");

  private final List<String> lines;
  private final Language language;

  /** Judges the ends of these consecutive lines. */
  public WrappedLines(List<String> lines, Language language) {
    this.lines = lines;
    this.language = language;
  }

  /** The text with each wrap and the indent after it made invisible. Its length stays the same. */
  static String mend(String text, Language language) {
    if (text.indexOf('\n') < 0) {
      return text;
    }
    List<String> lines = Arrays.asList(text.split("\n", -1));
    WrappedLines wraps = new WrappedLines(lines, language);
    char[] mended = {};
    for (int i = 0, start = 0; i < lines.size(); start += lines.get(i++).length() + 1) {
      if (wraps.runsOn(i)) {
        mended = mended.length == 0 ? text.toCharArray() : mended;
        int end = start + lines.get(i).length();
        int from = start + lines.get(i).stripTrailing().length();
        Arrays.fill(mended, from, end + 1 + indent(lines.get(i + 1)), NOTHING);
        mended[end] = wraps.joint(i).isEmpty() ? NOTHING : ' ';
      }
    }
    return mended.length == 0 ? text : new String(mended);
  }

  /** The lines from the first index up to the second, as one. */
  public String join(int from, int to) {
    StringBuilder joined = new StringBuilder(lines.get(from).strip());
    for (int i = from + 1; i < to; i++) {
      joined.append(joint(i - 1)).append(content(i));
    }
    return joined.toString();
  }

  /** Whether the line at this index goes on in the next. */
  public boolean runsOn(int index) {
    if (index + 1 >= lines.size() || length(index) > MAX_WIDTH) {
      return false;
    }
    String line = content(index);
    String next = content(index + 1);
    if (line.isEmpty() || next.isEmpty()) {
      return false;
    }
    char last = line.charAt(line.length() - 1);
    if (language.hasSpaces()) {
      return runsOnBetweenWords(index, line, next);
    }
    if ("、，".indexOf(last) >= 0 || NEVER_FIRST.indexOf(next.charAt(0)) >= 0) {
      return !startsItem(index + 1);
    }
    if (Characters.isKatakana(last)
        && Characters.isKatakana(next.charAt(0))
        && cutsKnownWord(line, next)) {
      return true;
    }
    if (length(index) < MIN_WIDTH || (STOPS.contains(last) && !Brackets.staysOpen(line))) {
      return false;
    }
    return !isMuchLonger(index + 1, index)
        && !startsItem(index + 1)
        && (reachesMargin(index) || (mayBeFull(index) && isUnfinished(line, next)));
  }

  /**
   * Where spaces part the words, a line runs on if it has no stop, and its words or the length of
   * the line before it show that it is full.
   */
  private boolean runsOnBetweenWords(int index, String line, String next) {
    char last = line.charAt(line.length() - 1);
    if (line.length() < MIN_WIDTH_WITH_SPACES
        || STOPS.contains(last)
        || last == ':'
        || ListMarkers.length(next) > 0) {
      return false;
    }
    List<Word> lastWord = language.words(line.substring(line.lastIndexOf(' ') + 1));
    boolean unfinished =
        last == ',' || (lastWord.size() == 1 && lastWord.get(0).tag() == Word.Tag.FUNCTION);
    boolean full = index > 0 && Math.abs(length(index - 1) - length(index)) <= LONG_WORD;
    return unfinished
        || ((full || Character.isLowerCase(next.charAt(0))) && endsSentenceSoon(index + 1));
  }

  /** Whether the lines from this one on are prose, and no list: they lead to a full stop. */
  private boolean endsSentenceSoon(int index) {
    return lines.subList(index, Math.min(lines.size(), index + LINES_OF_A_SENTENCE)).stream()
        .takeWhile(line -> !line.isBlank())
        .anyMatch(
            line ->
                line.contains(". ") || STOPS.contains(at(line, line.stripTrailing().length() - 1)));
  }

  /** What the line end stood for: a space between Latin words, unless it cut one in two. */
  private String joint(int index) {
    if (language.hasSpaces()) {
      return content(index).endsWith("-") && !content(index).endsWith(" -") ? "" : " ";
    }
    String line = lines.get(index).replace("\r", "");
    String next = lines.get(index + 1);
    boolean latin =
        isLatin(at(content(index), content(index).length() - 1))
            && isLatin(at(content(index + 1), 0));
    boolean cut =
        length(index) == length(index + 1) || (index > 0 && length(index) == length(index - 1));
    boolean spaced = line.endsWith(" ") || (indent(next) == 1 && indent(line) == 0);
    return spaced || (latin && !cut) ? " " : "";
  }

  private boolean startsItem(int index) {
    String line = content(index);
    if (line.startsWith("・")) {
      // The dot may also be that of a name, or part the members of a list within a sentence.
      return content(index - 1).startsWith("・")
          || (index + 1 < lines.size() && content(index + 1).startsWith("・"))
          || !reachesMargin(index - 1);
    }
    boolean paragraph = lines.get(index).startsWith("\u3000") && indent(lines.get(index - 1)) == 0;
    return ListMarkers.length(line) > 0
        || (paragraph && ListMarkers.length(content(index - 1)) == 0);
  }

  /** Whether several lines of prose nearby are as long as this one, and hardly any is longer. */
  private boolean reachesMargin(int index) {
    int columns = columns(index);
    int full = 0;
    int equal = 0;
    int longer = 0;
    boolean stopInside = false;
    boolean anyStop = false;
    for (int i = Math.max(0, index - CONTEXT); i < Math.min(lines.size(), index + CONTEXT); i++) {
      int more = length(i) - length(index);
      if (length(i) > 2 * (length(index) + SLACK)) {
        longer++;
        continue;
      }
      int wider = columns(i) - columns;
      int stop = firstStop(lines.get(i));
      anyStop |= stop >= 0;
      if (Math.abs(more) <= SLACK || Math.abs(wider) <= 2 * SLACK) {
        boolean endsAtStop = stop >= 0 && stop == lines.get(i).stripTrailing().length() - 1;
        full += endsAtStop ? 0 : 1;
        equal += !endsAtStop && (more == 0 || wider == 0) ? 1 : 0;
        stopInside |= stop >= 0 && !endsAtStop;
      } else if (more > 0 && wider > 0) {
        longer++;
      }
    }
    boolean prose = stopInside || (anyStop && equal == full && length(index) >= 2 * MIN_WIDTH);
    return prose && equal > 1 && full >= LINES_FOR_A_MARGIN && 4 * longer < full;
  }

  /** Whether the line is about as long as the one before, and a sentence ends soon after it. */
  private boolean mayBeFull(int index) {
    if (index > 0 && isMuchLonger(index - 1, index)) {
      return false;
    }
    for (int i = index + 1; i < Math.min(lines.size(), index + CONTEXT); i++) {
      if (firstStop(lines.get(i)) >= 0) {
        return true;
      }
      if (isMuchLonger(index, i)) {
        return false;
      }
    }
    return false;
  }

  private boolean isMuchLonger(int index, int other) {
    return 2 * length(index) > 3 * length(other);
  }

  private boolean isUnfinished(String line, String next) {
    if (FINISHED.stream().anyMatch(line::endsWith)) {
      return false;
    }
    if (LINKS_FORWARD.indexOf(line.charAt(line.length() - 1)) >= 0
        || LINKS_BACK.indexOf(next.charAt(0)) >= 0
        || Brackets.staysOpen(line)) {
      return true;
    }
    int stop = firstStop(next);
    if (stop >= 0 && stop <= MAX_TAIL && next.chars().limit(stop).allMatch(Characters::isHan)) {
      return true;
    }
    List<Word> together = language.words(tail(line) + head(next));
    List<Word> apart = new ArrayList<>(language.words(tail(line)));
    int boundary = apart.size();
    apart.addAll(language.words(head(next)));
    boolean cutsWord = !texts(together).equals(texts(apart));
    return cutsWord
        ? !isLatin(next.charAt(0))
        : boundary < together.size() && PARTICLES.contains(together.get(boundary).text());
  }

  /** Whether a word of the dictionary runs across the line end, and the next line is prose. */
  private boolean cutsKnownWord(String line, String next) {
    if (firstStop(next) < 0) {
      return false;
    }
    List<Word> apart = new ArrayList<>(language.words(tail(line)));
    apart.addAll(language.words(head(next)));
    List<Word> across = new ArrayList<>(language.words(tail(line) + head(next)));
    across.removeAll(apart);
    return across.size() == 1 && across.get(0).tag() == Word.Tag.NOUN;
  }

  private static String tail(String line) {
    return line.substring(Math.max(0, line.length() - SEGMENTED));
  }

  private static String head(String line) {
    return line.substring(0, Math.min(line.length(), SEGMENTED));
  }

  private static List<String> texts(List<Word> words) {
    return words.stream().map(Word::text).toList();
  }

  private static int firstStop(String line) {
    for (int i = STOPS.next(line, 0); i < line.length(); i = STOPS.next(line, i + 1)) {
      if (line.charAt(i) > '~' || Characters.isCjk(at(line, i - 1))) {
        return i;
      }
    }
    return -1;
  }

  private int length(int index) {
    return lines.get(index).length();
  }

  private int columns(int index) {
    String line = lines.get(index);
    int columns = line.length();
    for (int i = 0; i < line.length(); i++) {
      columns += line.charAt(i) < 0x2000 ? 0 : 1;
    }
    return columns;
  }

  private String content(int index) {
    String line = lines.get(index);
    return line.substring(indent(line)).stripTrailing();
  }

  /** The length of the spaces, and of the quoting marks of mail, that start a line. */
  private static int indent(String line) {
    int end = 0;
    while (end < line.length()
        && (Character.isWhitespace(line.charAt(end)) || line.charAt(end) == '>')) {
      end++;
    }
    return end;
  }
}
