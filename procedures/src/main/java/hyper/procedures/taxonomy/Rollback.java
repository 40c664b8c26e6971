package hyper.procedures.taxonomy;

import hyper.core.HyperException;
import hyper.core.graph.Relation;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Cycles;
import hyper.core.taxonomy.Decisions;
import hyper.core.taxonomy.IsA;
import hyper.core.taxonomy.Pair;
import hyper.core.taxonomy.Proposal;
import hyper.core.work.Workers;
import hyper.procedures.catalogue.ListingEnds;
import hyper.procedures.identity.EdgeEnd;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.journal.Change;
import hyper.procedures.journal.Journal;
import hyper.procedures.journal.Run;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.read.Snapshot;
import hyper.procedures.state.ConceptLink;
import hyper.procedures.state.ConceptLinks;
import hyper.procedures.state.StateChanges;
import hyper.procedures.state.TaxonomyState;
import hyper.procedures.store.EdgeState;
import hyper.procedures.store.Ids;
import hyper.procedures.store.Origin;
import hyper.procedures.store.Revision;
import hyper.procedures.store.Store;
import hyper.procedures.store.TermNodes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;

/**
 * Takes back one run: its changes to the edges, to the proposals behind them, to synonyms and
 * senses, and to the limits. Decisions, and whatever else is not a result, stay as they are.
 */
public final class Rollback {
  /** No count of others' writes is this, so the writer checks each pair before it restores it. */
  private static final long UNKNOWN_WRITES = -1;

  private final TermIndex index;
  private final Store store;
  private final Run run;
  private final Workers workers;
  private final Map<EdgeEnd, Optional<EdgeEnd>> located = new HashMap<>();
  private final ListingEnds listingEnds;

  /**
   * What a rollback did to edges.
   *
   * @param skipped changes that it left: a node is gone, or a decision or an edit has come since
   */
  public record Summary(
      long run, String lang, long created, long updated, long deleted, long skipped) {}

  /** A rollback in a store with the run's mapping. */
  public Rollback(Store store, Run run, Workers workers) {
    this.store = store;
    this.run = run;
    this.workers = workers;
    index = TermIndex.unchecked(store, run.lang());
    listingEnds = new ListingEnds(index);
  }

  public Summary write() {
    checkIsLatest();
    List<Change> journal =
        run.changes(store.tx()).filter(change -> !change.wentWithItsNode()).toList();
    Optional<List<ConceptLink>> links = run.savedConceptLinks().map(ConceptLinks::decode);
    links.ifPresent(new ConceptLinks(index)::keepOnly);
    EdgeWriter writer = new EdgeWriter(store, index.lang(), UNKNOWN_WRITES, OptionalLong.empty());
    List<Change> altered =
        inverses(journal)
            .filter(change -> change.before() != null)
            .flatMap(change -> withRelationship(change).stream())
            .toList();
    EdgeCounts counts = writer.apply(new WritePlan(altered, 0));
    links.ifPresent(new ConceptLinks(index)::add);
    // That may have deleted the nodes of classes, so the ends of what is to return are found anew.
    located.clear();
    List<Change> lost = inverses(journal).filter(change -> change.before() == null).toList();
    counts = counts.plus(writer.apply(new WritePlan(permitted(lost), 0)));
    located.clear();

    if (run.stands()) {
      run.saved(TaxonomyState.LIMITS).ifPresent(limits -> TaxonomyState.setLimits(index, limits));
      revertProposals(inverses(journal).filter(change -> !change.isOfListing()).toList());
      if (Revision.DECISIONS.read(store.tx(), store.mapping(), index.lang()) != run.decisions()) {
        new IncrementalUpdate(index)
            .add(
                inverses(journal)
                    .filter(change -> !change.isOfListing())
                    .map(change -> change.hyponym().node())
                    .filter(node -> node >= 0)
                    .toList())
            .updateRestAndDescendants();
        new ListingUpdate(index).ofDecided();
      }
    }
    new OutlineUpkeep(index).tidy();
    long id = run.id();
    store.change(tx -> Run.of(tx, id).become(Run.State.ROLLED_BACK));
    long undone = counts.created() + counts.updated() + counts.deleted();
    return new Summary(
        id,
        index.lang(),
        counts.created(),
        counts.updated(),
        counts.deleted(),
        journal.size() - undone);
  }

  private void checkIsLatest() {
    if (run.state() == Run.State.ROLLED_BACK) {
      throw new HyperException(
          "Run " + run.id() + " has been rolled back already: extract to write its edges again.");
    }
    long latest = new Journal(store, index.lang()).latestStanding().map(Run::id).orElse(0L);
    if (latest > run.id()) {
      throw new HyperException(
          "Run %d has changed edges since run %d: roll that back first."
              .formatted(latest, run.id()));
    }
  }

  /** The changes that undo those whose ends are still there. */
  private Stream<Change> inverses(List<Change> journal) {
    return journal.stream()
        .flatMap(
            change -> {
              EdgeEnd from = located.computeIfAbsent(change.hyponym(), this::locate).orElse(null);
              EdgeEnd to = located.computeIfAbsent(change.hypernym(), this::locate).orElse(null);
              EdgeState left = change.after();
              EdgeState restored = change.before();
              return from == null || to == null
                  ? Stream.empty()
                  : Stream.of(new Change(from, to, left, restored, Change.NEW));
            });
  }

  private Optional<EdgeEnd> locate(EdgeEnd end) {
    return switch (end.role()) {
      case LISTING -> listingEnds.listing(end);
      case CATEGORY -> listingEnds.category(end);
      case TERM -> index.locate(end);
      // Release 0.1.0 took listings for terms.
      case MAPPED -> index.locate(end).or(() -> listingEnds.listing(end));
    };
  }

  private Optional<Change> withRelationship(Change change) {
    Node from = node(change.hyponym()).orElse(null);
    Node to = node(change.hypernym()).orElse(null);
    return from == null || to == null
        ? Optional.empty()
        : TermNodes.between(from, Direction.OUTGOING, change.type().type(store.mapping()), to)
            .stream()
            .filter(isA -> Origin.of(store.mapping(), isA).isResult())
            .findFirst()
            .map(
                isA ->
                    new Change(
                        change.hyponym(),
                        change.hypernym(),
                        change.before(),
                        change.after(),
                        Ids.of(isA)));
  }

  private Optional<Node> node(EdgeEnd end) {
    return end.node() == EdgeEnd.UNMADE ? Optional.empty() : Ids.node(store.tx(), end.node());
  }

  /** The edges that may return: none that is rejected or closes a cycle. */
  private List<Change> permitted(List<Change> lost) {
    if (lost.isEmpty()) {
      return lost;
    }
    Snapshot graph = ClosureJob.readEdges(index, workers);
    Decisions decisions = graph.decisions();
    Map<Change, Pair> returning = new LinkedHashMap<>();
    List<Change> ofListings = lost.stream().filter(Change::isOfListing).toList();
    for (Change change : lost.stream().filter(change -> !change.isOfListing()).toList()) {
      int from = decisions.survivor(graph.number(change.hyponym()));
      int to = decisions.survivor(graph.number(change.hypernym()));
      if (!decisions.rejected(from).contains(to)) {
        returning.put(change, new Pair(from, to, change.edge().score()));
      }
    }
    List<Pair> standing =
        ClosureJob.directEdges(graph, new TaxonomyState(graph)).stream().map(IsA::pair).toList();
    List<Pair> pairs = returning.values().stream().distinct().toList();
    returning
        .values()
        .removeAll(new HashSet<>(new Cycles(graph.graph(), standing, pairs, workers).cut()));
    return Stream.concat(returning.keySet().stream(), ofListings.stream()).toList();
  }

  /** Makes the proposals those of the restored edges, so that no later decision redoes the run. */
  private void revertProposals(List<Change> inverses) {
    LazyGraph graph = new LazyGraph(index);
    Decisions decisions = graph.decisions();
    TaxonomyState state = new TaxonomyState(graph);
    Map<Integer, List<Proposal>> reverted = new HashMap<>();
    IntFunction<List<Proposal>> of =
        term -> reverted.computeIfAbsent(term, absent -> new ArrayList<>(state.proposals(term)));
    StateChanges changes = StateChanges.ofSome(state, state.eligibility());
    for (Change inverse : inverses) {
      EdgeState restored = inverse.after();
      if (restored == null || inverse.isDirect()) {
        int from = graph.number(inverse.hyponym());
        int to = graph.number(inverse.hypernym());
        for (int name : decisions.names(decisions.survivor(from))) {
          of.apply(name)
              .removeIf(
                  one ->
                      !one.isGiven()
                          && decisions.survivor(one.hypernym()) == decisions.survivor(to));
        }
        // The copy of a seed or an accepted pair follows that pair.
        boolean isCopy =
            Stream.of(Relation.SEED, Relation.ACCEPTED)
                .anyMatch(
                    given ->
                        decisions
                            .links(given, decisions.survivor(from))
                            .contains(decisions.survivor(to)));
        if (restored != null && restored.depth() == 1 && !isCopy) {
          of.apply(from).add(restored.proposal(from, to));
          changes.add(to);
        }
      }
    }
    reverted.forEach(changes::setProposals);
    changes.write(Settings.DEFAULTS);
  }
}
