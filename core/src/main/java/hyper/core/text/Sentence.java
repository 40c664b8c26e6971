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
  /** Text without sentence ends is cut here, which bounds the work for each trigger. */
  private static final int MAX_LENGTH = 1000;

  private static final int MAX_EXAMPLE = 200;
  private static final String ENDS = "。｡！？";
  private static final String OPENING = "(（「『《“";
  private static final String CLOSING = ")）」』》”";

  /** A bracket that stays open for longer is taken to be a slip. */
  private static final int MAX_BRACKETED = 200;

  private final String original;
  private final String text;
  private final Segmenter segmenter;
  private @Nullable Token @Nullable [] tokens;

  public Sentence(String original, Segmenter segmenter) {
    this.original = original;
    this.text = segmenter.normalize(original);
    this.segmenter = segmenter;
  }

  /** The sentences of a text, stripped. A line end ends one; a full stop in brackets does not. */
  public static List<String> split(String text) {
    return split(text, Integer.MAX_VALUE);
  }

  /** The first sentences of a text, at most this many. */
  public static List<String> split(String text, int limit) {
    List<String> sentences = new ArrayList<>();
    for (int start = 0; start < text.length() && sentences.size() < limit; ) {
      int end = end(text, start);
      String sentence = text.substring(start, end).strip();
      if (!sentence.isEmpty()) {
        sentences.add(sentence);
      }
      start = end;
    }
    return sentences;
  }

  private static int end(String text, int start) {
    int limit = Math.min(text.length(), start + MAX_LENGTH);
    for (int i = start; i < limit; i++) {
      char c = text.charAt(i);
      if (c >= 'ぁ' && c < '！') {
        continue;
      }
      if (c == '\n' || ENDS.indexOf(c) >= 0) {
        return i + 1;
      }
      if (OPENING.indexOf(c) >= 0) {
        i = Math.max(i, closing(text, i));
      }
    }
    return wholeCharacter(text, limit);
  }

  /** The index of the bracket that closes the one at this index on its line, or -1. */
  public static int closing(String text, int open) {
    int depth = 0;
    int limit = Math.min(text.length(), open + MAX_BRACKETED);
    for (int i = open; i < limit && text.charAt(i) != '\n'; i++) {
      char c = text.charAt(i);
      if (OPENING.indexOf(c) >= 0) {
        depth++;
      } else if (CLOSING.indexOf(c) >= 0 && --depth == 0) {
        return i;
      }
    }
    return -1;
  }

  /** A sentence, cut down around this index if it is too long to keep as an example. */
  public static String example(String sentence, int around) {
    if (sentence.length() <= MAX_EXAMPLE) {
      return sentence;
    }
    int from = Math.max(0, Math.min(around - MAX_EXAMPLE / 2, sentence.length() - MAX_EXAMPLE));
    int to = wholeCharacter(sentence, from + MAX_EXAMPLE);
    return (from > 0 ? "…" : "")
        + sentence.substring(wholeCharacter(sentence, from), to)
        + (to < sentence.length() ? "…" : "");
  }

  private static int wholeCharacter(String text, int index) {
    boolean inside = index < text.length() && Character.isLowSurrogate(text.charAt(index));
    return inside ? index + 1 : index;
  }

  /** The normalized text, whose offsets are those of the original. */
  public String text() {
    return text;
  }

  /** A part of the sentence as its author spelt it. */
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
