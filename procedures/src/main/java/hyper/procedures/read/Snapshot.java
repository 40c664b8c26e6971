package hyper.procedures.read;

import hyper.core.graph.ArrayGraph;
import hyper.procedures.identity.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** One language in arrays. Any thread may read it, as long as none numbers a further term. */
public final class Snapshot extends StoredGraph {
  private final ArrayGraph graph;
  private final TermReader terms;
  private final int[] numberOfHandle;
  private final List<StoredEdge> edges;
  private final Map<Integer, List<StoredEdge>> edgesByTerm = new HashMap<>();

  Snapshot(GraphSource source, ArrayGraph graph, TermReader terms, List<StoredEdge> edges) {
    super(source);
    this.graph = graph;
    this.terms = terms;
    this.edges = edges;
    numberOfHandle = new int[graph.size()];
    for (int term = 0; term < graph.size(); term++) {
      numberOfHandle[graph.handle(term)] = term;
    }
  }

  @Override
  public ArrayGraph graph() {
    return graph;
  }

  @Override
  public Optional<Term> term(int number) {
    int handle = graph.handle(number);
    return Optional.ofNullable(
        handle == ArrayGraph.ABSENT
            ? terms.unnamedByKey.get(graph.key(number))
            : terms.terms.get(handle));
  }

  /** A term that was left out as unnamed gets a number now. */
  @Override
  public int number(long node) {
    Term unnamed = terms.unnamed.get(node);
    if (unnamed != null) {
      return graph.intern(unnamed.name());
    }
    return terms.isTerm(node)
        ? numberOfHandle[terms.lateHandles.getOrDefault(node, terms.handles.get(node))]
        : ArrayGraph.ABSENT;
  }

  @Override
  public int numberAt(String address) {
    int term = graph.find(address);
    return term != ArrayGraph.ABSENT && term(term).isPresent()
        ? term
        : index().at(address).map(found -> number(found.node())).orElse(ArrayGraph.ABSENT);
  }

  @Override
  public boolean isSubject(int term) {
    int handle = graph.handle(term);
    return handle != ArrayGraph.ABSENT
        && terms.named.get(handle)
        && term(term).filter(index()::isMapped).isPresent();
  }

  @Override
  public List<StoredEdge> edgesFrom(int term) {
    return edgesByTerm().getOrDefault(term, List.of());
  }

  /** The terms that have an edge. */
  public IntStream hyponyms() {
    return edgesByTerm().keySet().stream()
        .mapToInt(term -> term)
        .filter(term -> term != ArrayGraph.ABSENT)
        .sorted();
  }

  /** Every is-a relationship that was read. */
  public List<StoredEdge> edges() {
    return edges;
  }

  /** The term nodes that were left out, as no committed load names them. */
  public List<Long> unnamedNodes() {
    return Arrays.stream(terms.unnamed.keys().toArray()).sorted().boxed().toList();
  }

  private Map<Integer, List<StoredEdge>> edgesByTerm() {
    if (edgesByTerm.isEmpty()) {
      for (StoredEdge edge : edges) {
        edgesByTerm.computeIfAbsent(number(edge.start()), absent -> new ArrayList<>(2)).add(edge);
      }
    }
    return edgesByTerm;
  }
}
