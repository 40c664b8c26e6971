package hyper.core.vectors.skipgram;

import com.carrotsearch.hppc.LongObjectHashMap;
import hyper.core.text.Word;
import java.util.BitSet;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** Known terms, to be found in segmented text wherever they start and end with a word. */
final class Terms {
  /** Receives a word, or a term of several, that ends before the word {@code end}. */
  interface Match {
    void found(long hash, int end);
  }

  private static final int FILTER_BITS_PER_TERM = 64;

  private final LongObjectHashMap<String> keys;

  /** A Bloom filter of the terms' proper prefixes: it stops most searches at their first word. */
  private final BitSet prefixes;

  private final int filterMask;

  Terms(Collection<String> terms) {
    keys = new LongObjectHashMap<>(terms.size());
    long bits = Math.min(1 << 29, (terms.size() + 1L) * FILTER_BITS_PER_TERM);
    filterMask = (int) (2 * Long.highestOneBit(bits) - 1);
    prefixes = new BitSet(filterMask + 1);
    for (String key : terms) {
      long hash = Block.EMPTY_HASH;
      for (int i = 0; i < key.length(); i++) {
        prefixes.set((int) hash & filterMask);
        hash = Block.extend(hash, key.charAt(i));
      }
      // Of keys that differ only in their spaces, the same one wins in any order.
      String rival = keys.get(hash);
      keys.put(hash, rival == null || key.compareTo(rival) < 0 ? key : rival);
    }
  }

  @Nullable String key(long hash) {
    return keys.get(hash);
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
    for (int next = start + 1;
        next < block.size() && !block.endsLine(next) && prefixes.get((int) hash & filterMask);
        next++) {
      hash = block.withWord(hash, next);
      content |= isContent(block.tag(next));
      if (content && keys.containsKey(hash)) {
        match.found(hash, next + 1);
      }
    }
  }

  private static boolean isContent(Word.Tag tag) {
    return tag != Word.Tag.FUNCTION && tag != Word.Tag.PUNCTUATION;
  }
}
