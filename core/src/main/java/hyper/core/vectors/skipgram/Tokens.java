package hyper.core.vectors.skipgram;

import com.carrotsearch.hppc.IntArrayList;
import hyper.core.work.Workers;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;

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

  private final Vocabulary vocabulary;
  private final Terms terms;
  private final Spill spill;
  private final long[] counts;

  Tokens(Corpus corpus, Terms terms, Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    this.terms = terms;
    this.counts = new long[vocabulary.entries().size()];
    this.spill = new Spill(corpus.folder());
  }

  /** Reads the corpus, once. */
  void fill(Corpus corpus, Workers workers) {
    workers.forEach(
        corpus.blocks(),
        index -> {
          IntArrayList ids = new Merger(corpus.block(index)).merge();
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

  private final class Merger implements Terms.Match {
    private final Block block;
    private final IntArrayList ids;
    private int limit;
    private int longest;
    private int longestEnd;

    Merger(Block block) {
      this.block = block;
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
