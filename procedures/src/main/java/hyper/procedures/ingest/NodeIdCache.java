package hyper.procedures.ingest;

import com.carrotsearch.hppc.BitMixer;
import hyper.procedures.store.Root;
import java.lang.ref.SoftReference;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Transaction;

/**
 * Guesses at the nodes of the terms that a database's latest batches named. A load in batches names
 * each term many times, and checking a guess costs less than a look-up in the index. A guess may be
 * wrong or forgotten, so nothing has to keep it up to date, and threads share it without a lock.
 */
final class NodeIdCache {
  static final long UNKNOWN = -1;

  /** 16 MB, which the collector may take back. */
  private static final int SLOTS = 1 << 21;

  /** The slots of one cache line. */
  private static final int WAYS = 8;

  private static final int NODE_BITS = 40;
  private static final long NODE_MASK = (1L << NODE_BITS) - 1;
  private static final Map<String, SoftReference<NodeIdCache>> BY_DATABASE =
      new ConcurrentHashMap<>();

  /** Each holds the top of a key's hash, above one more than a node's id. */
  private final long[] slots = new long[SLOTS];

  private NodeIdCache() {}

  /** The database's guesses, if it has any or they are worth making for so many rows. */
  static @Nullable NodeIdCache of(Transaction tx, boolean worthMaking) {
    String database = Root.identity(tx);
    SoftReference<NodeIdCache> kept = BY_DATABASE.get(database);
    NodeIdCache guesses = kept == null ? null : kept.get();
    if (guesses == null && worthMaking) {
      guesses = new NodeIdCache();
      BY_DATABASE.put(database, new SoftReference<>(guesses));
    }
    return guesses;
  }

  long guess(String key) {
    long hash = hash(key);
    long slot = slots[slot(hash)];
    return (slot & ~NODE_MASK) == (hash & ~NODE_MASK) ? (slot & NODE_MASK) - 1 : UNKNOWN;
  }

  void remember(String key, long node) {
    long hash = hash(key);
    slots[slot(hash)] = (hash & ~NODE_MASK) | ((node + 1) & NODE_MASK);
  }

  /** The slot that has this hash, or else a free one, or else one to overwrite. */
  private int slot(long hash) {
    int first = (int) hash & (SLOTS - WAYS);
    for (int at = first; at < first + WAYS; at++) {
      if (slots[at] == 0 || (slots[at] & ~NODE_MASK) == (hash & ~NODE_MASK)) {
        return at;
      }
    }
    return first + ((int) hash & (WAYS - 1));
  }

  /** {@link String#hashCode} collides too often on short CJK words. */
  private static long hash(String key) {
    long hash = 0;
    for (int i = 0; i < key.length(); i++) {
      hash = BitMixer.mix64(hash + key.charAt(i));
    }
    return hash;
  }
}
