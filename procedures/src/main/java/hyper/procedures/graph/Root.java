package hyper.procedures.graph;

import hyper.core.HyperException;
import java.util.Optional;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Lock;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.ResourceIterator;
import org.neo4j.graphdb.Transaction;

/**
 * The one node that records the format version and Hyper's counters. Every transaction in which
 * Hyper writes locks it first, so no two of them can deadlock or create the same term.
 */
public final class Root {
  /** The version of the graph model that this release reads and writes. */
  public static final long FORMAT = 1;

  private static final Label LABEL = Label.label("HyperRoot");
  private static final String FORMAT_PROPERTY = "format";

  /** Numbers that only grow. */
  public enum Counter {
    /** Transactions in which Hyper wrote. */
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

  /** Refuses a graph that a later release wrote. */
  public static void checkFormat(Transaction tx) {
    long format = find(tx).map(root -> Values.whole(root, FORMAT_PROPERTY)).orElse(FORMAT);
    if (format > FORMAT) {
      throw new HyperException(
          "This graph has format %d, but this Hyper reads format %d: install a newer Hyper."
              .formatted(format, FORMAT));
    }
  }

  /** Takes Hyper's write lock until the transaction ends. */
  public static void lock(Transaction tx) {
    hold(tx);
    Counter.WRITES.next(tx);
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
