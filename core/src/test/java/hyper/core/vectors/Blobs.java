package hyper.core.vectors;

import java.util.Random;

/** Seeded test data. */
public final class Blobs {
  private Blobs() {}

  /** Points around random centres; point {@code i} belongs to centre {@code i % centres}. */
  public static float[][] of(int count, int dimensions, int centres, double spread) {
    Random random = new Random(7);
    double[] middles = random.doubles((long) centres * dimensions, -1, 1).toArray();
    float[][] points = new float[count][dimensions];
    for (int i = 0; i < count; i++) {
      for (int d = 0; d < dimensions; d++) {
        points[i][d] = (float) random.nextGaussian(middles[i % centres * dimensions + d], spread);
      }
    }
    return points;
  }
}
