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
    int from = store.term(decision.hyponym());
    int to = store.term(decision.hypernym());
    int hyponym = graph.decisions().survivor(from);
    int hypernym = graph.decisions().survivor(to);
    List<Relationship> standing = store.between(hyponym, hypernym);
    if (hyponym == hypernym) {
      // A decision from before the two were merged comes back with an export.
      if (decision.at().isPresent() && standing.stream().anyMatch(stored -> stored.isType(type))) {
        return Effect.UNCHANGED;
      }
      throw new HyperException(
          "'%s' and '%s' are one term: name two, or undo their merge."
              .formatted(decision.hyponym(), decision.hypernym()));
    }

    // Even if nothing is new, a call that was stopped may have left edges out of date.
    store.affect(from, to);
    boolean agrees = standing.stream().allMatch(stored -> stored.isType(type));
    if (standing.stream()
        .anyMatch(
            stored ->
                decision.isBefore(Decision.time(stored)) || (agrees && decision.repeats(stored)))) {
      return Effect.UNCHANGED;
    }
    if (accepts) {
      store.refuseNewClass(hypernym);
      refuseCycle(hyponym, hypernym, decision);
    }
    standing.forEach(store::delete);
    store.write(decision, from, type, to);
    String text = accepts ? "accepted" : "rejected";
    return standing.isEmpty()
        ? Effect.added(text)
        : new Effect(false, text + ", in place of an earlier decision", List.of());
  }

  /**
   * Withdraws the decision with these very names, or else those under the concepts' other names.
   */
  Effect withdraw(int from, int to) {
    LazyGraph graph = store.graph();
    int hyponym = graph.decisions().survivor(from);
    int hypernym = graph.decisions().survivor(to);
    List<Relationship> standing = store.between(hyponym, hypernym);
    if (standing.isEmpty()) {
      if (store.taxonomy().isRejected(hyponym, hypernym)) {
        throw new HyperException(
            "A rule rejects this pair: accept the pair, or undo the rule with hyper.undo('*%s', '%s')."
                .formatted(
                    graph.decisions().endingsRuledOut(hyponym, hypernym).findFirst().orElse(""),
                    graph.name(to)));
      }
      // This may be the repetition of a call that was stopped while it parted the two.
      store.affectWithMembers(hyponym);
      store.affectWithMembers(hypernym);
      return Effect.UNCHANGED;
    }
    List<Relationship> named =
        standing.stream()
            .filter(
                stored ->
                    graph.number(Ids.start(stored)) == from && graph.number(Ids.end(stored)) == to)
            .toList();
    (named.isEmpty() ? standing : named).forEach(store::delete);
    return Effect.UNDONE;
  }

  /** A dated decision is being restored, and guesses that were extracted without it give way. */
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
