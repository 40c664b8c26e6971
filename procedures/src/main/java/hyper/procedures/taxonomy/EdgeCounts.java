package hyper.procedures.taxonomy;

import hyper.procedures.journal.Change;
import java.util.List;

/** How many edges a call created, updated, deleted and found as they should be. */
public record EdgeCounts(long created, long updated, long deleted, long unchanged) {
  static final EdgeCounts NONE = new EdgeCounts(0, 0, 0, 0);

  static EdgeCounts of(List<Change> changes, long unchanged) {
    return new EdgeCounts(
        count(changes, Change.Action.CREATED),
        count(changes, Change.Action.UPDATED),
        count(changes, Change.Action.DELETED),
        unchanged);
  }

  public EdgeCounts plus(EdgeCounts other) {
    return new EdgeCounts(
        created + other.created,
        updated + other.updated,
        deleted + other.deleted,
        unchanged + other.unchanged);
  }

  private static long count(List<Change> changes, Change.Action action) {
    return changes.stream().filter(change -> change.action() == action).count();
  }
}
