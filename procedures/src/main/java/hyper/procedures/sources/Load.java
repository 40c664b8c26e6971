package hyper.procedures.sources;

import hyper.core.HyperException;
import hyper.procedures.graph.Root;
import hyper.procedures.graph.Values;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.ResourceIterator;
import org.neo4j.graphdb.Transaction;

/** One loading of one source, as its node records it. */
public record Load(Node node) {
  /** Stands for rows that were loaded without a source. They always count. */
  public static final long DIRECT = 0;

  private static final Label LABEL = Label.label("HyperLoad");
  private static final String ID = "id";
  private static final String SOURCE = "source";
  private static final String LANG = "lang";
  private static final String KIND = "kind";
  private static final String STATE = "state";
  private static final String APPEND = "append";
  private static final String FINGERPRINT = "fingerprint";
  private static final String ROWS = "rows";
  private static final String DIMENSIONS = "dimensions";
  private static final String CHANGED_AT = "changedAt";

  /** Only a committed load is read. */
  public enum State {
    OPEN,
    COMMITTED,
    /** Aborted, replaced or dropped, and not yet swept away. */
    DISCARDED
  }

  /** Every load, oldest first. */
  public static List<Load> all(Transaction tx) {
    try (ResourceIterator<Node> nodes = tx.findNodes(LABEL)) {
      return nodes.stream().map(Load::new).sorted(Comparator.comparingLong(Load::id)).toList();
    }
  }

  /** The load with this id, which must still take rows. */
  public static Load open(Transaction tx, long id) {
    return all(tx).stream()
        .filter(load -> load.id() == id && load.state() == State.OPEN)
        .findFirst()
        .orElseThrow(
            () ->
                new HyperException(
                    "Load "
                        + id
                        + " is not open: it was committed, aborted or overtaken by another load"
                        + " of its source. Start again with hyper.source.begin."));
  }

  static Load create(Transaction tx, Source source, boolean append, String fingerprint) {
    Node node = tx.createNode(LABEL);
    node.setProperty(ID, Root.Counter.LOADS.next(tx));
    node.setProperty(SOURCE, source.name());
    node.setProperty(LANG, source.lang());
    node.setProperty(KIND, source.kind());
    node.setProperty(APPEND, append);
    node.setProperty(FINGERPRINT, fingerprint);
    Load load = new Load(node);
    load.become(State.OPEN);
    return load;
  }

  public long id() {
    return Values.whole(node, ID);
  }

  public Source source() {
    return new Source(Values.text(node, SOURCE), Values.text(node, LANG), Values.text(node, KIND));
  }

  public State state() {
    return State.valueOf(Values.text(node, STATE).toUpperCase(Locale.ROOT));
  }

  public String fingerprint() {
    return Values.text(node, FINGERPRINT);
  }

  public long rows() {
    return Values.whole(node, ROWS);
  }

  public ZonedDateTime changedAt() {
    return (ZonedDateTime) node.getProperty(CHANGED_AT);
  }

  public void addRows(long rows) {
    node.setProperty(ROWS, rows() + rows);
  }

  /** The length of this load's vectors, which the first to be offered settles. */
  public int dimensions(int offered) {
    if (!node.hasProperty(DIMENSIONS)) {
      node.setProperty(DIMENSIONS, offered);
    }
    return (int) Values.whole(node, DIMENSIONS);
  }

  boolean appends() {
    return node.getProperty(APPEND).equals(true);
  }

  void become(State state) {
    node.setProperty(STATE, state.name().toLowerCase(Locale.ROOT));
    node.setProperty(CHANGED_AT, ZonedDateTime.now(ZoneOffset.UTC));
  }
}
