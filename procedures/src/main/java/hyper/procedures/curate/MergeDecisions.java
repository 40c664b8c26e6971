package hyper.procedures.curate;

import hyper.core.HyperException;
import hyper.core.graph.Relation;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.store.Ids;
import hyper.procedures.store.Origin;
import hyper.procedures.store.Property;
import hyper.procedures.store.TermNodes;
import hyper.procedures.taxonomy.DirectEdge;
import java.util.List;
import java.util.stream.Stream;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Relationship;

/**
 * Joins synonyms and parts them again. A curator's word overrules the merges that extraction found.
 */
record MergeDecisions(DecisionStore store) {

  Effect merge(Decision decision) {
    LazyGraph graph = store.graph();
    int term = store.findOrCreate(decision.hyponym());
    int into = store.findOrCreate(decision.hypernym());
    List<Relationship> confirmed =
        merges(term)
            .filter(merge -> isExtracted(merge) && graph.number(Ids.end(merge)) == into)
            .toList();
    if (!confirmed.isEmpty()) {
      // The concept stays as it is, so its members need no update.
      confirmed.forEach(store::delete);
      store.write(decision, term, store.mapping().mergedInto(), into);
      return Effect.added("merged");
    }
    removeExtractedMerge(term, into);
    deleteExtractedMerges(term);
    parted(term, into).forEach(store::delete);
    int first = graph.decisions().survivor(term);
    int second = graph.decisions().survivor(into);
    if (first == second && first != term) {
      store.markWithMembersOutOfDate(second);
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
    store.markWithMembersOutOfDate(second);
    return Effect.added("merged");
  }

  /** Withdraws a curator's merge, or else parts for good two names that extraction has merged. */
  Effect withdraw(Decision parting) {
    int term = store.findOrCreate(parting.hyponym());
    List<Relationship> byCurators = merges(term).filter(merge -> !isExtracted(merge)).toList();
    if (byCurators.isEmpty()) {
      return part(parting);
    }
    store.markWithMembersOutOfDate(store.graph().decisions().survivor(term));
    byCurators.forEach(store::delete);
    return Effect.UNDONE;
  }

  /** Records that two names are not one term, which no later extraction changes. */
  Effect part(Decision decision) {
    int term = store.findOrCreate(decision.hyponym());
    int other = store.findOrCreate(decision.hypernym());
    removeExtractedMerge(term, other);
    if (areOne(term, other)) {
      throw new HyperException(
          "Nothing was merged into '%s' under this name: name the merged term first."
              .formatted(decision.hypernym()));
    }
    if (!parted(term, other).isEmpty()) {
      return Effect.UNCHANGED;
    }
    store.write(decision, term, store.mapping().notMerged(), other);
    return Effect.added("parted");
  }

  /** Parts two names for good, also if a curator has merged them. */
  Effect separate(Decision decision) {
    int term = store.findOrCreate(decision.hyponym());
    int other = store.findOrCreate(decision.hypernym());
    for (int name : List.of(term, other)) {
      if (term != other && areOne(term, other)) {
        store.markWithMembersOutOfDate(store.graph().decisions().survivor(name));
        merges(name).toList().forEach(store::delete);
      }
    }
    return part(decision);
  }

  /** Withdraws a parting, so that extraction may merge the two names again. */
  Effect unpart(String term, String other) {
    List<Relationship> partings = parted(store.findOrCreate(term), store.findOrCreate(other));
    partings.forEach(store::delete);
    return partings.isEmpty() ? Effect.UNCHANGED : Effect.UNDONE;
  }

  /** Puts back a merge that extraction had found, and that an edit replaced. */
  Effect restore(Decision merge, Origin origin, String reason) {
    Effect effect = merge(merge);
    if (effect.isNew()) {
      for (Relationship stored : merges(store.findOrCreate(merge.hyponym())).toList()) {
        stored.setProperty(Property.ORIGIN, origin.stored());
        stored.setProperty(Property.REASON, reason);
        stored.removeProperty(Property.BY);
        stored.removeProperty(Property.AT);
      }
    }
    return effect;
  }

  /** Parts two names if they are one term only because extraction merged one of them. */
  void removeExtractedMerge(int term, int other) {
    for (int name : List.of(term, other)) {
      if (areOne(term, other)) {
        deleteExtractedMerges(name);
      }
    }
  }

  private void deleteExtractedMerges(int term) {
    List<Relationship> found = merges(term).filter(this::isExtracted).toList();
    if (!found.isEmpty()) {
      store.markWithMembersOutOfDate(store.graph().decisions().survivor(term));
      found.forEach(store::delete);
    }
  }

  private boolean areOne(int term, int other) {
    return store.graph().decisions().survivor(term) == store.graph().decisions().survivor(other);
  }

  private boolean isExtracted(Relationship merge) {
    return Origin.of(store.mapping(), merge).isResult();
  }

  private Stream<Relationship> merges(int term) {
    return store.graph().nodes(term).stream()
        .flatMap(
            node ->
                TermNodes.around(node, Direction.OUTGOING, store.mapping().mergedInto()).stream());
  }

  private List<Relationship> parted(int term, int other) {
    return TermNodes.between(
        store.graph().node(term),
        Direction.BOTH,
        store.mapping().notMerged(),
        store.graph().node(other));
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
