package hyper.loaders.upload;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SequenceWriter;
import com.fasterxml.jackson.databind.SerializationFeature;
import hyper.core.HyperException;
import hyper.loaders.console.Progress;
import hyper.readers.catalogue.CatalogueRow;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.apache.commons.io.function.Uncheck;

/**
 * The rows of a catalogue, which wait on disk until the whole source has been checked. So a fault
 * in the last row is found before the first is written, and the heap holds only a batch.
 */
record WaitingRows(Path file, long count) {
  private static final int BATCH = 10_000;

  /** A batch ends sooner if its rows take this many bytes, as with long descriptions. */
  private static final int BATCH_BYTES = 8 << 20;

  private static final ObjectMapper JSON =
      new ObjectMapper().disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE);

  /** Keeps the rows that a reader hands over. */
  static WaitingRows of(Path scratch, Consumer<Consumer<CatalogueRow>> reader) {
    AtomicLong count = new AtomicLong();
    try {
      Path file = Files.createTempFile(scratch, "rows-", ".json");
      try (SequenceWriter out = JSON.writer().writeValues(file.toFile())) {
        reader.accept(
            row -> {
              Uncheck.accept(out::write, row.cells());
              count.incrementAndGet();
            });
      }
      return new WaitingRows(file, count.get());
    } catch (IOException | UncheckedIOException e) {
      throw unusable(scratch, e);
    }
  }

  void sendTo(Upload upload, String procedure, Progress progress) {
    try {
      try (MappingIterator<List<?>> rows =
          JSON.readerFor(List.class).readValues(JSON.createParser(file.toFile()))) {
        long sent = 0;
        while (rows.hasNextValue()) {
          upload.add(procedure, rows.nextValue());
          long read = rows.getCurrentLocation().getByteOffset();
          boolean full = read - sent > BATCH_BYTES;
          upload.sendAt(full ? 1 : BATCH);
          sent = full ? read : sent;
          progress.advance(1);
        }
      }
      Files.delete(file);
    } catch (IOException e) {
      throw unusable(file, e);
    }
  }

  private static HyperException unusable(Path place, Exception cause) {
    return new HyperException(
        "Cannot keep the rows in %s (%s). Free some space, or point TMPDIR at another folder."
            .formatted(place, cause.getMessage()),
        cause);
  }
}
