package hyper.procedures.journal;

import hyper.procedures.store.EdgeProperties;
import hyper.procedures.store.EdgeState;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A change as callers see it. The ids are values of the mapping's id property. A deleted edge has
 * no score, and a created one no previous score.
 */
public record ChangeRow(
    String change,
    String hyponym,
    String hypernym,
    @Nullable Double score,
    @Nullable Double previousScore,
    long depth,
    String origin,
    String kind,
    boolean transitive,
    @Nullable String hyponymId,
    @Nullable String hypernymId) {

  public static ChangeRow of(Change change) {
    EdgeState edge = change.edge();
    return new ChangeRow(
        change.action().label(),
        change.hyponym().name(),
        change.hypernym().name(),
        score(change.after()),
        score(change.before()),
        edge.depth(),
        edge.origin().stored(),
        Change.kind(change.hypernym(), edge),
        edge.transitive(),
        change.hyponym().idOrNull(),
        change.hypernym().idOrNull());
  }

  /** The same columns, for a list within a row. */
  public Map<String, Object> toMap() {
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("change", change);
    map.put("hyponym", hyponym);
    map.put("hypernym", hypernym);
    map.put("score", score);
    map.put("previousScore", previousScore);
    map.put("depth", depth);
    map.put("origin", origin);
    map.put("kind", kind);
    map.put("transitive", transitive);
    map.put("hyponymId", hyponymId);
    map.put("hypernymId", hypernymId);
    return map;
  }

  private static @Nullable Double score(@Nullable EdgeState edge) {
    return edge == null ? null : EdgeProperties.score(edge.score());
  }
}
