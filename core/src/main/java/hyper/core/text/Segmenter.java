package hyper.core.text;

import java.util.List;

/** Cuts text into words, one piece at a time. Thread-safe. */
public interface Segmenter {
  /** The words of a piece that starts at this offset of its sentence. */
  List<Token> segment(String piece, int offset);

  /** Whether a piece ends with the character at this index, as it does with a comma. */
  boolean endsPiece(String text, int index);

  /** The text with its width or script folded, as triggers match it. It must keep its length. */
  default String fold(String text) {
    return text;
  }
}
