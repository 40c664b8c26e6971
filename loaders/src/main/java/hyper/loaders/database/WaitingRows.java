package hyper.loaders.database;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SequenceWriter;
import com.fasterxml.jackson.databind.SerializationFeature;
import hyper.core.HyperException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.apache.commons.io.function.Uncheck;

/** Rows of a load procedure that wait in a temporary file, and so take no heap. */
public record WaitingRows(Path file, long count) {
  private static final ObjectMapper JSON =
      new ObjectMapper().disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE);

  /** Keeps the rows that a reader hands over. */
  public static WaitingRows of(Path scratch, Consumer<Consumer<List<?>>> reader) {
    AtomicLong count = new AtomicLong();
    try {
      Path file = Files.createTempFile(scratch, "rows-", ".json");
      try (SequenceWriter out = JSON.writer().writeValues(file.toFile())) {
        reader.accept(
            row -> {
              Uncheck.accept(out::write, row);
              count.incrementAndGet();
            });
      }
      return new WaitingRows(file, count.get());
    } catch (IOException | UncheckedIOException e) {
      throw unusable(scratch, e);
    }
  }

  /** Hands the rows over in their order, and deletes the file. */
  public void drain(Consumer<List<?>> receiver) {
    try {
      try (MappingIterator<List<?>> rows =
          JSON.readerFor(List.class).readValues(JSON.createParser(file.toFile()))) {
        while (rows.hasNextValue()) {
          receiver.accept(rows.nextValue());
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
