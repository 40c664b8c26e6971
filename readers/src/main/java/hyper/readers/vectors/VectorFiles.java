package hyper.readers.vectors;

import hyper.core.HyperException;
import hyper.readers.Compression;
import hyper.readers.Cursor;
import hyper.readers.Input;
import hyper.readers.OutputFile;
import hyper.readers.Tally;
import hyper.readers.binary.BinaryFormat;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.apache.commons.io.IOUtils;

/** Reads word2vec text and binary, fastText .vec and GloVe files; writes word2vec text. */
public final class VectorFiles {
  private static final String FASTTEXT_MAGIC = "\272\26O/";
  private static final int SAMPLE = 1 << 17;

  private VectorFiles() {}

  /** Rows that cannot be used are skipped, and counted with their place. */
  public static Cursor<WordVector> open(Input input, Tally tally) {
    BufferedInputStream in = input.open();
    try {
      Optional<BinaryFormat> other = BinaryFormat.of(input, in);
      if (other.isPresent()) {
        throw other.get().refusal(input, "a file of vectors");
      }
      String head = Compression.peek(in, SAMPLE);
      if (head.startsWith(FASTTEXT_MAGIC)) {
        throw new HyperException(
            input.name() + ": this is a fastText model. Use the .vec file that comes with it.");
      }
      VectorCheck rows = new VectorCheck(input, tally);
      return BinaryVectors.isBinary(head)
          ? new BinaryVectors(input, in, head, rows)
          : new TextVectors(input, in, rows);
    } catch (IOException e) {
      IOUtils.closeQuietly(in);
      throw input.unreadable(input.name(), e);
    } catch (RuntimeException e) {
      IOUtils.closeQuietly(in);
      throw e;
    }
  }

  /**
   * Writes word2vec text, replacing an old file only when the new one is whole. White space in a
   * word becomes "_", since other tools end the word there.
   */
  public static void write(Path file, List<String> words, IntFunction<float[]> vectors) {
    OutputFile.write(
        file,
        out -> {
          out.write(words.size() + " " + (words.isEmpty() ? 0 : vectors.apply(0).length) + "\n");
          StringBuilder row = new StringBuilder();
          for (int i = 0; i < words.size(); i++) {
            row.setLength(0);
            row.append(words.get(i).replaceAll("\\s", "_"));
            for (float value : vectors.apply(i)) {
              row.append(' ').append(value);
            }
            out.append(row).append('\n');
          }
        });
  }
}
