package hyper.procedures.extract;

import hyper.procedures.runs.Change;
import java.util.List;

/** The changes that a job would make, in the order of writing, and the edges that it would keep. */
record Plan(List<Change> changes, long unchanged) {
  Written counts() {
    return Written.of(changes, unchanged);
  }
}
