package hyper.procedures.state;

import hyper.core.settings.Settings;
import hyper.core.taxonomy.ClassProfile;
import hyper.core.taxonomy.Eligibility;
import hyper.core.taxonomy.IsA;
import hyper.core.taxonomy.Proposal;
import hyper.core.taxonomy.Proposals;
import hyper.core.taxonomy.Taxonomy;
import hyper.procedures.identity.EdgeEnd;
import hyper.procedures.read.StoredEdge;
import hyper.procedures.read.StoredGraph;
import hyper.procedures.store.EdgeProperties;
import hyper.procedures.store.Ids;
import hyper.procedures.store.Origin;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Collects new {@link TermState}s, and stores them beside the others or in place of all. */
public final class StateChanges {
  private final TaxonomyState state;
  private final StoredGraph graph;
  private final Eligibility eligibility;
  private final boolean replacing;
  private final Map<Integer, Draft> drafts = new HashMap<>();

  /** The ends of the edges that are being written, which will have a node if they have none. */
  private final BitSet ends = new BitSet();

  /** The loaded seeds whose mark as disputed is to be set or cleared. */
  private final List<StoredEdge> wronglyMarked = new ArrayList<>();

  private static final class Draft {
    private ClassProfile profile = ClassProfile.LEAF;
    private List<StoredPair> proposals = List.of();
    private List<StoredPair> given = List.of();
  }

  private StateChanges(TaxonomyState state, Eligibility eligibility, boolean replacing) {
    this.state = state;
    this.eligibility = eligibility;
    this.replacing = replacing;
    graph = state.graph();
  }

  /** Changes that leave the states of all other terms as they are. */
  public static StateChanges ofSome(TaxonomyState state, Eligibility eligibility) {
    return new StateChanges(state, eligibility, false);
  }

  /** States that take the place of all that are stored. */
  public static StateChanges ofAll(TaxonomyState state, Eligibility eligibility) {
    return new StateChanges(state, eligibility, true);
  }

  /** Takes what an extraction found for the terms that it scored. */
  public void setScored(Proposals scored) {
    scored
        .byTerm()
        .forEach(
            (term, proposals) -> {
              if (!proposals.isEmpty() || (!replacing && state.of(term).isPresent())) {
                setProposals(term, proposals);
              }
              proposals.forEach(proposal -> add(proposal.hypernym()));
            });
    scored.scope().stream()
        .filter(term -> drafts.containsKey(term) || !scored.profile(term).isLeaf())
        .forEach(term -> draft(term).profile = scored.profile(term));
  }

  public void setProposals(int term, List<Proposal> proposals) {
    draft(term).proposals = stored(proposals.stream());
  }

  /** Stores those of a term's {@link TaxonomyState#proposals} that only its edges stand for. */
  public void keepSelfProposed(int term, List<Proposal> proposals) {
    Draft draft = draft(term);
    Map<String, StoredPair> all = new TreeMap<>();
    stored(proposals.stream().filter(proposal -> !proposal.isGiven()))
        .forEach(pair -> all.put(pair.hypernym(), pair));
    draft.proposals.forEach(pair -> all.put(pair.hypernym(), pair));
    draft.proposals = List.copyOf(all.values());
  }

  /** Takes how an update counted the seeds and accepted pairs of some of its terms. */
  public void setGiven(Taxonomy taxonomy, IntPredicate terms) {
    Map<Integer, List<Proposal>> given =
        Stream.concat(
                taxonomy.given().stream()
                    .map(edge -> new Proposal(edge, Proposal.Basis.SEED, false)),
                taxonomy.disputed().stream()
                    .map(edge -> new Proposal(edge, Proposal.Basis.DISPUTED, false)))
            .collect(Collectors.groupingBy(Proposal::hyponym));
    taxonomy.scope().stream()
        .filter(
            term ->
                terms.test(term)
                    && (given.containsKey(term) || (!replacing && state.of(term).isPresent())))
        .forEach(
            term -> {
              List<Proposal> pairs = given.getOrDefault(term, List.of());
              draft(term).given = stored(pairs.stream());
              pairs.forEach(pair -> add(pair.hypernym()));
              checkMarks(term, pairs);
            });
  }

  /** Gives both ends of some edges a state, if they have none. */
  public void addEnds(List<IsA> edges) {
    for (IsA edge : edges) {
      for (int end : List.of(edge.hyponym(), edge.hypernym())) {
        add(end);
        ends.set(end);
      }
    }
  }

  /** Gives a term a state, if it has none. */
  public void add(int term) {
    if (replacing || state.of(term).isEmpty()) {
      draft(term);
    }
  }

  /** The states that differ from the stored ones, by address. */
  public Map<String, byte[]> encode() {
    Map<String, byte[]> entries = new HashMap<>();
    drafts.forEach(
        (term, draft) -> {
          graph.store().check();
          TermState next =
              new TermState(
                  graph.graph().name(term),
                  eligibility.allows(term) && (ends.get(term) || graph.term(term).isPresent())
                      ? graph.ends(term).stream().map(EdgeEnd::identity).toList()
                      : List.of(),
                  draft.profile.members(),
                  draft.profile.hypernyms(),
                  draft.profile.sense(),
                  draft.proposals,
                  draft.given);
          if (replacing || !state.of(term).equals(Optional.of(next))) {
            entries.put(graph.address(term), Records.encode(next));
          }
        });
    return entries;
  }

  /** Stores the states. The limits replace the language's if all states do, or if it has none. */
  public void write(Settings limits) {
    ModelStore models = new ModelStore(graph.store(), graph.lang());
    Settings kept = limits.only(TaxonomyState.LIMITS);
    if (!wronglyMarked.isEmpty()) {
      graph
          .store()
          .change(
              tx ->
                  wronglyMarked.forEach(
                      seed ->
                          Ids.relationship(tx, seed.id())
                              .ifPresent(
                                  found -> EdgeProperties.setDisputed(found, !seed.marked()))));
    }
    if (replacing) {
      models.write(TaxonomyState.MODEL, kept, Map.of(), encode());
      return;
    }
    models.patch(TaxonomyState.MODEL, TaxonomyState.LIMITS, encode());
    if (!state.isExtracted() && !kept.given().isEmpty()) {
      models.replaceSettings(TaxonomyState.MODEL, kept);
    }
  }

  /**
   * A user's own relationship is never changed, so only a loaded seed shows that it is disputed.
   */
  private void checkMarks(int survivor, List<Proposal> given) {
    Set<Integer> disputed =
        given.stream()
            .filter(pair -> pair.basis() == Proposal.Basis.DISPUTED)
            .map(Proposal::hypernym)
            .collect(Collectors.toSet());
    graph.decisions().names(survivor).stream()
        .flatMap(name -> graph.edgesFrom(name).stream())
        .filter(
            edge ->
                edge.origin() == Origin.SEED
                    && edge.marked() != disputed.contains(graph.survivor(edge.end())))
        .forEach(wronglyMarked::add);
  }

  private List<StoredPair> stored(Stream<Proposal> proposals) {
    return proposals
        .map(proposal -> StoredPair.of(proposal, graph.address(proposal.hypernym())))
        .sorted(Comparator.comparing(StoredPair::hypernym))
        .toList();
  }

  private Draft draft(int term) {
    return drafts.computeIfAbsent(term, absent -> replacing ? new Draft() : asStored(term));
  }

  /** A term that gets its first state keeps the extracted edges that it has. */
  private Draft asStored(int term) {
    Draft draft = new Draft();
    draft.profile = state.profile(term);
    draft.given = state.of(term).map(TermState::given).orElse(List.of());
    draft.proposals =
        state
            .of(term)
            .map(TermState::proposals)
            .orElseGet(
                () ->
                    stored(state.proposals(term).stream().filter(proposal -> !proposal.isGiven())));
    return draft;
  }
}
