package hyper.core.text.ja;

import hyper.core.text.Brackets;
import hyper.core.text.Characters;
import hyper.core.text.Grammar.Match;
import hyper.core.text.LexicalPattern.Slot;

/** Rules out matches by their characters alone, so that most text is never segmented. */
final class CharacterFilter {
  private static final int MAX_TOPIC = 40;

  private CharacterFilter() {}

  static boolean admits(Match match) {
    String text = match.sentence().text();
    char previous = Characters.at(text, match.start() - 1);
    // Few nouns end in hiragana; they are worth segmenting for only before a rare trigger.
    boolean common = match.end() - match.start() == 1 || text.startsWith("であ", match.start());
    if (common && !Script.isNominal(previous) && ")」』 +#".indexOf(previous) < 0) {
      return text.charAt(match.start()) == 'や'
          && Script.isNominal(Characters.at(text, match.end()));
    }
    if (match.pattern().left() == Slot.CLASS
        && !Script.isNominal(previous)
        && match.end() - match.start() == 1) {
      return false;
    }
    if (match.pattern().left() == Slot.TOPIC) {
      int end = match.closer() < 0 ? text.length() : match.closer();
      int clause = text.indexOf("で、", match.end());
      return opensClause(text, topicEnd(match))
          && !hasTopic(text, match.end(), end)
          && (clause < 0 || clause >= end || text.startsWith("とは", match.start()));
    }
    if (match.closer() >= 0) {
      return match.pattern().right() == Slot.PREDICATE || isList(text, match.end(), match.closer());
    }
    if (text.charAt(match.start()) == '・') {
      return isTitleAndName(text, match.start());
    }
    char next = Characters.at(text, match.end());
    return switch (match.pattern().right()) {
      case TERM -> Script.isNominal(next) || isQuote(next) || isQuote(text.charAt(match.end() - 1));
      case CLASS -> !Characters.isHiragana(next) || "をにがでとはもへ".indexOf(next) < 0;
      case LIST -> !Characters.isHiragana(next) || Script.isNominal(previous);
      default -> true;
    };
  }

  /** Whether a dot stands between two runs of kanji alone, the second as long as a full name. */
  private static boolean isTitleAndName(String text, int dot) {
    int from = dot;
    while (Characters.isHan(Characters.at(text, from - 1))) {
      from--;
    }
    int to = dot + 1;
    while (Characters.isHan(Characters.at(text, to))) {
      to++;
    }
    return dot - from > 1
        && to - dot > 3
        && to - dot <= JapaneseHeads.MAX_PERSON + 1
        && Characters.at(text, from - 1) != '・';
  }

  static boolean isQuote(char c) {
    return c == '「' || c == '『';
  }

  /** Whether the text between two offsets is free of the particles that a clause would have. */
  private static boolean isList(String text, int from, int to) {
    for (int i = from; i < to; i = Asides.skip(text, i + 1)) {
      char c = text.charAt(i);
      int close = isQuote(c) ? Brackets.closing(text, i) : -1;
      if (close >= 0) {
        i = close;
      } else if (c == ')'
          || c == 'を'
          || ("はがにのでるたてしれ".indexOf(c) >= 0 && !Characters.isHiragana(Characters.at(text, i + 1)))) {
        return false;
      }
    }
    return from < to;
  }

  /** Whether the characters before this offset leave room for a noun with no modifier. */
  private static boolean opensClause(String text, int end) {
    int start = Asides.skipBack(text, end);
    while (Script.isNominal(Characters.at(text, start - 1))) {
      start--;
    }
    return end > 0 && "のるたないにはがをで".indexOf(Characters.at(text, start - 1)) < 0;
  }

  /** Whether another topic takes over between two offsets. */
  static boolean hasTopic(String text, int from, int to) {
    for (int i = from; i < to; i = Asides.skip(text, i + 1)) {
      if (text.charAt(i) == 'は'
          && !Characters.isHiragana(Characters.at(text, i - 1))
          && "又或".indexOf(Characters.at(text, i - 1)) < 0) {
        return true;
      }
    }
    return false;
  }

  /** Where the topic ends, if it is near the start of the sentence; else -1. */
  static int topicEnd(Match match) {
    String text = match.sentence().text();
    int first = text.indexOf('は');
    boolean marks = "はも".indexOf(text.charAt(match.end() - 1)) >= 0;
    int end = marks ? match.start() : first - (Characters.at(text, first - 1) == 'と' ? 1 : 0);
    return end <= match.start() && Asides.skipBack(text, end) <= MAX_TOPIC ? end : -1;
  }
}
