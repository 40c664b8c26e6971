package hyper.benchmarks.speed.graph;

import com.carrotsearch.hppc.IntHashSet;
import hyper.benchmarks.speed.Cost;
import hyper.benchmarks.speed.Race;
import hyper.benchmarks.speed.Result;
import hyper.benchmarks.speed.text.TopicVectors;
import hyper.core.graph.ArrayGraph;
import hyper.core.vectors.Kernels;
import hyper.core.vectors.neighbours.Neighbours;
import hyper.core.work.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * The 20 nearest neighbours of each of 100,000 embeddings that are in the graph, unwritten. The
 * index answers a sample of the terms on all threads, and that time is scaled up.
 */
public final class VectorIndexRace implements Race {
  private static final int TERMS = 100_000;
  private static final int QUERIES = 4_000;
  private static final int CHECKED = 200;
  private static final int K = 20;
  private static final double LEAST_RECALL = 0.95;

  private static final String INDEX =
      """
      CREATE VECTOR INDEX embeddings FOR (term:Term) ON term.embedding
      OPTIONS {indexConfig: {`vector.similarity_function`: 'cosine'}}""";

  private static final String NEAREST =
      """
      UNWIND $terms AS number
      MATCH (term:Term {lang: 'ja', key: toString(number)})
      CALL db.index.vector.queryNodes('embeddings', $k + 1, term.embedding) YIELD node
      RETURN number, collect(toInteger(node.key)) AS nearest""";

  @Override
  public List<Result> run(Path scratch, int threads) throws IOException {
    float[][] vectors = TopicVectors.of(TERMS);
    Workers workers = Workers.of(threads);
    try (Server server = new Server(scratch)) {
      server.inBatches(
          "CALL hyper.load.vectors($rows, {lang: 'ja'})",
          rows -> IntStream.range(0, TERMS).forEach(i -> rows.accept(List.of("" + i, vectors[i]))));
      Map<Integer, int[]> found = new HashMap<>();
      Cost ours = Meter.of(() -> search(server.read(), workers, found));
      Cost index =
          Meter.of(
              () -> {
                server.query(INDEX);
                server.query("CALL db.awaitIndexes(3600)");
              });
      Map<Integer, int[]> answers = new ConcurrentHashMap<>();
      ask(server, workers, QUERIES, answers);
      Cost sample = Meter.of(() -> ask(server, workers, 0, answers));
      Cost queries = new Cost(sample.seconds() * TERMS / QUERIES, sample.peakBytes());
      double recall = recall(vectors, found);
      String check =
          String.format(
              Locale.ROOT, "recall %.3f, the peer's %.3f", recall, recall(vectors, answers));
      return List.of(
          new Result(
              "neighbours in the graph",
              "Neo4j's vector index",
              ours,
              index.then(queries),
              recall >= LEAST_RECALL,
              check));
    }
  }

  private static void search(ArrayGraph graph, Workers workers, Map<Integer, int[]> found) {
    float[][] read = new float[TERMS][];
    Arrays.setAll(read, i -> graph.vector(graph.find("" + i)));
    int[][] ids = Neighbours.of(read, K, 1, workers).ids();
    IntStream.range(0, CHECKED).forEach(term -> found.put(term, ids[term]));
  }

  private static void ask(Server server, Workers workers, int first, Map<Integer, int[]> answers) {
    int share = QUERIES / workers.concurrency();
    workers.forEach(
        workers.concurrency(),
        part -> {
          List<Integer> terms =
              IntStream.range(first + part * share, first + (part + 1) * share).boxed().toList();
          for (var row : server.query(NEAREST, Map.of("terms", terms, "k", K)).rows()) {
            answers.put(
                (int) row.integer("number"),
                row.list("nearest").stream().mapToInt(id -> ((Number) id).intValue()).toArray());
          }
        });
  }

  private static double recall(float[][] vectors, Map<Integer, int[]> answers) {
    long shared = 0;
    for (int term = 0; term < CHECKED; term++) {
      float[] cosines = Kernels.times(vectors, vectors[term]);
      IntHashSet answer = IntHashSet.from(Objects.requireNonNull(answers.get(term)));
      shared +=
          IntStream.range(0, TERMS)
              .boxed()
              .sorted(Comparator.comparingDouble(other -> -cosines[other]))
              .skip(1)
              .limit(K)
              .filter(answer::contains)
              .count();
    }
    return (double) shared / CHECKED / K;
  }
}
