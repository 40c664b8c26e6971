package hyper.benchmarks.speed.text;

import hyper.core.languages.Languages;
import hyper.core.text.Language;
import hyper.core.vectors.Kernels;
import hyper.readers.Input;
import hyper.readers.Tally;
import hyper.readers.vectors.VectorFiles;
import hyper.training.DataFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * How well two sets of vectors order the Japanese word pairs that people rated, by Spearman's
 * correlation over the pairs that both sets have.
 */
record Ratings(double ours, double theirs, int pairs) {
  /** Two trainings with one tool differ by about this much. */
  private static final double CHANCE = 0.02;

  private record Pair(String one, String other, double rating) {
    boolean isIn(Map<String, float[]> units) {
      return units.containsKey(one) && units.containsKey(other);
    }

    double cosine(Map<String, float[]> units) {
      return Kernels.dot(
          units.getOrDefault(one, new float[0]), units.getOrDefault(other, new float[0]));
    }
  }

  static Ratings of(Map<String, float[]> ours, Map<String, float[]> theirs) throws IOException {
    Language ja = Languages.of("ja");
    Path file = DataFolder.fromEnvironment().folder().resolve("ja/word-similarity.csv");
    List<Pair> pairs =
        Files.readAllLines(file).stream()
            .skip(1)
            .map(line -> line.split(",", -1))
            .map(row -> new Pair(ja.key(row[0]), ja.key(row[1]), Double.parseDouble(row[2])))
            .filter(pair -> pair.isIn(ours) && pair.isIn(theirs))
            .toList();
    float[] people = ranks(pairs, Pair::rating);
    return new Ratings(
        Kernels.dot(people, ranks(pairs, pair -> pair.cosine(ours))),
        Kernels.dot(people, ranks(pairs, pair -> pair.cosine(theirs))),
        pairs.size());
  }

  /** The unit vectors of a word2vec file, in which a word has "_" for each space. */
  static Map<String, float[]> read(Path file) {
    Map<String, float[]> units = new HashMap<>();
    VectorFiles.open(Input.of(file), new Tally())
        .forEach(row -> units.put(row.word(), Kernels.normalize(row.vector())));
    return units;
  }

  /** Mean ranks, centred and of unit length, so that a dot product is their correlation. */
  private static float[] ranks(List<Pair> pairs, ToDoubleFunction<Pair> measure) {
    double[] values = pairs.stream().mapToDouble(measure).toArray();
    float[] ranks = new float[values.length];
    for (int i = 0; i < values.length; i++) {
      double own = values[i];
      ranks[i] = (float) Arrays.stream(values).map(value -> Math.signum(own - value)).sum();
    }
    return Kernels.normalize(ranks);
  }

  boolean isNoWorse() {
    return ours >= theirs - CHANCE;
  }

  String summary() {
    return String.format(Locale.ROOT, "Spearman %.3f to %.3f, on %d pairs", ours, theirs, pairs);
  }
}
