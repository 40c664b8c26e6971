package hyper.procedures.curate;

import hyper.procedures.graph.Edge;
import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Origin;
import hyper.procedures.graph.Property;
import hyper.procedures.graph.Values;
import hyper.procedures.read.Merges;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;

/** Makes terms' extracted edges obey the rulings that stand. Doing it again changes nothing. */
final class Compliance {
  private final DirectEdges edges;
  private final Mapping mapping;
  private final Merges merges;
  private final Touched touched;
  private final Map<Relationship, Displaced> displaced = new HashMap<>();

  private Compliance(DirectEdges edges, Touched touched) {
    this.edges = edges;
    this.touched = touched;
    mapping = edges.store().mapping();
    merges = edges.graph().merges();
  }

  static void enforce(DirectEdges edges, List<Integer> terms, Touched touched) {
    Compliance compliance = new Compliance(edges, touched);
    terms.forEach(compliance::enforce);
    compliance.displaced.forEach((ruling, notes) -> notes.keepOn(ruling));
  }

  private void enforce(int term) {
    Node node = edges.node(term);
    for (Relationship isA : merges.around(node, Direction.OUTGOING, mapping.isA())) {
      if (Origin.of(mapping, isA) == Origin.EXTRACTED && edges.isInPlace(isA)) {
        giveWay(isA, term, edges.graph().number(isA.getEndNode()));
      }
    }
    for (Relationship isA : merges.around(node, Direction.OUTGOING, mapping.isA())) {
      if (Origin.of(mapping, isA) == Origin.EXTRACTED
          && !edges.isInPlace(isA)
          && !merges.twins().isCopy(isA)) {
        move(isA, term, edges.graph().number(isA.getEndNode()));
      }
    }
    for (Direct direct : edges.above(term)) {
      Node hypernym = edges.node(direct.hypernym());
      touched.pair(node, hypernym);
      if (!edges.isInPlace(direct.relationship())) {
        Displaced.create(mapping, node, hypernym, direct.edge().score());
        touched.created++;
      }
      cutCycles(direct);
    }
  }

  /** Deletes an edge whose pair has a ruling or a seed of its own. */
  private void giveWay(Relationship isA, int hyponym, int hypernym) {
    Optional<Relationship> ruling = overruling(hyponym, hypernym);
    if (ruling.isPresent()) {
      if (Origin.of(mapping, ruling.get()) == Origin.CURATOR) {
        displaced
            .computeIfAbsent(ruling.get(), absent -> new Displaced(edges))
            .note(isA.getStartNode(), isA.getEndNode());
      }
      touched.delete(isA);
    }
  }

  /** Moves an edge to the surviving terms, where the better of two stays. */
  private void move(Relationship isA, int hyponym, int hypernym) {
    float score = Values.number(isA, Property.SCORE, 1);
    touched.delete(isA);
    if (hyponym == hypernym || overruling(hyponym, hypernym).isPresent()) {
      return;
    }
    List<Relationship> others =
        Displaced.extracted(mapping, edges.node(hyponym), edges.node(hypernym));
    if (others.isEmpty()) {
      Displaced.create(mapping, edges.node(hyponym), edges.node(hypernym), score);
      touched.created++;
    } else if (Values.number(others.get(0), Property.SCORE, 1) < score) {
      others.get(0).setProperty(Property.SCORE, Edge.score(score));
      touched.updated++;
    }
  }

  private Optional<Relationship> overruling(int hyponym, int hypernym) {
    return edges
        .rejection(hyponym, hypernym)
        .or(
            () ->
                edges
                    .between(hyponym, hypernym)
                    .map(Direct::relationship)
                    .filter(isA -> !Origin.of(mapping, isA).isResult() && edges.isInPlace(isA)));
  }

  /**
   * An edge that came back, or one that an extraction wrote meanwhile, may close a cycle. As in an
   * extraction, the weakest extracted edge goes.
   */
  private void cutCycles(Direct direct) {
    while (true) {
      List<Direct> back = edges.path(direct.hypernym(), direct.hyponym(), any -> true);
      back.forEach(step -> touched.pair(edges.node(step.hyponym()), edges.node(step.hypernym())));
      Optional<Direct> weakest =
          Stream.concat(back.stream(), Stream.of(direct))
              .filter(step -> !back.isEmpty() && !step.isGiven())
              .min(Comparator.comparingDouble(step -> step.edge().score()));
      weakest.ifPresent(step -> touched.delete(step.relationship()));
      if (weakest.isEmpty() || weakest.get().equals(direct)) {
        return;
      }
    }
  }
}
