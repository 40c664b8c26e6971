package hyper.loaders.load;

import hyper.core.HyperException;
import hyper.core.findings.Finding;
import hyper.core.findings.Harvest;
import hyper.core.findings.MinimumCounts;
import hyper.core.text.Document;
import hyper.core.text.Language;
import hyper.readers.Cursor;
import hyper.readers.Page;
import hyper.readers.Tally;
import hyper.readers.document.Documents;
import hyper.readers.table.Row;
import hyper.readers.table.TableKind;
import hyper.readers.table.Tables;
import hyper.readers.vectors.VectorFiles;
import hyper.readers.vectors.WordVector;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;

/** One pass over a source, on all threads. It counts what it reads and skips in the tally. */
record Gathering(Job job, Source source, Tally tally) {
  /** The share of the heap that findings may take; the database and the dictionaries need more. */
  private static final int HEAP_SHARES = 5;

  private static final int ROW_WEIGHT = 32;

  /** What a source says, and how much of that is worth storing. */
  record Gathered(Aggregate aggregate, MinimumCounts minimums) {
    /** Hands each total to one receiver or the other, in the order of the keys. */
    void drain(Runnable step, Consumer<Finding> kept, Consumer<Finding> tooRare) {
      aggregate.drain(step, total -> (minimums.keeps(total) ? kept : tooRare).accept(total));
    }
  }

  private interface Reaper<T> {
    void reap(T item, long number, Harvest harvest);
  }

  /** Mines text, and shows each document to a listener too, on any thread. */
  Gathered mine(Language language, Consumer<Document> listener) {
    Optional<Mined> mined = Mined.of(job, source);
    if (mined.isPresent()) {
      Aggregate sums = newAggregate();
      mined.get().findings(tally, sums::add);
      return new Gathered(sums, MinimumCounts.NONE);
    }
    AtomicLong characters = new AtomicLong();
    Aggregate aggregate =
        gather(
            language,
            pages(),
            Page::size,
            (page, number, harvest) ->
                page.parse()
                    .ifPresent(
                        document -> {
                          harvest.mine(document, number);
                          characters.addAndGet(document.text().length());
                          listener.accept(document);
                        }));
    return new Gathered(aggregate, MinimumCounts.forText(characters.get()));
  }

  Gathered table(PairTable table) {
    Aggregate aggregate =
        gather(
            job.language(),
            rows(table.columns()),
            row -> ROW_WEIGHT,
            (row, number, harvest) -> table.add(row, number, harvest, tally));
    return new Gathered(aggregate, MinimumCounts.NONE);
  }

  /** Shows each document to a listener, on any thread, and mines nothing. */
  void scan(Consumer<Document> listener) {
    job.reading()
        .inBatches(
            pages(),
            Page::size,
            (pages, first) -> pages.forEach(page -> page.parse().ifPresent(listener)));
  }

  Cursor<Row> rows(TableKind columns) {
    return job.reading()
        .open(
            source,
            job.console(),
            input -> Tables.open(input, List.of(columns), job.reading().table(), tally));
  }

  Cursor<WordVector> vectors() {
    return job.reading().open(source, job.console(), input -> VectorFiles.open(input, tally));
  }

  /** An empty file is most often a failed export, which must not wipe out the good one before. */
  void requireContent() {
    if (tally.counts().isEmpty()) {
      String but = tally.skipped().isEmpty() ? "" : " but " + tally.skipped().get(0).reason();
      throw new HyperException(
          source.label()
              + ": it holds nothing"
              + but
              + ", so the graph is as before. Check the file.");
    }
  }

  private Cursor<Page> pages() {
    return job.reading()
        .open(source, job.console(), input -> Documents.open(input, job.language(), tally));
  }

  private Aggregate newAggregate() {
    return new Aggregate(job.scratch(), Runtime.getRuntime().maxMemory() / HEAP_SHARES);
  }

  private <T> Aggregate gather(
      Language language, Cursor<T> items, ToIntFunction<T> weight, Reaper<T> reaper) {
    Aggregate aggregate = newAggregate();
    job.reading()
        .inBatches(
            items,
            weight,
            (batch, first) -> {
              Harvest harvest = new Harvest(language);
              for (int i = 0; i < batch.size(); i++) {
                reaper.reap(batch.get(i), first + i, harvest);
              }
              aggregate.add(harvest.findings());
            });
    return aggregate;
  }
}
