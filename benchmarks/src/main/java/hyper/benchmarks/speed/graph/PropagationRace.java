package hyper.benchmarks.speed.graph;

import hyper.benchmarks.speed.Child;
import hyper.benchmarks.speed.Cost;
import hyper.benchmarks.speed.Race;
import hyper.benchmarks.speed.Result;
import hyper.loaders.console.Table;
import hyper.loaders.database.Database;
import hyper.training.GraphFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Loads 100,000 terms and 1.5 million edges, propagates, and writes the edges, by Cypher and by
 * Hyper. Each side has its own database, and first runs on a twentieth of the size to warm up.
 */
public final class PropagationRace implements Race {
  private static final int TERMS = 100_000;
  private static final int WARM_UP = TERMS / 20;
  private static final int LARGE_BATCH = 100_000;
  private static final double TOLERANCE = 1e-4;

  /** Cycles and edges that a path gives, which Hyper leaves out, are fewer than this share. */
  private static final double MOST_LEFT_OUT = 0.1;

  private static final String KEYS = "topK: 5, firstSentenceCount: 1, concurrency: $threads";
  private static final String TOTAL =
      " RETURN count(*) AS rows, sum(weight * size(term + hypernym)) AS sum";
  private static final String LOADED =
      """
      MATCH (a:Term)-[r:EVIDENCE|SIMILAR]->(b)
      RETURN count(r) AS rows, sum(size(a.name + b.name) * coalesce(r.similarity, r.counts[0])) AS sum""";

  /** One side's costs and results. */
  private static final class Side {
    private final List<Cost> costs = new ArrayList<>();
    private final Table loaded = new Table();
    private final Table weights = new Table();
    private final Map<String, Double> edges = new HashMap<>();

    void readEdges(Server server) {
      server
          .query("MATCH (a)-[r:ISA]->(b) RETURN a.name + ' ' + b.name AS pair, r.score AS score")
          .rows()
          .forEach(row -> edges.put(row.text("pair"), row.number("score")));
    }
  }

  @Override
  public List<Result> run(Path scratch, int threads) throws IOException {
    hyper(scratch.resolve("warm-hyper"), WARM_UP, threads);
    cypher(scratch.resolve("warm-cypher"), WARM_UP);
    Side ours = hyper(scratch.resolve("hyper"), TERMS, threads);
    Side theirs = cypher(scratch.resolve("cypher"), TERMS);
    return List.of(
        totals("load over Bolt", "UNWIND + MERGE", 0, ours, theirs),
        totals(
            "load over Bolt, from memory",
            "UNWIND + MERGE",
            0,
            called(scratch.resolve("called")),
            theirs),
        totals(
            "load into a new embedded database",
            "UNWIND + MERGE",
            0,
            embedded(scratch.resolve("hyper")),
            theirs),
        totals("propagation, streamed", "per-term Cypher", 1, ours, theirs),
        edges("extraction, first run", 2, ours, theirs),
        edges("extraction, unchanged", 3, ours, theirs));
  }

  private static SyntheticGraph graph(int terms) {
    return new SyntheticGraph(terms, 5L * terms, 10L * terms);
  }

  private static Side hyper(Path folder, int terms, int threads) throws IOException {
    Side side = new Side();
    try (Server server = new Server(folder)) {
      SyntheticGraph graph = graph(terms);
      Path evidence = SyntheticGraph.write(folder.resolve("evidence.tsv"), graph::evidence);
      Path similarity = SyntheticGraph.write(folder.resolve("similarity.tsv"), graph::similarity);
      long[] command = {0};
      Cost load =
          Meter.of(
              () ->
                  command[0] =
                      server
                          .load("evidence", evidence)
                          .then(server.load("similarity", similarity))
                          .peakBytes());
      side.costs.add(new Cost(load.seconds(), load.peakBytes() + command[0]));
      server.query(LOADED).sendTo(side.loaded);
      Map<String, Integer> parameters = Map.of("threads", threads);
      String propagate = "CALL hyper.propagate({" + KEYS + "}) YIELD term, hypernym, weight";
      side.costs.add(Meter.warm(() -> server.query(propagate + TOTAL, parameters)));
      server.query(propagate + TOTAL, parameters).sendTo(side.weights);
      String extract =
          "CALL hyper.extract({method: 'propagation', minScore: 0.1, closure: false, "
              + KEYS
              + "})";
      side.costs.add(Meter.of(() -> server.query(extract, parameters)));
      side.costs.add(Meter.warm(() -> server.query(extract, parameters)));
      side.readEdges(server);
    }
    return side;
  }

  /** Loads as a program does that has the rows in memory, as the peer has. */
  private static Side called(Path folder) throws IOException {
    Side side = new Side();
    try (Server server = new Server(folder)) {
      SyntheticGraph graph = graph(TERMS);
      side.costs.add(
          Meter.of(
              () -> {
                long load =
                    server
                        .query("CALL hyper.source.begin('rows', {lang: 'ja'})")
                        .first()
                        .integer("load");
                String call = "CALL hyper.load.%s($rows, {load: %d, inTransactions: true})";
                server.inBatches(call.formatted("evidence", load), LARGE_BATCH, graph::evidence);
                server.inBatches(
                    call.formatted("similarity", load), LARGE_BATCH, graph::similarity);
                server.query("CALL hyper.source.commit($load)", Map.of("load", load));
              }));
      server.query(LOADED).sendTo(side.loaded);
    }
    return side;
  }

  /** Loads the files that were written for the server. Only a first load can go in bulk. */
  private static Side embedded(Path files) throws IOException {
    Side side = new Side();
    Path graph = files.resolve("embedded");
    side.costs.add(load("similarity", files, graph).then(load("evidence", files, graph)));
    try (Database database = GraphFolder.open(graph)) {
      database.stream(LOADED, Map.of(), side.loaded);
    }
    return side;
  }

  private static Cost load(String kind, Path files, Path graph) throws IOException {
    return Child.hyper(
            Map.of(),
            List.of(
                "load",
                kind,
                "--lang=ja",
                "--db=" + graph,
                files.resolve(kind + ".tsv").toString()))
        .cost();
  }

  private static Side cypher(Path folder, int terms) throws IOException {
    Side side = new Side();
    try (Server server = new Server(folder)) {
      SyntheticGraph graph = graph(terms);
      side.costs.add(
          Meter.of(
              () -> {
                server.inBatches(CypherPeer.EVIDENCE, graph::evidence);
                server.inBatches(CypherPeer.SIMILARITY, graph::similarity);
              }));
      server.query(LOADED).sendTo(side.loaded);
      Cost own = Meter.of(() -> server.query(CypherPeer.OWN_WEIGHTS));
      side.costs.add(
          own.then(
              Meter.of(() -> server.query(CypherPeer.PROPAGATE + TOTAL).sendTo(side.weights))));
      side.costs.add(own.then(Meter.of(() -> server.query(CypherPeer.EXTRACT))));
      side.costs.add(
          Meter.of(
              () -> {
                server.query(CypherPeer.OWN_WEIGHTS);
                server.query(CypherPeer.EXTRACT);
              }));
      side.readEdges(server);
    }
    return side;
  }

  private static Result totals(String work, String peer, int step, Side ours, Side theirs) {
    Table.Row one = (step == 0 ? ours.loaded : ours.weights).first();
    Table.Row other = (step == 0 ? theirs.loaded : theirs.weights).first();
    boolean agree =
        one.integer("rows") == other.integer("rows")
            && near(one.number("sum"), other.number("sum"));
    String check =
        String.format(
            Locale.ROOT, "%,d rows, %s checksum", one.integer("rows"), agree ? "same" : "other");
    return new Result(work, peer, ours.costs.get(step), theirs.costs.get(step), agree, check);
  }

  /** Rounding decides a few pairs at the limit, or in fifth place. */
  private static Result edges(String work, int step, Side ours, Side theirs) {
    long same =
        ours.edges.entrySet().stream()
            .filter(edge -> near(edge.getValue(), theirs.edges.getOrDefault(edge.getKey(), 0.0)))
            .count();
    boolean agree =
        near((double) same, ours.edges.size()) && same >= (1 - MOST_LEFT_OUT) * theirs.edges.size();
    String check =
        String.format(
            Locale.ROOT,
            "%,d of Hyper's %,d edges are among the peer's %,d",
            same,
            ours.edges.size(),
            theirs.edges.size());
    return new Result(
        work, "that Cypher with MERGE", ours.costs.get(step), theirs.costs.get(step), agree, check);
  }

  private static boolean near(double one, double other) {
    return Math.abs(one - other) <= TOLERANCE * Math.abs(other);
  }
}
