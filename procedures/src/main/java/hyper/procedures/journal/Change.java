package hyper.procedures.journal;

import hyper.procedures.identity.EdgeEnd;
import hyper.procedures.store.EdgeProperties;
import hyper.procedures.store.EdgeState;
import hyper.procedures.store.EdgeType;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What becomes of one extracted or closure edge.
 *
 * @param before null if it is created
 * @param after null if it is deleted
 * @param relationship the id of the edge as this call found it, or {@link #NEW}
 */
public record Change(
    EdgeEnd hyponym,
    EdgeEnd hypernym,
    @Nullable EdgeState before,
    @Nullable EdgeState after,
    long relationship) {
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

  /** Whether the edge is direct, before the change or after it. */
  public boolean isDirect() {
    return (before != null && before.depth() == 1) || (after != null && after.depth() == 1);
  }

  /** Whether the edge is a listing's type or placement. */
  public boolean isOfListing() {
    return hyponym.role() == EdgeEnd.Role.LISTING;
  }

  public EdgeType type() {
    return hypernym.role() == EdgeEnd.Role.CATEGORY ? EdgeType.PLACEMENT : EdgeType.IS_A;
  }

  /** What rows call the kind of an edge to this end. */
  public static String kind(EdgeEnd hypernym, EdgeState edge) {
    return hypernym.role() == EdgeEnd.Role.CATEGORY
        ? "placement"
        : EdgeProperties.kind(edge.kind());
  }

  /** Whether the user has deleted one of its nodes, so that it is only left to report. */
  public boolean wentWithItsNode() {
    return hyponym.node() == EdgeEnd.DELETED;
  }

  /** The edge as it is left, or as it was when it was deleted. */
  public EdgeState edge() {
    return Objects.requireNonNull(after == null ? before : after);
  }
}
