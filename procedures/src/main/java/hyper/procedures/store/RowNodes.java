package hyper.procedures.store;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Entity;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;
import org.neo4j.graphdb.ResourceIterator;
import org.neo4j.graphdb.StringSearchMode;
import org.neo4j.graphdb.Transaction;

/**
 * The listings or the tree's categories of one language, within one transaction. Each id has one
 * node, which keeps its relationships from load to load.
 *
 * <p>The node shows the row of the latest committed load that has the id. A different row of an
 * open load, or of an earlier source, is held on a loop. Node and loops alike are versions, and
 * each lists the loads that gave it.
 */
public record RowNodes(Transaction tx, Mapping mapping, String lang, RowKind kind) {

  /** Characters in an id. A longer one might not fit in Neo4j's index. */
  public static final int MAX_ID = 1000;

  private static final RelationshipType HELD = RelationshipType.withName("HYPER_ROW");
  private static final long NOT_COMMITTED = -1;

  /** What writing a row did. */
  public enum Written {
    CREATED,
    UPDATED,
    /** The load has this very row already. */
    REPEATED,
    /** The load has another row with this id, so nothing was written. */
    CONFLICTING
  }

  public Label label() {
    return mapping.label(kind);
  }

  public ResourceIterator<Node> all() {
    return tx.findNodes(Schema.ROW, Schema.ROW_KEY, key(""), StringSearchMode.PREFIX);
  }

  public boolean isEmpty() {
    try (ResourceIterator<Node> labelled = tx.findNodes(label())) {
      if (!labelled.hasNext()) {
        return true;
      }
    }
    try (ResourceIterator<Node> rows = all()) {
      return !rows.hasNext();
    }
  }

  /** Whether a node with the {@link #label} is one of these. Any thread may ask. */
  public boolean has(Node node) {
    return Values.text(node, Schema.ROW_KEY).startsWith(key(""));
  }

  public Optional<Node> find(String id) {
    return Optional.ofNullable(tx.findNode(Schema.ROW, Schema.ROW_KEY, key(id)));
  }

  /** A new node. If no load names it, it stays only as long as it has a relationship. */
  public Node create(String id, Map<String, Object> row, long... loads) {
    Node node = tx.createNode(label(), Schema.ROW);
    node.setProperty(Property.ID, id);
    node.setProperty(Property.LANG, lang);
    node.setProperty(Schema.ROW_KEY, key(id));
    row.forEach(node::setProperty);
    node.setProperty(Property.NAMED_BY, loads);
    return node;
  }

  /**
   * Adds a load's row. One without a source takes the place of the row that is shown, unless the
   * same call gave that.
   */
  public Written write(String id, Map<String, Object> row, long load, boolean seenInCall) {
    Node node = find(id).orElse(null);
    if (node == null) {
      create(id, row, load);
      return Written.CREATED;
    }
    if (load == Load.DIRECT && !seenInCall) {
      show(node, row);
      LoadSet.name(node, load);
      return Written.UPDATED;
    }
    Entity same = null;
    for (Entity version : versions(node)) {
      boolean equal = holds(version, row);
      if (Arrays.stream(LoadSet.naming(version)).anyMatch(other -> other == load)) {
        return equal ? Written.REPEATED : Written.CONFLICTING;
      }
      same = equal ? version : same;
    }
    if (same == null) {
      hold(node, row, load);
    } else {
      LoadSet.name(same, load);
    }
    return Written.UPDATED;
  }

  /** The row that counts; none if no committed load has the node's id. Any thread may ask. */
  public Optional<Map<String, Object>> read(Node node, LoadSet committed) {
    return latest(versions(node), committed).map(this::row);
  }

  /** The nodes that {@link #settle} may change. */
  public List<Long> unsettled(Store store, LoadSet discarded) {
    Set<Long> nodes = new TreeSet<>();
    if (!discarded.isEmpty()) {
      nodes.addAll(store.ids(all(), node -> discarded.containsAny(LoadSet.naming(node))));
    }
    store.scan(
        tx.findRelationships(HELD),
        loop -> {
          if (has(loop.getStartNode())) {
            nodes.add(Ids.start(loop));
          }
        });
    return List.copyOf(nodes);
  }

  /** Forgets what discarded loads gave, and shows the row that counts. */
  public void settle(Node node, LoadSet committed, LoadSet discarded) {
    List<Entity> versions = versions(node);
    for (Entity version : versions) {
      version.setProperty(Property.NAMED_BY, discarded.removeFrom(LoadSet.naming(version)));
    }
    if (latest(versions, committed).orElse(node) instanceof Relationship loop) {
      Map<String, Object> hidden = row(node);
      long[] hiddenLoads = LoadSet.naming(node);
      show(node, row(loop));
      node.setProperty(Property.NAMED_BY, LoadSet.naming(loop));
      show(loop, hidden);
      loop.setProperty(Property.NAMED_BY, hiddenLoads);
    }
    for (Entity version : versions) {
      if (version instanceof Relationship loop && LoadSet.naming(loop).length == 0) {
        loop.delete();
      }
    }
    deleteIfUnused(node);
  }

  /** Deletes a node that no load names, and that has no relationship. */
  public static void deleteIfUnused(Node node) {
    if (node.hasLabel(Schema.ROW) && LoadSet.naming(node).length == 0 && !node.hasRelationship()) {
      node.delete();
    }
  }

  private static List<Entity> versions(Node node) {
    List<Entity> versions = new ArrayList<>(List.of(node));
    versions.addAll(TermNodes.around(node, Direction.OUTGOING, HELD));
    return versions;
  }

  private static Optional<Entity> latest(List<Entity> versions, LoadSet committed) {
    Entity latest = null;
    long latestLoad = NOT_COMMITTED;
    for (Entity version : versions) {
      for (long load : LoadSet.naming(version)) {
        if (load > latestLoad && committed.contains(load)) {
          latest = version;
          latestLoad = load;
        }
      }
    }
    return Optional.ofNullable(latest);
  }

  private Map<String, Object> row(Entity version) {
    return version.getProperties(kind.properties().toArray(String[]::new));
  }

  private boolean holds(Entity version, Map<String, Object> row) {
    Map<String, Object> stored = row(version);
    return kind.properties().stream()
        .allMatch(property -> Objects.deepEquals(stored.get(property), row.get(property)));
  }

  private void show(Entity version, Map<String, Object> row) {
    kind.properties().forEach(version::removeProperty);
    row.forEach(version::setProperty);
  }

  private static void hold(Node node, Map<String, Object> row, long load) {
    Relationship loop = node.createRelationshipTo(node, HELD);
    row.forEach(loop::setProperty);
    loop.setProperty(Property.NAMED_BY, new long[] {load});
  }

  private String key(String id) {
    return mapping.partition(lang) + "/" + kind.labelName() + "/" + id;
  }
}
