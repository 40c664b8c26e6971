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
    for (int length = 16; length <= 320; length += Kernels.ROW_MULTIPLE) {
      float[] inputs = vector(2 * length);
      float[] outputs = vector(8 * length);
      int[] targets = {3 * length, 0, 7 * length, length, 5 * length, 4 * length};
      float[] twinInputs = inputs.clone();
      float[] twinOutputs = outputs.clone();
      plain.contrast(inputs, length, outputs, targets, length, 0.1f, 1.5f);
      simd.contrast(twinInputs, length, twinOutputs, targets, length, 0.1f, 1.5f);
      // Rounding may pick the next entry of the sigmoid's table.
      assertThat(twinInputs).containsExactly(inputs, within(5e-4f));
      assertThat(twinOutputs).containsExactly(outputs, within(5e-4f));
    }
  }

  @Test
  void aStepDrawsTheFirstTargetInAndPushesTheOthersAway() {
    float[] input = new float[16];
    input[0] = 1;
    float[] outputs = new float[6 * 16];
    Kernels.contrast(input, 0, outputs, new int[] {0, 16, 32, 48, 64, 80}, 16, 0.1f, 1);
    // The rate times (label - sigmoid(0)).
    assertThat(outputs[0]).isCloseTo(0.05f, within(1e-3f));
    assertThat(outputs[80]).isCloseTo(-0.05f, within(1e-3f));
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
