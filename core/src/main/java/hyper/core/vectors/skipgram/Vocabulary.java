package hyper.core.vectors.skipgram;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import com.carrotsearch.hppc.LongObjectHashMap;
import hyper.core.vectors.skipgram.WordVectors.Entry;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * The words and known terms of a corpus that get a vector, most frequent first. Each occurrence
 * counts, also inside a longer term.
 */
record Vocabulary(List<Entry> entries, LongIntHashMap ids) {
  static final int ABSENT = -1;

  /** A known term is wanted even if it is rare, and two contexts already say something. */
  private static final int MIN_TERM_COUNT = 2;

  static Vocabulary of(Corpus corpus, Terms terms, int minCount, int maxWords, Workers workers) {
    Census census = new Census(terms, 2L * maxWords);
    workers.forEach(corpus.blocks(), index -> census.count(corpus.block(index), index));
    List<Tally> kept = new ArrayList<>();
    for (Shard shard : census.shards) {
      for (var cursor : shard.tallies.values()) {
        Tally tally = cursor.value;
        if (tally.count >= (tally.term ? Math.min(MIN_TERM_COUNT, minCount) : minCount)) {
          kept.add(tally);
        }
      }
    }
    kept.sort(Comparator.<Tally>comparingLong(t -> -t.count).thenComparing(t -> t.key));
    Vocabulary vocabulary = new Vocabulary(new ArrayList<>(), new LongIntHashMap());
    for (Tally tally : kept.subList(0, Math.min(maxWords, kept.size()))) {
      vocabulary.ids.put(tally.hash, vocabulary.entries.size());
      vocabulary.entries.add(
          new Entry(tally.key, tally.count, tally.term, 2 * tally.nouns > tally.count));
    }
    return vocabulary;
  }

  int id(long hash) {
    return ids.getOrDefault(hash, ABSENT);
  }

  private static final class Tally {
    private final long hash;
    private final String key;
    private final boolean term;
    private long count;
    private long nouns;

    Tally(long hash, String key, boolean term) {
      this.hash = hash;
      this.key = key;
      this.term = term;
    }
  }

  /** Counts in shards with a lock each, so that threads seldom wait for each other. */
  private static final class Census {
    private static final int SHARD_BITS = 5;

    private final Shard[] shards = new Shard[1 << SHARD_BITS];
    private final Terms terms;

    Census(Terms terms, long capacity) {
      this.terms = terms;
      Arrays.setAll(shards, i -> new Shard(terms, Math.max(2, capacity / shards.length)));
    }

    void count(Block block, int index) {
      LongArrayList[] found = new LongArrayList[shards.length];
      Arrays.setAll(found, i -> new LongArrayList(4 * block.size() / shards.length));
      for (int start = 0; start < block.size(); start++) {
        long from = (long) start << Integer.SIZE;
        terms.match(
            block,
            start,
            (hash, end) -> found[(int) (hash >>> (Long.SIZE - SHARD_BITS))].add(hash, from | end));
      }
      for (int i = 0; i < shards.length; i++) {
        int shard = (index + i) % shards.length;
        shards[shard].add(block, found[shard]);
      }
    }
  }

  /** Counts in bounded memory: a table that fills up forgets its rarest entries. */
  private record Shard(Terms terms, long capacity, LongObjectHashMap<Tally> tallies) {
    Shard(Terms terms, long capacity) {
      this(terms, capacity, new LongObjectHashMap<>());
    }

    /** Each occurrence is a hash, then its start and end in one long. */
    synchronized void add(Block block, LongArrayList occurrences) {
      for (int i = 0; i < occurrences.size(); i += 2) {
        long hash = occurrences.get(i);
        int end = (int) occurrences.get(i + 1);
        Tally tally = tallies.get(hash);
        if (tally == null) {
          String text = block.text((int) (occurrences.get(i + 1) >> Integer.SIZE), end);
          boolean term = terms.contains(hash);
          tally = new Tally(hash, term ? terms.key(hash, text) : text, term);
          tallies.put(hash, tally);
        }
        tally.count++;
        tally.nouns += block.tag(end - 1).isNoun() ? 1 : 0;
      }
      if (tallies.size() > capacity) {
        for (long floor = 1; tallies.size() > capacity * 3 / 4; floor *= 2) {
          long rare = floor;
          tallies.removeAll((hash, tally) -> tally.count <= rare);
        }
      }
    }
  }
}
