package hyper.benchmarks.speed;

/**
 * The same work, done by Hyper and by a peer.
 *
 * @param agree whether the two results pass the race's check
 * @param check what the check found, such as "recall 0.97"
 */
public record Result(
    String work, String peer, Cost ours, Cost theirs, boolean agree, String check) {
  /** How many times as fast Hyper was. */
  double ratio() {
    return theirs.seconds() / ours.seconds();
  }
}
