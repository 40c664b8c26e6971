package hyper.procedures.graph;

import hyper.core.HyperException;
import java.util.List;
import java.util.stream.StreamSupport;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Transaction;
import org.neo4j.graphdb.schema.ConstraintCreator;

/** Sets a database up: its constraints and its {@link Root}. */
public final class Schema {
  /** Holds a part of a model's term statistics. */
  public static final Label SHARD = Label.label("HyperShard");

  /** The property by which a shard is found. */
  public static final String SHARD_ID = "id";

  private Schema() {}

  /** Creates what is missing, and says whether anything was. */
  public static synchronized boolean create(Store store) {
    Mapping mapping = store.mapping();
    List<Unique> missing =
        List.of(
                new Unique("hyper_term", mapping.term(), List.of(mapping.lang(), mapping.key())),
                new Unique(
                    "hyper_own_term",
                    Mapping.ofSpace("any").term(),
                    List.of(Property.SPACE, mapping.lang(), mapping.key())),
                new Unique("hyper_shard", SHARD, List.of(SHARD_ID)))
            .stream()
            .filter(unique -> !unique.exists(store.tx()))
            .toList();
    boolean rootless = !Root.exists(store.tx());
    if (missing.isEmpty() && !rootless) {
      return false;
    }
    if (store.callerHasWritten()) {
      throw new HyperException(
          "hyper.init() creates constraints: call it in a transaction of its own.");
    }
    missing.forEach(unique -> unique.create(store.tx()));
    if (rootless) {
      // Neo4j lets no transaction change both the schema and the data.
      try (Transaction tx = store.db().beginTx()) {
        Root.create(tx);
        tx.commit();
      }
    }
    return true;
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
