package hyper.core.catalogue.typing;

import hyper.core.text.Characters;
import hyper.core.text.Language;
import hyper.core.text.Word;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A title cut into words, with the words that the {@link Vocabulary} knows marked. */
final class ParsedTitle {
  private static final int MAX_WORDS_IN_NAME = 4;
  private static final int MAX_CJK_NAME = 14;

  /** The segmenter may leave out or respell a word, so the next is sought this far on. */
  private static final int MAX_SKIP = 12;

  /** How clearly two neighbouring characters are apart, from the least to the most. */
  enum Edge {
    /** They are in one word. */
    NONE,
    /** The segmenter keeps them together, but a known word starts or ends here. */
    KNOWN_WORD,
    WORD,
    /** A number starts, or the script changes between Latin and another. */
    SCRIPT,
    /** A space in a script that needs none. */
    SPACE,
    PUNCTUATION
  }

  /** The characters of the folded text from {@code start} up to {@code end}. */
  record Span(int start, int end) {}

  private final FoldedText text;
  private final Edge[] edges;
  private final Word.Tag[] tags;
  private final @Nullable WordClass[] classes;
  private final List<Vocabulary.Match> matches = new ArrayList<>();

  ParsedTitle(Vocabulary vocabulary, String title) {
    text = new FoldedText(vocabulary.language(), title);
    edges = new Edge[text.length() + 1];
    tags = new Word.Tag[text.length()];
    classes = new WordClass[text.length()];
    Arrays.setAll(edges, this::visibleEdge);
    Arrays.fill(tags, Word.Tag.UNKNOWN);
    if (text.length() > 0) {
      segment(vocabulary.language());
    }
    List<Vocabulary.Match> all = vocabulary.matches(text);
    all.removeIf(this::isAccidental);
    for (Vocabulary.Match match : all) {
      if (!isInsideLonger(match, all)) {
        matches.add(match);
        mark(match);
      }
    }
  }

  private Edge visibleEdge(int index) {
    FoldedText.Gap gap = text.gap(index);
    if (gap == FoldedText.Gap.PUNCTUATION) {
      return Edge.PUNCTUATION;
    }
    if (!text.isBetweenLatin(index)) {
      boolean sameScript = text.isLatin(index - 1) == text.isLatin(index);
      return gap != FoldedText.Gap.NONE ? Edge.SPACE : sameScript ? Edge.NONE : Edge.SCRIPT;
    }
    if (gap == FoldedText.Gap.NONE) {
      return Edge.NONE;
    }
    return text.isDigit(index) ? Edge.SCRIPT : Edge.WORD;
  }

  private void segment(Language language) {
    int from = 0;
    for (Word word : language.words(text.spelling(0, text.length()))) {
      int start = text.text().indexOf(word.text(), from);
      if (start >= 0 && start <= from + MAX_SKIP + latinRun(from)) {
        from = start + word.text().length();
        Arrays.fill(tags, start, from, word.tag());
        raise(start, Edge.WORD);
        raise(from, Edge.WORD);
      }
    }
  }

  private int latinRun(int start) {
    int end = start;
    while (text.isLatin(end)) {
      end++;
    }
    return end - start;
  }

  private void raise(int index, Edge edge) {
    if (edges[index].compareTo(edge) < 0 && !text.isBetweenLatin(index)) {
      edges[index] = edge;
    }
  }

  /** Whether a match is most likely a chance run of characters, as リング is in ステアリング. */
  private boolean isAccidental(Vocabulary.Match match) {
    boolean cutsStart = edges[match.start()] == Edge.NONE;
    boolean cutsEnd = edges[match.end()] == Edge.NONE;
    if (text.gapWithin(match.start(), match.end()) != FoldedText.Gap.NONE) {
      return cutsStart || (cutsEnd && !text.isLatin(match.end()));
    }
    if (text.isLatin(match.start())) {
      return match.entry().unit == null && (cutsStart || (cutsEnd && match.length() < 3));
    }
    boolean han = Characters.isHan(text.text().charAt(match.end() - 1));
    return (cutsStart || cutsEnd) && match.length() < (han ? 2 : 3);
  }

  /** A longer match that spans a space may be a coincidence, so it hides no shorter one. */
  private boolean isInsideLonger(Vocabulary.Match match, List<Vocabulary.Match> all) {
    for (Vocabulary.Match other : all) {
      if (other.length() > match.length()
          && other.covers(match.start(), match.end())
          && isOneRun(other.start(), other.end())) {
        return true;
      }
    }
    return false;
  }

  private boolean isOneRun(int start, int end) {
    return IntStream.range(start + 1, end).allMatch(i -> edges[i].compareTo(Edge.SPACE) < 0);
  }

  private void mark(Vocabulary.Match match) {
    raise(match.start(), Edge.KNOWN_WORD);
    raise(match.end(), Edge.KNOWN_WORD);
    int number = numberBefore(match.start());
    if (match.entry().unit != null && number < match.start()) {
      Arrays.fill(classes, number, match.end(), match.entry().unit);
    } else if (match.entry().wordClass != null) {
      Arrays.fill(classes, match.start(), match.end(), match.entry().wordClass);
    }
  }

  /** The start of the number that ends at this index, or the index if there is none. */
  private int numberBefore(int index) {
    int start = index;
    while (text.isDigit(start - 1)
        && (text.gap(start).compareTo(FoldedText.Gap.LINK) <= 0
            || (start == index
                && text.isLatin(index)
                && text.gap(index) == FoldedText.Gap.SPACE))) {
      start--;
    }
    boolean inModelNumber =
        text.gap(start).compareTo(FoldedText.Gap.LINK) <= 0
            && text.isLatin(start - 1)
            && classes[start - 1] == null
            && text.text().charAt(start - 1) != 'x';
    return inModelNumber ? index : start;
  }

  /** The runs of a few words that could be a name. */
  List<Span> phrases() {
    List<Span> phrases = new ArrayList<>();
    for (int start = 0; start < text.length(); start = wordEnd(start)) {
      int end = start;
      for (int words = 0; words < MAX_WORDS_IN_NAME && !isNumeric(end); words++) {
        end = wordEnd(end);
        if (words > 0 && end - start > MAX_CJK_NAME * (text.isLatin(start) ? 2 : 1)) {
          break;
        }
        phrases.add(new Span(start, end));
        if (edges[end].compareTo(Edge.SPACE) >= 0
            || (edges[end] == Edge.SCRIPT && text.isLatin(end))) {
          break;
        }
      }
    }
    return phrases;
  }

  private boolean isNumeric(int index) {
    WordClass wordClass = classAt(index);
    return text.isDigit(index) || (wordClass != null && wordClass.isUnit());
  }

  /** The end of the word at this index. */
  int wordEnd(int index) {
    int end = index + 1;
    while (edges[end] == Edge.NONE) {
      end++;
    }
    return end;
  }

  /** The start of the word that ends at this index. */
  int wordStart(int end) {
    int start = end - 1;
    while (edges[start] == Edge.NONE) {
      start--;
    }
    return start;
  }

  /** Whether a run of nouns ends here. */
  boolean endsRun(int index) {
    return edges[index].compareTo(Edge.SCRIPT) >= 0
        || (classAt(index) != null && classAt(index) != WordClass.OTHER_PRECEDES);
  }

  /** Whether a span is the first thing in the title, apart from promotions and brackets. */
  boolean leads(int start) {
    for (int i = 0; i < start; i++) {
      if (!text.isBracketed(i) && classes[i] != WordClass.PROMOTION) {
        return false;
      }
    }
    return !text.isBracketed(start);
  }

  /** The class of the listed word at this index; null outside the text too. */
  @Nullable WordClass classAt(int index) {
    return index >= 0 && index < classes.length ? classes[index] : null;
  }

  /** The class that all of a span has, if there is one. */
  @Nullable WordClass classOf(int start, int end) {
    return IntStream.range(start, end).allMatch(i -> classes[i] != null) ? classes[end - 1] : null;
  }

  /** How many words lie between a word such as "for" and this index; -1 if its clause has none. */
  int wordsSinceMarker(int start) {
    int words = 0;
    for (int i = start; edges[i] != Edge.PUNCTUATION; i = wordStart(i)) {
      if (classes[i - 1] == WordClass.OTHER_FOLLOWS) {
        return words;
      }
      if (edges[i] == Edge.SPACE && !text.isLatin(i - 1) && !text.isLatin(i)) {
        break;
      }
      words++;
    }
    return -1;
  }

  /** How many words lie between this index and a word such as 対応; -1 if its run has none. */
  int wordsUntilMarker(int end) {
    int words = 0;
    for (int i = end; edges[i] != Edge.PUNCTUATION; i = wordEnd(i)) {
      if (classes[i] == WordClass.OTHER_PRECEDES) {
        return words;
      }
      if (edges[i] == Edge.SPACE) {
        break;
      }
      words++;
    }
    return -1;
  }

  String key(int start, int end) {
    return text.text().substring(start, end);
  }

  FoldedText text() {
    return text;
  }

  Edge edge(int index) {
    return edges[index];
  }

  Word.Tag tag(int index) {
    return tags[index];
  }

  /** The vocabulary's words, in order, without those that are part of a longer one. */
  List<Vocabulary.Match> matches() {
    return matches;
  }
}
