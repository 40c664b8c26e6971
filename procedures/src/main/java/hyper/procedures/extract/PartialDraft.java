package hyper.procedures.extract;

import hyper.core.HyperException;
import hyper.core.extraction.Methods;
import hyper.core.extraction.PartialExtraction;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.scoring.Method;
import hyper.core.scoring.Scorer;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.IsA;
import hyper.core.taxonomy.Taxonomy;
import hyper.core.work.Workers;
import hyper.procedures.graph.Edge;
import hyper.procedures.graph.Ids;
import hyper.procedures.graph.Origin;
import hyper.procedures.graph.Store;
import hyper.procedures.models.Models;
import hyper.procedures.models.Trained;
import hyper.procedures.models.Verdicts;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.read.Within;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Relationship;

/** The extraction of some terms. It reads only their neighbourhoods, unless it has to train. */
final class PartialDraft implements Draft {
  private final Store store;
  private final LazyGraph graph;
  private final Optional<WholeDraft> whole;
  private final Method method;
  private final List<String> unknown = new ArrayList<>();
  private final BitSet scope;
  private final Taxonomy taxonomy;

  /** A draft by the model of a whole one, or else by the stored model. */
  PartialDraft(Store store, String lang, Settings asked, Optional<WholeDraft> whole) {
    this.store = store;
    this.whole = whole;
    graph = new LazyGraph(store, lang);
    scope = scope(asked);
    // A term that only text mentions gets edges once it is a class, and not on its own account.
    IntPredicate subjects = Eligible.in(store, this::node).subjects();
    scope.stream()
        .filter(term -> !subjects.test(term) && isA(term, Direction.BOTH).findAny().isEmpty())
        .boxed()
        .toList()
        .forEach(scope::clear);
    Models models = new Models(store, lang);
    Settings settings = whole.isPresent() ? asked : likeLatest(models, asked);
    method = Methods.of(settings);
    if (scope.isEmpty()) {
      taxonomy = Taxonomy.EMPTY;
      return;
    }
    Scorer scorer =
        whole
            .flatMap(WholeDraft::trained)
            .map(trained -> method.scorer(graph, trained.model(), asked))
            .orElseGet(() -> stored(models, asked));
    taxonomy =
        new PartialExtraction(
                graph,
                scorer,
                settings,
                new Workers(1, store::check),
                Eligible.in(store, this::node),
                new Existing(Verdicts.unamended(models, graph)))
            .run(scope);
  }

  @Override
  public EvidenceGraph graph() {
    return graph;
  }

  @Override
  public Method method() {
    return method;
  }

  @Override
  public long terms() {
    return scope.cardinality();
  }

  @Override
  public List<String> unknown() {
    return unknown;
  }

  @Override
  public Taxonomy taxonomy() {
    return taxonomy;
  }

  @Override
  public List<IsA> carried() {
    return List.of();
  }

  @Override
  public Plan plan() {
    Difference difference = new Difference(store, graph, this::node);
    taxonomy.extracted().forEach(difference::want);
    taxonomy.given().forEach(difference::wantCopies);
    taxonomy.closure().forEach(difference::want);
    scope.stream()
        .forEach(
            term ->
                results(term)
                    .forEach(
                        isA ->
                            difference.meet(StoredEdge.of(isA, Origin.of(store.mapping(), isA)))));
    return difference.plan();
  }

  @Override
  public void remember() {
    whole.ifPresent(WholeDraft::rememberModel);
  }

  private BitSet scope(Settings settings) {
    BitSet terms = new BitSet();
    if (settings.isGiven(ExtractJob.TERMS)) {
      for (String name : settings.get(ExtractJob.TERMS)) {
        List<Integer> named = graph.allNamed(name);
        named.forEach(terms::set);
        if (named.isEmpty()) {
          unknown.add(name);
        }
      }
    }
    if (settings.isGiven(Within.KEY)) {
      BitSet under = new BitSet();
      new Within(store, graph, settings).terms().forEach(under::set);
      if (!settings.isGiven(ExtractJob.TERMS)) {
        return under;
      }
      terms.and(under);
    } else if (!settings.isGiven(ExtractJob.TERMS)) {
      graph.everyTerm().forEach(terms::set);
    }
    return terms;
  }

  /**
   * The settings of the latest extraction under the caller's, so that new edges fit in with the
   * old.
   */
  private Settings likeLatest(Models models, Settings asked) {
    Settings latest = Verdicts.unamended(models, graph).settings();
    Settings merged = latest.with(asked);
    return Methods.of(merged).equals(Methods.of(latest)) ? merged : asked;
  }

  private Scorer stored(Models models, Settings asked) {
    Models.Stored stored =
        models
            .read(method.name(), Trained.storedKeys(method))
            .orElseThrow(
                () ->
                    new HyperException(
                        "There is no %s model for '%s' yet: extract once without retrain: false."
                            .formatted(method.name(), models.lang())));
    for (Key<?> key : Trained.storedKeys(method)) {
      if (asked.isGiven(key) && !asked.get(key).equals(stored.settings().get(key))) {
        throw new HyperException(
            "'" + key.name() + "' cannot change a stored model: leave it out, or retrain.");
      }
    }
    return method.scorer(graph, stored.model(), stored.settings());
  }

  private OptionalLong node(int term) {
    return graph.nodeOf(term).stream().mapToLong(Ids::of).findFirst();
  }

  private Stream<Relationship> isA(int term, Direction direction) {
    return graph.nodeOf(term).stream()
        .flatMap(node -> graph.merges().around(node, direction, store.mapping().isA()).stream());
  }

  private Stream<Relationship> results(int term) {
    return isA(term, Direction.OUTGOING).filter(isA -> Origin.of(store.mapping(), isA).isResult());
  }

  /** The edges that are in the graph now. */
  private final class Existing implements PartialExtraction.Standing {
    private final Verdicts verdicts;

    Existing(Verdicts verdicts) {
      this.verdicts = verdicts;
    }

    @Override
    public Links reduced(int term, boolean upwards) {
      return verdicts.reduced(term, upwards).build();
    }

    @Override
    public boolean isKnown(int term) {
      return graph
          .nodeOf(term)
          .filter(
              node ->
                  node.hasRelationship(store.mapping().isA())
                      || (store.mapping().user().isPresent()
                          ? graph.merges().twins().isUsers(node)
                          : graph.knows(graph.name(term))))
          .isPresent();
    }

    @Override
    public List<IsA> above(int term) {
      return results(term)
          .map(isA -> Edge.read(isA, term, graph.number(isA.getEndNode())))
          .filter(edge -> edge.hypernym() != EvidenceGraph.ABSENT && edge.hypernym() != term)
          .toList();
    }

    @Override
    public IntStream below(int term) {
      return isA(term, Direction.INCOMING)
          .filter(isA -> Origin.of(store.mapping(), isA) != Origin.CLOSURE)
          .mapToInt(isA -> graph.number(isA.getStartNode()))
          .filter(other -> other != EvidenceGraph.ABSENT && other != term);
    }
  }
}
