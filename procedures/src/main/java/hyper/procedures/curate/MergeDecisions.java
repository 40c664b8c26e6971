package hyper.procedures.curate;

import hyper.core.HyperException;
import hyper.core.graph.Relation;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.store.Origin;
import hyper.procedures.store.TermNodes;
import hyper.procedures.taxonomy.DirectEdge;
import java.util.List;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Relationship;

/** Joins synonyms and parts them again. */
record MergeDecisions(DecisionStore store) {

  Effect record(Decision decision) {
    LazyGraph graph = store.graph();
    int term = store.term(decision.hyponym());
    int into = store.term(decision.hypernym());
    int first = graph.decisions().survivor(term);
    int second = graph.decisions().survivor(into);
    if (first == second && first != term) {
      store.affectWithMembers(second);
      return Effect.UNCHANGED;
    }
    if (first == second || first != term) {
      throw new HyperException(
          "'%s' already counts as '%s': name two terms, or undo that merge first."
              .formatted(
                  first == second ? decision.hypernym() : decision.hyponym(), graph.name(first)));
    }
    store.refuseNewClass(second);
    refuseCycle(first, second);
    refuseCycle(second, first);
    refuseContradiction(first, second);
    refuseContradiction(second, first);
    store.write(decision, term, store.mapping().mergedInto(), into);
    store.affectWithMembers(second);
    return Effect.added("merged");
  }

  Effect withdraw(int term, String into) {
    List<Relationship> merges =
        store.graph().nodes(term).stream()
            .flatMap(
                node ->
                    TermNodes.around(node, Direction.OUTGOING, store.mapping().mergedInto())
                        .stream())
            .toList();
    if (merges.isEmpty()) {
      throw new HyperException(
          "Nothing was merged into '%s' under this name: name the merged term first."
              .formatted(into));
    }
    store.affectWithMembers(store.graph().decisions().survivor(term));
    merges.forEach(store::delete);
    return Effect.UNDONE;
  }

  /** An edge straight from one to the other is no cycle: it vanishes. */
  private void refuseCycle(int from, int to) {
    List<DirectEdge> path =
        store
            .taxonomy()
            .path(from, to, direct -> direct.hyponym() != from || direct.hypernym() != to);
    if (!path.isEmpty()) {
      throw new HyperException(
          "Merging would make a cycle of %s: reject one of its edges first."
              .formatted(store.taxonomy().spell(path)));
    }
  }

  /** Neither of two decisions may be lost to the other. */
  private void refuseContradiction(int accepting, int rejecting) {
    store
        .taxonomy()
        .above(accepting)
        .forEach(direct -> refuseContradiction(direct, rejecting, direct.hypernym()));
    store
        .taxonomy()
        .below(accepting)
        .forEach(direct -> refuseContradiction(direct, direct.hyponym(), rejecting));
  }

  private void refuseContradiction(DirectEdge direct, int hyponym, int hypernym) {
    LazyGraph graph = store.graph();
    if (direct.origin() == Origin.CURATOR
        && graph.decisions().links(Relation.REJECTED, hyponym).contains(hypernym)) {
      throw new HyperException(
          "%s was accepted, but %s → %s was rejected: undo one of them before merging."
              .formatted(
                  store.taxonomy().spell(List.of(direct)),
                  graph.name(hyponym),
                  graph.name(hypernym)));
    }
  }
}
