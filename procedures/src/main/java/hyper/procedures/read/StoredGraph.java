package hyper.procedures.read;

import hyper.core.graph.EvidenceGraph;
import hyper.core.taxonomy.Decisions;
import hyper.core.taxonomy.Eligibility;
import hyper.procedures.identity.EdgeEnd;
import hyper.procedures.identity.Term;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.store.Ids;
import hyper.procedures.store.LinkType;
import hyper.procedures.store.Origin;
import hyper.procedures.store.Property;
import hyper.procedures.store.Store;
import hyper.procedures.store.TermNodes;
import hyper.procedures.store.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.NotFoundException;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;
import org.neo4j.graphdb.ResourceIterable;

/**
 * One language's terms, numbered for the algorithms, and the way between those numbers and the
 * database. A {@link Snapshot} holds it all in arrays, and a {@link LazyGraph} reads it as it goes.
 */
public abstract class StoredGraph {
  final GraphSource source;

  StoredGraph(GraphSource source) {
    this.source = source;
  }

  public abstract EvidenceGraph graph();

  /** The term with this number; none for a class that has no node yet. */
  public abstract Optional<Term> term(int number);

  /** The number of a node's term, or {@link EvidenceGraph#ABSENT} if it stands for none. */
  public abstract int number(long node);

  /** The number of the term at an address, or {@link EvidenceGraph#ABSENT} if it has no node. */
  public abstract int numberAt(String address);

  /** Whether a term gets edges on its own account, and not only once it is a class. */
  public abstract boolean isSubject(int term);

  /** The is-a relationships that leave a term's nodes. */
  public abstract List<StoredEdge> edgesFrom(int term);

  /** Visits the direct is-a relationships that lead to a term's nodes, until one passes a test. */
  public boolean anyDirectEdgeTo(int term, Predicate<StoredEdge> test) {
    return anyEdge(term, Direction.INCOMING, origin -> origin != Origin.CLOSURE, test);
  }

  public TermIndex index() {
    return source.index();
  }

  public Store store() {
    return index().store();
  }

  public String lang() {
    return index().lang();
  }

  public Decisions decisions() {
    return new Decisions(graph());
  }

  /** Which terms an extraction may give edges. */
  public Eligibility eligibility() {
    return new Eligibility(this::isSubject, index().createsClasses());
  }

  /** The number of the term at one end of an edge, whether that has a node or not. */
  public int number(EdgeEnd end) {
    int term = end.node() == EdgeEnd.UNMADE ? EvidenceGraph.ABSENT : number(end.node());
    return term == EvidenceGraph.ABSENT ? graph().intern(end.name()) : term;
  }

  /** The survivor of a node's term, or {@link EvidenceGraph#ABSENT}. */
  public int survivor(long node) {
    int term = number(node);
    return term == EvidenceGraph.ABSENT ? term : decisions().survivor(term);
  }

  /** The survivor of the term that a caller means by a name, if that has a node. */
  public Optional<Integer> survivor(String name) {
    return index().find(name).map(term -> survivor(term.node()));
  }

  /** See {@link Term#address}. A class without a node has its key. */
  public String address(int term) {
    return term(term).map(Term::address).orElse(graph().key(term));
  }

  /** See {@link Term#callName}. */
  public String callName(int term) {
    return term(term).map(Term::callName).orElse(graph().name(term));
  }

  /** A concept, followed by the further senses of its names. */
  public List<Integer> withSenses(int survivor) {
    Stream<Integer> senses =
        around(survivor, Direction.INCOMING, source.mapping().senseOf()).stream()
            .map(link -> survivor(Ids.start(link)));
    return Stream.concat(Stream.of(survivor), senses)
        .filter(term -> term != EvidenceGraph.ABSENT)
        .distinct()
        .toList();
  }

  /** Whether a concept is a further sense of some name. */
  public boolean isFurtherSense(int survivor) {
    return !around(survivor, Direction.OUTGOING, source.mapping().senseOf()).isEmpty();
  }

  /** See {@link Term#id}. */
  public @Nullable String id(int term) {
    return term(term).map(Term::id).orElse(null);
  }

  /** The nodes that get a term's edges, which may still have to be made. */
  public List<EdgeEnd> ends(int term) {
    return term(term)
        .map(index()::ends)
        .orElseGet(() -> List.of(EdgeEnd.unmade(graph().name(term))));
  }

  /** The node that edges to a term lead to. The term must have one. */
  public Node node(int term) {
    return term(term)
        .flatMap(found -> Ids.node(store().tx(), found.node()))
        .orElseThrow(() -> new NotFoundException("A term's node was deleted"));
  }

  /** The nodes whose relationships are a term's. */
  public List<Node> nodes(int term) {
    return term(term).map(index()::nodes).orElse(List.of());
  }

  /** The nodes of a concept, under all its names. */
  public List<Node> conceptNodes(int survivor) {
    return decisions().names(survivor).stream().flatMap(name -> nodes(name).stream()).toList();
  }

  /** Those of a concept's relationships of some types that count. */
  public List<Relationship> around(int survivor, Direction direction, RelationshipType... types) {
    List<Relationship> found = new ArrayList<>();
    for (Node node : conceptNodes(survivor)) {
      store()
          .scan(
              node.getRelationships(direction, types).iterator(),
              relationship -> {
                if (counts(relationship)) {
                  found.add(relationship);
                }
              });
    }
    return found;
  }

  /** The relationships from one concept to another, under any of their names. */
  public List<Relationship> between(int from, RelationshipType type, int to) {
    List<Relationship> found = new ArrayList<>();
    for (Node start : conceptNodes(from)) {
      conceptNodes(to)
          .forEach(end -> found.addAll(TermNodes.between(start, Direction.OUTGOING, type, end)));
    }
    return found;
  }

  /** The concepts that are tagged with a category, and whose keys have an ending. */
  public int[] members(int category, String ending) {
    return around(category, Direction.INCOMING, source.mapping().types(LinkType.CATEGORY)).stream()
        .mapToInt(tag -> survivor(Ids.start(tag)))
        .filter(member -> member != EvidenceGraph.ABSENT && member != category)
        .filter(member -> decisions().hasEnding(member, ending))
        .distinct()
        .toArray();
  }

  /** Whether a relationship belongs to no load, or to one that is committed. */
  public boolean counts(Relationship relationship) {
    return source.committed().owns(relationship);
  }

  boolean anyEdge(
      int term, Direction direction, Predicate<Origin> wanted, Predicate<StoredEdge> test) {
    for (Node node : nodes(term)) {
      try (ResourceIterable<Relationship> all =
          node.getRelationships(direction, source.mapping().isA())) {
        for (Relationship isA : all) {
          store().check();
          List<StoredEdge> read = new ArrayList<>(1);
          Ids.unlessDeleted(
              () -> {
                Origin origin = Origin.of(source.mapping(), isA);
                Optional.ofNullable(wanted.test(origin) ? source.edge(isA, origin) : null)
                    .ifPresent(read::add);
              });
          if (!read.isEmpty() && test.test(read.get(0))) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /** The endings of the topic rules, by category. */
  Map<Integer, List<String>> readTopicRules() {
    Map<Integer, List<String>> rules = new HashMap<>();
    store()
        .scan(
            store().tx().findRelationships(source.mapping().topicRule()),
            rule -> {
              String ending = Values.text(rule, Property.ENDING);
              rules.computeIfAbsent(number(Ids.end(rule)), absent -> new ArrayList<>()).add(ending);
            });
    rules.remove(EvidenceGraph.ABSENT);
    return rules;
  }
}
