package hyper.core.vectors.skipgram;

import com.carrotsearch.hppc.IntArrayList;
import hyper.core.vectors.skipgram.WordVectors.Entry;
import hyper.core.work.Workers;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;

/**
 * A corpus as vocabulary ids, in a temporary file that each epoch streams.
 *
 * <p>The longest known term at each place becomes one token, and its head follows it: 智能手机
 * (smartphone) is read as 智能手机 手机. So 手机 (phone) keeps the contexts that longer terms would take
 * from it, and a rare term has one telling context for certain.
 */
final class Tokens implements AutoCloseable {
  /** Ends a line. */
  static final int BREAK = -1;

  private final List<Entry> entries;
  private final Spill spill;
  private final long[] counts;

  private Tokens(List<Entry> entries, Path folder) {
    this.entries = entries;
    this.counts = new long[entries.size()];
    this.spill = new Spill(folder);
  }

  /** Reads the corpus twice. The tables of terms and words are then let go, to make room. */
  static Tokens of(
      Corpus corpus, Collection<String> termKeys, int minCount, int maxWords, Workers workers) {
    Terms terms = new Terms(termKeys);
    Vocabulary vocabulary = Vocabulary.of(corpus, terms, minCount, maxWords, workers);
    Tokens tokens = new Tokens(vocabulary.entries(), corpus.folder());
    try {
      tokens.fill(corpus, terms, vocabulary, workers);
      return tokens;
    } catch (RuntimeException | Error e) {
      tokens.close();
      throw e;
    }
  }

  private void fill(Corpus corpus, Terms terms, Vocabulary vocabulary, Workers workers) {
    workers.forEach(
        corpus.blocks(),
        index -> {
          IntArrayList ids = new Merger(corpus.block(index), terms, vocabulary).merge();
          ByteBuffer bytes = Spill.buffer(ids.size() * Integer.BYTES);
          bytes.asIntBuffer().put(ids.buffer, 0, ids.size());
          spill.write(index, bytes);
          count(ids);
        });
  }

  private synchronized void count(IntArrayList ids) {
    for (int i = 0; i < ids.size(); i++) {
      if (ids.get(i) != BREAK) {
        counts[ids.get(i)]++;
      }
    }
  }

  /** What each id stands for. */
  List<Entry> entries() {
    return entries;
  }

  /** How often each id occurs. */
  long[] counts() {
    return counts;
  }

  int blocks() {
    return spill.blocks();
  }

  int[] block(int index) {
    IntBuffer stored = spill.read(index).asIntBuffer();
    int[] ids = new int[stored.remaining()];
    stored.get(ids);
    return ids;
  }

  @Override
  public void close() {
    spill.close();
  }

  private static final class Merger implements Terms.Match {
    private final Block block;
    private final Terms terms;
    private final Vocabulary vocabulary;
    private final IntArrayList ids;
    private int limit;
    private int longest;
    private int longestEnd;

    Merger(Block block, Terms terms, Vocabulary vocabulary) {
      this.block = block;
      this.terms = terms;
      this.vocabulary = vocabulary;
      this.ids = new IntArrayList(block.size());
    }

    IntArrayList merge() {
      int start = 0;
      while (start < block.size()) {
        int end = start + 1;
        if (block.endsLine(start)) {
          ids.add(BREAK);
        } else if (findLongest(start, block.size())) {
          ids.add(longest);
          end = longestEnd;
          addHead(start, end);
        }
        start = end;
      }
      return ids;
    }

    private void addHead(int start, int end) {
      for (int head = start + 1; head < end; head++) {
        if (findLongest(head, end) && longestEnd == end) {
          ids.add(longest);
          return;
        }
      }
    }

    private boolean findLongest(int start, int end) {
      limit = end;
      longest = Vocabulary.ABSENT;
      terms.match(block, start, this);
      return longest != Vocabulary.ABSENT;
    }

    @Override
    public void found(long hash, int end) {
      int id = end <= limit ? vocabulary.id(hash) : Vocabulary.ABSENT;
      if (id != Vocabulary.ABSENT) {
        longest = id;
        longestEnd = end;
      }
    }
  }
}
