package hyper.loaders.load;

import hyper.core.HyperException;
import hyper.core.findings.Harvest;
import hyper.core.text.Document;
import hyper.loaders.console.Progress;
import hyper.readers.Cursor;
import hyper.readers.Input;
import hyper.readers.Tally;
import hyper.readers.document.Documents;
import hyper.readers.Page;
import hyper.readers.table.Row;
import hyper.readers.table.TableKind;
import hyper.readers.table.Tables;
import hyper.readers.vectors.VectorFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** Loads sources. A source is read to its end before any of it counts in the graph. */
public final class Loader {
  /** The share of the heap that findings may take; the database and the dictionaries need more. */
  private static final int HEAP_SHARES = 5;

  private static final int ROW_WEIGHT = 32;

  private final Job job;
  private final boolean append;

  public Loader(Job job, boolean append) {
    this.job = job;
    this.append = append;
  }

  public void load(LoadKind kind, Source source) {
    load(kind, source, document -> {});
  }

  /** Loads a source, and shows each of its documents to a listener too, on any thread. */
  void load(LoadKind kind, Source source, Consumer<Document> listener) {
    long start = System.nanoTime();
    if (isLoaded(kind, source)) {
      unchanged(kind, source);
      return;
    }
    if (job.reading().isTrial()) {
      job.catalog().requireNotWhole(source.name(), kind);
    }
    Tally tally = new Tally();
    Map<String, Long> written =
        switch (kind) {
          case TEXT -> write(kind, source, mine(source, tally, listener), tally);
          case VECTORS -> vectors(source, tally);
          case DECISIONS -> decisions(source, tally);
          default -> write(kind, source, table(PairTable.of(kind), source, tally), tally);
        };
    job.summary().read(source.label(), tally);
    job.summary().wrote(source.label(), written);
    job.summary().took(source.label(), start);
  }

  /** Whether it is known, without reading the source, that loading it would change nothing. */
  boolean isLoaded(LoadKind kind, Source source) {
    return source.isStored() && isHeld(kind, source);
  }

  /** Shows each document to a listener, on any thread, and loads nothing. */
  void scan(Source source, Tally tally, Consumer<Document> listener) {
    job.reading()
        .inBatches(
            pages(source, tally),
            Page::size,
            (pages, first) -> pages.forEach(page -> page.parse().ifPresent(listener)));
  }

  private Fingerprint fingerprint(Source source) {
    return Fingerprint.of(List.of(source.content()), job.reading(), List.of());
  }

  private boolean isHeld(LoadKind kind, Source source) {
    return job.catalog().holds(source.name(), kind, fingerprint(source), append);
  }

  private void unchanged(LoadKind kind, Source source) {
    job.summary().unchanged(source.label(), kind.toString(), "already loaded");
    job.catalog().forgetMoved(source.name(), kind, fingerprint(source));
  }

  private Aggregate mine(Source source, Tally tally, Consumer<Document> listener) {
    Aggregate aggregate = aggregate();
    job.reading()
        .inBatches(
            pages(source, tally),
            Page::size,
            (pages, first) -> {
              Harvest harvest = new Harvest(job.language());
              for (int i = 0; i < pages.size(); i++) {
                Document document = pages.get(i).parse().orElse(null);
                if (document != null) {
                  harvest.mine(document, first + i);
                  listener.accept(document);
                }
              }
              aggregate.add(harvest.findings());
            });
    return aggregate;
  }

  private Aggregate table(PairTable table, Source source, Tally tally) {
    Aggregate aggregate = aggregate();
    job.reading()
        .inBatches(
            rows(source, table.columns(), tally),
            row -> ROW_WEIGHT,
            (rows, first) -> {
              Harvest harvest = new Harvest(job.language());
              for (int i = 0; i < rows.size(); i++) {
                table.add(rows.get(i), first + i, harvest, tally);
              }
              aggregate.add(harvest.findings());
            });
    return aggregate;
  }

  private Map<String, Long> write(LoadKind kind, Source source, Aggregate aggregate, Tally tally) {
    requireContent(kind, source, tally);
    if (!source.isStored() && isHeld(kind, source)) {
      unchanged(kind, source);
      return Map.of();
    }
    try (Progress progress =
            Progress.steps(job.console(), "Writing " + source.shortLabel(), aggregate.size());
        Upload upload = job.catalog().begin(source.name(), kind, fingerprint(source), append)) {
      FindingRows rows = new FindingRows(upload);
      aggregate.drain(() -> progress.advance(1), rows);
      upload.commit();
      job.catalog().forgetMoved(source.name(), kind, fingerprint(source));
      return rows.counts();
    }
  }

  /** Vectors need no adding up, so they are written as they are read. */
  private Map<String, Long> vectors(Source source, Tally tally) {
    Fingerprint fingerprint = fingerprint(source);
    try (Upload upload = job.catalog().begin(source.name(), LoadKind.VECTORS, fingerprint, append)) {
      VectorRows rows = new VectorRows(upload, job.language());
      open(source, input -> VectorFiles.open(input, tally))
          .forEach(
              vector -> {
                if (!rows.add(vector.word(), vector.vector())) {
                  tally.skip("blank words and other spellings of earlier ones", source.label());
                }
              });
      requireContent(LoadKind.VECTORS, source, tally);
      upload.commit();
      return rows.counts();
    }
  }

  /** Decisions belong to no source and count at once, so they all go in one transaction. */
  private Map<String, Long> decisions(Source source, Tally tally) {
    List<Map<String, Object>> rows = new ArrayList<>();
    rows(source, TableKind.DECISIONS, tally).forEach(row -> rows.add(row.toMap()));
    long skipped =
        job.database()
            .query(
                "CALL hyper.load.decisions($rows, {lang: $lang})",
                Map.of("rows", rows, "lang", job.language().code()))
            .first()
            .integer("skipped");
    return Map.of(LoadKind.DECISIONS.toString(), rows.size() - skipped);
  }

  /** An empty file is most often a failed export, which must not wipe out the good one before. */
  private static void requireContent(LoadKind kind, Source source, Tally tally) {
    if (tally.counts().isEmpty()) {
      String skipped =
          tally.skipped().stream()
              .findFirst()
              .map(some -> " but " + some.reason())
              .orElse("");
      throw new HyperException(
          "%s: there is nothing%s in it, so no %s were loaded. Check the file and --lang."
              .formatted(source.label(), skipped, kind == LoadKind.TEXT ? "documents" : "rows"));
    }
  }

  private Cursor<Page> pages(Source source, Tally tally) {
    return open(source, input -> Documents.open(input, job.language(), tally));
  }

  private Cursor<Row> rows(Source source, TableKind columns, Tally tally) {
    return open(source, input -> Tables.open(input, columns, tally));
  }

  private <T> Cursor<T> open(Source source, Function<Input, Cursor<T>> format) {
    return job.reading().open(source, job.console(), format);
  }

  private Aggregate aggregate() {
    return new Aggregate(job.scratch(), Runtime.getRuntime().maxMemory() / HEAP_SHARES);
  }
}
