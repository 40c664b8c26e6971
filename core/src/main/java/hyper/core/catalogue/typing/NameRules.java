package hyper.core.catalogue.typing;

import java.util.Set;

/**
 * Which of a title's phrases a curator could publish as the name of a new type. A phrase that the
 * shop uses often has proved itself. Any other must be built as names are: of a head and at most
 * one word before it.
 */
record NameRules(ParsedTitle title) {
  private static final int MIN_LISTINGS = 3;

  /** A phrase is a fragment if the same word stands before it in this share of its listings. */
  private static final double MAX_BOUND = 0.7;

  /**
   * The segmenter cuts a word that it lacks into characters, of which a name may have this many.
   */
  private static final int MAX_CUT_WORD = 4;

  private static final Set<WordClass> NOT_IN_NAMES =
      Set.of(WordClass.BRAND, WordClass.PROMOTION, WordClass.PARTICLE, WordClass.OTHER_FOLLOWS);

  boolean allows(int start, int end, ShopWord use) {
    if (isKnownOrCutsKnown(start, end)) {
      return false;
    }
    boolean proved = use.listings() >= MIN_LISTINGS && use.boundLeft() < MAX_BOUND;
    return use.hinted() || (hasFitWords(start, end) && (proved || isBuiltAsName(start, end)));
  }

  private boolean isKnownOrCutsKnown(int start, int end) {
    for (Vocabulary.Match match : title.matches()) {
      boolean isKnown = match.covers(start, end) && match.entry().type != null;
      boolean isPart = match.covers(start, end) && match.length() > end - start;
      if (isKnown || isPart || (match.start() < start && start < match.end())) {
        return true;
      }
    }
    return false;
  }

  /** A type's name has no number, brand or promotion in it, and does not end with a colour. */
  private boolean hasFitWords(int start, int end) {
    FoldedText text = title.text();
    for (int i = start; i < end; i++) {
      WordClass wordClass = title.classAt(i);
      if (text.isDigit(i) || (wordClass != null && NOT_IN_NAMES.contains(wordClass))) {
        return false;
      }
    }
    boolean afterHyphen = text.isBetweenLatin(start) && text.gap(start) == FoldedText.Gap.LINK;
    return end - start > 1
        && !afterHyphen
        && (title.classAt(end - 1) == null || title.classAt(end - 1) == WordClass.SET)
        && title.classAt(start) != WordClass.OTHER_PRECEDES;
  }

  private boolean isBuiltAsName(int start, int end) {
    int firstEnd = title.wordEnd(start);
    int head = headStart(start, end);
    if (firstEnd >= end) {
      return true;
    }
    if (end - head == 1) {
      // 烘鞋器, 洗碗机: a last character makes a name of what precedes it.
      return firstEnd == head || end - start <= MAX_CUT_WORD;
    }
    boolean startsRun = title.edge(start).compareTo(ParsedTitle.Edge.SPACE) >= 0;
    boolean oneScript = title.text().isLatin(start) == title.text().isLatin(end - 1);
    return firstEnd == head
        && !title.tag(start).isProper()
        && (head - start > 1 || startsRun)
        && (oneScript || head - start <= MAX_CUT_WORD);
  }

  /** The start of the known name that ends a phrase, or else of its last word. */
  private int headStart(int start, int end) {
    for (Vocabulary.Match match : title.matches()) {
      if (match.start() > start && match.end() == end && match.entry().type != null) {
        return match.start();
      }
    }
    return title.wordStart(end);
  }
}
