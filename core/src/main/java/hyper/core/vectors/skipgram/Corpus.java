package hyper.core.vectors.skipgram;

import hyper.core.text.Language;
import hyper.core.text.Word;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;

/**
 * Segmented text in a temporary file. It knows no terms, so it can be filled during the pass that
 * mines them. Thread-safe: text is segmented on the thread that adds it.
 */
public final class Corpus implements AutoCloseable {
  /** A block is the unit of work and of shuffling, and takes some milliseconds to train on. */
  private static final int BLOCK_CHARS = 1 << 15;

  private final Language language;
  private final Path folder;
  private final Spill spill;
  private final StringBuilder pending = new StringBuilder();

  /** An empty corpus that keeps its files in this folder. */
  public Corpus(Language language, Path folder) {
    this.language = language;
    this.folder = folder;
    this.spill = new Spill(folder);
  }

  /** Adds running text. No context reaches from one paragraph into another. */
  public void add(String text) {
    language.wordsByParagraph(text).forEach(this::add);
  }

  /** Adds one line that is already segmented and folded, as by {@link Language#words}. */
  public void add(List<Word> line) {
    // Encoded outside the lock, which then costs a copy and no more.
    StringBuilder encoded = new StringBuilder(4 * line.size());
    for (Word word : line) {
      Block.append(word, encoded);
      if (encoded.length() >= BLOCK_CHARS) {
        store(encoded);
      }
    }
    Block.endLine(encoded);
    append(encoded);
  }

  private synchronized void append(StringBuilder line) {
    pending.append(line);
    if (pending.length() >= BLOCK_CHARS) {
      store(pending);
    }
  }

  /** Moves text into a block of its own. */
  private synchronized void store(StringBuilder text) {
    ByteBuffer bytes = Spill.buffer(text.length() * Character.BYTES);
    bytes.asCharBuffer().put(text.toString().toCharArray());
    spill.write(spill.blocks(), bytes);
    text.setLength(0);
  }

  /** The number of blocks that hold all that was added so far. */
  synchronized int blocks() {
    if (!pending.isEmpty()) {
      store(pending);
    }
    return spill.blocks();
  }

  Block block(int index) {
    return new Block(spill.read(index).asCharBuffer());
  }

  Path folder() {
    return folder;
  }

  /** Deletes the temporary file. */
  @Override
  public void close() {
    spill.close();
  }
}
