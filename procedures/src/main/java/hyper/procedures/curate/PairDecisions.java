package hyper.procedures.curate;

import hyper.core.HyperException;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.store.Ids;
import hyper.procedures.taxonomy.DirectEdge;
import java.util.List;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;

/** Accepts and rejects single pairs. */
record PairDecisions(DecisionStore store) {

  Effect record(Decision decision) {
    LazyGraph graph = store.graph();
    boolean accepts = decision.type() == Decision.Type.ACCEPT;
    RelationshipType type = accepts ? store.mapping().isA() : store.mapping().notIsA();
    int from = store.findOrCreate(decision.hyponym());
    int to = store.findOrCreate(decision.hypernym());
    new MergeDecisions(store).removeExtractedMerge(from, to);
    int hyponym = graph.decisions().survivor(from);
    int hypernym = graph.decisions().survivor(to);
    List<Relationship> earlier = store.decisionsOn(hyponym, hypernym);
    if (hyponym == hypernym) {
      // A decision from before the two were merged comes back with an export.
      if (decision.at().isPresent() && earlier.stream().anyMatch(stored -> stored.isType(type))) {
        return Effect.UNCHANGED;
      }
      throw new HyperException(
          "'%s' and '%s' are one term: name two, or undo their merge."
              .formatted(decision.hyponym(), decision.hypernym()));
    }

    // Even if nothing is new, a call that was stopped may have left edges out of date.
    store.markOutOfDate(from, to);
    boolean agrees = earlier.stream().allMatch(stored -> stored.isType(type));
    if (earlier.stream()
        .anyMatch(
            stored ->
                decision.isBefore(Decision.time(stored)) || (agrees && decision.repeats(stored)))) {
      return Effect.UNCHANGED;
    }
    if (accepts) {
      store.refuseNewClass(hypernym);
      refuseCycle(hyponym, hypernym, decision);
    }
    earlier.forEach(store::delete);
    store.write(decision, from, type, to);
    return Effect.decided(accepts, !earlier.isEmpty());
  }

  /**
   * Withdraws the decision with these very names, or else those under the concepts' other names.
   */
  Effect withdraw(int from, int to) {
    LazyGraph graph = store.graph();
    int hyponym = graph.decisions().survivor(from);
    int hypernym = graph.decisions().survivor(to);
    List<Relationship> earlier = store.decisionsOn(hyponym, hypernym);
    if (earlier.isEmpty()) {
      if (store.taxonomy().isRejected(hyponym, hypernym)) {
        throw new HyperException(
            "A rule rejects this pair: accept the pair, or undo the rule with hyper.undo('*%s', '%s')."
                .formatted(
                    graph.decisions().endingsRuledOut(hyponym, hypernym).findFirst().orElse(""),
                    graph.name(to)));
      }
      // This may be the repetition of a call that was stopped while it parted the two.
      store.markWithMembersOutOfDate(hyponym);
      store.markWithMembersOutOfDate(hypernym);
      return Effect.UNCHANGED;
    }
    List<Relationship> named =
        earlier.stream()
            .filter(
                stored ->
                    graph.number(Ids.start(stored)) == from && graph.number(Ids.end(stored)) == to)
            .toList();
    (named.isEmpty() ? earlier : named).forEach(store::delete);
    return Effect.UNDONE;
  }

  /**
   * A decision with a time comes from an export. Only seeds and accepted pairs can block it, and an
   * extracted edge on its cycle is cut.
   */
  private void refuseCycle(int hyponym, int hypernym, Decision decision) {
    List<DirectEdge> back =
        store
            .taxonomy()
            .path(hypernym, hyponym, direct -> direct.isGiven() || decision.at().isEmpty());
    if (!back.isEmpty()) {
      throw new HyperException(
          "Accepting this would close the cycle %s → %s: reject one of its other edges first."
              .formatted(store.graph().name(hyponym), store.taxonomy().spell(back)));
    }
  }
}
