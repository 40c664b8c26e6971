package hyper.procedures.store;

import hyper.core.HyperException;
import java.util.Optional;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Lock;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.ResourceIterator;
import org.neo4j.graphdb.Transaction;

/**
 * The one node that records the format version and Hyper's counters. Every transaction in which
 * Hyper writes locks it first, so that they take turns. Only {@link LoadWriters} share the lock.
 */
public final class Root {
  /** The version of the graph model that this release reads and writes. */
  public static final long FORMAT = 2;

  static final Label LABEL = Label.label("HyperRoot");
  private static final String FORMAT_PROPERTY = "format";
  private static final String MODELS_ASIDE = "oldModelsAside";
  private static final String MIGRATING_FROM = "migratingFrom";

  /** Numbers that only grow. */
  public enum Counter {
    /** Transactions in which Hyper wrote with the lock to itself. */
    WRITES("writes"),
    LOADS("loads"),
    RUNS("runs");

    private final String property;

    Counter(String property) {
      this.property = property;
    }

    public long read(Transaction tx) {
      return Root.read(tx, property);
    }

    /** Counts one more. The transaction must hold the lock. */
    public long next(Transaction tx) {
      return Root.next(tx, property);
    }
  }

  private Root() {}

  /** Refuses a graph that a later release wrote, and says whether an earlier one did. */
  public static boolean needsMigration(Transaction tx) {
    Node root = find(tx).orElse(null);
    long format = root == null ? FORMAT : Values.whole(root, FORMAT_PROPERTY);
    if (format > FORMAT) {
      throw new HyperException(
          "This graph has format %d, but this Hyper reads format %d: install a newer Hyper."
              .formatted(format, FORMAT));
    }
    return root != null && (format < FORMAT || root.hasProperty(MIGRATING_FROM));
  }

  /** From here on earlier releases refuse the graph, and this one knows that it is unfinished. */
  public static void beginMigration(Transaction tx) {
    Node root = require(tx);
    root.setProperty(
        MIGRATING_FROM, root.getProperty(MIGRATING_FROM, root.getProperty(FORMAT_PROPERTY)));
    root.setProperty(FORMAT_PROPERTY, FORMAT);
  }

  /** Whether the running migration has got so far that every model it finds is a new one. */
  public static boolean areOldModelsAside(Transaction tx) {
    return read(tx, MODELS_ASIDE) > 0;
  }

  public static void noteOldModelsAside(Transaction tx) {
    next(tx, MODELS_ASIDE);
  }

  public static void endMigration(Transaction tx) {
    forget(tx, MODELS_ASIDE);
    forget(tx, MIGRATING_FROM);
  }

  /** Takes Hyper's write lock until the transaction ends. */
  public static void lock(Transaction tx) {
    hold(tx);
    Counter.WRITES.next(tx);
  }

  /** Keeps out all of Hyper's writers but those that also share the lock. */
  static void share(Transaction tx) {
    tx.acquireReadLock(require(tx));
  }

  /** Takes the lock, and writes nothing. */
  static Lock hold(Transaction tx) {
    return tx.acquireWriteLock(require(tx));
  }

  /** A string that no other database has. */
  public static String identity(Transaction tx) {
    return require(tx).getElementId();
  }

  static long read(Transaction tx, String counter) {
    return find(tx).map(root -> Values.whole(root, counter)).orElse(0L);
  }

  static long next(Transaction tx, String counter) {
    Node root = require(tx);
    long next = Values.whole(root, counter) + 1;
    root.setProperty(counter, next);
    return next;
  }

  static void rename(Transaction tx, String counter, String name) {
    Optional.ofNullable(require(tx).removeProperty(counter))
        .ifPresent(value -> require(tx).setProperty(name, value));
  }

  static void forget(Transaction tx, String counter) {
    require(tx).removeProperty(counter);
  }

  static boolean exists(Transaction tx) {
    return find(tx).isPresent();
  }

  static void create(Transaction tx) {
    tx.createNode(LABEL).setProperty(FORMAT_PROPERTY, FORMAT);
  }

  private static Node require(Transaction tx) {
    return find(tx)
        .orElseThrow(
            () ->
                new HyperException(
                    "This database is not set up for Hyper: run CALL hyper.init() first."));
  }

  private static Optional<Node> find(Transaction tx) {
    try (ResourceIterator<Node> nodes = tx.findNodes(LABEL)) {
      return nodes.hasNext() ? Optional.of(nodes.next()) : Optional.empty();
    }
  }
}
