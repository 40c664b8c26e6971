package hyper.benchmarks.speed.graph;

import hyper.benchmarks.speed.Cost;
import hyper.benchmarks.speed.Race;
import hyper.benchmarks.speed.Result;
import hyper.core.graph.Links;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Closure;
import hyper.core.taxonomy.IsA;
import hyper.core.work.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;

/**
 * The closure of 200,000 edges without cycles, counted and not written. The peer only finds the
 * pairs; Hyper also finds each one's best path, with its score and depth.
 */
public final class ClosureRace implements Race {
  private static final int TERMS = 100_000;

  /** A term's two classes are among the first so-manieth of the terms before it. */
  private static final int FAN = 3;

  private static final String PEER =
      """
      MATCH (term:Term)
      CALL (term) { MATCH (term)-[:ISA*]->(above) RETURN count(DISTINCT above) AS ancestors }
      RETURN sum(ancestors) AS pairs""";

  private static final String STREAM =
      "CALL hyper.closure.stream({concurrency: $threads}) YIELD depth RETURN count(*) AS pairs";

  @Override
  public List<Result> run(Path scratch, int threads) throws IOException {
    List<IsA> direct = edges();
    try (Server server = new Server(scratch)) {
      server.inBatches(
          "CALL hyper.load.taxonomy($rows, {lang: 'ja'})",
          rows ->
              direct.forEach(
                  edge -> rows.accept(List.of("t" + edge.hyponym(), "t" + edge.hypernym()))));
      AtomicLong pairs = new AtomicLong();
      Cost peer = Meter.warm(() -> pairs.set(server.query(PEER).first().integer("pairs")));
      AtomicLong streamed = new AtomicLong();
      Cost call =
          Meter.warm(
              () ->
                  streamed.set(
                      server.query(STREAM, Map.of("threads", threads)).first().integer("pairs")));
      AtomicLong computed = new AtomicLong();
      Cost arrays = Meter.warm(() -> computed.set(count(direct, Workers.of(threads))));
      long indirect = pairs.get() - direct.size();
      return List.of(
          result("closure, on arrays", arrays, peer, computed.get(), indirect),
          result("closure, read and streamed", call, peer, streamed.get(), indirect));
    }
  }

  private static List<IsA> edges() {
    SplittableRandom random = new SplittableRandom(1);
    List<IsA> edges = new ArrayList<>();
    for (int term = 2 * FAN; term < TERMS; term++) {
      for (int above : random.ints(0, term / FAN).distinct().limit(2).toArray()) {
        edges.add(new IsA(term, above, 1, 1, IsA.Kind.SUBCLASS, true));
      }
    }
    return edges;
  }

  private static long count(List<IsA> direct, Workers workers) {
    IntFunction<List<IsA>> closure = Closure.byTerm(direct, term -> Links.NONE, Settings.DEFAULTS);
    return workers.map(TERMS, term -> closure.apply(term).size()).stream()
        .mapToLong(Integer::longValue)
        .sum();
  }

  private static Result result(String work, Cost ours, Cost peer, long found, long expected) {
    String check = String.format(Locale.ROOT, "%,d of %,d indirect pairs", found, expected);
    return new Result(work, "Cypher * with DISTINCT", ours, peer, found == expected, check);
  }
}
