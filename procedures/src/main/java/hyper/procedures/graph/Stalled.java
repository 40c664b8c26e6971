package hyper.procedures.graph;

import hyper.core.HyperException;

/**
 * A batch waited too long for a lock. It may still hold Hyper's, so the call must write no more.
 */
public final class Stalled extends HyperException {
  private static final long serialVersionUID = 1L;

  Stalled() {
    super(
        "Hyper gave up waiting for a lock that this or another open transaction holds: commit that"
            + " transaction, then call again.");
  }
}
