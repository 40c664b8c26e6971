package hyper.core.projection;

import hyper.core.vectors.Kernels;

/**
 * One cluster's map from hyponyms to hypernyms.
 *
 * @param transposed Mₖ, with one row for each dimension of the hyponym
 * @param offset bₖ
 */
record Piece(float[][] transposed, float[] offset) {
  /** Mₖ·v(x) + bₖ. */
  float[] apply(float[] hyponym) {
    float[] image = Matrices.times(hyponym, transposed);
    Kernels.axpy(1, offset, image);
    return image;
  }
}
