package hyper.core.taxonomy;

import com.carrotsearch.hppc.IntArrayList;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The pairs of concepts that some terms' proposals and the decisions leave: merges applied, decided
 * pairs accepted or left out, at most {@code topK} of the rest for a term, and cycles cut.
 */
final class DirectPairs {
  private final Decisions decisions;
  private final EvidenceGraph graph;
  private final TaxonomyUpdate.Input input;
  private final List<Proposal> given = new ArrayList<>();
  private final List<Proposal> disputed = new ArrayList<>();
  private final List<Proposal> proposed = new ArrayList<>();
  private final List<IsA> fixed = new ArrayList<>();
  private final Cycles cycles;

  /** The pairs of the survivors in a scope. */
  DirectPairs(
      Decisions decisions, TaxonomyUpdate.Input input, BitSet scope, int topK, Workers workers) {
    this.decisions = decisions;
    this.input = input;
    graph = decisions.graph();
    scope.stream()
        .forEach(
            survivor -> {
              workers.check();
              add(survivor, topK);
            });
    readFixed(scope, workers);
    // Fixed closure edges count too, since they stay even if the path that gave them does not.
    List<Pair> uncuttable =
        Stream.concat(given.stream().map(Proposal::edge), fixed.stream()).map(IsA::pair).toList();
    cycles =
        new Cycles(
            graph,
            uncuttable,
            proposed.stream().map(proposal -> proposal.edge().pair()).toList(),
            workers);
    Set<Pair> cut = new HashSet<>(cycles.cut());
    proposed.removeIf(proposal -> cut.contains(proposal.edge().pair()));
  }

  /** The accepted pairs and the seeds that count. */
  List<Proposal> given() {
    return given;
  }

  /** The seeds that the backbone contradicts, and that no curator has decided. */
  List<Proposal> disputed() {
    return disputed;
  }

  /** The other pairs, which make no cycle with any. */
  List<Proposal> proposed() {
    return proposed;
  }

  /** The edges of the terms outside the scope that paths from it reach. */
  List<IsA> fixed() {
    return fixed;
  }

  /** Whether a given pair lies on a cycle that cannot be cut. */
  boolean isOnCycle(Proposal given) {
    return cycles.isOnGivenCycle(given.edge().pair());
  }

  /** The given and the proposed pairs. */
  List<Pair> all() {
    return Stream.concat(given.stream(), proposed.stream())
        .map(proposal -> proposal.edge().pair())
        .toList();
  }

  private void add(int survivor, int topK) {
    Map<Integer, Proposal> byHypernym = new HashMap<>();
    Links rejected = decisions.rejected(survivor);
    for (int name : decisions.names(survivor)) {
      for (Proposal proposal : input.proposals(name)) {
        int hypernym = decisions.survivor(proposal.hypernym());
        if (hypernym != survivor && !rejected.contains(hypernym)) {
          IsA moved = proposal.edge().between(survivor, hypernym);
          byHypernym.merge(
              hypernym, new Proposal(moved, proposal.basis(), proposal.asLeaf()), Proposal::join);
        }
      }
    }
    decisions
        .accepted(survivor)
        .targets()
        .forEach(to -> byHypernym.put(to, Proposal.of(survivor, to, 1, Proposal.Basis.ACCEPTED)));

    List<Proposal> ranked = new ArrayList<>(byHypernym.values());
    ranked.sort(
        Comparator.<Proposal, Boolean>comparing(proposal -> proposal.basis() == Proposal.Basis.KIND)
            .thenComparingDouble(proposal -> -proposal.edge().score())
            .thenComparing(proposal -> graph.key(proposal.hypernym())));
    int places = topK;
    for (Proposal proposal : ranked) {
      if (proposal.basis() == Proposal.Basis.DISPUTED) {
        disputed.add(proposal);
      } else if (proposal.isGiven()) {
        given.add(proposal);
      } else if (places-- > 0) {
        proposed.add(proposal);
      }
    }
  }

  private void readFixed(BitSet scope, Workers workers) {
    BitSet seen = (BitSet) scope.clone();
    IntArrayList pending = new IntArrayList();
    Stream.concat(given.stream(), proposed.stream()).forEach(one -> pending.add(one.hypernym()));
    while (!pending.isEmpty()) {
      int term = pending.removeLast();
      if (!seen.get(term)) {
        workers.check();
        seen.set(term);
        for (IsA edge : input.standing(term)) {
          fixed.add(edge);
          pending.add(edge.hypernym());
        }
      }
    }
  }
}
