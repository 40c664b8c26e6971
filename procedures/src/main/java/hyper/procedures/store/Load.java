package hyper.procedures.store;

import hyper.core.HyperException;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.ResourceIterator;
import org.neo4j.graphdb.Transaction;

/** One loading of one source, as its node records it. */
public final class Load {
  /** Stands for rows that were loaded without a source. They always count. */
  public static final long DIRECT = 0;

  public static final Label LABEL = Label.label("HyperLoad");

  /** The property that counts the rows that it was given. */
  public static final String ROWS = "rows";

  private static final String ID = "id";
  private static final String SOURCE = "source";
  private static final String LANG = "lang";
  private static final String KIND = "kind";
  private static final String STATE = "state";
  private static final String APPEND = "append";
  private static final String FINGERPRINT = "fingerprint";
  private static final String CONTENTS = "contents";
  private static final String REPLACES = "replaces";

  private static final String DIMENSIONS = "dimensions";
  private static final String CHANGED_AT = "changedAt";

  /** Only a committed load is read. */
  public enum State {
    OPEN,
    COMMITTED,
    /** Aborted, replaced or dropped, and not yet swept away. */
    DISCARDED
  }

  private final Node node;
  private final long id;
  private final Source source;
  private State state;

  /** Reads at once what every reader asks, since a sweep may delete the node at any time. */
  private Load(Node node) {
    this.node = node;
    id = (Long) node.getProperty(ID);
    source =
        new Source(
            Values.text(node, SOURCE),
            Values.text(node, LANG),
            Values.text(node, KIND),
            Values.text(node, Property.SPACE));
    state = State.valueOf(node.getProperty(STATE).toString().toUpperCase(Locale.ROOT));
  }

  /** Every load, oldest first. */
  public static List<Load> all(Transaction tx) {
    try (ResourceIterator<Node> nodes = tx.findNodes(LABEL)) {
      List<Load> loads = new ArrayList<>();
      nodes.forEachRemaining(node -> Ids.unlessDeleted(() -> loads.add(new Load(node))));
      loads.sort(Comparator.comparingLong(Load::id));
      return loads;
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

  /** A committed load of the source, begun and committed empty if there is none. */
  public static Load standing(Transaction tx, Source source) {
    for (Load load : all(tx)) {
      if (load.counts(source.lang()) && load.source().equals(source)) {
        return load;
      }
    }
    Load load = create(tx, source, true, "");
    load.become(State.COMMITTED);
    return load;
  }

  public static Load create(Transaction tx, Source source, boolean append, String fingerprint) {
    Node node = tx.createNode(LABEL);
    node.setProperty(ID, Root.Counter.LOADS.next(tx));
    node.setProperty(SOURCE, source.name());
    node.setProperty(LANG, source.lang());
    node.setProperty(KIND, source.kind());
    node.setProperty(Property.SPACE, source.space());
    node.setProperty(APPEND, append);
    node.setProperty(FINGERPRINT, fingerprint);
    record(node, State.OPEN);
    return new Load(node);
  }

  public long id() {
    return id;
  }

  public Source source() {
    return source;
  }

  public State state() {
    return state;
  }

  public String fingerprint() {
    return Values.text(node, FINGERPRINT);
  }

  /** What its loader noted about the input. Empty if it noted nothing, as in release 0.1.0. */
  public List<String> contents() {
    return Values.texts(node, CONTENTS);
  }

  public void describe(List<String> contents, List<String> replaces) {
    node.setProperty(CONTENTS, contents.toArray(String[]::new));
    node.setProperty(REPLACES, replaces.toArray(String[]::new));
  }

  /**
   * The sources whose earlier loads its commit discards: its own, unless it appends, and others.
   */
  public List<Source> replaced() {
    return Stream.concat(
            node.getProperty(APPEND).equals(true) ? Stream.empty() : Stream.of(source.name()),
            Values.texts(node, REPLACES).stream())
        .map(name -> new Source(name, source.lang(), source.kind(), source.space()))
        .toList();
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

  public boolean counts(String lang) {
    return state() == State.COMMITTED && source().lang().equals(lang);
  }

  public Node node() {
    return node;
  }

  public void become(State next) {
    state = next;
    record(node, next);
  }

  private static void record(Node node, State state) {
    node.setProperty(STATE, state.name().toLowerCase(Locale.ROOT));
    node.setProperty(CHANGED_AT, ZonedDateTime.now(ZoneOffset.UTC));
  }
}
