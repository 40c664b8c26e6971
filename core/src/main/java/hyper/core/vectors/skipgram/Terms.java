package hyper.core.vectors.skipgram;

import com.carrotsearch.hppc.LongHashSet;
import com.carrotsearch.hppc.LongObjectHashMap;
import hyper.core.text.Word;
import java.util.Collection;

/** Known terms, to be found in segmented text wherever they start and end with a word. */
final class Terms {
  /** Receives a word, or a term of several, that ends before the word {@code end}. */
  interface Match {
    void found(long hash, int end);
  }

  private static final int TERMS_PER_FILTER_WORD = 4;

  private final LongHashSet hashes;

  /** The keys with spaces. The text itself tells how the others are spelt. */
  private final LongObjectHashMap<String> spaced = new LongObjectHashMap<>();

  /**
   * A Bloom filter of the terms' prefixes, small enough to stay in the cache. It ends most
   * searches.
   */
  private final long[] prefixes;

  Terms(Collection<String> terms) {
    hashes = new LongHashSet(terms.size());
    prefixes = new long[2 * Integer.highestOneBit(1 + terms.size() / TERMS_PER_FILTER_WORD)];
    for (String key : terms) {
      long hash = Block.EMPTY_HASH;
      for (int i = 0; i < key.length(); i++) {
        hash = Block.extend(hash, key.charAt(i));
        prefixes[slot(hash)] |= bits(hash);
      }
      hashes.add(hash);
      if (key.indexOf(' ') >= 0) {
        // Of keys that differ only in their spaces, the same one wins in any order.
        String rival = spaced.get(hash);
        spaced.put(hash, rival == null || key.compareTo(rival) < 0 ? key : rival);
      }
    }
  }

  boolean contains(long hash) {
    return hashes.contains(hash);
  }

  /** The key of the term that has this hash, and this spelling in the text. */
  String key(long hash, String spelling) {
    return spaced.getOrDefault(hash, spelling.replace(" ", ""));
  }

  /** Reports the word at {@code start} and then each longer term that starts there. */
  void match(Block block, int start, Match match) {
    if (block.endsLine(start)) {
      return;
    }
    long hash = block.withWord(Block.EMPTY_HASH, start);
    if (block.tag(start) != Word.Tag.PUNCTUATION) {
      match.found(hash, start + 1);
    }
    // A title such as それから must not swallow the particles that happen to spell it.
    boolean content = isContent(block.tag(start));
    for (int next = start + 1; next < block.size() && !block.endsLine(next); next++) {
      hash = block.withWord(hash, next);
      if ((prefixes[slot(hash)] & bits(hash)) != bits(hash)) {
        return;
      }
      content |= isContent(block.tag(next));
      if (content && contains(hash)) {
        match.found(hash, next + 1);
      }
    }
  }

  private int slot(long hash) {
    return (int) hash & (prefixes.length - 1);
  }

  private static long bits(long hash) {
    return 1L << (hash >>> 58) | 1L << (hash >>> 52 & 63) | 1L << (hash >>> 46 & 63);
  }

  private static boolean isContent(Word.Tag tag) {
    return tag != Word.Tag.FUNCTION && tag != Word.Tag.PUNCTUATION;
  }
}
