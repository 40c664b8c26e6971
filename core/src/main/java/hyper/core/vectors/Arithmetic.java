package hyper.core.vectors;

/** The inner loops that exist twice, plain and on the Vector API. {@link Kernels} explains each. */
interface Arithmetic {
  float dot(float[] a, float[] b);

  void axpy(float alpha, float[] x, float[] y);

  void product(float[][] a, int rows, float[][] b, float[][] out);

  int firstAtLeast(float[] values, int from, int to, float bound);

  int firstAtLeast(float[] values, int from, float[] bounds);

  void dots(Tile tile);

  void steps(Tile tile);

  void descend(Tile tile);
}
