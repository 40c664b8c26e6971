package hyper.procedures.journal;

import hyper.core.HyperException;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.procedures.store.Ids;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Property;
import hyper.procedures.store.Revision;
import hyper.procedures.store.Root;
import hyper.procedures.store.UserGraph;
import hyper.procedures.store.Values;
import java.lang.management.ManagementFactory;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.ResourceIterator;
import org.neo4j.graphdb.Transaction;

/** One job on one language's edges, as its node records it. */
public record Run(Node node) {
  private static final Label LABEL = Label.label("HyperRun");

  private static final Label PAGE = Label.label("HyperJournal");
  private static final String RUN = "run";
  private static final String ID = "id";
  private static final String LANG = "lang";
  private static final String PROCEDURE = "procedure";

  private static final String STATE = "state";
  private static final String MESSAGE = "message";
  private static final String STARTED_AT = "startedAt";
  private static final String ENDED_AT = "endedAt";
  private static final String DECISIONS = "decisions";
  private static final String CONCEPT_LINKS = "conceptLinks";
  private static final String HOST = "host";
  private static final String PAGES = "pages";
  private static final String NUMBER = "number";
  private static final String BYTES = "bytes";

  /** How far it came. One that a crash ended stays as running until the next job or init. */
  public enum State {
    RUNNING,
    DONE,
    /** By the guard, before it wrote. */
    STOPPED,
    FAILED,
    INTERRUPTED,
    ROLLED_BACK;

    public String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  /** The runs that are kept, oldest first. */
  public static List<Run> all(Transaction tx) {
    try (ResourceIterator<Node> nodes = tx.findNodes(LABEL)) {
      return nodes.stream().map(Run::new).sorted(Comparator.comparingLong(Run::id)).toList();
    }
  }

  /** The run with this id, which must still be kept. */
  public static Run of(Transaction tx, long id) {
    Node node = tx.findNode(LABEL, ID, id);
    if (node == null) {
      throw new HyperException(
          "There is no run " + id + ": hyper.status() lists those that are kept.");
    }
    return new Run(node);
  }

  static Run create(Transaction tx, Mapping mapping, String lang, String procedure) {
    Node node = tx.createNode(LABEL);
    node.setProperty(ID, Root.Counter.RUNS.next(tx));
    node.setProperty(Property.SPACE, mapping.space());
    node.setProperty(LANG, lang);
    node.setProperty(PROCEDURE, procedure);
    node.setProperty(HOST, thisHost());
    node.setProperty(STATE, State.RUNNING.name());
    node.setProperty(STARTED_AT, ZonedDateTime.now(ZoneOffset.UTC));
    node.setProperty(DECISIONS, Revision.DECISIONS.read(tx, mapping, lang));
    mapping.user().ifPresent(user -> Values.putSettings(node, user.config()));
    return new Run(node);
  }

  public long id() {
    return Values.whole(node, ID);
  }

  public String space() {
    return Values.text(node, Property.SPACE);
  }

  /** The mapping that it ran under, whatever has become of its profile. */
  public Mapping mapping() {
    return Mapping.of(Values.settings(node, UserGraph.CONFIG));
  }

  /** Saves settings that it may replace, for a rollback. They share no key with a mapping. */
  public void save(Settings earlier) {
    Values.putSettings(node, earlier.given());
  }

  /** Saves the synonyms and senses that it is about to change, for a rollback. */
  public void saveConceptLinks(byte[] links) {
    node.setProperty(CONCEPT_LINKS, links);
    add(BYTES, links.length);
  }

  public Optional<byte[]> savedConceptLinks() {
    return Optional.ofNullable((byte[]) node.getProperty(CONCEPT_LINKS, null));
  }

  /** The saved settings among these keys, if there are any. */
  public Optional<Settings> saved(List<Key<?>> keys) {
    return Optional.of(Values.settings(node, keys)).filter(saved -> !saved.given().isEmpty());
  }

  public String lang() {
    return Values.text(node, LANG);
  }

  public String procedure() {
    return Values.text(node, PROCEDURE);
  }

  public State state() {
    return State.valueOf(Values.text(node, STATE));
  }

  /** Whether it began on another machine, whose jobs this one cannot see. */
  public boolean beganElsewhere() {
    return node.hasProperty(HOST) && !Values.text(node, HOST).equals(thisHost());
  }

  private static String thisHost() {
    return ManagementFactory.getRuntimeMXBean().getName().replaceFirst("^\\d+@", "");
  }

  /** Why it stopped or failed, or the empty string. */
  public String message() {
    return Values.text(node, MESSAGE);
  }

  public ZonedDateTime startedAt() {
    return (ZonedDateTime) node.getProperty(STARTED_AT);
  }

  public Optional<ZonedDateTime> endedAt() {
    return Optional.ofNullable((ZonedDateTime) node.getProperty(ENDED_AT, null));
  }

  /** The {@link Revision#DECISIONS} at its start. */
  public long decisions() {
    return Values.whole(node, DECISIONS);
  }

  public long count(Change.Action action) {
    return Values.whole(node, action.label());
  }

  /** Whether it changed edges, and has not been rolled back. */
  public boolean stands() {
    return bytes() > 0 && state() != State.ROLLED_BACK;
  }

  /** The size of its journal. */
  public long bytes() {
    return Values.whole(node, BYTES);
  }

  /** What it changed, in the order of writing. A page is unpacked when it is reached. */
  public Stream<Change> changes(Transaction tx) {
    List<byte[]> pages =
        tx.findNodes(PAGE, RUN, id()).stream()
            .sorted(Comparator.comparingLong(page -> Values.whole(page, NUMBER)))
            .map(page -> (byte[]) page.getProperty(BYTES))
            .toList();
    return pages.stream().flatMap(page -> JournalPage.unpack(page).stream());
  }

  /** Records changes, in the transaction that makes them. */
  public void append(Transaction tx, List<Change> changes) {
    if (changes.isEmpty()) {
      return;
    }
    byte[] bytes = JournalPage.pack(changes);
    Node page = tx.createNode(PAGE);
    page.setProperty(NUMBER, add(PAGES, 1));
    page.setProperty(BYTES, bytes);
    page.setProperty(RUN, id());
    add(BYTES, bytes.length);
    changes.stream()
        .collect(Collectors.groupingBy(Change::action, Collectors.counting()))
        .forEach((action, count) -> add(action.label(), count));
  }

  public void become(State state) {
    node.setProperty(STATE, state.name());
  }

  void end(State state, String message) {
    become(state);
    node.setProperty(ENDED_AT, ZonedDateTime.now(ZoneOffset.UTC));
    node.setProperty(MESSAGE, message);
  }

  /** The pages whose runs are no longer kept. */
  static List<Long> strayPages(Transaction tx) {
    Set<Long> kept = all(tx).stream().map(Run::id).collect(Collectors.toSet());
    try (ResourceIterator<Node> pages = tx.findNodes(PAGE)) {
      return pages.stream()
          .filter(page -> !kept.contains(Values.whole(page, RUN)))
          .map(Ids::of)
          .toList();
    }
  }

  private long add(String property, long amount) {
    long sum = Values.whole(node, property) + amount;
    node.setProperty(property, sum);
    return sum;
  }
}
