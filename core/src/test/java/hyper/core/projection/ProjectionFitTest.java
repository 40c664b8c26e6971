package hyper.core.projection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hyper.core.projection.ProjectionFit.Shape;
import hyper.core.scoring.Model;
import hyper.core.vectors.Kernels;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectionFitTest {
  private static final int DIMENSIONS = 12;
  private static final double TINY_RIDGE = 1e-4;
  private static final Workers WORKERS = Workers.of(2);

  private final Random random = new Random(3);

  @Test
  void recoversAPlantedMap() {
    Piece planted = piece(1);
    Piece found = LeastSquares.of(pairs(planted, 600, 0), new Shape(1, TINY_RIDGE, true)).piece();
    assertThat(Matrices.flatten(found.transposed()))
        .containsExactly(Matrices.flatten(planted.transposed()), within(1e-3f));
    assertThat(found.offset()).containsExactly(planted.offset(), within(1e-3f));
  }

  @Test
  void recoversEachPieceOfAPiecewiseMapAndKeepsItInAModel() {
    List<Piece> planted = List.of(piece(20), piece(20), piece(20));
    List<VectorPair> pairs = planted.stream().flatMap(p -> pairs(p, 100, 0).stream()).toList();
    PiecewiseProjection fitted = fit(pairs, new Shape(3, TINY_RIDGE, true)).projection();
    PiecewiseProjection stored =
        PiecewiseProjection.of(new Model(fitted.toParameters("p"), new Model.Table(Map.of())), "p");
    for (Piece piece : planted) {
      VectorPair unseen = pairs(piece, 1, 0).get(0);
      assertThat(stored.distance(unseen)).isLessThan(0.01).isEqualTo(fitted.distance(unseen));
    }
    assertThat(fit(pairs, new Shape(3, TINY_RIDGE, false)).loss(WORKERS)).isGreaterThan(100);
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 300})
  void theDirectSolutionIsNoWorseThanGradientDescent(int size) {
    List<VectorPair> pairs = pairs(piece(1), size, 0.5f);
    Piece descended = new Piece(new float[DIMENSIONS][DIMENSIONS], new float[DIMENSIONS]);
    for (int step = 0; step < 20_000; step++) {
      VectorPair pair = pairs.get(random.nextInt(size));
      float[] error = Matrices.minus(descended.apply(pair.hyponym()), pair.hypernym());
      float rate = 0.1f / (1 + step / 500f);
      Kernels.axpy(-rate, error, descended.offset());
      for (int i = 0; i < DIMENSIONS; i++) {
        Kernels.axpy(-rate * pair.hyponym()[i], error, descended.transposed()[i]);
      }
    }
    double loss = 0;
    for (VectorPair pair : pairs) {
      float[] error = Matrices.minus(descended.apply(pair.hyponym()), pair.hypernym());
      loss += Kernels.dot(error, error) / size;
    }
    assertThat(loss).isLessThan(0.3);
    assertThat(fit(pairs, new Shape(1, TINY_RIDGE, true)).loss(WORKERS))
        .isLessThanOrEqualTo(loss + 1e-6);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aHeldOutDistanceIsThatOfAFitWithoutThePair(boolean offset) {
    Shape shape = new Shape(1, 0.5, offset);
    List<VectorPair> pairs = pairs(piece(0.2f), 25, 0.3f);
    ProjectionFit whole = fit(pairs, shape);
    for (VectorPair pair : pairs) {
      List<VectorPair> others = new ArrayList<>(pairs);
      others.remove(pair);
      assertThat(whole.heldOutDistance(pair))
          .isCloseTo(fit(others, shape).projection().distance(pair), within(1e-4));
    }
  }

  @Test
  void aCentroidDriftsTowardsItsNewPairsAndStaysWithoutAny() {
    float[] origin = {0, 0};
    List<VectorPair> added =
        List.of(
            new VectorPair(new float[] {2, 2}, origin), new VectorPair(new float[] {4, 0}, origin));
    Centroids centroids = new Centroids(new float[][] {{1, 0}, {-1, 0}});
    assertThat(centroids.drifted(added, 0.5, WORKERS).rows())
        .isDeepEqualTo(new float[][] {{2, 0.5f}, {-1, 0}});
  }

  private static ProjectionFit fit(List<VectorPair> pairs, Shape shape) {
    return ProjectionFit.of(pairs, shape, 1, WORKERS);
  }

  private Piece piece(float offsetLength) {
    float[] offset = new float[DIMENSIONS];
    Kernels.axpy(offsetLength, unit(), offset);
    return new Piece(Stream.generate(this::unit).limit(DIMENSIONS).toArray(float[][]::new), offset);
  }

  private List<VectorPair> pairs(Piece piece, int size, float noise) {
    List<VectorPair> pairs = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      float[] hyponym = unit();
      float[] hypernym = piece.apply(hyponym);
      Kernels.axpy(noise, unit(), hypernym);
      pairs.add(new VectorPair(hyponym, hypernym));
    }
    return pairs;
  }

  private float[] unit() {
    return Planted.unit(DIMENSIONS, random);
  }
}
