package hyper.procedures.taxonomy;

import com.carrotsearch.hppc.IntArrayList;
import hyper.core.fusion.Kinds;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.TermCache;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.IsA;
import hyper.core.taxonomy.Proposal;
import hyper.core.taxonomy.Taxonomy;
import hyper.core.taxonomy.TaxonomyUpdate;
import hyper.core.work.Workers;
import hyper.procedures.catalogue.Listings;
import hyper.procedures.identity.Term;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.journal.Change;
import hyper.procedures.read.ConsistentRead;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.read.StoredGraph;
import hyper.procedures.state.Outline;
import hyper.procedures.state.StateChanges;
import hyper.procedures.state.TaxonomyState;
import hyper.procedures.state.TermState;
import hyper.procedures.store.Ids;
import hyper.procedures.store.Origin;
import hyper.procedures.store.Property;
import hyper.procedures.store.Store;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;

/**
 * Brings the edges around some terms up to date from the stored proposals and the decisions,
 * without scoring. It works in batches. Each holds all that lies above its terms, and so gives them
 * the edges that an update of the whole graph would, whatever the other batches have done by then.
 */
public final class IncrementalUpdate {
  /** Terms in one transaction, besides those above them. */
  public static final int BATCH = 1000;

  private final TermIndex index;
  private final Set<Long> pending = new LinkedHashSet<>();
  private final Set<Long> classes = new HashSet<>();

  /** Terms whose decisions or direct edges changed. Their descendants still need updating. */
  private final Set<Long> changed = new HashSet<>();

  /** Terms above the affected ones that have changed. Each is followed down once, so work ends. */
  private final Set<Long> followed = new HashSet<>();

  /** All that the work affected, for the listings, whose edges are brought up to date last. */
  private final AffectedTerms forListings = new AffectedTerms();

  private EdgeCounts counts = EdgeCounts.NONE;

  /**
   * Work under Hyper's lock, such as recording a decision, that notes the terms which it affects.
   */
  public interface Work<T> {
    T run(TermIndex inTransaction, AffectedTerms affected);
  }

  /** What one batch wrote, and the nodes of the terms whose direct edges that changed. */
  private record Written(EdgeCounts counts, Set<Long> changed) {}

  public IncrementalUpdate(TermIndex index) {
    this.index = index;
  }

  /**
   * Does some work and updates the first batch of the terms that it affects, in one transaction.
   */
  public <T> T runAndUpdateFirstBatch(Work<T> work) {
    record Done<T>(T result, AffectedTerms affected, List<Long> batch, Written written) {}
    Done<T> done =
        index
            .store()
            .write(
                tx -> {
                  AffectedTerms affected = new AffectedTerms();
                  T result = work.run(index.in(tx), affected);
                  noteInOutline(new LazyGraph(index.in(tx)), affected.decided().stream());
                  List<Long> batch = affected.hyponyms().stream().limit(BATCH).toList();
                  return new Done<>(
                      result, affected, batch, update(index.in(tx), batch, affected.classes()));
                });
    add(done.affected.hyponyms());
    forListings.hyponyms().addAll(done.affected.hyponyms());
    forListings.ruled().addAll(done.affected.ruled());
    done.batch.forEach(pending::remove);
    classes.addAll(done.affected.classes());
    noteBatch(done.written, Set.of());
    return done.result;
  }

  /** Notes the nodes of terms that are out of date. */
  public IncrementalUpdate add(Collection<Long> hyponyms) {
    pending.addAll(hyponyms);
    changed.addAll(hyponyms);
    return this;
  }

  /**
   * Updates terms after a job during which curators decided something, and all below those that
   * change.
   */
  public static void catchUp(TermIndex index, Collection<Long> nodes) {
    IncrementalUpdate update = new IncrementalUpdate(index);
    update.pending.addAll(nodes);
    update.updateRestAndDescendants();
  }

  /**
   * Updates the remaining terms, then all that lies below those that changed, and counts the edges.
   */
  public EdgeCounts updateRestAndDescendants() {
    Set<Long> queued = Set.of();
    while (!pending.isEmpty() || !changed.isEmpty()) {
      List<Long> terms = List.copyOf(pending);
      for (int start = 0; start < terms.size(); start += BATCH) {
        List<Long> batch = terms.subList(start, Math.min(terms.size(), start + BATCH));
        noteBatch(index.store().write(tx -> update(index.in(tx), batch, classes)), queued);
      }
      pending.clear();
      classes.clear();
      queued = ConsistentRead.of(index.store(), this::descendantsOfChanged);
      pending.addAll(queued);
      changed.clear();
    }
    new OutlineUpkeep(index).tidy();
    return counts.plus(new ListingUpdate(index).after(forListings));
  }

  /** Notes a batch's result. What lies below the queued terms is pending or done already. */
  private void noteBatch(Written written, Set<Long> queued) {
    counts = counts.plus(written.counts);
    written.changed.stream()
        .filter(node -> !queued.contains(node) && followed.add(node))
        .forEach(changed::add);
  }

  /** The terms from which a path may lead to a changed one. */
  private Set<Long> descendantsOfChanged() {
    LazyGraph graph = new LazyGraph(index);
    RelationshipType isA = index.store().mapping().isA();
    boolean hasListings = !new Listings(index).isEmpty();
    Set<Long> found = new LinkedHashSet<>();
    Deque<Long> open = new ArrayDeque<>(changed);
    while (!open.isEmpty()) {
      int term = graph.survivor(open.pop());
      for (Relationship edge :
          term == EvidenceGraph.ABSENT
              ? List.<Relationship>of()
              : graph.around(term, Direction.INCOMING, isA)) {
        long member = Ids.start(edge);
        if (!found.contains(member)
            && !(hasListings && index.isListing(edge.getStartNode()))
            && !isClosedToPaths(edge)) {
          found.add(member);
          open.add(member);
        }
      }
    }
    return found;
  }

  /** Only a result's relationship says how closure counts it. */
  private boolean isClosedToPaths(Relationship edge) {
    return edge.hasProperty(Property.TRANSITIVE)
        && Origin.of(index.store().mapping(), edge).isResult()
        && edge.getProperty(Property.TRANSITIVE).equals(false);
  }

  /** One batch, in a transaction that holds Hyper's lock. */
  private static Written update(
      TermIndex index, Collection<Long> hyponyms, Collection<Long> classes) {
    LazyGraph graph = new LazyGraph(index);
    StoredTaxonomy stored = new StoredTaxonomy(graph);
    TaxonomyState state = stored.state();
    TermCache<List<Proposal>> proposals = new TermCache<>(graph, state::proposals);
    StoredInput input = new StoredInput(stored, proposals::get, state::profile);
    BitSet scope =
        withAncestors(Stream.concat(hyponyms.stream(), classes.stream()), stored, proposals::get);

    Taxonomy taxonomy =
        new TaxonomyUpdate(graph, new Kinds(graph), state.limits(), Workers.of(1))
            .run(scope, input, edges -> {});

    WritePlan plan =
        new EdgeDiff(graph, state.eligibility(), taxonomy, input.edgesOf(scope)).plan();

    BitSet changed = new BitSet();
    StateChanges changes = StateChanges.ofSome(state, state.eligibility());
    taxonomy.given().stream()
        .filter(
            edge ->
                stored
                    .between(edge.hyponym(), edge.hypernym())
                    .filter(direct -> direct.edge().equals(edge))
                    .isEmpty())
        .forEach(edge -> changed.set(edge.hyponym()));
    taxonomy.given().stream()
        .filter(edge -> state.isDisputed(edge.hyponym(), edge.hypernym()))
        .forEach(edge -> changed.set(edge.hyponym()));
    taxonomy.disputed().stream()
        .filter(edge -> !state.isDisputed(edge.hyponym(), edge.hypernym()))
        .forEach(edge -> changed.set(edge.hyponym()));
    Map<Integer, Long> givenOf =
        Stream.concat(taxonomy.given().stream(), taxonomy.disputed().stream())
            .collect(Collectors.groupingBy(IsA::hyponym, Collectors.counting()));
    scope.stream()
        .filter(
            term ->
                state.of(term).orElse(TermState.NONE).given().size()
                    > givenOf.getOrDefault(term, 0L))
        .forEach(changed::set);
    changes.setGiven(taxonomy, changed::get);
    for (Change change : plan.changes()) {
      if (change.isDirect()) {
        int hyponym = graph.number(change.hyponym());
        changed.set(hyponym);
        // The edge of a renamed node has no stored proposal. It gets one, so that undo can restore
        // it.
        changes.keepSelfProposed(hyponym, proposals.get(hyponym));
        if (change.before() == null) {
          changes.add(graph.number(change.hypernym()));
        }
      }
    }
    changes.write(Settings.DEFAULTS);
    Set<Long> nodes =
        changed.stream()
            .boxed()
            .flatMap(term -> graph.term(term).stream())
            .map(Term::node)
            .collect(Collectors.toSet());
    noteInOutline(graph, Stream.concat(nodes.stream(), classes.stream()));
    Store store = index.store();
    // A class keeps its node until the next extraction, so a missing one is known to be the user's
    // doing.
    EdgeWriter writer =
        new EdgeWriter(store, index.lang(), store.othersWrites(store.tx()), OptionalLong.empty());
    return new Written(EdgeCounts.of(writer.write(plan), plan.unchanged()), nodes);
  }

  private static void noteInOutline(LazyGraph graph, Stream<Long> nodes) {
    new Outline(graph.index())
        .noteChanged(
            nodes.map(graph::number).filter(term -> term != EvidenceGraph.ABSENT).map(graph::name));
  }

  /** The concepts of some nodes, and all that their proposals and edges lead to, decided or not. */
  private static BitSet withAncestors(
      Stream<Long> nodes, StoredTaxonomy stored, IntFunction<List<Proposal>> proposals) {
    StoredGraph graph = stored.graph();
    BitSet scope = new BitSet();
    IntArrayList open = new IntArrayList();
    nodes.forEach(node -> open.add(graph.number(node)));
    while (!open.isEmpty()) {
      int name = open.removeLast();
      int term = name == EvidenceGraph.ABSENT ? name : graph.decisions().survivor(name);
      if (term != EvidenceGraph.ABSENT && !scope.get(term)) {
        scope.set(term);
        for (int other : graph.decisions().names(term)) {
          proposals.apply(other).forEach(proposal -> open.add(proposal.hypernym()));
          graph.edgesFrom(other).forEach(edge -> open.add(graph.number(edge.end())));
        }
      }
    }
    return scope;
  }
}
