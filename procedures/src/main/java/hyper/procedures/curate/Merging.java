package hyper.procedures.curate;

import hyper.core.HyperException;
import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Origin;
import hyper.procedures.graph.Terms;
import hyper.procedures.read.LazyGraph;
import java.util.List;
import java.util.stream.Stream;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;

/** Joins synonyms and parts them again. {@link Repair} then moves their extracted edges. */
record Merging(DirectEdges edges, Touched touched) {
  String merge(Node term, Node into, Decision decision) {
    LazyGraph graph = edges.graph();
    int first = graph.number(term);
    int second = graph.number(into);
    if (first == second && graph.merges().isMerged(term)) {
      touch(second);
      return Curator.UNCHANGED;
    }
    if (first == second || graph.merges().isMerged(term)) {
      throw new HyperException(
          "'%s' already counts as '%s': name two terms, or undo that merge first."
              .formatted(
                  first == second ? decision.hypernym() : decision.hyponym(), graph.name(first)));
    }
    refuseCycle(first, second);
    refuseCycle(second, first);
    refuseContradiction(first, second);
    refuseContradiction(second, first);
    Displaced displaced = new Displaced(edges);
    Node survivor = edges.node(second);
    for (Direct direct : edges.above(first)) {
      displaced.note(term, edges.node(direct.hypernym()));
      displaced.note(survivor, edges.node(direct.hypernym()));
    }
    for (Direct direct : edges.below(first)) {
      displaced.note(edges.node(direct.hyponym()), term);
      displaced.note(edges.node(direct.hyponym()), survivor);
    }
    displaced.keepOn(
        decision.write(edges.store().mapping(), term, edges.store().mapping().mergedInto(), into));
    graph.merges().add(term, into);
    touch(second);
    return "merged";
  }

  /** Readies a merged term for standing alone, and gives the merge to delete. */
  List<Relationship> part(Node term, String into) {
    Mapping mapping = edges.store().mapping();
    List<Relationship> merge = Terms.around(term, Direction.OUTGOING, mapping.mergedInto());
    if (merge.isEmpty()) {
      throw new HyperException(
          "Nothing was merged into '%s' under this name: name the merged term first."
              .formatted(into));
    }
    int survivor = edges.graph().number(term);
    touch(survivor);
    touched.pair(term, term);
    // Repair makes again those copies of given pairs that are still needed.
    Stream.concat(edges.above(survivor).stream(), edges.below(survivor).stream())
        .filter(direct -> direct.isGiven() && Origin.of(mapping, direct.relationship()).isResult())
        .forEach(direct -> touched.delete(direct.relationship()));
    return merge;
  }

  /** The term's edges change, and those of its members, on which its rulings now bear. */
  private void touch(int term) {
    Node node = edges.node(term);
    touched.pair(node, node);
    edges.above(term).forEach(direct -> touched.pair(node, edges.node(direct.hypernym())));
    edges.below(term).forEach(direct -> touched.pair(edges.node(direct.hyponym()), node));
  }

  /** An edge straight from one to the other is no cycle: it vanishes. */
  private void refuseCycle(int from, int to) {
    List<Direct> path =
        edges.path(from, to, direct -> direct.hyponym() != from || direct.hypernym() != to);
    if (!path.isEmpty()) {
      throw new HyperException(
          "Merging would make a cycle of %s: reject one of its edges first."
              .formatted(edges.spell(path)));
    }
  }

  /** Neither of two decisions may be lost to the other. */
  private void refuseContradiction(int accepting, int rejecting) {
    for (Direct direct : edges.above(accepting)) {
      refuseContradiction(direct, rejecting, direct.hypernym());
    }
    for (Direct direct : edges.below(accepting)) {
      refuseContradiction(direct, direct.hyponym(), rejecting);
    }
  }

  private void refuseContradiction(Direct direct, int hyponym, int hypernym) {
    RelationshipType notIsA = edges.store().mapping().notIsA();
    if (direct.origin() == Origin.CURATOR
        && edges.rejection(hyponym, hypernym).filter(no -> no.isType(notIsA)).isPresent()) {
      throw new HyperException(
          "%s was accepted, but %s → %s was rejected: undo one of them before merging."
              .formatted(
                  edges.spell(List.of(direct)),
                  edges.graph().name(hyponym),
                  edges.graph().name(hypernym)));
    }
  }
}
