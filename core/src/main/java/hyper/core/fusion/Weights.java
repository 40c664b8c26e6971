package hyper.core.fusion;

import hyper.core.WordList;
import hyper.core.fusion.learning.Coefficients;
import hyper.core.fusion.learning.Feature;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * One language's shipped coefficients, which are the same for every graph.
 *
 * @param first those that give first-stage scores, from a pair's own signals
 * @param second those that give scores, from all signals
 * @param kinds those that tell an instance from a subclass
 */
public record Weights(Coefficients first, Coefficients second, Coefficients kinds) {
  /** The name of the features that hold each signal's mean share, by signal and origin. */
  public static final String USUAL = "usual";

  private static final Map<String, Weights> SHIPPED = new ConcurrentHashMap<>();

  /** The coefficients that come with Hyper, from the resource weights-CODE.tsv. */
  public static Weights shipped(String language) {
    return SHIPPED.computeIfAbsent(
        language, code -> parse(WordList.lines(Weights.class, fileName(code))));
  }

  public static String fileName(String language) {
    return "weights-" + language + ".tsv";
  }

  /** Reads lines of a feature's name, its two qualifiers and its three weights. */
  public static Weights parse(List<String> lines) {
    List<String[]> rows = lines.stream().map(line -> line.split("\t", -1)).toList();
    return new Weights(column(rows, 3), column(rows, 4), column(rows, 5));
  }

  private static Coefficients column(List<String[]> rows, int column) {
    Map<Feature, Float> weights = new HashMap<>();
    for (String[] row : rows) {
      if (!row[column].equals("0")) {
        weights.put(new Feature(row[0], row[1], row[2]), Float.parseFloat(row[column]));
      }
    }
    return Coefficients.of(weights);
  }
}
