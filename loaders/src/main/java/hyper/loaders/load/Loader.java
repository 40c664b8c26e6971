package hyper.loaders.load;

import hyper.core.HyperException;
import hyper.core.text.Document;
import hyper.core.text.LexicalPattern;
import hyper.loaders.console.Progress;
import hyper.loaders.load.Gathering.Gathered;
import hyper.readers.Place;
import hyper.readers.Tally;
import hyper.readers.table.Row;
import hyper.readers.table.TableKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** Loads sources of one kind. A source is read to its end before any of it counts in the graph. */
public final class Loader {
  private final Job job;
  private final LoadKind kind;
  private final boolean append;
  private final UserLexicon lexicon;

  public Loader(Job job, LoadKind kind, boolean append) {
    this.job = job;
    this.kind = kind;
    this.append = append;
    this.lexicon =
        kind == LoadKind.TEXT ? UserLexicon.of(job) : new UserLexicon(List.of(), List.of());
  }

  public void load(Source source) {
    load(source, document -> {});
  }

  /** Loads a source, and shows each of its documents to a listener too, on any thread. */
  void load(Source source, Consumer<Document> listener) {
    long start = System.nanoTime();
    if (isLoaded(source)) {
      reportUnchanged(source);
    } else {
      if (job.reading().isTrial()) {
        job.catalog().requireNotWhole(source.name(), kind);
      }
      Gathering reading = new Gathering(job, source, new Tally());
      Map<String, Long> written =
          switch (kind) {
            case TEXT -> findings(reading, reading.mine(lexicon.extend(job.language()), listener));
            case VECTORS -> vectors(reading);
            case DECISIONS -> decisions(reading);
            case PATTERNS -> list(reading, TableKind.PATTERNS, Loader::pattern);
            case STOP_WORDS ->
                list(reading, TableKind.STOP_WORDS, row -> List.of(row.text("word")));
            default -> findings(reading, reading.table(PairTable.of(kind)));
          };
      job.summary().read(source.label(), reading.tally());
      job.summary().wrote(source.label(), written);
      job.summary().took(source.label(), start);
    }
    job.catalog().forgetMoved(source.name(), kind, fingerprint(source));
  }

  /** Whether it is known, without reading the source, that loading it would change nothing. */
  boolean isLoaded(Source source) {
    return source.isStored() && isHeld(source);
  }

  private boolean isHeld(Source source) {
    return job.catalog().holds(source.name(), kind, fingerprint(source), append);
  }

  private Fingerprint fingerprint(Source source) {
    return Fingerprint.of(List.of(source.content()), job.reading(), List.of(lexicon));
  }

  private void reportUnchanged(Source source) {
    job.summary().unchanged(source.label(), kind.toString(), "already loaded");
  }

  private Upload begin(Source source) {
    return job.catalog().begin(source.name(), kind, fingerprint(source), append);
  }

  /** Writes what has been read, unless that proves to be what a pipe gave before. */
  private Map<String, Long> write(Gathering read, Function<Upload, Map<String, Long>> rows) {
    if (read.tally().counts().isEmpty() && read.tally().hasSkippedFile()) {
      // A scan among the files of a command line is named in the summary, and stops no other.
      return Map.of();
    }
    read.requireContent();
    if (isHeld(read.source())) {
      reportUnchanged(read.source());
      return Map.of();
    }
    try (Upload upload = begin(read.source())) {
      Map<String, Long> counts = rows.apply(upload);
      Progress.during(job.console(), "Committing", upload::commit);
      return counts;
    }
  }

  private Map<String, Long> findings(Gathering read, Gathered gathered) {
    String task = "Writing " + read.source().shortLabel();
    return write(
        read,
        upload -> {
          FindingRows rows = new FindingRows(upload);
          try (Progress progress =
              Progress.steps(job.console(), task, gathered.aggregate().size())) {
            gathered.drain(
                () -> progress.advance(1),
                rows,
                rare ->
                    read.tally()
                        .skip("co-hyponyms seen once", rare.first() + " and " + rare.second()));
          }
          return rows.counts();
        });
  }

  private Map<String, Long> list(
      Gathering reading, TableKind columns, Function<Row, List<?>> cells) {
    List<List<?>> rows = new ArrayList<>();
    reading.rows(columns).forEach(row -> rows.add(cells.apply(row)));
    return write(
        reading,
        upload -> {
          rows.forEach(row -> upload.add(kind.procedure(), row));
          return Map.of(kind.toString(), (long) rows.size());
        });
  }

  /** Checked here as well as by the plugin, which could not name the line. */
  private static List<?> pattern(Row row) {
    try {
      LexicalPattern.parse(row.text("name"), row.text("template"));
      return List.of(row.text("name"), row.text("template"));
    } catch (HyperException e) {
      throw row.place().fault(String.valueOf(e.getMessage()));
    }
  }

  /** Vectors need no adding up, so they are written as they are read. */
  private Map<String, Long> vectors(Gathering reading) {
    try (Upload upload = begin(reading.source())) {
      VectorRows rows = new VectorRows(upload, job.language());
      reading
          .vectors()
          .forEach(
              vector -> {
                if (!rows.add(vector.word(), vector.vector())) {
                  reading.tally().skip("blank or repeated words", Place.quote(vector.word()));
                }
              });
      reading.requireContent();
      Progress.during(job.console(), "Committing", upload::commit);
      return rows.counts();
    }
  }

  /** Decisions belong to no source and count at once, so they all go in one transaction. */
  private Map<String, Long> decisions(Gathering reading) {
    List<Map<String, Object>> rows = new ArrayList<>();
    reading.rows(TableKind.DECISIONS).forEach(row -> rows.add(row.toMap()));
    long skipped =
        job.database()
            .query(
                "CALL hyper.load.decisions($rows, {lang: $lang})",
                Map.of("rows", rows, "lang", job.language().code()))
            .first()
            .integer("skipped");
    return Map.of(kind.toString(), rows.size() - skipped);
  }
}
