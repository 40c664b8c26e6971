package hyper.procedures.curate;

import hyper.core.HyperException;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.store.Ids;
import hyper.procedures.store.Values;
import hyper.procedures.taxonomy.DirectEdge;
import hyper.procedures.taxonomy.StoredTaxonomy;
import hyper.procedures.taxonomy.Subtree;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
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
                decision.isBefore(Values.decidedAt(stored))
                    || (agrees && decision.repeats(stored)))) {
      return Effect.UNCHANGED;
    }
    if (accepts) {
      store.refuseNewClass(hypernym);
      refuseCycle(hyponym, hypernym, decision);
    }
    String text = accepts ? "accepted" : rejection(hyponym, hypernym);
    earlier.forEach(store::delete);
    store.write(decision, from, type, to);
    return Effect.decided(text, !earlier.isEmpty());
  }

  /** Says so if a rejection takes no edge away, since its names may be the wrong way round. */
  private String rejection(int hyponym, int hypernym) {
    StoredTaxonomy taxonomy = store.taxonomy();
    if (taxonomy.isWritten(hyponym, hypernym)
        || taxonomy.state().isDisputed(hyponym, hypernym)
        || new Subtree(taxonomy, hypernym).contains(hyponym)) {
      return "rejected";
    }
    List<DirectEdge> reverse = taxonomy.path(hypernym, hyponym, any -> true);
    return "rejected, but there was no such edge"
        + (reverse.isEmpty() ? "" : "; the graph has the reverse, " + taxonomy.spell(reverse));
  }

  /**
   * Accepts a pair, and rejects the hyponym's class {@code from}. If the new class lies under that
   * one, the hyponym still belongs to it, and only its direct edge goes.
   */
  Effect move(Decision acceptance, String from) {
    StoredTaxonomy taxonomy = store.taxonomy();
    int term = store.survivor(acceptance.hyponym());
    int old = store.survivor(from);
    int target = store.survivor(acceptance.hypernym());
    if (old == target) {
      throw new HyperException(
          "'%s' and '%s' are one class: name two.".formatted(from, acceptance.hypernym()));
    }
    if (term == old || !new Subtree(taxonomy, old).contains(term)) {
      String classes =
          taxonomy.above(term).stream()
              .map(direct -> store.graph().name(direct.hypernym()))
              .collect(Collectors.joining(", "));
      throw new HyperException(
          "'%s' is not under '%s': %s."
              .formatted(
                  acceptance.hyponym(),
                  from,
                  classes.isEmpty()
                      ? "it has no class yet, so accept one"
                      : "it is under " + classes));
    }
    if (new Subtree(taxonomy, old).contains(target)) {
      store.decisionsOn(term, old).forEach(store::delete);
    } else {
      record(
          new Decision(
              acceptance.hyponym(), from, Decision.Type.REJECT, acceptance.by(), Optional.empty()));
    }
    record(acceptance);
    return Effect.added("moved from " + store.graph().name(old));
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
