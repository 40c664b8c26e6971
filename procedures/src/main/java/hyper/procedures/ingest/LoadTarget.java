package hyper.procedures.ingest;

import hyper.core.HyperException;
import hyper.core.languages.Languages;
import hyper.core.text.Language;
import hyper.procedures.store.Ids;
import hyper.procedures.store.Load;
import hyper.procedures.store.LoadSet;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Property;
import hyper.procedures.store.Revision;
import hyper.procedures.store.Root;
import hyper.procedures.store.Source;
import hyper.procedures.store.TermNodes;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Transaction;

/** Where one call's rows go: a transaction, a language and a load. It looks each term up once. */
public final class LoadTarget {
  /** Smaller calls are seldom one of many. */
  private static final int LARGE_BATCH = 1000;

  private final TermNodes terms;
  private final Language language;
  private final Optional<Load> load;
  private final long id;
  private final LoadSet committed;
  private final Map<String, String> keys = new HashMap<>();
  private final Map<String, Node> nodes = new HashMap<>();
  private @Nullable NodeIdCache nodeIds;
  private long newTerms;

  private LoadTarget(Transaction tx, Mapping mapping, String lang, Optional<Load> load) {
    this.language = Languages.of(lang);
    this.terms = new TermNodes(tx, mapping, lang);
    this.load = load;
    this.id = load.map(Load::id).orElse(Load.DIRECT);
    this.committed = LoadSet.committed(tx, lang);
  }

  /** Rows outside any source, which count as soon as the transaction commits. */
  public static LoadTarget direct(Transaction tx, Mapping mapping, String lang) {
    Root.lock(tx);
    Revision.EVIDENCE.next(tx, mapping, lang);
    return new LoadTarget(tx, mapping, lang, Optional.empty());
  }

  /** Rows of an open load. A language, if one is given, must be the load's. */
  public static LoadTarget within(Transaction tx, Mapping mapping, long id, Optional<String> lang) {
    Root.lock(tx);
    Load load = Load.open(tx, id);
    if (!load.source().space().equals(mapping.space())) {
      throw new HyperException(
          "Load "
              + id
              + " was begun for another graph: give the 'profile' that hyper.source.begin had.");
    }
    String own = load.source().lang();
    if (!lang.orElse(own).equals(own)) {
      throw new HyperException("Load " + id + " is in '" + own + "': leave out 'lang'.");
    }
    return new LoadTarget(tx, mapping, own, Optional.of(load));
  }

  public String lang() {
    return language.code();
  }

  /** Takes note of how many rows come. */
  void expect(int rows) {
    load.ifPresent(open -> open.addRows(rows));
    nodeIds = NodeIdCache.of(tx(), rows >= LARGE_BATCH);
  }

  Transaction tx() {
    return terms.tx();
  }

  Mapping mapping() {
    return terms.mapping();
  }

  Optional<Load> load() {
    return load;
  }

  /** The load, or else the one of a committed source with this name, for rows that need a node. */
  Load loadOr(String source) {
    return load.orElseGet(
        () -> Load.standing(tx(), new Source(source, language.code(), source, mapping().space())));
  }

  long id() {
    return id;
  }

  LoadSet committed() {
    return committed;
  }

  public long newTerms() {
    return newTerms;
  }

  String key(String name) {
    return keys.computeIfAbsent(name, language::key);
  }

  /** The term with this name's key, created if need be, and recorded as named by the load. */
  public Node term(String name) {
    return nodes.computeIfAbsent(key(name), key -> named(name.strip(), key));
  }

  private Node named(String name, String key) {
    long guess = nodeIds == null ? NodeIdCache.UNKNOWN : nodeIds.guess(key);
    Optional<Node> guessed = guess == NodeIdCache.UNKNOWN ? Optional.empty() : terms.at(guess, key);
    Node term =
        guessed
            .or(() -> terms.find(key))
            .map(found -> renamed(found, name))
            .orElseGet(() -> created(name, key));
    if (nodeIds != null && guessed.isEmpty()) {
      nodeIds.remember(key, Ids.of(term));
    }
    return term;
  }

  private Node created(String name, String key) {
    newTerms++;
    return terms.create(name, key, id);
  }

  private Node renamed(Node term, String name) {
    long[] naming = LoadSet.naming(term);
    if (LoadSet.name(term, naming, id) && !committed.containsAny(naming)) {
      // Its spelling came from a result or an unfinished load, so this is the first to count.
      term.setProperty(Property.NAME, name);
    }
    return term;
  }
}
