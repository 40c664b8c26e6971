package hyper.core.vectors.skipgram;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import com.carrotsearch.hppc.LongObjectHashMap;
import hyper.core.vectors.skipgram.WordVectors.Entry;
import hyper.core.work.Workers;
import java.util.ArrayList;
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
    workers.forEach(corpus.blocks(), index -> census.count(corpus.block(index)));
    List<Tally> kept = new ArrayList<>();
    for (var cursor : census.tallies.values()) {
      Tally tally = cursor.value;
      if (tally.count >= (tally.term ? Math.min(MIN_TERM_COUNT, minCount) : minCount)) {
        kept.add(tally);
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

  /** Counts in bounded memory: a table that fills up forgets its rarest entries. */
  private static final class Census {
    private final LongObjectHashMap<Tally> tallies = new LongObjectHashMap<>();
    private final Terms terms;
    private final long capacity;

    Census(Terms terms, long capacity) {
      this.terms = terms;
      this.capacity = capacity;
    }

    void count(Block block) {
      LongArrayList hashes = new LongArrayList(block.size());
      IntArrayList lastWords = new IntArrayList(block.size());
      Terms.Match collect =
          (hash, end) -> {
            hashes.add(hash);
            lastWords.add(end - 1);
          };
      for (int start = 0; start < block.size(); start++) {
        terms.match(block, start, collect);
      }
      add(block, hashes, lastWords);
    }

    private synchronized void add(Block block, LongArrayList hashes, IntArrayList lastWords) {
      for (int i = 0; i < hashes.size(); i++) {
        long hash = hashes.get(i);
        Tally tally = tallies.get(hash);
        if (tally == null) {
          String term = terms.key(hash);
          tally = new Tally(hash, term == null ? block.text(lastWords.get(i)) : term, term != null);
          tallies.put(hash, tally);
        }
        tally.count++;
        tally.nouns += block.tag(lastWords.get(i)).isNoun() ? 1 : 0;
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
