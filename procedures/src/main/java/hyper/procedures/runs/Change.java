package hyper.procedures.runs;

import hyper.core.taxonomy.IsA;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What becomes of one extracted or closure edge. The term numbers in its states are not used.
 *
 * @param before null if it is created
 * @param after null if it is deleted
 * @param relationship the id of the edge as this call found it, or {@link #NEW}
 */
public record Change(
    End hyponym, End hypernym, @Nullable IsA before, @Nullable IsA after, long relationship) {
  /** Stands for a relationship that has not been found. */
  public static final long NEW = -1;

  /** In the order of writing, in which old and new edges never make a cycle between them. */
  public enum Action {
    DELETED,
    UPDATED,
    CREATED;

    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public Action action() {
    if (before == null) {
      return Action.CREATED;
    }
    return after == null ? Action.DELETED : Action.UPDATED;
  }

  /** The edge as it is left, or as it was when it was deleted. */
  public IsA edge() {
    return Objects.requireNonNull(after == null ? before : after);
  }
}
