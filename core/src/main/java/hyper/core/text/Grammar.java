package hyper.core.text;

import java.util.List;

/** Reads the noun phrases on each side of a trigger. Thread-safe. */
public interface Grammar {
  /**
   * A trigger in a sentence.
   *
   * @param closer where the pattern's closer starts, or -1 if it has none
   */
  record Match(LexicalPattern pattern, Sentence sentence, int start, int end, int closer) {}

  /**
   * Whether the match is worth reading. It is asked first, so a test on characters alone spares the
   * segmenter.
   */
  boolean admits(Match match);

  /** The phrases in the left slot, in order and spelt as in the text; none if it does not fit. */
  List<String> left(Match match);

  /** The phrases in the right slot; none if it does not fit or the statement is negated. */
  List<String> right(Match match);

  /**
   * What the evidence of a match with these members is called: a weaker reading has its own name.
   */
  default String name(Match match, List<String> members) {
    return match.pattern().name();
  }
}
