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
import hyper.procedures.graph.Ids;
import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Store;
import hyper.procedures.graph.Terms;
import hyper.procedures.sources.LoadSet;
import hyper.procedures.sources.UserLexicon;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;

/** One language, read from the caller's transaction as it is asked for. For one thread and call. */
public final class LazyGraph implements EvidenceGraph {
  private final Store store;
  private final Mapping mapping;
  private final Language language;
  private final LoadSet committed;
  private final StoredLinks stored;
  private final Merges merges;
  private final Rejections rejections;
  private final List<Term> terms = new ArrayList<>();
  private final ObjectIntHashMap<String> byKey = new ObjectIntHashMap<>();
  private final LongIntHashMap byNode = new LongIntHashMap();
  private final Map<String, Optional<Node>> lookedUp = new HashMap<>();

  public LazyGraph(Store store, String lang) {
    this.store = store;
    mapping = store.mapping();
    language = UserLexicon.of(store, lang).language();
    committed = LoadSet.committed(store.tx(), lang);
    stored = new StoredLinks(store, committed);
    merges = new Merges(store);
    rejections = new Rejections(store, merges, committed);
  }

  public Merges merges() {
    return merges;
  }

  public Rejections rejections() {
    return rejections;
  }

  /** The term's node; none if a method interned it and no edge has needed one. */
  public Optional<Node> nodeOf(int term) {
    return terms.get(term).node;
  }

  /** Whether a committed load or a decision names the term with this name's key. */
  public boolean knows(String name) {
    return node(language.key(name)).filter(this::isNamed).isPresent();
  }

  /** The terms that have this name: more than one if a user's nodes share it. */
  public List<Integer> allNamed(String name) {
    String key = language.key(name);
    Stream<Node> namesakes =
        store.directory().stream()
            .flatMap(all -> all.namesakes(key).stream())
            .flatMap(member -> Ids.node(store.tx(), member.node()).stream());
    return Stream.concat(node(key).stream(), namesakes)
        .map(this::number)
        .filter(term -> term != ABSENT)
        .toList();
  }

  /** Every term that has a node. */
  public List<Integer> everyTerm() {
    List<Integer> all = new ArrayList<>();
    store.scan(
        new Terms(store.tx(), mapping, language.code()).all(), node -> all.add(number(node)));
    store
        .directory()
        .ifPresent(directory -> directory.keys().forEach(key -> all.addAll(allNamed(key))));
    return all.stream().filter(term -> term != ABSENT).toList();
  }

  @Override
  public Language language() {
    return language;
  }

  @Override
  public int size() {
    return terms.size();
  }

  @Override
  public String name(int term) {
    return terms.get(term).name;
  }

  @Override
  public String key(int term) {
    return terms.get(term).key;
  }

  @Override
  public Form form(int term) {
    Term known = terms.get(term);
    if (known.form == null) {
      known.form = Form.of(language, known.name);
    }
    return known.form;
  }

  @Override
  public int find(String key) {
    int term = byKey.getOrDefault(key, ABSENT);
    return term == ABSENT ? node(key).filter(this::isNamed).map(this::number).orElse(ABSENT) : term;
  }

  @Override
  public int intern(String name) {
    String key = language.key(name);
    int term = find(key);
    return term == ABSENT ? add(new Term(name, key, node(key))) : term;
  }

  @Override
  public boolean isListed(int term) {
    return terms.get(term).node.map(merges::group).filter(stored::isListed).isPresent();
  }

  @Override
  public Links links(Relation relation, int term) {
    Term from = terms.get(term);
    return from.links.computeIfAbsent(
        relation, absent -> from.node.map(node -> links(relation, term, node)).orElse(Links.NONE));
  }

  @Override
  public List<Evidence> evidence(int term) {
    Term from = terms.get(term);
    if (from.evidence == null) {
      from.evidence = from.node.map(node -> evidence(term, node)).orElse(List.of());
    }
    return from.evidence;
  }

  @Override
  public float @Nullable [] vector(int term) {
    Node node = terms.get(term).node.orElse(null);
    return node == null ? null : stored.vector(merges.group(node));
  }

  private Links links(Relation relation, int term, Node survivor) {
    Edges.Builder links = Edges.of(relation);
    for (Node node : merges.group(survivor)) {
      store.scan(
          node.getRelationships(StoredLinks.direction(relation), stored.types(relation)).iterator(),
          relationship -> {
            if (stored.meaning(relation, relationship).equals(Optional.of(relation))) {
              int other = number(relationship.getOtherNode(node));
              if (other != ABSENT && other != term) {
                links.add(0, other, stored.value(relation, relationship));
              }
            }
          });
    }
    if (relation == Relation.REJECTED) {
      rejections.byRule(survivor).keySet().stream()
          .mapToInt(this::number)
          .filter(other -> other != ABSENT && other != term)
          .forEach(other -> links.add(0, other, 1));
    }
    return links.build().from(0);
  }

  private List<Evidence> evidence(int term, Node survivor) {
    List<Evidence> found = new ArrayList<>();
    for (Node node : merges.group(survivor)) {
      for (Relationship evidence : merges.twins().evidence(node)) {
        int hypernym = committed.owns(evidence) ? number(evidence.getEndNode()) : ABSENT;
        if (hypernym != ABSENT && hypernym != term) {
          found.addAll(StoredLinks.evidence(evidence, hypernym));
        }
      }
    }
    return Evidence.combine(found);
  }

  /** The node that stands for the term with this key, whether a load names it or not. */
  public Optional<Node> node(String key) {
    return lookedUp
        .computeIfAbsent(key, absent -> merges.twins().find(language.code(), key))
        .map(merges::survivor);
  }

  private boolean isNamed(Node node) {
    return committed.containsAny(LoadSet.naming(node))
        || (mapping.user().isPresent()
            && node.hasRelationship(mapping.evidence(), mapping.coHyponym(), mapping.linkLabel()));
  }

  /** The node's term, or {@link #ABSENT} if it is no term of this language. */
  public int number(Node any) {
    Node node = merges.survivor(any);
    long id = Ids.of(node);
    if (!byNode.containsKey(id)) {
      Optional<TermNode> read =
          store
              .directory()
              .flatMap(all -> all.member(id))
              .map(TermNode::of)
              .or(
                  () ->
                      node.hasLabel(mapping.term())
                          ? TermNode.of(node, mapping, language, committed)
                          : Optional.empty());
      byNode.put(
          id,
          read.map(term -> add(new Term(term.name(), term.key(), Optional.of(node))))
              .orElse(ABSENT));
    }
    return byNode.get(id);
  }

  private int add(Term term) {
    if (term.node.filter(merges.twins()::isNamesake).isPresent()) {
      terms.add(term);
      return terms.size() - 1;
    }
    if (byKey.putIfAbsent(term.key, terms.size())) {
      terms.add(term);
    }
    return byKey.get(term.key);
  }

  private static final class Term {
    private final String name;
    private final String key;
    private final Optional<Node> node;
    private final Map<Relation, Links> links = new EnumMap<>(Relation.class);
    private @Nullable List<Evidence> evidence;
    private @Nullable Form form;

    Term(String name, String key, Optional<Node> node) {
      this.name = name;
      this.key = key;
      this.node = node;
    }
  }
}
