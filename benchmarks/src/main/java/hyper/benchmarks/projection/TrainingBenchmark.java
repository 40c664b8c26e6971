package hyper.benchmarks.projection;

import hyper.benchmarks.Benchmark;
import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Relation;
import hyper.core.languages.Languages;
import hyper.core.projection.Iteration;
import hyper.core.projection.Projection;
import hyper.core.settings.Settings;
import hyper.core.vectors.Kernels;
import hyper.core.work.Workers;
import hyper.loaders.console.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Times training on a generated graph in which every other tag is the term's class. */
@Command(
    name = "projection-training",
    description = "Time to train the projection at the size of Wang and He's data.")
public final class TrainingBenchmark extends Benchmark {
  private static final int SEEDS = 7_312;
  private static final int CANDIDATES = 78_080;
  private static final int CLASSES = 2_000;
  private static final int RUNS = 3;

  @Option(names = "--scale", description = "Times as many seeds and candidates (default: 1).")
  private int scale = 1;

  @Option(names = "--dimensions", description = "Of the vectors (default: 100).")
  private int dimensions = 100;

  private final Random random = new Random(1);

  @Override
  protected Table measure(Workers workers) {
    ArrayGraph graph = generate();
    Projection method = new Projection();
    Settings settings = Settings.of(Map.of("maxSeeds", SEEDS * scale), method.keys());
    Table table = new Table("run", "seeds", "candidates", "iterations", "added", "seconds");
    for (int run = 1; run <= RUNS; run++) {
      List<Iteration> rows = new ArrayList<>();
      long start = System.nanoTime();
      method.train(graph, settings, workers, rows::add);
      double seconds = Math.round((System.nanoTime() - start) / 1e7) / 100.0;
      int added = rows.stream().mapToInt(Iteration::selected).sum();
      table.add(
          run, rows.get(0).trainingPairs(), CANDIDATES * scale, rows.size() - 1, added, seconds);
    }
    return table;
  }

  private ArrayGraph generate() {
    ArrayGraph.Builder graph = ArrayGraph.builder(Languages.of("zh"));
    float[][] centres = new float[CLASSES][];
    int[] classes = new int[CLASSES];
    for (int c = 0; c < CLASSES; c++) {
      centres[c] = direction();
      classes[c] = graph.term("class" + c);
      graph.vector(classes[c], centres[c]);
    }
    for (int i = 0; i < (SEEDS + CANDIDATES / 2) * scale; i++) {
      int c = random.nextInt(CLASSES);
      float[] vector = direction();
      Kernels.axpy(1, centres[c], vector);
      int term = graph.term("term" + i);
      graph.vector(term, vector);
      if (i < SEEDS * scale) {
        graph.link(Relation.SEED, term, classes[c], 1);
      } else {
        graph.link(Relation.CATEGORY, term, classes[c], 1);
        graph.link(Relation.CATEGORY, term, classes[(c + 1) % CLASSES], 1);
        graph.evidence(term, classes[c], "is-a", 1 + random.nextInt(5));
      }
    }
    return graph.build();
  }

  private float[] direction() {
    float[] vector = new float[dimensions];
    for (int i = 0; i < dimensions; i++) {
      vector[i] = (float) random.nextGaussian();
    }
    return Kernels.normalize(vector);
  }
}
