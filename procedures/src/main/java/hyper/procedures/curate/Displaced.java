package hyper.procedures.curate;

import hyper.core.taxonomy.IsA;
import hyper.procedures.graph.Edge;
import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Origin;
import hyper.procedures.graph.Property;
import hyper.procedures.graph.Terms;
import hyper.procedures.graph.Values;
import hyper.procedures.read.Names;
import hyper.procedures.read.Twins;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;

/** The extracted edges as they were before a ruling. It keeps them, so that undo can go back. */
final class Displaced {
  private static final String PAIRS = "hyperWasPairs";
  private static final String SCORES = "hyperWasScores";

  /** The score of a pair that had no edge. */
  private static final float NO_EDGE = -1;

  private final DirectEdges edges;
  private final Mapping mapping;
  private final Twins twins;
  private final Map<Names, Float> scores = new LinkedHashMap<>();

  Displaced(DirectEdges edges) {
    this.edges = edges;
    mapping = edges.store().mapping();
    twins = edges.graph().merges().twins();
  }

  /** The extracted edges from one node to another. */
  static List<Relationship> extracted(Mapping mapping, Node from, Node to) {
    return Terms.between(from, Direction.OUTGOING, mapping.isA(), to).stream()
        .filter(isA -> Origin.of(mapping, isA) == Origin.EXTRACTED)
        .toList();
  }

  /** Makes an extracted edge, whose kind is left to {@link Repair}. */
  static void create(Mapping mapping, Node from, Node to, float score) {
    Edge.write(
        mapping,
        from.createRelationshipTo(to, mapping.isA()),
        new IsA(0, 0, score, 1, IsA.Kind.SUBCLASS, true));
  }

  /** Notes how a pair of nodes stands now. */
  void note(Node from, Node to) {
    scores.putIfAbsent(
        new Names(twins.address(from), twins.address(to)),
        extracted(mapping, from, to).stream()
            .map(isA -> Values.number(isA, Property.SCORE, 1))
            .findFirst()
            .orElse(NO_EDGE));
  }

  /** Takes in what a ruling has kept. */
  void read(Relationship ruling) {
    List<String> keys = Values.texts(ruling, PAIRS);
    float[] kept = Values.floats(ruling, SCORES);
    for (int i = 0; i < kept.length; i++) {
      scores.put(new Names(keys.get(2 * i), keys.get(2 * i + 1)), kept[i]);
    }
  }

  /** Adds the notes to those that a ruling keeps. */
  void keepOn(Relationship ruling) {
    read(ruling);
    if (!scores.isEmpty()) {
      ruling.setProperty(
          PAIRS,
          scores.keySet().stream()
              .flatMap(pair -> Stream.of(pair.hyponym(), pair.hypernym()))
              .toArray(String[]::new));
      ruling.setProperty(SCORES, scores.values().stream().mapToDouble(Edge::score).toArray());
    }
  }

  /** Puts back the pairs whose terms still exist. */
  void restore(Touched touched) {
    scores.forEach(
        (pair, score) -> {
          Node from = twins.find(edges.lang(), pair.hyponym()).orElse(null);
          Node to = twins.find(edges.lang(), pair.hypernym()).orElse(null);
          if (from != null && to != null) {
            extracted(mapping, from, to).forEach(touched::delete);
            if (score >= 0) {
              create(mapping, from, to, score);
              touched.created++;
            }
            touched.pair(from, to);
          }
        });
  }
}
