package hyper.procedures.store;

import hyper.core.HyperException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.neo4j.graphdb.GraphDatabaseService;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Transaction;
import org.neo4j.graphdb.schema.ConstraintCreator;
import org.neo4j.graphdb.schema.IndexType;

/** Sets a database up: its constraints and its {@link Root}. */
public final class Schema {
  /** Holds a part of a model's statistics. */
  public static final Label SHARD = Label.label("HyperShard");

  /** The property by which a shard is found. */
  public static final String SHARD_ID = "id";

  /** A loaded listing or category, and the property by which it is found. */
  static final Label ROW = Label.label("HyperRow");

  static final String ROW_KEY = "hyperKey";

  private static final Unique ROWS = new Unique("hyper_row", ROW, List.of(ROW_KEY));

  private static final List<Unique> CONSTRAINTS =
      List.of(
          new Unique("hyper_term", Mapping.DEFAULT.term(), List.of(Property.LANG, Property.KEY)),
          new Unique(
              "hyper_own_term",
              Mapping.ofSpace("any").term(),
              List.of(Property.SPACE, Property.LANG, Property.KEY)),
          new Unique("hyper_shard", SHARD, List.of(SHARD_ID)),
          ROWS);

  private Schema() {}

  /** Creates what is missing, and says whether anything was. Callers that race take turns. */
  public static boolean create(Store store) {
    // Looking locks the labels, and another caller could not create a constraint until that ended.
    try (Transaction look = store.db().beginTx()) {
      if (Root.exists(look) && CONSTRAINTS.stream().allMatch(unique -> unique.exists(look))) {
        return false;
      }
    }
    if (!Uncommitted.isNone(store.tx())) {
      throw new HyperException(
          "hyper.init() creates constraints: call it in a transaction of its own.");
    }
    createRoot(store.db());
    Root.hold(store.tx());
    CONSTRAINTS.stream()
        .filter(unique -> !unique.exists(store.tx()))
        .toList()
        .forEach(unique -> unique.create(store.tx()));
    return true;
  }

  /**
   * Whether the database holds only what {@link #create} makes, profiles, and loads without rows.
   * Such a database can be made anew by copying its nodes and setting it up again.
   */
  public static boolean isAllThereIs(Transaction tx) {
    Set<String> own = CONSTRAINTS.stream().map(Unique::name).collect(Collectors.toSet());
    try (Stream<Node> nodes = tx.getAllNodes().stream()) {
      return nodes.allMatch(
              node ->
                  !node.hasRelationship()
                      && Stream.of(Root.LABEL, Load.LABEL, Profiles.LABEL).anyMatch(node::hasLabel))
          && StreamSupport.stream(tx.schema().getIndexes().spliterator(), false)
              .allMatch(
                  index ->
                      index.getIndexType() == IndexType.LOOKUP || own.contains(index.getName()));
    }
  }

  /** Refuses a database that an earlier release set up, where each row would need a scan. */
  public static void requireRowIndex(Transaction tx) {
    if (!ROWS.exists(tx)) {
      throw new HyperException(
          "This database is not set up for catalogues: run CALL hyper.init() first.");
    }
  }

  /** Neo4j lets no transaction change both the schema and the data. */
  private static synchronized void createRoot(GraphDatabaseService db) {
    try (Transaction tx = db.beginTx()) {
      if (!Root.exists(tx)) {
        Root.create(tx);
        tx.commit();
      }
    }
  }

  private record Unique(String name, Label label, List<String> properties) {
    boolean exists(Transaction tx) {
      return StreamSupport.stream(tx.schema().getConstraints(label).spliterator(), false)
          .map(
              constraint -> StreamSupport.stream(constraint.getPropertyKeys().spliterator(), false))
          .anyMatch(keys -> keys.toList().equals(properties));
    }

    void create(Transaction tx) {
      ConstraintCreator creator = tx.schema().constraintFor(label).withName(name);
      for (String property : properties) {
        creator = creator.assertPropertyIsUnique(property);
      }
      creator.create();
    }
  }
}
