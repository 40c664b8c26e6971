package hyper.procedures.identity;

import hyper.core.languages.Languages;
import hyper.procedures.store.Ids;
import hyper.procedures.store.LoadSet;
import hyper.procedures.store.Property;
import hyper.procedures.store.RowKind;
import hyper.procedures.store.RowNodes;
import hyper.procedures.store.Scans;
import hyper.procedures.store.Store;
import hyper.procedures.store.TermNodes;
import hyper.procedures.store.Values;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.ResourceIterator;
import org.neo4j.graphdb.Result;
import org.neo4j.graphdb.Transaction;

/** Hyper's own term nodes, each of which is one term. Any thread may call {@link #of}. */
record OwnTermIndex(Store store, String lang) implements TermIndex {

  @Override
  public OwnTermIndex in(Transaction tx) {
    return new OwnTermIndex(store.in(tx), lang);
  }

  @Override
  public boolean isEmpty() {
    if (!new RowNodes(store.tx(), store.mapping(), lang, RowKind.LISTING).isEmpty()) {
      return false;
    }
    LoadSet committed = LoadSet.committed(store.tx(), lang);
    try (ResourceIterator<Node> terms = termNodes().all()) {
      return terms.stream()
          .noneMatch(
              term ->
                  committed.containsAny(LoadSet.naming(term))
                      || (LoadSet.naming(term).length == 0
                          && term.hasRelationship(store.mapping().taxonomyTypes())));
    }
  }

  /** A node that was made by hand needs only one of a name and a key. */
  @Override
  public Optional<Term> of(Node node) {
    if (!node.hasLabel(store.mapping().term()) || !store.mapping().isInSpace(node)) {
      return Optional.empty();
    }
    Map<String, Object> values = node.getProperties(Property.LANG, Property.NAME, Property.KEY);
    Object name = values.getOrDefault(Property.NAME, values.get(Property.KEY));
    if (name == null || !lang.equals(values.get(Property.LANG))) {
      return Optional.empty();
    }
    String key =
        values.get(Property.KEY) instanceof String own
            ? own
            : Languages.of(lang).key(name.toString());
    return Optional.of(new Term(Ids.of(node), name.toString(), key, key, null));
  }

  @Override
  public Optional<Term> at(String address) {
    return termNodes().find(address).flatMap(this::of);
  }

  /** Cypher filters the keys within their index, where the Java API would read every node. */
  @Override
  public List<Term> containing(String part, int minLength, int limit) {
    String space = store.mapping().space();
    String query =
        """
        MATCH (t:%s) WHERE %s t.lang = $lang AND t.key CONTAINS $part
        WITH t, t.key AS key
        WITH t, key, size(key) AS length ORDER BY length < $minLength, length, key LIMIT $limit
        WHERE length >= $minLength
        RETURN t"""
            .formatted(
                store.mapping().term().name(), space.isEmpty() ? "" : "t.space = $space AND");
    Map<String, Object> parameters =
        Map.of("space", space, "lang", lang, "part", part, "minLength", minLength, "limit", limit);
    try (Result found = store.tx().execute(query, parameters)) {
      return found.<Node>columnAs("t").stream().flatMap(node -> of(node).stream()).toList();
    }
  }

  @Override
  public List<Term> namesakes(String key) {
    return List.of();
  }

  @Override
  public <T> void scan(Scans scans, Scans.Reader<Node, T> reader, Consumer<T> receiver) {
    scans.nodes(store.mapping().term(), reader, receiver);
  }

  @Override
  public List<Node> nodes(Term term) {
    return Ids.node(store.tx(), term.node()).map(List::of).orElse(List.of());
  }

  @Override
  public List<EdgeEnd> ends(Term term) {
    return List.of(new EdgeEnd(term.node(), term.name(), "", EdgeEnd.Role.TERM));
  }

  @Override
  public EdgeEnd end(Node node) {
    return new EdgeEnd(Ids.of(node), Values.text(node, Property.NAME), "", EdgeEnd.Role.TERM);
  }

  @Override
  public Optional<EdgeEnd> locate(EdgeEnd end) {
    return Optional.of(
        find(end.name()).map(term -> ends(term).get(0)).orElse(EdgeEnd.unmade(end.name())));
  }

  @Override
  public Optional<Term> withIdentity(String identity) {
    return Optional.empty();
  }

  @Override
  public boolean isMapped(Term term) {
    return true;
  }

  @Override
  public List<Label> listingLabels() {
    return List.of();
  }

  @Override
  public boolean createsClasses() {
    return true;
  }

  @Override
  public List<Relationship> evidence(Term term) {
    return nodes(term).stream()
        .flatMap(
            node -> TermNodes.around(node, Direction.OUTGOING, store.mapping().evidence()).stream())
        .toList();
  }

  @Override
  public List<Long> subjects(Relationship evidence) {
    return List.of(Ids.start(evidence));
  }

  @Override
  public boolean hasText(Node node) {
    return false;
  }

  @Override
  public float @Nullable [] ownVector(Node node) {
    return null;
  }

  @Override
  public long digest() {
    return 0;
  }

  TermNodes termNodes() {
    return new TermNodes(store.tx(), store.mapping(), lang);
  }
}
