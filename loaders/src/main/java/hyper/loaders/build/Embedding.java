package hyper.loaders.build;

import hyper.core.text.Document;
import hyper.core.vectors.skipgram.Corpus;
import hyper.core.vectors.skipgram.SkipGram;
import hyper.core.vectors.skipgram.TermKeys;
import hyper.core.vectors.skipgram.VectorSpace;
import hyper.core.vectors.skipgram.WordVectors;
import hyper.core.work.Workers;
import hyper.loaders.console.Progress;
import hyper.loaders.input.KnownFiles;
import hyper.loaders.input.LineRun;
import hyper.loaders.input.Source;
import hyper.loaders.input.SourceFile;
import hyper.loaders.mining.SourceReader;
import hyper.loaders.upload.Fingerprint;
import hyper.loaders.upload.Job;
import hyper.loaders.upload.LoadKind;
import hyper.loaders.upload.LoadedSources;
import hyper.loaders.upload.Upload;
import hyper.loaders.upload.VectorRows;
import hyper.readers.vectors.VectorFiles;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Trains vectors on some sources. The vectors that earlier text gave stay. */
public final class Embedding implements AutoCloseable {
  /** The name of the trained vectors' source, and of the step. */
  public static final String SOURCE = "embed";

  private static final int PERCENT = 100;

  /** How the notes of the load that made the space begin. */
  private static final String FOUNDERS = "founders\t";

  private static final String SETTINGS = "settings\t";

  private final Job job;
  private final List<Source> sources;
  private final SkipGram skipGram;
  private final Corpus corpus;

  /** The files and pipes whose text is in the corpus. */
  private final Set<SourceFile> segmented = new HashSet<>();

  public Embedding(Job job, List<Source> sources, SkipGram skipGram) {
    if (job.reading().isTrial()) {
      LoadedSources.of(job).requireNotWhole(SOURCE, LoadKind.VECTORS);
    }
    this.job = job;
    this.sources = sources;
    this.skipGram = skipGram;
    this.corpus = new Corpus(job.language(), job.scratch());
  }

  /** Finds out what the files hold. Loading them does that too. */
  public void identifyFiles() {
    KnownFiles known = LoadedSources.of(job).knownFiles("");
    sources.forEach(source -> source.identify(known, true, job.reading().threads()));
  }

  /** Whether the graph's vectors were trained on this text, with the terms that it has now. */
  public boolean isCurrent() {
    LoadedSources loaded = LoadedSources.of(job);
    return files().allMatch(file -> file.isStored() || segmented.contains(file))
        && loaded
            .find(SOURCE, LoadKind.VECTORS)
            .filter(entry -> entry.fingerprints().contains(fingerprint(loaded)))
            .isPresent();
  }

  public void reportUnchanged() {
    job.summary().unchanged(SOURCE, LoadKind.VECTORS.toString(), "already trained on this text");
  }

  /** Takes the documents of a source while it is mined, unless some must be left out. */
  Consumer<Document> listenTo(Source source) {
    if (unsegmented(source).files().size() < source.files().size()
        || source.files().stream().anyMatch(SourceFile::isSparkOutput)) {
      return document -> {};
    }
    segmented.addAll(source.files());
    return document -> corpus.add(document.text());
  }

  /** A source without the files whose text is in the corpus, under whatever name. */
  private Source unsegmented(Source source) {
    Set<LineRun> taken =
        segmented.stream()
            .flatMap(file -> file.content().runs())
            .collect(Collectors.toCollection(HashSet::new));
    return source.only(
        file ->
            !segmented.contains(file)
                && (!file.isStored()
                    || file.isSparkOutput()
                    || (!file.content().isWithin(taken) && taken.add(file.content().whole()))));
  }

  /** Trains on the sources, and stores the vectors of terms and nouns. */
  public VectorSpace.Update train() {
    for (Source source : sources) {
      segment(unsegmented(source));
    }
    long start = System.nanoTime();
    LoadedSources loaded = LoadedSources.of(job);
    VectorSpace earlier = storedSpace(loaded);
    VectorSpace.Update update;
    try (Progress progress = Progress.steps(job.console(), "Training vectors", PERCENT)) {
      update =
          earlier.train(
              skipGram,
              corpus,
              termKeys(),
              Workers.of(job.reading().threads()),
              share -> progress.moveTo(Math.round(share * PERCENT)));
    }
    job.summary().add(SOURCE, "trained", "words", update.trained());
    if (!update.isNewSpace()) {
      job.summary().add(SOURCE, "kept", "vectors", earlier.vectors().size());
    }
    if (!update.isNewSpace() || update.changed().size() > 0) {
      store(update, fingerprint(loaded));
    }
    job.summary().took(SOURCE, start);
    return update;
  }

  private void segment(Source source) {
    if (!source.files().isEmpty()) {
      long start = System.nanoTime();
      SourceReader reader = job.reader(source);
      reader.segment(corpus);
      segmented.addAll(source.files());
      job.summary().read(source.label(), reader.tally());
      job.summary().took(source.label(), start);
    }
  }

  /**
   * A space without notes, as release 0.1.0 left it, came from one training with the usual
   * settings.
   */
  private VectorSpace storedSpace(LoadedSources loaded) {
    Map<String, float[]> vectors = new TreeMap<>();
    job.database().stream(
        "CALL hyper.source.vectors($name, $config) YIELD key, vector RETURN key, vector",
        Map.of("name", SOURCE, "config", job.config(Map.of())),
        row ->
            vectors.put(
                String.valueOf(row.get(0)), floats((List<?>) Objects.requireNonNull(row.get(1)))));
    WordVectors stored = WordVectors.ofTerms(vectors);
    List<String> notes =
        loaded.find(SOURCE, LoadKind.VECTORS).map(LoadedSources.Entry::notes).orElse(List.of());
    return new VectorSpace(
        stored,
        note(notes, FOUNDERS).map(Integer::parseInt).orElse(stored.size()),
        note(notes, SETTINGS).orElse(VectorSpace.describe(SkipGram.DEFAULTS)));
  }

  private static Optional<String> note(List<String> notes, String tag) {
    return notes.stream()
        .filter(note -> note.startsWith(tag))
        .map(note -> note.substring(tag.length()))
        .findFirst();
  }

  private static float[] floats(List<?> numbers) {
    float[] vector = new float[numbers.size()];
    for (int i = 0; i < vector.length; i++) {
      vector[i] = ((Number) numbers.get(i)).floatValue();
    }
    return vector;
  }

  /** Writes word2vec text. */
  public static void write(WordVectors vectors, Path file) {
    List<String> words = vectors.entries().stream().map(WordVectors.Entry::key).toList();
    VectorFiles.write(file, words, index -> vectors.vectors()[index]);
  }

  private void store(VectorSpace.Update update, Fingerprint fingerprint) {
    WordVectors vectors = update.changed();
    int count = vectors.size();
    List<String> notes =
        List.of(FOUNDERS + update.all().founders(), SETTINGS + update.all().settings());
    try (Progress progress = Progress.steps(job.console(), "Writing vectors", count);
        Upload upload =
            new Upload(
                job,
                SOURCE,
                LoadKind.VECTORS,
                fingerprint,
                !update.isNewSpace(),
                notes,
                List.of())) {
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
        "CALL hyper.keys($config) YIELD key RETURN key",
        job.parameters(),
        row -> keys.add(String.valueOf(row.get(0))));
    return keys;
  }

  /** The sources that name terms stand for the terms, since training itself adds some. */
  private Fingerprint fingerprint(LoadedSources loaded) {
    List<String> terms =
        loaded.entries().stream()
            .filter(
                entry -> !entry.isOf(LoadKind.VECTORS) && !entry.name().equals(Build.SIMILARITY))
            .map(entry -> entry.fingerprints().toString())
            .sorted()
            .toList();
    List<String> text =
        files().map(file -> file.content().whole().toString()).distinct().sorted().toList();
    return Fingerprint.of(text, job.reading(), List.of(skipGram, terms));
  }

  private Stream<SourceFile> files() {
    return sources.stream().flatMap(source -> source.files().stream());
  }

  @Override
  public void close() {
    corpus.close();
  }
}
