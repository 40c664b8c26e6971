package hyper.procedures.taxonomy;

import hyper.procedures.journal.Change;
import java.util.List;

/** The changes that a job would make, in the order of writing, and the edges that it would keep. */
record WritePlan(List<Change> changes, long unchanged) {
  EdgeCounts counts() {
    return EdgeCounts.of(changes, unchanged);
  }
}
