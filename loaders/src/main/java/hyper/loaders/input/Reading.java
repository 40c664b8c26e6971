package hyper.loaders.input;

import hyper.core.ContentHash;
import hyper.core.work.Workers;
import hyper.loaders.console.Console;
import hyper.loaders.console.Progress;
import hyper.readers.Cursor;
import hyper.readers.Input;
import hyper.readers.table.TableOptions;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * How to read sources.
 *
 * @param limit the most documents or rows to take from each source
 */
public record Reading(String encoding, long limit, int threads, TableOptions table) {
  /** Large enough to make the lock cheap, and small enough to keep every thread busy. */
  private static final int BATCH_WEIGHT = 1 << 17;

  public static final Reading DEFAULTS =
      new Reading("UTF-8", Long.MAX_VALUE, Runtime.getRuntime().availableProcessors());

  public Reading(String encoding, long limit, int threads) {
    this(encoding, limit, threads, TableOptions.DEFAULTS);
  }

  /** The options that choose which data of a file are read, or the empty string. */
  public String selection() {
    return table.sheet().isEmpty() && table.columns().isEmpty()
        ? ""
        : Long.toHexString(ContentHash.of(table.sheet() + table.columns()));
  }

  public boolean isTrial() {
    return limit != Long.MAX_VALUE;
  }

  /** The items of all of a source's files, under a progress bar. */
  public <T> Cursor<T> open(Source source, Console console, Function<Input, Cursor<T>> format) {
    List<Input> inputs = source.inputs(threads);
    long bytes = source.isStored() ? inputs.stream().mapToLong(Input::size).sum() : -1;
    return new Items<>(
        inputs, format, Progress.bytes(console, "Reading " + source.shortLabel(), bytes));
  }

  /**
   * Hands out batches on all threads, each with the number of its first item. The threads take
   * turns at cutting a batch, so no more is in memory than is being worked on.
   */
  public <T> void inBatches(
      Cursor<T> cursor, ToIntFunction<T> weight, ObjLongConsumer<List<T>> work) {
    try (cursor) {
      Batches<T> batches = new Batches<>(cursor, weight);
      Workers.of(threads).forEach(threads, thread -> batches.workOff(work));
    }
  }

  private static final class Batches<T> {
    private final Cursor<T> cursor;
    private final ToIntFunction<T> weight;
    private long taken;
    private volatile boolean over;

    Batches(Cursor<T> cursor, ToIntFunction<T> weight) {
      this.cursor = cursor;
      this.weight = weight;
    }

    void workOff(ObjLongConsumer<List<T>> work) {
      try {
        while (!over) {
          List<T> batch = new ArrayList<>();
          long first = fill(batch);
          work.accept(batch, first);
        }
      } finally {
        over = true;
      }
    }

    private synchronized long fill(List<T> batch) {
      long first = taken;
      for (long total = 0; total < BATCH_WEIGHT && !over; ) {
        // Stays set if the cursor throws, so that no other thread reads on from a fault.
        boolean ended = true;
        try {
          T item = cursor.next();
          if (item != null) {
            batch.add(item);
            total += Math.max(1, weight.applyAsInt(item));
            taken++;
            ended = false;
          }
        } finally {
          if (ended) {
            over = true;
          }
        }
      }
      return first;
    }
  }

  private final class Items<T> implements Cursor<T> {
    private final Iterator<Input> inputs;
    private final Function<Input, Cursor<T>> format;
    private final Progress progress;
    private @Nullable Cursor<T> current;
    private long taken;

    Items(List<Input> inputs, Function<Input, Cursor<T>> format, Progress progress) {
      this.inputs = inputs.iterator();
      this.format = format;
      this.progress = progress;
    }

    @Override
    public @Nullable T next() {
      while (taken < limit && (current != null || inputs.hasNext())) {
        if (current == null) {
          Input input = inputs.next().withEncoding(encoding);
          current = format.apply(input.withProgress(progress::advance));
        }
        T item = current.next();
        if (item != null) {
          taken++;
          return item;
        }
        current.close();
        current = null;
      }
      return null;
    }

    @Override
    public void close() {
      progress.close();
      if (current != null) {
        current.close();
        current = null;
      }
    }
  }
}
