package hyper.procedures.curate;

import hyper.core.extraction.Extraction;
import hyper.core.fusion.Kinds;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.graph.TermCache;
import hyper.core.languages.Languages;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Closure;
import hyper.core.taxonomy.IsA;
import hyper.core.taxonomy.Pair;
import hyper.core.taxonomy.Senses;
import hyper.procedures.graph.Edge;
import hyper.procedures.graph.Ids;
import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Origin;
import hyper.procedures.graph.Store;
import hyper.procedures.graph.Terms;
import hyper.procedures.models.Amendments;
import hyper.procedures.models.Verdicts;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.read.Merges;
import hyper.procedures.read.Reading;
import hyper.procedures.read.Twins;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;

/**
 * Brings the edges near a ruling to what an extraction would make of the same direct edges. Each
 * step works in batches from the graph as it then is, so any size fits and others may write
 * between.
 */
public final class Repair {
  /** Terms in one transaction. */
  private static final int BATCH = 500;

  private static final int LARGE_CLASS = 1000;

  /** A large class has at least so many members for each that a ruling touches. */
  private static final int OUTWEIGHED = 20;

  private final Store store;
  private final String lang;
  private final Touched touched;

  private Repair(Store store, String lang, Touched touched) {
    this.store = store;
    this.lang = lang;
    this.touched = touched;
  }

  /** What some work returned, and the ISA edges that it and the repair changed. */
  record Done<T>(T result, Touched touched) {}

  /** Does a curator's work atomically, then what that postponed, and repairs what they touched. */
  static <T> Done<T> after(Store store, String lang, Function<Curator, T> work) {
    // The dictionaries take seconds to load, for which no other writer should have to wait.
    Languages.of(lang).phrase("用語");
    Done<T> done = rule(store, lang, work);
    for (Consumer<Curator> part : done.touched.postponed) {
      Function<Curator, Boolean> next =
          curator -> {
            part.accept(curator);
            return true;
          };
      done.touched.add(rule(store, lang, next).touched);
    }
    new Repair(store, lang, done.touched).run();
    return done;
  }

  private static <T> Done<T> rule(Store store, String lang, Function<Curator, T> work) {
    return store.write(
        tx -> {
          Touched touched = new Touched();
          T result = work.apply(new Curator(store.in(tx), lang, touched));
          remember(store.in(tx), lang, touched);
          return new Done<>(result, touched);
        });
  }

  /** After an extraction, applies again what curators ruled while it ran. */
  public static void catchUp(Store store, String lang) {
    if (new Amendments(store, lang).hasTerms()) {
      new Repair(store, lang, store.write(tx -> touchAgain(store.in(tx), lang))).run();
    }
  }

  private static void remember(Store store, String lang, Touched touched) {
    Twins twins = new Merges(store).twins();
    Set<String> keys = new TreeSet<>();
    for (Set<Long> nodes : List.of(touched.hyponyms, touched.classes)) {
      nodes.forEach(id -> Ids.node(store.tx(), id).map(twins::address).ifPresent(keys::add));
    }
    new Amendments(store, lang).touch(keys);
  }

  private static Touched touchAgain(Store store, String lang) {
    Touched touched = new Touched();
    LazyGraph graph = new LazyGraph(store, lang);
    for (String key : new Amendments(store, lang).takeTerms()) {
      for (Node node : graph.node(key).map(graph.merges()::group).orElse(List.of())) {
        touched.pair(node, node);
        if (graph.merges().isMerged(node)) {
          Terms.around(node, Direction.INCOMING, store.mapping().isA())
              .forEach(isA -> touched.pair(isA.getStartNode(), node));
        }
      }
    }
    return touched;
  }

  private void run() {
    inBatches(touched.hyponyms, Compliance::enforce);
    touched.classes.removeAll(Reading.consistently(store, List.of(), this::largeClasses));
    touched.classes.addAll(touched.hyponyms);
    inBatches(touched.classes, Repair::tellSenses);
    inBatches(Reading.consistently(store, List.of(), this::withDescendants), Repair::close);
  }

  /** Telling a class's sense reads all its members, and a few of very many hardly change it. */
  private Set<Long> largeClasses() {
    int many = Math.max(LARGE_CLASS, OUTWEIGHED * touched.hyponyms.size());
    RelationshipType isA = store.mapping().isA();
    DirectEdges edges = DirectEdges.of(store, lang);
    return touched.classes.stream()
        .filter(
            id ->
                Ids.node(store.tx(), id)
                    .filter(node -> node.getDegree(isA, Direction.INCOMING) >= many)
                    .map(edges.graph()::number)
                    .filter(
                        term ->
                            term != EvidenceGraph.ABSENT && edges.below(term, many).size() == many)
                    .isPresent())
        .collect(Collectors.toSet());
  }

  /** One transaction's part of a step. */
  private interface Step {
    void apply(DirectEdges edges, List<Integer> terms, Touched touched);
  }

  private void inBatches(Set<Long> nodes, Step step) {
    List<Long> all = List.copyOf(nodes);
    for (int start = 0; start < all.size(); start += BATCH) {
      List<Long> part = all.subList(start, Math.min(all.size(), start + BATCH));
      touched.add(store.write(tx -> take(step, DirectEdges.of(store.in(tx), lang), part)));
    }
  }

  private static Touched take(Step step, DirectEdges edges, List<Long> nodes) {
    Set<Integer> terms = new LinkedHashSet<>();
    for (long id : nodes) {
      Ids.node(edges.store().tx(), id).map(edges.graph()::number).ifPresent(terms::add);
    }
    terms.remove(EvidenceGraph.ABSENT);
    Touched more = new Touched();
    step.apply(edges, List.copyOf(terms), more);
    return more;
  }

  /** A path that a change affects reaches its first changed term by an edge that was written. */
  private Set<Long> withDescendants() {
    Set<Long> nodes = new LinkedHashSet<>(touched.hyponyms);
    Merges merges = new Merges(store);
    for (long id : touched.hyponyms) {
      for (Node node : Ids.node(store.tx(), id).map(merges::group).orElse(List.of())) {
        store.scan(
            node.getRelationships(Direction.INCOMING, store.mapping().isA()).iterator(),
            isA -> nodes.add(Ids.start(isA)));
      }
    }
    return nodes;
  }

  /** Gives the terms' direct edges the kinds and senses that their members now imply. */
  private static void tellSenses(DirectEdges edges, List<Integer> terms, Touched touched) {
    LazyGraph graph = edges.graph();
    Mapping mapping = edges.store().mapping();
    TermCache<Links> above =
        new TermCache<>(graph, term -> links(edges, term, true, edges.above(term)));
    TermCache<Links> below =
        new TermCache<>(graph, term -> links(edges, term, false, edges.below(term)));
    Kinds kinds = new Kinds(graph);
    Estimates estimates = new Estimates(edges);
    List<IsA> given = new ArrayList<>();
    for (int term : terms) {
      // Of a hypernym, Senses only asks whether it has fewer members than the term.
      IntFunction<Links> members =
          other ->
              other == term
                  ? below.get(term)
                  : links(edges, other, false, edges.below(other, below.get(term).size()));
      Senses senses = new Senses(graph, above::get, members, kinds);
      for (Direct direct : edges.above(term)) {
        IsA edge = senses.edge(new Pair(term, direct.hypernym(), estimates.of(direct)));
        if (direct.isGiven() && !edges.path(direct.hypernym(), term, Direct::isGiven).isEmpty()) {
          edge = new IsA(term, direct.hypernym(), edge.score(), 1, edge.kind(), false);
        }
        if (!edge.equals(direct.edge())) {
          touched.hyponyms.add(Ids.of(edges.node(term)));
          if (direct.isGiven()) {
            given.add(edge);
          }
        }
        if (Origin.of(mapping, direct.relationship()).isResult()) {
          update(mapping, direct.relationship(), edge, touched);
        }
      }
    }
    new Amendments(edges.store(), edges.lang()).revise(Verdicts.table(graph, given));
  }

  private static Links links(DirectEdges edges, int term, boolean upwards, List<Direct> read) {
    Links.Sum links = edges.verdicts().reduced(term, upwards);
    for (Direct direct : read) {
      links.raise(upwards ? direct.hypernym() : direct.hyponym(), direct.edge().score());
    }
    return links.build();
  }

  /** Rewrites the terms' closure edges. If the extraction wrote none, none is added. */
  private static void close(DirectEdges edges, List<Integer> terms, Touched touched) {
    Closure closure = edges.closure(Settings.DEFAULTS);
    Mapping mapping = edges.store().mapping();
    RelationshipType type = mapping.isA();
    boolean written = edges.verdicts().settings().get(Extraction.CLOSURE);
    for (int term : terms) {
      Links.Sum kinds = new Links.Sum();
      for (Direct direct : edges.above(term)) {
        kinds.add(direct.hypernym(), direct.edge().kind() == IsA.Kind.INSTANCE ? 1 : 0);
      }
      Map<Node, IsA> wanted = new LinkedHashMap<>();
      closure.edges(term, kinds.build()).forEach(e -> wanted.put(edges.node(e.hypernym()), e));
      Node node = edges.node(term);
      for (Relationship isA : edges.graph().merges().around(node, Direction.OUTGOING, type)) {
        if (Origin.of(mapping, isA) == Origin.CLOSURE
            && !edges.graph().merges().twins().isCopy(isA)) {
          IsA edge = edges.isInPlace(isA) ? wanted.remove(isA.getEndNode()) : null;
          if (edge == null) {
            touched.delete(isA);
          } else {
            update(mapping, isA, edge, touched);
          }
        }
      }
      if (written) {
        wanted.forEach(
            (to, edge) -> Edge.write(mapping, node.createRelationshipTo(to, type), edge));
        touched.created += wanted.size();
      }
      if (mapping.user().isPresent()) {
        copyToTwins(edges, term, touched);
      }
    }
  }

  /** Gives the user's other nodes of the term's name the same edges, and merged ones none. */
  private static void copyToTwins(DirectEdges edges, int term, Touched touched) {
    Mapping mapping = edges.store().mapping();
    Merges merges = edges.graph().merges();
    Node first = edges.node(term);
    for (Node twin : merges.group(first)) {
      if (twin.equals(first) || !merges.twins().isUsers(twin)) {
        continue;
      }
      Map<Node, IsA> wanted = merges.isMerged(twin) ? new HashMap<>() : written(edges, term);
      for (Relationship isA : Terms.around(twin, Direction.OUTGOING, mapping.isA())) {
        IsA edge = wanted.remove(isA.getEndNode());
        if (Origin.of(mapping, isA).isResult()) {
          if (edge == null) {
            touched.delete(isA);
          } else {
            update(mapping, isA, edge, touched);
          }
        }
      }
      wanted.forEach(
          (to, edge) -> Edge.write(mapping, twin.createRelationshipTo(to, mapping.isA()), edge));
      touched.created += wanted.size();
    }
  }

  /** The term's direct and closure edges, by the nodes that they lead to. */
  private static Map<Node, IsA> written(DirectEdges edges, int term) {
    Mapping mapping = edges.store().mapping();
    Map<Node, IsA> written = new LinkedHashMap<>();
    edges.above(term).forEach(direct -> written.put(edges.node(direct.hypernym()), direct.edge()));
    Terms.around(edges.node(term), Direction.OUTGOING, mapping.isA()).stream()
        .filter(isA -> Origin.of(mapping, isA) == Origin.CLOSURE)
        .forEach(isA -> written.put(isA.getEndNode(), Edge.read(isA, 0, 0)));
    return written;
  }

  private static void update(Mapping mapping, Relationship isA, IsA edge, Touched touched) {
    if (!Edge.matches(isA, edge)) {
      Edge.rewrite(mapping, isA, edge);
      touched.updated++;
    }
  }
}
