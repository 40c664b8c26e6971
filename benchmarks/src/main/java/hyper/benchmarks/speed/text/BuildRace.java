package hyper.benchmarks.speed.text;

import hyper.benchmarks.speed.Child;
import hyper.benchmarks.speed.Cost;
import hyper.benchmarks.speed.Race;
import hyper.benchmarks.speed.Result;
import hyper.core.graph.ArrayGraph;
import hyper.core.languages.Languages;
import hyper.core.text.Language;
import hyper.core.vectors.skipgram.SkipGram;
import hyper.loaders.mining.DryRun;
import hyper.training.DataFolder;
import hyper.training.GraphFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * The command that builds the standard ja graph, from compressed files to a stored taxonomy,
 * against MeCab and then gensim. The peers get the text unpacked, free of markup, and cut into a
 * part for each core. The graph's two tables are loaded before the clock starts.
 */
public final class BuildRace implements Race {
  private static final Language JA = Languages.of("ja");
  private static final SkipGram SETTINGS = SkipGramRace.SETTINGS;

  /** One MeCab for each part, side by side. Its default buffer would cut long lines. */
  private static final String MECAB =
      """
      set -eo pipefail
      printf '%s\\0' "${@:2}" | xargs -0 -P $# -I {} mecab -Owakati -b 4000000 -o {}.words {}
      for part in "${@:2}"; do cat "$part.words"; done >"$1"
      """;

  @Override
  public List<Result> run(Path scratch, int threads) throws IOException {
    Peers peers = new Peers();
    DataFolder data = DataFolder.fromEnvironment();
    Path tokens = scratch.resolve("tokens.txt");
    Path vectors = scratch.resolve("gensim.bin");
    List<String> mecab = new ArrayList<>(List.of("bash", "-c", MECAB, "mecab", tokens.toString()));
    mecab.addAll(parts(data, scratch, threads));
    Cost segmenting = Child.run(mecab, Map.of()).cost();

    JaGraph graph = new JaGraph(Child.ROOT, scratch.resolve("ja"), threads);
    graph.loadTables();
    Child ours = graph.onText("build", "--epochs=" + SETTINGS.epochs());
    System.err.print(ours.output());

    Cost training = peers.gensim(tokens, vectors, SETTINGS, SETTINGS.minCount(), threads).cost();
    Ratings ratings =
        Ratings.of(vectors(GraphFolder.read(graph.folder(), JA)), Ratings.read(vectors));
    return List.of(
        new Result(
            "hyper build, ja",
            "MeCab, then gensim",
            ours.cost(),
            segmenting.then(training),
            ratings.isNoWorse(),
            ratings.summary()));
  }

  private static List<String> parts(DataFolder data, Path scratch, int count) throws IOException {
    Queue<String> texts = new ConcurrentLinkedQueue<>();
    new DryRun(JA, count, scratch).read(data.corpus(JA), document -> texts.add(document.text()));
    List<String> all = List.copyOf(texts);
    List<String> files = new ArrayList<>();
    for (int part = 0; part < count; part++) {
      List<String> share = new ArrayList<>();
      for (int i = part; i < all.size(); i += count) {
        share.add(all.get(i));
      }
      files.add(Files.write(scratch.resolve("text-" + part), share).toString());
    }
    return files;
  }

  private static Map<String, float[]> vectors(ArrayGraph graph) {
    Map<String, float[]> units = new HashMap<>();
    for (int term = 0; term < graph.size(); term++) {
      float[] vector = graph.vector(term);
      if (vector != null) {
        units.put(graph.key(term), vector);
      }
    }
    return units;
  }
}
