package hyper.procedures.migration;

import hyper.core.languages.Languages;
import hyper.core.text.Language;
import hyper.procedures.store.Ids;
import hyper.procedures.store.LoadSet;
import hyper.procedures.store.Origin;
import hyper.procedures.store.Property;
import hyper.procedures.store.Store;
import hyper.procedures.store.TermNodes;
import hyper.procedures.store.Values;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.Transaction;

/**
 * Gives each of a language's term nodes the key that its name has today. Where two keys now meet,
 * one node takes all that the other had, decisions included.
 */
record KeyMigration(Store store, String lang) {
  /** Marks a node that has taken another in, until its edges are up to date. */
  static final String JOINED = "hyperJoined";

  /** Migrates the keys, and gives the nodes that have taken others in. */
  List<Long> run() {
    Language language = Languages.of(lang);
    Map<String, List<Long>> byKey = new TreeMap<>();
    Map<Long, String> changed = new TreeMap<>();
    store.scan(
        terms(store.tx()).all(),
        node -> {
          String old = Values.text(node, Property.KEY);
          // A node that was made by hand may have a key and no name.
          String key = language.key(node.getProperty(Property.NAME, old).toString());
          if (!key.isEmpty()) {
            byKey.computeIfAbsent(key, absent -> new ArrayList<>(1)).add(Ids.of(node));
            if (!key.equals(old)) {
              changed.put(Ids.of(node), key);
            }
          }
        });
    byKey.values().stream()
        .filter(nodes -> nodes.size() > 1)
        .map(this::keptFirst)
        .forEach(nodes -> nodes.stream().skip(1).forEach(other -> join(nodes.get(0), other)));
    // One node's new key may be another's old one, and no two may have the same at any time.
    Set<String> wanted = Set.copyOf(changed.values());
    store.changeNodes(
        store.ids(
            terms(store.tx()).all(),
            node ->
                changed.containsKey(Ids.of(node))
                    && wanted.contains(Values.text(node, Property.KEY))),
        Store.BATCH,
        (tx, node) -> node.removeProperty(Property.KEY));
    store.changeNodes(
        List.copyOf(changed.keySet()),
        Store.BATCH,
        (tx, node) ->
            node.setProperty(Property.KEY, Objects.requireNonNull(changed.get(Ids.of(node)))));
    return store.ids(terms(store.tx()).all(), node -> node.hasProperty(JOINED));
  }

  /**
   * Puts first the node that is kept: the one that a stopped migration chose, or else one that no
   * curator merged away. Neo4j's ids have no say, as it reuses those of deleted nodes in any order.
   */
  private List<Long> keptFirst(List<Long> nodes) {
    return nodes.stream()
        .flatMap(id -> Ids.node(store.tx(), id).stream())
        .sorted(
            Comparator.comparing((Node node) -> !node.hasProperty(JOINED))
                .thenComparing(
                    node -> node.hasRelationship(Direction.OUTGOING, store.mapping().mergedInto()))
                .thenComparing(node -> Values.text(node, Property.KEY)))
        .map(Ids::of)
        .toList();
  }

  private void join(long kept, long other) {
    // The mark comes first, so that a stop at any point leaves the edges to be updated.
    store.changeNodes(List.of(kept), 1, (tx, node) -> node.setProperty(JOINED, true));
    List<Long> links =
        Ids.node(store.tx(), other)
            .map(node -> store.ids(node.getRelationships().iterator(), any -> true))
            .orElse(List.of());
    store.writeAll(
        links,
        Store.BATCH / 2,
        (tx, part) -> {
          Node into = Ids.node(tx, kept).orElseThrow();
          part.forEach(id -> Ids.relationship(tx, id).ifPresent(link -> move(link, other, into)));
          return part.size();
        });
    store.changeNodes(
        List.of(other), 1, (tx, node) -> absorb(Ids.node(tx, kept).orElseThrow(), node));
  }

  /** A link between the two says nothing once they are one, unless it is a curator's answer. */
  private void move(Relationship link, long from, Node into) {
    Node start = Ids.start(link) == from ? into : link.getStartNode();
    Node end = Ids.end(link) == from ? into : link.getEndNode();
    boolean isAnswer =
        Origin.of(store.mapping(), link) == Origin.CURATOR
            && !link.isType(store.mapping().mergedInto());
    if (!start.equals(end) || Ids.start(link) == Ids.end(link) || isAnswer) {
      link.getAllProperties().forEach(start.createRelationshipTo(end, link.getType())::setProperty);
    }
    link.delete();
  }

  private void absorb(Node kept, Node other) {
    LongStream.of(LoadSet.naming(other)).forEach(load -> LoadSet.name(kept, load));
    LongStream.of(LoadSet.listing(other)).forEach(load -> LoadSet.list(kept, load));
    Map<String, Object> properties = other.getAllProperties();
    List<Label> labels = new ArrayList<>();
    other.getLabels().forEach(labels::add);
    other.delete();
    labels.forEach(kept::addLabel);
    properties.keySet().stream()
        .filter(property -> !kept.hasProperty(property) && !property.equals(Property.NAMED_BY))
        .toList()
        .forEach(property -> kept.setProperty(property, properties.get(property)));
  }

  private TermNodes terms(Transaction tx) {
    return new TermNodes(tx, store.mapping(), lang);
  }
}
