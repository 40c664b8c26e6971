package hyper.procedures.extract;

import hyper.procedures.runs.Change;
import java.util.List;

/** How many of a language's edges a job created, updated, deleted and found as they should be. */
public record Written(long created, long updated, long deleted, long unchanged) {
  static Written of(List<Change> changes, long unchanged) {
    return new Written(
        count(changes, Change.Action.CREATED),
        count(changes, Change.Action.UPDATED),
        count(changes, Change.Action.DELETED),
        unchanged);
  }

  private static long count(List<Change> changes, Change.Action action) {
    return changes.stream().filter(change -> change.action() == action).count();
  }
}
