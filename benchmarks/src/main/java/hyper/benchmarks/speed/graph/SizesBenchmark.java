package hyper.benchmarks.speed.graph;

import hyper.benchmarks.Benchmark;
import hyper.benchmarks.catalogue.MadeListings;
import hyper.benchmarks.speed.Child;
import hyper.benchmarks.speed.text.TopicVectors;
import hyper.core.work.Workers;
import hyper.loaders.console.Table;
import hyper.readers.Tally;
import hyper.readers.catalogue.TreeFile;
import hyper.readers.table.TableOptions;
import hyper.training.DataFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.neo4j.io.fs.FileUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Times each procedure over Bolt, each command with its start-up, and the page, by size. */
@Command(
    name = "sizes",
    description = "The seconds of every procedure, command and page action, by size.")
public final class SizesBenchmark extends Benchmark {
  /** For so many terms there is one vector, one product with a text, and one listing. */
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
      children(null)
      search($class)
      term($class)
      history($term)
      review({mode: 'all', context: true, limit: 1})
      arrange([$term, $class, $other], {lang: 'ja'})
      score([[$term, $class]])
      suggest([$term])
      explain($term, $class)
      hypernyms($term)
      hyponyms($class)
      reject($term, $class)
      accept($term, $class)
      undo($term, $class)
      decide([[$term, $class, 'accept']])
      move($term, $class, $other)
      merge($term, $other)
      decisions()
      load.decisions([[$other, $class, true]], {lang: 'ja'})
      load.vectors($vectors, {lang: 'ja'})
      similarity()
      projection.train()
      configure('shop', {lang: 'ja', termLabel: 'Product', textProperty: 'text'})
      mine({profile: 'shop'})
      remove('shop')
      rollback(1)
      source.drop('hyper.similarity')
      source.begin('more', {lang: 'ja'})
      load.terms($pairs, {load: $load})
      load.categories($pairs, {load: $load})
      load.linkLabels($pairs, {load: $load})
      load.coHyponyms($pairs, {load: $load})
      load.taxonomy($pairs, {load: $load})
      source.abort($load)
      source.list()
      source.loads()
      keys({lang: 'ja'})
      lexicon({lang: 'ja'})
      profiles()
      init()
      help()
      load.products($listings, {lang: 'ja'})
      load.tree($tree, {lang: 'ja'})
      extract({force: true})
      products()
      classify(['電気ケトル 0.8L ブラック'])
      proposals()
      tags()
      catalogue()""";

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
      Table.Row pair;
      try (Server server = new Server(folder.resolve("graph"))) {
        pair = calls(server, SyntheticGraph.likeThePapers(terms), folder);
      }
      if (commands) {
        commands(folder, terms / TERMS_AN_ARTICLE);
        new PageActions(this::note)
            .time(folder.resolve("graph"), pair.text("term"), pair.text("class"));
      }
    } finally {
      FileUtils.deleteDirectory(folder);
    }
  }

  /** Gives the terms that the calls were about. */
  private Table.Row calls(Server server, SyntheticGraph graph, Path folder) throws IOException {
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
    Map<String, Object> values = new HashMap<>(catalogue(some.size()));
    pair.columns().forEach(column -> values.put(column, pair.text(column)));
    values.put("pairs", some.stream().map(row -> row.subList(0, 2)).toList());
    values.put(
        "vectors",
        IntStream.range(0, vectors.length)
            .mapToObj(term -> List.of(graph.name(term), vectors[term]))
            .toList());
    Set<String> names = new HashSet<>();
    for (String call : CALLS.lines().toList()) {
      Map<String, Object> parameters = new HashMap<>(values);
      parameters.keySet().removeIf(name -> !call.contains("$" + name));
      String name = "hyper." + call.substring(0, call.indexOf('('));
      long start = System.nanoTime();
      if (name.endsWith("begin")) {
        values.put("load", server.query("CALL hyper." + call).first().integer("load"));
      } else {
        server.drain("CALL hyper." + call, parameters);
      }
      note(names.add(name) ? name : name + ", again", (System.nanoTime() - start) / 1e9);
    }
    return pair;
  }

  /** The rows of so many listings, and of Google's tree of categories. */
  private static Map<String, Object> catalogue(int size) {
    DataFolder data = DataFolder.fromEnvironment();
    MadeListings made = new MadeListings(data.file("ja/products.tsv.gz"));
    List<List<?>> tree = new ArrayList<>();
    TreeFile.open(data.file("ja/google-tree.tsv.gz"), "ja", TableOptions.DEFAULTS, new Tally())
        .forEach(row -> tree.add(row.cells()));
    return Map.of(
        "tree",
        tree,
        "listings",
        IntStream.range(0, size).mapToObj(i -> List.of("M" + i, made.title(i))).toList());
  }

  private void commands(Path folder, int articles) throws IOException {
    String graph = "--db=" + folder.resolve("graph");
    command("--help");
    command("demo");
    command("query", graph, "MATCH (term:Term) RETURN term.name LIMIT 5");
    command("tree", graph);
    command("export", graph, "--output=" + folder.resolve("taxonomy.ttl"));
    command("export --products", graph, "--output=" + folder.resolve("products.csv"));
    command("report", graph, "--output=" + folder.resolve("report.html"));
    command("evaluate", graph, "--lang=ja", folder.resolve("gold.tsv").toString());
    command("extract", graph);

    String text = DataFolder.fromEnvironment().folder().resolve("ja/articles.jsonl.gz").toString();
    String limit = "--limit=" + articles;
    String loaded = "--db=" + folder.resolve("loaded");
    command("load text", loaded, "--lang=ja", limit, text);
    command("embed", loaded, "--lang=ja", limit, text);
    command("build", "--db=" + folder.resolve("built"), "--lang=ja", limit, text);
  }

  private void command(String name, String... options) throws IOException {
    List<String> arguments = Stream.concat(Stream.of(name.split(" ")), Stream.of(options)).toList();
    note("hyper " + name, Child.hyper(Map.of(), arguments).cost().seconds());
  }

  private void note(String call, double taken) {
    System.err.printf(Locale.ROOT, "%s: %.2f s%n", call, taken);
    seconds
        .computeIfAbsent(call, first -> new ArrayList<>(List.of(call)))
        .add(Math.round(taken * 100) / 100.0);
  }
}
