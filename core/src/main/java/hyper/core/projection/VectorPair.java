package hyper.core.projection;

/** The vectors v(x) and v(y) of a hyponym and a hypernym. */
public record VectorPair(float[] hyponym, float[] hypernym) {
  /** v(x) − v(y), by which pairs are clustered. */
  float[] offset() {
    return Matrices.minus(hyponym, hypernym);
  }
}
