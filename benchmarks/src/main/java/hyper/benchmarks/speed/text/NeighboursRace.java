package hyper.benchmarks.speed.text;

import hyper.benchmarks.speed.Child;
import hyper.benchmarks.speed.Race;
import hyper.benchmarks.speed.Result;
import hyper.core.vectors.neighbours.Neighbours;
import hyper.core.work.Workers;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * The 20 nearest neighbours of every vector, index included, against the exact search of faiss.
 *
 * @param queries how many of the vectors faiss searches for; its time is scaled up to all of them
 * @param plain whether Hyper also runs as in a stock Neo4j server, without the Vector API
 */
public record NeighboursRace(int count, int queries, boolean plain) implements Race {
  public static final Race STANDARD = new NeighboursRace(100_000, 100_000, true);
  public static final Race MILLION = new NeighboursRace(1_000_000, 4096, false);

  private static final int K = 20;
  private static final double LEAST_RECALL = 0.95;

  @Override
  public List<Result> run(Path scratch, int threads) throws IOException {
    Peers peers = new Peers();
    Path vectors = scratch.resolve("vectors");
    Path truth = scratch.resolve("truth");
    try (OutputStream out = Files.newOutputStream(vectors)) {
      ByteBuffer row = ByteBuffer.allocate(TopicVectors.DIMENSIONS * Float.BYTES);
      for (float[] vector : TopicVectors.of(count)) {
        row.asFloatBuffer().put(vector);
        out.write(row.array());
      }
    }
    Child theirs =
        peers.python("neighbours.py", vectors, truth, threads, TopicVectors.DIMENSIONS, queries, K);
    List<Result> results = new ArrayList<>();
    for (boolean simd : plain ? List.of(false, true) : List.of(true)) {
      List<String> flags = simd ? Peers.COMMAND : List.of();
      Child ours = Peers.java(flags, "2g", NeighboursRace.class, count, threads, truth);
      double recall = Double.parseDouble(Peers.line(ours, 1));
      results.add(
          new Result(
              "neighbours of " + count + (simd ? ", Vector API" : ", stock JVM"),
              queries < count ? "faiss, from " + queries + " queries" : "faiss",
              Peers.reported(ours),
              Peers.reported(theirs),
              recall >= LEAST_RECALL,
              String.format(Locale.ROOT, "recall %.3f", recall)));
    }
    return results;
  }

  /** Hyper's side. It prints its seconds, and then its recall. */
  public static void main(String[] arguments) throws IOException {
    float[][] vectors = TopicVectors.of(Integer.parseInt(arguments[0]));
    long start = System.nanoTime();
    Neighbours found = Neighbours.of(vectors, K, 1, Workers.of(Integer.parseInt(arguments[1])));
    System.out.println(Peers.secondsSince(start));
    IntBuffer truth = ByteBuffer.wrap(Files.readAllBytes(Path.of(arguments[2]))).asIntBuffer();
    int queries = truth.remaining() / (K + 1);
    long shared = 0;
    for (int query = 0; query < queries; query++) {
      int[] exact = new int[K + 1];
      truth.get(exact);
      Arrays.sort(exact);
      shared +=
          Arrays.stream(found.ids()[query])
              .filter(id -> Arrays.binarySearch(exact, id) >= 0)
              .count();
    }
    System.out.println((double) shared / queries / K);
  }
}
