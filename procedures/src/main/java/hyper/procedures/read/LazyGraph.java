package hyper.procedures.read;

import com.carrotsearch.hppc.LongIntHashMap;
import com.carrotsearch.hppc.ObjectIntHashMap;
import hyper.core.graph.Edges;
import hyper.core.graph.Evidence;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import hyper.core.text.Form;
import hyper.core.text.Language;
import hyper.procedures.identity.Term;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.store.Ids;
import hyper.procedures.store.LinkType;
import hyper.procedures.store.LoadSet;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Origin;
import hyper.procedures.store.Scans;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;
import org.neo4j.graphdb.ResourceIterable;
import org.neo4j.graphdb.ResourceIterator;

/** One language, read from the store's transaction as it is asked for. For one thread and call. */
public final class LazyGraph extends StoredGraph implements EvidenceGraph {
  private final Language language;
  private final List<Entry> entries = new ArrayList<>();
  private final ObjectIntHashMap<String> byAddress = new ObjectIntHashMap<>();
  private final LongIntHashMap byNode = new LongIntHashMap();
  private final Map<String, Optional<Term>> lookedUp = new HashMap<>();
  private final Map<String, Boolean> typesInUse = new HashMap<>();
  private @Nullable Map<Integer, List<String>> topicRules;

  public LazyGraph(TermIndex index) {
    super(new GraphSource(index, LoadSet.committed(index.store().tx(), index.lang())));
    language = source.language();
  }

  /** Whether a committed load, mined text or a decision has the term that a name means. */
  public boolean knows(String name) {
    return index().find(name).filter(this::isKnown).isPresent();
  }

  /** The terms that have this name: more than one if a user's nodes share it. */
  public List<Integer> allNamed(String name) {
    return Stream.concat(
            index().find(name).stream(), index().namesakes(language.key(name)).stream())
        .map(this::add)
        .toList();
  }

  /** Every term that has a node. */
  public BitSet everyTerm() {
    BitSet all = new BitSet();
    index()
        .scan(
            new Scans(store(), 1),
            node -> index().of(node).orElse(null),
            term -> all.set(add(term)));
    return all;
  }

  /** Reads a term's decisions and edges again, since the transaction has changed them. */
  public void refresh(int term) {
    entries.get(term).links.clear();
    entries.get(term).edges = null;
    typesInUse.clear();
    topicRules = null;
  }

  /** Takes a term as one of the dictionary, in this view alone. */
  public void list(int term) {
    entries.get(term).listed = true;
  }

  /** The number of a term that the transaction may have just created. */
  public int add(Term term) {
    int number = add(term.address(), term.name(), term.key());
    if (entries.get(number).term == null) {
      entries.get(number).term = term;
    }
    byNode.put(term.node(), number);
    return number;
  }

  @Override
  public EvidenceGraph graph() {
    return this;
  }

  @Override
  public Optional<Term> term(int number) {
    return Optional.ofNullable(entries.get(number).term);
  }

  @Override
  public int number(long node) {
    if (!byNode.containsKey(node)) {
      byNode.put(
          node, Ids.node(store().tx(), node).flatMap(index()::of).map(this::add).orElse(ABSENT));
    }
    return byNode.get(node);
  }

  @Override
  public int numberAt(String address) {
    int known = byAddress.getOrDefault(address, ABSENT);
    return known != ABSENT && term(known).isPresent()
        ? known
        : lookUp(address).map(this::add).orElse(ABSENT);
  }

  @Override
  public boolean isSubject(int term) {
    return term(term).filter(index()::isMapped).isPresent() && source.isNamed(node(term));
  }

  @Override
  public List<Node> nodes(int term) {
    Entry entry = entries.get(term);
    if (entry.nodes.isEmpty()) {
      entry.nodes = super.nodes(term);
    }
    return entry.nodes;
  }

  @Override
  public List<StoredEdge> edgesFrom(int term) {
    Entry entry = entries.get(term);
    if (entry.edges == null) {
      List<StoredEdge> edges = new ArrayList<>();
      anyEdge(term, Direction.OUTGOING, any -> true, edge -> !edges.add(edge));
      entry.edges = edges;
    }
    return entry.edges;
  }

  @Override
  public Language language() {
    return language;
  }

  @Override
  public int size() {
    return entries.size();
  }

  @Override
  public String name(int term) {
    return entries.get(term).name;
  }

  @Override
  public String key(int term) {
    return entries.get(term).key;
  }

  @Override
  public Form form(int term) {
    Entry entry = entries.get(term);
    if (entry.form == null) {
      entry.form = Form.of(language, entry.name);
    }
    return entry.form;
  }

  @Override
  public int find(String key) {
    int term = byAddress.getOrDefault(key, ABSENT);
    return term == ABSENT ? lookUp(key).filter(this::isKnown).map(this::add).orElse(ABSENT) : term;
  }

  @Override
  public int intern(String name) {
    String key = language.key(name);
    int term = byAddress.getOrDefault(key, ABSENT);
    return term == ABSENT ? lookUp(key).map(this::add).orElseGet(() -> add(key, name, key)) : term;
  }

  @Override
  public boolean isListed(int term) {
    return entries.get(term).listed || nodes(term).stream().anyMatch(source::isListed);
  }

  @Override
  public Links links(Relation relation, int term) {
    return entries.get(term).links.computeIfAbsent(relation, absent -> readLinks(relation, term));
  }

  @Override
  public Map<Integer, List<String>> topicRules() {
    if (topicRules == null) {
      topicRules = readTopicRules();
    }
    return topicRules;
  }

  @Override
  public List<Evidence> evidence(int term) {
    Entry entry = entries.get(term);
    if (entry.evidence == null) {
      List<Evidence> found = new ArrayList<>();
      for (Relationship evidence : term(term).map(index()::evidence).orElse(List.of())) {
        int hypernym = counts(evidence) ? number(Ids.end(evidence)) : ABSENT;
        if (hypernym != ABSENT && hypernym != term) {
          found.addAll(GraphSource.evidence(evidence, hypernym));
        }
      }
      entry.evidence = Evidence.combine(found);
    }
    return entry.evidence;
  }

  @Override
  public float @Nullable [] vector(int term) {
    return nodes(term).stream()
        .map(source::vector)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  private Links readLinks(Relation relation, int term) {
    Mapping mapping = source.mapping();
    Edges.Builder links = Edges.of(relation);
    Linker linker =
        (node, value) -> {
          int other = number(node);
          if (other != ABSENT && other != term) {
            links.add(0, other, value);
          }
        };
    switch (relation) {
      case SEED, ACCEPTED ->
          edgesFrom(term).stream()
              .filter(edge -> edge.relation().equals(Optional.of(relation)))
              .forEach(edge -> linker.link(edge.end(), 1));
      case REJECTED -> read(term, Direction.OUTGOING, linker, any -> 1, mapping.notIsA());
      case MERGED_INTO -> read(term, Direction.OUTGOING, linker, any -> 1, mapping.mergedInto());
      case MERGED_FROM -> read(term, Direction.INCOMING, linker, any -> 1, mapping.mergedInto());
      default -> {
        LinkType type = LinkType.of(relation).orElseThrow();
        Direction direction = type.relation() == relation ? type.direction() : Direction.INCOMING;
        read(term, direction, linker, link -> mapping.value(type, link), mapping.types(type));
      }
    }
    return links.build().from(0);
  }

  private interface Linker {
    void link(long node, float value);
  }

  private void read(
      int term,
      Direction direction,
      Linker linker,
      ToDoubleFunction<Relationship> value,
      RelationshipType... types) {
    if (Stream.of(types).anyMatch(this::isInUse)) {
      for (Node node : nodes(term)) {
        store()
            .scan(
                node.getRelationships(direction, types).iterator(),
                link -> {
                  if (counts(link)) {
                    linker.link(Ids.of(link.getOtherNode(node)), (float) value.applyAsDouble(link));
                  }
                });
      }
    }
  }

  /** Looking at a node walks all its relationships, and many graphs have none of some types. */
  private boolean isInUse(RelationshipType type) {
    return typesInUse.computeIfAbsent(
        type.name(),
        absent -> {
          try (ResourceIterator<Relationship> all = store().tx().findRelationships(type)) {
            return all.hasNext();
          }
        });
  }

  private Optional<Term> lookUp(String address) {
    return lookedUp.computeIfAbsent(address, index()::at);
  }

  /** Otherwise only results or an unfinished load mention it. */
  private boolean isKnown(Term term) {
    for (Node node : index().nodes(term)) {
      if (source.isNamed(node)) {
        return true;
      }
      try (ResourceIterable<Relationship> all = node.getRelationships()) {
        if (all.stream()
            .anyMatch(link -> counts(link) && !Origin.of(source.mapping(), link).isResult())) {
          return true;
        }
      }
    }
    return false;
  }

  private int add(String address, String name, String key) {
    if (byAddress.putIfAbsent(address, entries.size())) {
      entries.add(new Entry(name, key));
    }
    return byAddress.get(address);
  }

  private static final class Entry {
    private final String name;
    private final String key;
    private final Map<Relation, Links> links = new EnumMap<>(Relation.class);
    private @Nullable Term term;
    private boolean listed;
    private List<Node> nodes = List.of();
    private @Nullable List<StoredEdge> edges;
    private @Nullable List<Evidence> evidence;
    private @Nullable Form form;

    Entry(String name, String key) {
      this.name = name;
      this.key = key;
    }
  }
}
