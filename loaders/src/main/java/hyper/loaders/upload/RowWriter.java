package hyper.loaders.upload;

import hyper.core.HyperException;
import hyper.core.text.Document;
import hyper.core.text.LexicalPattern;
import hyper.loaders.console.Progress;
import hyper.loaders.database.WaitingRows;
import hyper.loaders.mining.SourceReader;
import hyper.loaders.mining.UserLexicon;
import hyper.readers.Place;
import hyper.readers.catalogue.CatalogueRow;
import hyper.readers.table.Row;
import hyper.readers.table.TableKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** Reads a source of one kind, and turns it into the rows of the load procedures. */
record RowWriter(Job job, LoadKind kind, UserLexicon lexicon) {
  private static final int CATALOGUE_BATCH = 10_000;

  /** What was read, ready to be sent. It returns how many rows of each kind it sent. */
  interface Rows {
    Map<String, Long> sendTo(Upload upload);
  }

  /**
   * Reads a source to its end, but for vectors, which need no adding up and are sent as they come.
   */
  Rows read(SourceReader reader, Consumer<Document> listener) {
    if (kind == LoadKind.VECTORS) {
      return upload -> vectors(reader, upload);
    }
    Rows rows =
        switch (kind) {
          case TEXT -> findings(reader, reader.mine(lexicon, listener));
          case PRODUCTS -> catalogue(reader, reader::products);
          case TREE -> catalogue(reader, reader::tree);
          case PATTERNS -> list(reader, TableKind.PATTERNS, RowWriter::pattern);
          case STOP_WORDS -> list(reader, TableKind.STOP_WORDS, row -> List.of(row.text("word")));
          default -> findings(reader, reader.table(kind.findings()));
        };
    reader.requireContent();
    return rows;
  }

  private Rows findings(SourceReader reader, SourceReader.Findings findings) {
    return upload -> {
      upload.expect(findings.steps());
      FindingRows rows = new FindingRows(upload);
      String task = "Writing " + reader.source().shortLabel();
      try (Progress progress = Progress.steps(job.console(), task, findings.steps())) {
        findings.drain(
            () -> progress.advance(1),
            rows,
            rare ->
                reader
                    .tally()
                    .skip("co-hyponyms seen once", rare.first() + " and " + rare.second()));
      }
      return rows.counts();
    };
  }

  /** The rows wait, so that a fault in the last is found before the first is written. */
  private Rows catalogue(SourceReader reader, Consumer<Consumer<CatalogueRow>> rows) {
    WaitingRows waiting =
        WaitingRows.of(job.scratch(), keep -> rows.accept(row -> keep.accept(row.cells())));
    return upload -> {
      String task = "Writing " + reader.source().shortLabel();
      try (Progress progress = Progress.steps(job.console(), task, waiting.count())) {
        waiting.drain(
            row -> {
              upload.add(kind.procedure(), row);
              upload.sendAt(CATALOGUE_BATCH);
              progress.advance(1);
            });
      }
      return Map.of(kind == LoadKind.TREE ? "categories" : kind.toString(), waiting.count());
    };
  }

  private Rows list(SourceReader reader, TableKind columns, Function<Row, List<?>> cells) {
    List<List<?>> rows = new ArrayList<>();
    reader.rows(columns).forEach(row -> rows.add(cells.apply(row)));
    return upload -> {
      rows.forEach(row -> upload.add(kind.procedure(), row));
      return Map.of(kind.toString(), (long) rows.size());
    };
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

  private Map<String, Long> vectors(SourceReader reader, Upload upload) {
    VectorRows rows = new VectorRows(upload, job.language());
    reader.vectors(
        vector -> {
          if (!rows.add(vector.word(), vector.vector())) {
            reader.tally().skip("blank or repeated words", Place.quote(vector.word()));
          }
        });
    reader.requireContent();
    return rows.counts();
  }

  /** Decisions belong to no source and count at once, so they all go in one transaction. */
  Map<String, Long> sendDecisions(SourceReader reader) {
    List<Map<String, Object>> rows = new ArrayList<>();
    reader.rows(TableKind.DECISIONS).forEach(row -> rows.add(row.toMap()));
    long skipped =
        job.database()
            .query(
                "CALL hyper.load.decisions($rows, $config)",
                Map.of("rows", rows, "config", job.config(Map.of())))
            .first()
            .integer("skipped");
    if (skipped > 0) {
      job.console()
          .say(
              "Skipped %d decisions: their product or category is gone, or their two names are one."
                  .formatted(skipped));
    }
    return Map.of(kind.toString(), rows.size() - skipped);
  }
}
