package hyper.procedures.store;

import hyper.core.HyperException;

/** A batch and the caller wait for each other, so the call must write no more. */
public final class LockConflict extends HyperException {
  private static final long serialVersionUID = 1L;

  LockConflict() {
    super(
        "Hyper needs a lock that this or another open transaction holds: commit that transaction,"
            + " then call again.");
  }
}
