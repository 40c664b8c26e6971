package hyper.benchmarks.speed.graph;

import hyper.benchmarks.Benchmark;
import hyper.benchmarks.speed.Child;
import hyper.benchmarks.speed.text.TopicVectors;
import hyper.core.work.Workers;
import hyper.loaders.console.Table;
import hyper.training.DataFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.neo4j.io.fs.FileUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Times each procedure over Bolt, and each command with its start-up, on graphs of some sizes. */
@Command(name = "sizes", description = "The seconds of every procedure and command, by size.")
public final class SizesBenchmark extends Benchmark {
  /** For so many terms there is one vector, and one product with a text. */
  private static final int TERMS_A_VECTOR = 5;

  private static final int TERMS_AN_ARTICLE = 30;

  /** In order, since most need what an earlier one wrote. Each follows "CALL hyper.". */
  private static final String CALLS =
      """
      extract.estimate()
      propagate()
      extract.stream()
      extract()
      closure()
      closure.stream()
      taxonomy()
      changes(1)
      status()
      review()
      score([[$term, $class]])
      suggest([$term])
      explain($term, $class)
      hypernyms($term)
      hyponyms($class)
      reject($term, $class)
      accept($term, $class)
      undo($term, $class)
      merge($term, $other)
      decisions()
      load.vectors($vectors, {lang: 'ja'})
      similarity()
      projection.train()
      configure('shop', {lang: 'ja', termLabel: 'Product', textProperty: 'text'})
      mine({profile: 'shop'})
      remove('shop')
      rollback(1)
      source.drop('hyper.similarity')""";

  private static final String PAIR =
      """
      MATCH (term)-[:EVIDENCE]->(class) WITH term, class ORDER BY term.name DESC LIMIT 1
      MATCH (term)-[:SIMILAR]-(other)
      RETURN term.name AS term, class.name AS class, min(other.name) AS other""";

  private static final String PRODUCTS =
      """
      UNWIND $rows AS row CREATE (:Product {name: row[0],
        text: row[0] + 'は' + row[1] + 'の一種である。' + row[0] + 'などの' + row[1] + 'が多い。'})""";

  @Option(names = "--terms", split = ",", description = "The sizes (default: 1300,13000,130000).")
  private List<Integer> sizes = List.of(1_300, 13_000, 130_000);

  private final Map<String, List<Object>> seconds = new LinkedHashMap<>();

  @Override
  protected Table measure(Workers workers) {
    try {
      measure(sizes.get(0), false);
      seconds.clear();
      for (int terms : sizes) {
        measure(terms, true);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Table table = new Table();
    table.columns(Stream.concat(Stream.of("call"), sizes.stream().map(String::valueOf)).toList());
    seconds.values().forEach(row -> table.add(row.toArray()));
    return table;
  }

  private void measure(int terms, boolean commands) throws IOException {
    Path folder = Files.createTempDirectory("hyper-sizes");
    try {
      try (Server server = new Server(folder.resolve("graph"))) {
        calls(server, SyntheticGraph.likeThePapers(terms), folder);
        server.query("CALL hyper.extract({force: true})");
      }
      if (commands) {
        commands(folder, terms / TERMS_AN_ARTICLE);
      }
    } finally {
      FileUtils.deleteDirectory(folder);
    }
  }

  private void calls(Server server, SyntheticGraph graph, Path folder) throws IOException {
    Path evidence = SyntheticGraph.write(folder.resolve("evidence.tsv"), graph::evidence);
    Path similarity = SyntheticGraph.write(folder.resolve("similarity.tsv"), graph::similarity);
    note("hyper load evidence --uri", server.load("evidence", evidence).seconds());
    note("hyper load similarity --uri", server.load("similarity", similarity).seconds());
    List<List<Object>> pairs = new ArrayList<>();
    graph.evidence(pairs::add);
    List<List<Object>> some = pairs.subList(0, graph.size() / TERMS_A_VECTOR);
    server.inBatches(PRODUCTS, some::forEach);
    Files.write(
        folder.resolve("gold.tsv"),
        Stream.concat(
                Stream.of("term\taccepted"),
                some.stream().limit(200).map(pair -> pair.get(0) + "\t" + pair.get(1)))
            .toList());
    float[][] vectors = TopicVectors.of(some.size());
    Table.Row pair = server.query(PAIR).first();
    Map<String, Object> parameters = new HashMap<>();
    pair.columns().forEach(column -> parameters.put(column, pair.text(column)));
    for (String call : CALLS.lines().toList()) {
      parameters.put(
          "vectors",
          call.contains("$vectors")
              ? IntStream.range(0, vectors.length)
                  .mapToObj(term -> List.of(graph.name(term), vectors[term]))
                  .toList()
              : List.of());
      long start = System.nanoTime();
      server.drain("CALL hyper." + call, parameters);
      note("hyper." + call.substring(0, call.indexOf('(')), (System.nanoTime() - start) / 1e9);
    }
  }

  private void commands(Path folder, int articles) throws IOException {
    String graph = "--db=" + folder.resolve("graph");
    command("--help");
    command("demo");
    command("query", graph, "MATCH (term:Term) RETURN term.name LIMIT 5");
    command("tree", graph);
    command("export", graph, "--output=" + folder.resolve("taxonomy.ttl"));
    command("evaluate", graph, "--lang=ja", folder.resolve("gold.tsv").toString());
    command("extract", graph);
    String text = DataFolder.fromEnvironment().folder().resolve("ja/articles.jsonl.gz").toString();
    String limit = "--limit=" + articles;
    String loaded = "--db=" + folder.resolve("loaded");
    command("load", "text", loaded, "--lang=ja", limit, text);
    command("embed", loaded, "--lang=ja", limit, text);
    command("build", "--db=" + folder.resolve("built"), "--lang=ja", limit, text);
  }

  private void command(String... arguments) throws IOException {
    note("hyper " + arguments[0], Child.hyper(Map.of(), List.of(arguments)).cost().seconds());
  }

  private void note(String call, double taken) {
    System.err.printf(Locale.ROOT, "%s: %.2f s%n", call, taken);
    seconds
        .computeIfAbsent(call, first -> new ArrayList<>(List.of(call)))
        .add(Math.round(taken * 100) / 100.0);
  }
}
