package hyper.loaders.load;

import hyper.core.text.Document;
import hyper.core.vectors.skipgram.Corpus;
import hyper.core.vectors.skipgram.SkipGram;
import hyper.core.vectors.skipgram.TermKeys;
import hyper.core.vectors.skipgram.WordVectors;
import hyper.core.work.Workers;
import hyper.loaders.console.Progress;
import hyper.readers.Tally;
import hyper.readers.vectors.VectorFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Trains vectors on some sources. They replace all that were trained before in the language. */
public final class Embedding implements AutoCloseable {
  /** The name of the trained vectors' source, and of the step. */
  public static final String SOURCE = "embed";

  private static final int PERCENT = 100;

  private final Job job;
  private final List<Source> sources;
  private final SkipGram skipGram;

  private final Corpus corpus;

  public Embedding(Job job, List<Source> sources, SkipGram skipGram) {
    if (job.reading().isTrial()) {
      job.catalog().requireNotWhole(SOURCE, LoadKind.VECTORS);
    }
    this.job = job;
    this.sources = sources;
    this.skipGram = skipGram;

    this.corpus = new Corpus(job.language(), job.scratch());
  }

  /** Whether the graph's vectors were trained on this text, with the terms that it has now. */
  public boolean isCurrent() {
    return sources.stream().allMatch(Source::isStored)
        && job.catalog().holds(SOURCE, LoadKind.VECTORS, fingerprint(), false);
  }

  public void reportUnchanged() {
    job.summary().unchanged(SOURCE, LoadKind.VECTORS.toString(), "already trained on this text");
  }

  /** Adds a source to the corpus. */
  public void read(Source source) {
    long start = System.nanoTime();
    Tally tally = new Tally();
    Mined.of(job, source)
        .ifPresentOrElse(
            mined -> mined.paragraphs(tally, corpus::add),
            () -> new Gathering(job, source, tally).scan(this::add));
    job.summary().read(source.label(), tally);
    job.summary().took(source.label(), start);
  }

  /** Adds one document to the corpus, from any thread. */
  void add(Document document) {
    corpus.add(document.text());
  }

  /** Trains on what was added, and stores the vectors of terms and nouns. Returns every word's. */
  public WordVectors train() {
    long start = System.nanoTime();
    WordVectors all;
    try (Progress progress = Progress.steps(job.console(), "Training vectors", PERCENT)) {
      all =
          skipGram.train(
              corpus,
              termKeys(),
              Workers.of(job.reading().threads()),
              share -> progress.moveTo(Math.round(share * PERCENT)));
    }
    job.summary().add(SOURCE, "trained", "words", all.entries().size());
    WordVectors useful = all.useful();
    if (!useful.entries().isEmpty()) {
      store(useful);
    }
    job.summary().took(SOURCE, start);
    return all;
  }

  /** Writes word2vec text. */
  public static void write(WordVectors vectors, Path file) {
    List<String> words = vectors.entries().stream().map(WordVectors.Entry::key).toList();
    VectorFiles.write(file, words, index -> vectors.vectors()[index]);
  }

  private void store(WordVectors vectors) {
    int count = vectors.entries().size();
    try (Progress progress = Progress.steps(job.console(), "Writing vectors", count);
        Upload upload = job.catalog().begin(SOURCE, LoadKind.VECTORS, fingerprint(), false)) {
      VectorRows rows = new VectorRows(upload, job.language());
      for (int i = 0; i < count; i++) {
        rows.add(vectors.entries().get(i).key(), vectors.vectors()[i]);
        progress.advance(1);
      }
      upload.commit();
      job.summary().wrote(SOURCE, rows.counts());
    }
  }

  private TermKeys termKeys() {
    TermKeys keys = new TermKeys();
    job.database().stream(
        "MATCH (term:Term {lang: $lang}) WHERE term.key IS NOT NULL RETURN term.key",
        Map.of("lang", job.language().code()),
        row -> keys.add(String.valueOf(row.get(0))));
    return keys;
  }

  /** The sources that name terms stand for the terms, since training itself adds some. */
  private Fingerprint fingerprint() {
    List<List<String>> terms =
        job.catalog().entries().stream()
            .filter(
                entry -> !entry.isOf(LoadKind.VECTORS) && !entry.name().equals(Build.SIMILARITY))
            .map(Catalog.Entry::fingerprints)
            .toList();
    return Fingerprint.of(
        sources.stream().map(Source::content).toList(), job.reading(), List.of(skipGram, terms));
  }

  @Override
  public void close() {
    corpus.close();
  }
}
