package hyper.benchmarks.speed;

/**
 * What a piece of work took.
 *
 * @param seconds by the clock
 * @param peakBytes the most memory that it held
 */
public record Cost(double seconds, long peakBytes) {
  /** This work, and then the other in another process. */
  public Cost then(Cost other) {
    return new Cost(seconds + other.seconds, Math.max(peakBytes, other.peakBytes));
  }
}
