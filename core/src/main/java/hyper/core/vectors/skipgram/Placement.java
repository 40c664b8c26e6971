package hyper.core.vectors.skipgram;

import hyper.core.vectors.Kernels;
import hyper.core.vectors.skipgram.WordVectors.Entry;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;

/**
 * Gives the words of one training vectors in the space of another.
 *
 * <p>A word's new vector is a weighted sum of four clues: its own vector, rotated into the other
 * space; the mean of its contexts; and the vectors of its longest known ending and beginning. The
 * words that both trainings know, the anchors, show how to rotate and how far to trust each clue.
 * In a short text the trained vectors say little, and the other clues decide.
 */
final class Placement {
  /** The weights of the clues where there are no anchors to learn them from. */
  private static final double[] USUAL_WEIGHTS = {0.2, 0.3, 0.4, 0.2};

  private static final int CLUES = USUAL_WEIGHTS.length;

  /** The usual weights count as much as this many anchors. */
  private static final double USUAL_ANCHORS = 10;

  /** Above 0, so that a word with only one clue still gets a direction. */
  private static final double LEAST_WEIGHT = 0.01;

  /** Words of 2 or 3 occurrences, of up to 15, of up to 63, and the rest have their own weights. */
  private static final int BANDS = 4;

  private static final int MAX_ANCHORS = 20_000;

  /** Fewer kana or letters are part of a word only by chance. One Han character has a meaning. */
  private static final int SHORTEST_SPELT_PART = 3;

  private final WordVectors words;
  private final Map<String, float[]> space;
  private final Map<String, float[]> contexts;
  private final float[] none;

  private Placement(WordVectors words, WordVectors space, Map<String, float[]> contexts) {
    this.words = words;
    this.space = space.byKey();
    this.contexts = contexts;
    this.none = new float[space.dimensions()];
  }

  /**
   * The words that the space lacks, with unit vectors in it.
   *
   * @param contexts the words' mean contexts in that space, as far as they are known
   */
  static WordVectors into(WordVectors space, WordVectors words, Map<String, float[]> contexts) {
    return new Placement(words, space, contexts).place();
  }

  private WordVectors place() {
    WordVectors missing = words.filter(entry -> !space.containsKey(entry.key()));
    if (missing.size() == 0) {
      return missing;
    }
    WordVectors anchors = words.filter(entry -> space.containsKey(entry.key()));
    // A rotation fits its own anchors too well, so the weights are learnt on the other half.
    double[][] weights = weights(half(anchors, 1), rotation(half(anchors, 0)));
    float[][] rotation = rotation(anchors);
    float[][] placed = new float[missing.size()][none.length];
    for (int i = 0; i < placed.length; i++) {
      Entry entry = missing.entries().get(i);
      float[][] clues = clues(entry, missing.vectors()[i], rotation);
      for (int clue = 0; clue < CLUES; clue++) {
        Kernels.axpy((float) weights[band(entry)][clue], clues[clue], placed[i]);
      }
      Kernels.normalize(placed[i]);
    }
    return new WordVectors(missing.entries(), placed);
  }

  private static WordVectors half(WordVectors all, int first) {
    int[] kept = IntStream.iterate(first, i -> i < all.size(), i -> i + 2).toArray();
    return new WordVectors(
        Arrays.stream(kept).mapToObj(all.entries()::get).toList(),
        Arrays.stream(kept).mapToObj(i -> all.vectors()[i]).toArray(float[][]::new));
  }

  /**
   * The orthogonal map that brings the most frequent anchors closest to their places (Procrustes).
   */
  private float[][] rotation(WordVectors anchors) {
    DMatrixRMaj products = new DMatrixRMaj(none.length, words.dimensions());
    for (int i = 0; i < Math.min(MAX_ANCHORS, anchors.size()); i++) {
      float[] target = target(anchors.entries().get(i));
      float[] own = anchors.vectors()[i];
      for (int row = 0; row < target.length; row++) {
        for (int column = 0; column < own.length; column++) {
          products.data[row * own.length + column] += target[row] * own[column];
        }
      }
    }
    var svd = DecompositionFactory_DDRM.svd(true, true, true);
    svd.decompose(products);
    DMatrixRMaj rotation = CommonOps_DDRM.mult(svd.getU(null, false), svd.getV(null, true), null);
    float[][] rows = new float[none.length][words.dimensions()];
    for (int row = 0; row < rows.length; row++) {
      for (int column = 0; column < rows[row].length; column++) {
        rows[row][column] = (float) rotation.get(row, column);
      }
    }
    return rows;
  }

  /** For each band, the weights that predict its anchors best, by ridge regression. */
  private double[][] weights(WordVectors anchors, float[][] rotation) {
    double[][][] products = new double[BANDS][CLUES][CLUES];
    double[][] agreements = new double[BANDS][CLUES];
    for (int i = 0; i < anchors.size(); i += 1 + anchors.size() / MAX_ANCHORS) {
      Entry entry = anchors.entries().get(i);
      float[][] clues = clues(entry, anchors.vectors()[i], rotation);
      for (int a = 0; a < CLUES; a++) {
        agreements[band(entry)][a] += Kernels.dot(clues[a], target(entry));
        for (int b = 0; b < CLUES; b++) {
          products[band(entry)][a][b] += Kernels.dot(clues[a], clues[b]);
        }
      }
    }
    double[][] weights = new double[BANDS][];
    for (int band = 0; band < BANDS; band++) {
      for (int clue = 0; clue < CLUES; clue++) {
        products[band][clue][clue] += USUAL_ANCHORS;
        agreements[band][clue] += USUAL_ANCHORS * USUAL_WEIGHTS[clue];
      }
      DMatrixRMaj solved = new DMatrixRMaj(CLUES, 1);
      CommonOps_DDRM.solve(
          new DMatrixRMaj(products[band]), new DMatrixRMaj(agreements[band]), solved);
      weights[band] =
          IntStream.range(0, CLUES)
              .mapToDouble(i -> Math.max(LEAST_WEIGHT, solved.get(i)))
              .toArray();
    }
    return weights;
  }

  private static int band(Entry entry) {
    int log2 = Long.SIZE - 1 - Long.numberOfLeadingZeros(Math.max(1, entry.count()));
    return Math.min(BANDS - 1, log2 / 2);
  }

  private float[] target(Entry anchor) {
    return Objects.requireNonNull(space.get(anchor.key()));
  }

  private float[][] clues(Entry entry, float[] own, float[][] rotation) {
    String key = entry.key();
    List<Integer> cuts =
        IntStream.range(1, key.length())
            .filter(cut -> !(isLatin(key.charAt(cut - 1)) && isLatin(key.charAt(cut))))
            .boxed()
            .toList();
    return new float[][] {
      Kernels.times(rotation, own),
      contexts.getOrDefault(key, none),
      firstKnown(cuts.stream().map(key::substring).toList()),
      firstKnown(cuts.stream().map(cut -> key.substring(0, key.length() - cut)).toList())
    };
  }

  /** Words in Latin letters are spaced, so "per" is no part of "performa". */
  private static boolean isLatin(char c) {
    return Character.UnicodeScript.of(c) == Character.UnicodeScript.LATIN;
  }

  private float[] firstKnown(List<String> parts) {
    return parts.stream()
        .filter(space::containsKey)
        .filter(
            part ->
                part.length() >= SHORTEST_SPELT_PART
                    || part.codePoints().allMatch(Character::isIdeographic))
        .map(part -> space.getOrDefault(part, none))
        .findFirst()
        .orElse(none);
  }
}
