package hyper.core.projection;

import hyper.core.HyperException;
import hyper.core.graph.ArrayGraph;
import hyper.core.scoring.Method;
import hyper.core.scoring.Model;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.vectors.KMeans;
import hyper.core.vectors.Kernels;
import hyper.core.work.Lots;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.RandomMatrices_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.QRDecomposition;

/**
 * How loaded embeddings become the vectors that projections work on: of unit length and, if they
 * are long, reduced to their principal components. A map between 3,072 dimensions would have nine
 * million entries, far more than any graph's seeds can fix.
 */
public final class VectorSpace {
  public static final Key<Integer> MAX_DIMENSIONS =
      Key.integer("maxDimensions", 128, 2, 1024, "Longer vectors are reduced to this length.");

  private static final String LENGTH = "vectors.length";
  private static final String CENTRE = "vectors.centre";
  private static final String BASIS = "vectors.basis";
  private static final int SAMPLE = 4096;
  private static final int POWER_ITERATIONS = 3;

  private final int length;
  private final float[] centre;

  /** One row for each loaded dimension; none if vectors are not reduced. */
  private final float[][] basis;

  private VectorSpace(int length, float[] centre, float[][] basis) {
    this.length = length;
    this.centre = centre;
    this.basis = basis;
  }

  /** The space of a graph's vectors, which {@link #isEmpty} if it has none. */
  public static VectorSpace learn(ArrayGraph graph, Settings settings, Workers workers) {
    float[][] all = vectorsOfOneLength(graph);
    int length = all.length == 0 ? 0 : all[0].length;
    int dimensions = settings.get(MAX_DIMENSIONS);
    if (length <= dimensions) {
      return new VectorSpace(length, new float[0], new float[0][]);
    }
    int seed = settings.get(Method.RANDOM_SEED);
    float[][] sample = KMeans.sample(all, SAMPLE, new Lots(seed));
    Arrays.setAll(sample, i -> Kernels.normalize(sample[i].clone()));
    float[] centre = Matrices.mean(sample);
    return new VectorSpace(
        length, centre, components(Matrices.centred(sample, centre), dimensions, seed, workers));
  }

  /** The space that a model was trained in. */
  public static VectorSpace of(Model model) {
    float[] centre = model.parameter(CENTRE);
    float[] length = model.parameter(LENGTH);
    return new VectorSpace(
        length.length == 0 ? 0 : (int) length[0],
        centre,
        Matrices.rows(model.parameter(BASIS), centre.length));
  }

  /** What {@link #of} needs in a model. */
  public Map<String, float[]> toParameters() {
    return Map.of(LENGTH, new float[] {length}, CENTRE, centre, BASIS, Matrices.flatten(basis));
  }

  public boolean isEmpty() {
    return length == 0;
  }

  /** The length of the vectors in this space. */
  public int dimensions() {
    return basis.length == 0 ? length : basis[0].length;
  }

  /** The vector that stands for a term's embedding. */
  float[] place(String term, float[] embedding) {
    if (embedding.length != length) {
      throw new HyperException(
          "The vector of '%s' has %s dimensions, but the model was trained on %s. Extract again."
              .formatted(term, embedding.length, length));
    }
    float[] unit = Kernels.normalize(embedding.clone());
    return basis.length == 0
        ? unit
        : Kernels.normalize(Matrices.times(Matrices.minus(unit, centre), basis));
  }

  private static float[][] vectorsOfOneLength(ArrayGraph graph) {
    List<float[]> vectors = new ArrayList<>();
    String first = "";
    for (int term = 0; term < graph.size(); term++) {
      float[] vector = graph.vector(term);
      if (vector == null) {
        continue;
      }
      if (vectors.isEmpty()) {
        first = graph.name(term);
      } else if (vector.length != vectors.get(0).length) {
        throw new HyperException(
            ("Vectors differ in length: '%s' has %s dimensions and '%s' has %s. Drop the other"
                    + " vectors, or load one model's for all terms with 'hyper load vectors'.")
                .formatted(first, vectors.get(0).length, graph.name(term), vector.length));
      }
      vectors.add(vector);
    }
    return vectors.toArray(float[][]::new);
  }

  /** Subspace iteration. Any orthonormal basis of the subspace keeps the same distances. */
  private static float[][] components(float[][] sample, int count, int seed, Workers workers) {
    float[][] transposed = Kernels.transpose(sample);
    int length = transposed.length;
    float[][] basis =
        Matrices.rows(RandomMatrices_DDRM.rectangleGaussian(length, count, 0, 1, new Random(seed)));
    for (int i = 0; i < POWER_ITERATIONS; i++) {
      workers.check();
      float[][] stretched = Kernels.product(transposed, Kernels.product(sample, basis));
      QRDecomposition<DMatrixRMaj> qr = DecompositionFactory_DDRM.qr(length, count);
      // False means only that the sample spans fewer dimensions; Q is orthonormal all the same.
      qr.decompose(Matrices.add(stretched, new DMatrixRMaj(length, count)));
      basis = Matrices.rows(qr.getQ(null, true));
    }
    return basis;
  }
}
