package hyper.benchmarks.speed.text;

import hyper.benchmarks.Benchmark;
import hyper.core.languages.Languages;
import hyper.core.text.Document;
import hyper.core.text.Language;
import hyper.core.vectors.skipgram.Corpus;
import hyper.core.vectors.skipgram.SkipGram;
import hyper.core.vectors.skipgram.TermKeys;
import hyper.core.vectors.skipgram.WordVectors;
import hyper.core.work.Workers;
import hyper.loaders.console.Table;
import hyper.loaders.mining.DryRun;
import hyper.readers.Input;
import hyper.training.DataFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.neo4j.io.fs.FileUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What a build does with much text, short of the database. HYPER_HEAP sets its heap. */
@Command(name = "large-text", description = "Mining and embedding of generated Japanese text.")
public final class LargeTextBenchmark extends Benchmark {
  private static final Language JA = Languages.of("ja");

  @Option(names = "--megabytes", description = "The size of the text (default: 2000).")
  private long megabytes = 2000;

  private final Table table = new Table("step", "seconds", "MB/s", "heap MB at its end", "result");
  private long start;

  @Override
  protected Table measure(Workers workers) {
    try {
      Path scratch = Files.createTempDirectory("hyper-text");
      try {
        Path file = scratch.resolve("text.jsonl");
        DryRun loader = new DryRun(JA, workers.concurrency(), scratch);
        generate(loader, file);
        try (Corpus corpus = new Corpus(JA, scratch)) {
          embed(corpus, mine(loader, file, corpus), workers);
        }
      } finally {
        FileUtils.deleteDirectory(scratch);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return table;
  }

  private void generate(DryRun loader, Path file) throws IOException {
    List<Document> documents = Collections.synchronizedList(new ArrayList<>());
    loader.read(DataFolder.fromEnvironment().corpus(JA), documents::add);
    new VariedText(documents).write(file, megabytes * 1_000_000);
  }

  private TermKeys mine(DryRun loader, Path file, Corpus corpus) {
    GraphTerms terms = new GraphTerms(JA);
    AtomicLong totals = new AtomicLong();
    start = System.nanoTime();
    loader.mine(
        List.of(Input.of(file)),
        document -> corpus.add(document.text()),
        total -> {
          if (totals.getAndIncrement() == 0) {
            ended("read, mine, segment", "");
          }
          terms.add(total);
        });
    ended("add up", totals + " findings of " + terms.keys().size() + " terms");
    return terms.keys();
  }

  private void embed(Corpus corpus, TermKeys terms, Workers workers) {
    AtomicBoolean begun = new AtomicBoolean();
    WordVectors vectors =
        SkipGram.DEFAULTS
            .withEpochs(1)
            .train(
                corpus,
                terms,
                workers,
                share -> {
                  if (!begun.getAndSet(true)) {
                    ended("vocabulary", "");
                  }
                });
    ended("one epoch", vectors.entries().size() + " vectors");
  }

  private void ended(String step, String result) {
    double seconds = Peers.secondsSince(start);
    ManagementFactory.getMemoryMXBean().gc();
    long live = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20;
    String rate = String.format(Locale.ROOT, "%.1f", megabytes / seconds);
    table.add(step, Math.round(seconds), rate, live, result);
    System.err.println("Done: " + step + " in " + Math.round(seconds) + " s");
    start = System.nanoTime();
  }
}
