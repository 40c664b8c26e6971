package hyper.procedures.graph;

import hyper.core.taxonomy.IsA;
import java.util.Map;
import org.neo4j.graphdb.Relationship;

/** How an edge of a taxonomy is stored. */
public final class Edge {
  private static final String INSTANCE = "instance";
  private static final String SUBCLASS = "subclass";
  private static final String[] PROPERTIES = {
    Property.ORIGIN, Property.SCORE, Property.DEPTH, Property.KIND, Property.TRANSITIVE
  };

  private static final double[] DECIMALS = {1e6, 1e7, 1e8, 1e9};

  private Edge() {}

  public static Origin origin(IsA edge) {
    return edge.depth() == 1 ? Origin.EXTRACTED : Origin.CLOSURE;
  }

  public static String kind(IsA edge) {
    return edge.kind() == IsA.Kind.INSTANCE ? INSTANCE : SUBCLASS;
  }

  /** The score as a user should see it: 0.9, not the 0.8999999761581421 that a cast would give. */
  public static double score(float score) {
    // Going through a string would cost more than all the rest of a streamed row.
    for (double scale : DECIMALS) {
      double rounded = Math.rint(score * scale) / scale;
      if ((float) rounded == score) {
        return rounded;
      }
    }
    return score;
  }

  /** A relationship as a direct edge. What it leaves out is taken as certain and transitive. */
  public static IsA direct(Relationship isA, int hyponym, int hypernym) {
    return direct(read(isA, hyponym, hypernym));
  }

  public static IsA direct(IsA edge) {
    return new IsA(
        edge.hyponym(), edge.hypernym(), edge.score(), 1, edge.kind(), edge.transitive());
  }

  /** An extracted or closure edge as it is stored. */
  public static IsA read(Relationship isA, int hyponym, int hypernym) {
    return read(properties(isA), hyponym, hypernym);
  }

  public static IsA read(Map<String, Object> stored, int hyponym, int hypernym) {
    return new IsA(
        hyponym,
        hypernym,
        stored.get(Property.SCORE) instanceof Number score
            ? Math.max(0, Math.min(1, score.floatValue()))
            : 1,
        stored.get(Property.DEPTH) instanceof Number depth ? Math.max(1, depth.intValue()) : 1,
        INSTANCE.equals(stored.get(Property.KIND)) ? IsA.Kind.INSTANCE : IsA.Kind.SUBCLASS,
        !stored.getOrDefault(Property.TRANSITIVE, true).equals(false));
  }

  /** One call walks the relationship's properties once, where each getProperty would anew. */
  public static Map<String, Object> properties(Relationship isA) {
    return isA.getProperties(PROPERTIES);
  }

  public static boolean matches(Relationship isA, IsA edge) {
    return matches(properties(isA), edge);
  }

  public static boolean matches(Map<String, Object> stored, IsA edge) {
    return origin(edge).stored().equals(stored.get(Property.ORIGIN))
        && stored.get(Property.SCORE) instanceof Number score
        && Float.compare(score.floatValue(), edge.score()) == 0
        && stored.get(Property.DEPTH) instanceof Number depth
        && depth.intValue() == edge.depth()
        && kind(edge).equals(stored.get(Property.KIND))
        && stored.getOrDefault(Property.TRANSITIVE, true).equals(edge.transitive());
  }

  public static void write(Mapping mapping, Relationship isA, IsA edge) {
    mapping.sign(isA);
    isA.setProperty(Property.ORIGIN, origin(edge).stored());
    isA.setProperty(Property.SCORE, score(edge.score()));
    isA.setProperty(Property.DEPTH, (long) edge.depth());
    isA.setProperty(Property.KIND, kind(edge));
    if (!edge.transitive()) {
      isA.setProperty(Property.TRANSITIVE, false);
    }
  }

  public static void rewrite(Mapping mapping, Relationship isA, IsA edge) {
    isA.removeProperty(Property.TRANSITIVE);
    write(mapping, isA, edge);
  }
}
