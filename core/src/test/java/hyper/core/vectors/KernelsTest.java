package hyper.core.vectors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class KernelsTest {
  private final Arithmetic plain = new PlainArithmetic();
  private final Arithmetic simd = Kernels.simd();
  private final Random random = new Random(1);

  @Test
  void smallCasesMatchHandCalculation() {
    float[][] matrix = {{1, 2, 3}, {4, 5, 6}};
    assertThat(Kernels.times(matrix, new float[] {1, 0, -1})).containsExactly(-2, -2);
    assertThat(Kernels.product(matrix, Kernels.transpose(matrix)))
        .isDeepEqualTo(new float[][] {{14, 32}, {32, 77}});
    Kernels.axpy(2, matrix[0], matrix[1]);
    assertThat(matrix[1]).containsExactly(6, 9, 12);
  }

  @Test
  void normalizesAtAnyMagnitudeAndLeavesZeroAlone() {
    for (float scale : new float[] {1e-30f, 1, 1e30f}) {
      assertThat(Kernels.normalize(new float[] {3 * scale, 4 * scale}))
          .containsExactly(new float[] {0.6f, 0.8f}, within(1e-6f));
    }
    assertThat(Kernels.normalize(new float[2])).containsExactly(0, 0);
  }

  @Test
  void twinsAgreeOnVectorsOfEveryLength() {
    for (int length = 0; length <= 130; length++) {
      float[] x = vector(length);
      float[] y = vector(length);
      assertThat(simd.dot(x, y)).isCloseTo(plain.dot(x, y), within(1e-4f));
      int from = random.nextInt(length + 1);
      for (float bound : new float[] {-1, 0.45f, 1, length == 0 ? 0 : x[length - 1]}) {
        assertThat(simd.firstAtLeast(x, from, length, bound))
            .isEqualTo(plain.firstAtLeast(x, from, length, bound));
      }
      float[] bounds = y.clone();
      for (int i = 0; i < length; i++) {
        bounds[i] += 0.8f;
      }
      assertThat(simd.firstAtLeast(x, from, bounds)).isEqualTo(plain.firstAtLeast(x, from, bounds));
      float[] twin = y.clone();
      plain.axpy(0.3f, x, y);
      simd.axpy(0.3f, x, twin);
      assertThat(twin).containsExactly(y);
    }
  }

  @Test
  void twinsGiveTheSameProductOfAnyShape() {
    for (int round = 0; round < 150; round++) {
      int rows = random.nextInt(11);
      float[][] b = matrix(1 + random.nextInt(12), 1 + random.nextInt(80));
      float[][] a = matrix(rows + 1, b.length);
      // Larger than the result, and dirty.
      float[][] expected = matrix(rows + 1, b[0].length + 3);
      float[][] actual = Arrays.stream(expected).map(float[]::clone).toArray(float[][]::new);
      plain.product(a, rows, b, expected);
      simd.product(a, rows, b, actual);
      assertThat(actual).isDeepEqualTo(expected);
      for (int i = 0; i < rows; i++) {
        assertThat(Arrays.copyOf(actual[i], b[0].length))
            .containsExactly(Kernels.times(Kernels.transpose(b), a[i]), within(1e-5f));
      }
    }
  }

  @Test
  void twinsTakeTheSameGradientStep() {
    for (int length = 16; length <= 320; length += Tile.ROW_MULTIPLE) {
      // Few rows, so that some are named twice.
      float[][] matrices = matrix(2, 6 * length);
      float[][] twins = {matrices[0].clone(), matrices[1].clone()};
      step(plain, matrices, length);
      step(simd, twins, length);
      assertThat(twins[0]).containsExactly(matrices[0], within(1e-4f));
      assertThat(twins[1]).containsExactly(matrices[1], within(1e-4f));
    }
  }

  private static void step(Arithmetic arithmetic, float[][] matrices, int length) {
    Random same = new Random(length);
    Tile tile = new Tile(matrices[0], matrices[1], length, 2 + 2 * same.nextInt(10));
    Arrays.setAll(tile.inputRows, i -> same.nextInt(6) * length);
    Arrays.setAll(tile.outputRows, i -> same.nextInt(6) * length);
    for (int c = 0; c < Tile.INPUTS * tile.outputRows.length; c++) {
      tile.boosts[c % Tile.INPUTS] = 1 + same.nextFloat();
      tile.weights[c] = same.nextFloat() / 10;
      tile.pulls[c] = same.nextBoolean() ? tile.weights[c] : 0;
    }
    arithmetic.dots(tile);
    arithmetic.steps(tile);
    arithmetic.descend(tile);
  }

  @Test
  void aStepDrawsATruePairTogetherAndPushesNoiseAway() {
    float[] input = new float[16];
    input[0] = 1;
    float[] outputs = new float[2 * 16];
    Tile tile = new Tile(input, outputs, 16, 2);
    tile.outputRows[1] = 16;
    tile.pulls[0] = 0.1f;
    tile.weights[0] = 0.1f;
    tile.weights[Tile.INPUTS] = 0.1f;
    Kernels.step(tile);
    // The rate times (label - sigmoid(0)).
    assertThat(outputs[0]).isCloseTo(0.05f, within(1e-6f));
    assertThat(outputs[16]).isCloseTo(-0.05f, within(1e-6f));
  }

  @Test
  void theSigmoidIsCloseEverywhere() {
    for (float x = -200; x < 200; x += 0.1f) {
      assertThat((double) Sigmoid.of(x)).isCloseTo(1 / (1 + Math.exp(-x)), within(1e-3));
    }
  }

  private float[][] matrix(int rows, int columns) {
    float[][] matrix = new float[rows][];
    Arrays.setAll(matrix, i -> vector(columns));
    return matrix;
  }

  private float[] vector(int length) {
    float[] vector = new float[length];
    for (int i = 0; i < length; i++) {
      vector[i] = random.nextFloat() - 0.5f;
    }
    return vector;
  }
}
