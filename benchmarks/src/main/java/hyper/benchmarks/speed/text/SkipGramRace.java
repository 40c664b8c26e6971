package hyper.benchmarks.speed.text;

import hyper.benchmarks.speed.Child;
import hyper.benchmarks.speed.Race;
import hyper.benchmarks.speed.Result;
import hyper.core.languages.Languages;
import hyper.core.text.Language;
import hyper.core.vectors.skipgram.Corpus;
import hyper.core.vectors.skipgram.SkipGram;
import hyper.core.vectors.skipgram.WordVectors;
import hyper.core.work.Workers;
import hyper.loaders.build.Embedding;
import hyper.loaders.mining.DryRun;
import hyper.readers.Tally;
import hyper.readers.table.TableKind;
import hyper.readers.table.Tables;
import hyper.training.DataFolder;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Skip-gram on the tokens of the standard ja graph, against gensim. Each side is timed from
 * segmented text to vectors, its vocabulary included. Both sets of vectors stay in
 * benchmarks/target/vectors, for {@link VectorsBenchmark}.
 */
public final class SkipGramRace implements Race {
  /** The defaults, with the epochs that they come to on the standard ja text. */
  static final SkipGram SETTINGS = SkipGram.DEFAULTS.withEpochs(9);

  @Override
  public List<Result> run(Path scratch, int threads) throws IOException {
    Peers peers = new Peers();
    Path kept = Files.createDirectories(Child.ROOT.resolve("benchmarks/target/vectors"));
    Path ourVectors = kept.resolve("hyper.vec");
    Path theirVectors = kept.resolve("gensim.bin");
    Path tokens = scratch.resolve("tokens.txt");
    Child ours =
        Peers.java(Peers.COMMAND, "1g", SkipGramRace.class, scratch, threads, tokens, ourVectors);
    // The tokens hold no word that is too rare.
    Child theirs = peers.gensim(tokens, theirVectors, SETTINGS, 1, threads);
    Ratings ratings = Ratings.of(Ratings.read(ourVectors), Ratings.read(theirVectors));
    return List.of(
        new Result(
            "skip-gram",
            "gensim",
            Peers.reported(ours),
            Peers.reported(theirs),
            ratings.isNoWorse(),
            ratings.summary()));
  }

  /** Hyper's side. It also writes the tokens for gensim. */
  public static void main(String[] arguments) throws IOException {
    Path scratch = Path.of(arguments[0]);
    Workers workers = Workers.of(Integer.parseInt(arguments[1]));
    Language ja = Languages.of("ja");
    DataFolder data = DataFolder.fromEnvironment();
    GraphTerms terms = new GraphTerms(ja);
    Tables.open(data.file("ja/link-labels.tsv.gz"), TableKind.LINK_LABELS, new Tally())
        .forEach(row -> terms.add(row.text("label"), row.text("target")));
    Tables.open(data.file("ja/similarity.tsv.gz"), TableKind.SIMILARITY, new Tally())
        .forEach(row -> terms.add(row.text("term"), row.text("other")));
    try (Corpus corpus = new Corpus(ja, scratch);
        PrintWriter tokens = new PrintWriter(arguments[2], StandardCharsets.UTF_8)) {
      new DryRun(ja, workers.concurrency(), scratch)
          .mine(data.corpus(ja), document -> corpus.add(document.text()), terms::add);
      long start = System.nanoTime();
      WordVectors vectors = SETTINGS.train(corpus, terms.keys(), workers, share -> {});
      System.out.println(Peers.secondsSince(start));
      Embedding.write(vectors.useful(), Path.of(arguments[3]));
      SETTINGS.tokenize(
          corpus,
          terms.keys(),
          workers,
          line -> tokens.println(String.join("\t", line).replace(' ', '_').replace('\t', ' ')));
    }
  }
}
