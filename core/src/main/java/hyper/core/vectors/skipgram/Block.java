package hyper.core.vectors.skipgram;

import hyper.core.text.Word;
import java.nio.CharBuffer;

/**
 * A stretch of segmented text. Each word is one char that holds its tag and length, then its own
 * chars; an empty word ends a line. Words and runs of words are known by a 64-bit hash of their
 * spelling, which can be extended word by word and needs no string.
 */
final class Block {
  static final long EMPTY_HASH = 0x243f6a8885a308d3L;

  private static final Word.Tag[] TAGS = Word.Tag.values();
  private static final int MAX_LENGTH = 0xff;

  private final char[] chars;
  private final int[] headers;
  private final int size;

  Block(CharBuffer encoded) {
    chars = new char[encoded.remaining()];
    encoded.get(chars);
    headers = new int[chars.length + 1];
    int count = 0;
    for (int at = 0; at < chars.length; at += 1 + (chars[at] & MAX_LENGTH)) {
      headers[count++] = at;
    }
    headers[count] = chars.length;
    size = count;
  }

  static void append(Word word, StringBuilder encoded) {
    int length = word.text().length();
    if (length > MAX_LENGTH) {
      // No word is this long: it is encoded data or a rule of dashes.
      endLine(encoded);
    } else if (length > 0) {
      encoded.append((char) (word.tag().ordinal() << Byte.SIZE | length)).append(word.text());
    }
  }

  static void endLine(StringBuilder encoded) {
    encoded.append((char) (Word.Tag.PUNCTUATION.ordinal() << Byte.SIZE));
  }

  /** Spaces do not count, since segmenters drop them and terms keep them. */
  static long extend(long hash, char c) {
    if (c == ' ') {
      return hash;
    }
    long mixed = (hash ^ c) * 0x9e3779b97f4a7c15L;
    return mixed ^ (mixed >>> 32);
  }

  /** The hash of a spelling followed by this word. */
  long withWord(long hash, int word) {
    long extended = hash;
    for (int at = headers[word] + 1; at < headers[word + 1]; at++) {
      extended = extend(extended, chars[at]);
    }
    return extended;
  }

  int size() {
    return size;
  }

  boolean endsLine(int word) {
    return headers[word + 1] == headers[word] + 1;
  }

  Word.Tag tag(int word) {
    return TAGS[chars[headers[word]] >> Byte.SIZE];
  }

  /** The spelling of a run of words. */
  String text(int start, int end) {
    StringBuilder text = new StringBuilder();
    for (int word = start; word < end; word++) {
      text.append(chars, headers[word] + 1, headers[word + 1] - headers[word] - 1);
    }
    return text.toString();
  }
}
