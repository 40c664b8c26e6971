package hyper.core.taxonomy;

import hyper.core.graph.Edges;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.graph.TermCache;
import hyper.core.settings.Settings;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.LongConsumer;
import java.util.stream.Stream;

/**
 * The second of the two steps to a taxonomy: makes the edges of some terms from their {@link
 * Proposal}s and the curators' {@link Decisions}. Full runs, nightly runs, decisions and rollbacks
 * differ only in the scope that they give it.
 *
 * <p>A term's edges depend only on the terms above it, and on whether it has any member. So a scope
 * that holds all that lies above its terms gives them the edges that the whole graph would.
 */
public final class TaxonomyUpdate {
  private final EvidenceGraph graph;
  private final Decisions decisions;
  private final Senses senses;
  private final Settings limits;
  private final Workers workers;

  /** What an update reads besides the decisions. It is asked on the calling thread only. */
  public interface Input {
    /** The proposals of one name, whether it has been merged or not. */
    List<Proposal> proposals(int term);

    ClassProfile profile(int term);

    /** The direct and closure edges of a concept outside the scope, which stay as they are. */
    List<IsA> standing(int survivor);

    /** Whether a concept outside the scope has a direct edge to this one. */
    boolean hasMemberOutside(int survivor, BitSet scope);
  }

  /** An update on the given workers, which must be one thread unless the graph takes more. */
  public TaxonomyUpdate(EvidenceGraph graph, Senses.Kinds kinds, Settings limits, Workers workers) {
    this.graph = graph;
    this.limits = limits;
    this.workers = workers;
    decisions = new Decisions(graph);
    senses = new Senses(graph, kinds);
  }

  public Senses senses() {
    return senses;
  }

  /**
   * The edges of the concepts that some terms belong to.
   *
   * @param reserve is told about how many closure edges there will be, and throws if too many
   */
  public Taxonomy run(BitSet terms, Input input, LongConsumer reserve) {
    BitSet scope = survivors(terms);
    DirectPairs pairs = pairs(scope, input);
    Function<Proposal, IsA> sensed = sensed(pairs, scope, input);
    List<IsA> given = new ArrayList<>();
    for (Proposal one : pairs.given()) {
      given.add(pairs.isOnCycle(one) ? sensed.apply(one).intransitive() : sensed.apply(one));
    }

    List<IsA> kept = new ArrayList<>(given);
    pairs.fixed().stream().filter(edge -> edge.depth() == 1).forEach(kept::add);
    List<IsA> proposed = new ArrayList<>();
    Set<IsA> backbone = new HashSet<>();
    for (Proposal one : pairs.proposed()) {
      IsA edge = sensed.apply(one);
      proposed.add(edge);
      if (one.basis() == Proposal.Basis.BACKBONE) {
        backbone.add(edge);
      }
    }

    IntFunction<Links> rejected = new TermCache<>(graph, decisions::rejected)::get;
    List<IsA> unreduced = Stream.concat(kept.stream(), proposed.stream()).toList();
    reserve.accept(Closure.expectedSize(unreduced, rejected, limits, workers));
    List<IsA> extracted = new Reduction(graph, kept, rejected, limits, workers).of(proposed);
    kept.addAll(extracted);
    List<IsA> closure =
        limits.get(Extraction.CLOSURE)
            ? Closure.of(scope.stream().toArray(), kept, rejected, limits, workers)
            : List.of();
    List<IsA> disputed = pairs.disputed().stream().map(Proposal::edge).toList();
    return new Taxonomy(scope, extracted, closure, given, disputed, backbone);
  }

  /** The profiles of the classes in the taxonomy that a whole graph's proposals give. */
  public IntFunction<ClassProfile> profileClasses(Proposals proposals) {
    return senses.profiles(pairs(survivors(proposals.scope()), proposals).all(), workers);
  }

  private BitSet survivors(BitSet terms) {
    BitSet survivors = new BitSet();
    terms.stream().map(decisions::survivor).forEach(survivors::set);
    return survivors;
  }

  private DirectPairs pairs(BitSet scope, Input input) {
    return new DirectPairs(decisions, input, scope, limits.get(Extraction.TOP_K), workers);
  }

  /**
   * Gives each pair its kind and transitivity. Scoring has told them, except for a pair that was
   * accepted, a hyponym that has several names, or one that has gained its first member.
   */
  private Function<Proposal, IsA> sensed(DirectPairs pairs, BitSet scope, Input input) {
    Edges hypernyms = Pair.edges(pairs.all());
    BitSet classes = new BitSet();
    hypernyms.forEach((hyponym, hypernym, score) -> classes.set(hypernym));
    TermCache<Boolean> hasMembers =
        new TermCache<>(graph, term -> classes.get(term) || input.hasMemberOutside(term, scope));
    IntFunction<ClassProfile> trained =
        term ->
            decisions.names(term).stream()
                .map(input::profile)
                .max(Comparator.comparingInt(ClassProfile::members))
                .orElseThrow();
    return proposal -> {
      int term = proposal.hyponym();
      if (proposal.basis() != Proposal.Basis.ACCEPTED
          && decisions.names(term).size() == 1
          && !(proposal.asLeaf() && hasMembers.get(term))) {
        return proposal.edge();
      }
      ClassProfile own = trained.apply(term);
      if (own.isLeaf() && hasMembers.get(term)) {
        own = senses.ofNewClass(term, hypernyms.from(term));
      }
      ClassProfile now = new ClassProfile(own.members(), hypernyms.from(term).size(), own.sense());
      return senses.tell(proposal, other -> other == term ? now : trained.apply(other)).edge();
    };
  }
}
