package hyper.core.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A sentence that is segmented only where it is looked at.
 *
 * <p>Segmentation is most of the cost of mining, and most text is far from any trigger. The pieces
 * depend on the text alone, so the words are the same whichever are asked for. Not thread-safe.
 */
public final class Sentence {
  private final String original;
  private final String text;
  private final Segmenter segmenter;
  private @Nullable Token @Nullable [] tokens;

  public Sentence(String original, Segmenter segmenter) {
    this.original = original;
    this.text = segmenter.fold(original);
    this.segmenter = segmenter;
  }

  /** The text as the segmenter folds it, with the offsets of its spelling. */
  public String text() {
    return text;
  }

  /** A part of the sentence as it was spelt before folding. */
  public String spelling(int start, int end) {
    return original.substring(start, end);
  }

  /** The word that holds the character at this index, or null outside the sentence. */
  public @Nullable Token at(int index) {
    if (index < 0 || index >= text.length()) {
      return null;
    }
    if (tokens == null) {
      tokens = new Token[text.length()];
    }
    if (tokens[index] == null) {
      int start = index;
      while (start > 0 && !segmenter.endsPiece(text, start - 1)) {
        start--;
      }
      for (Token token : piece(start, pieceEnd(index))) {
        for (int i = token.start(); i < token.end(); i++) {
          tokens[i] = token;
        }
      }
    }
    return tokens[index];
  }

  private int pieceEnd(int index) {
    int end = index + 1;
    while (end < text.length() && !segmenter.endsPiece(text, end - 1)) {
      end++;
    }
    return end;
  }

  private List<Token> piece(int start, int end) {
    return segmenter.segment(text.substring(start, end), start);
  }

  /** Shows each word once and keeps none, for a caller that will not look again. */
  void forEachToken(Consumer<Token> receiver) {
    for (int start = 0, end; start < text.length(); start = end) {
      end = pieceEnd(start);
      piece(start, end).forEach(receiver);
    }
  }

  /** The word that ends exactly here, or null. */
  public @Nullable Token before(int offset) {
    Token token = at(offset - 1);
    return token != null && token.end() == offset ? token : null;
  }

  /** The word that starts exactly here, or null. */
  public @Nullable Token after(int offset) {
    Token token = at(offset);
    return token != null && token.start() == offset ? token : null;
  }

  /** All the words, which segments the whole sentence. */
  public List<Token> tokens() {
    List<Token> all = new ArrayList<>();
    for (int i = 0; i < text.length(); ) {
      Token token = at(i);
      if (token == null) {
        i++;
      } else {
        all.add(token);
        i = token.end();
      }
    }
    return all;
  }
}
