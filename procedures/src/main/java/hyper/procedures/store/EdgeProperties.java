package hyper.procedures.store;

import hyper.core.taxonomy.IsA;
import java.util.Map;
import org.neo4j.graphdb.Relationship;

/** How an edge of a taxonomy is stored. */
public final class EdgeProperties {
  private static final String INSTANCE = "instance";
  private static final String SUBCLASS = "subclass";
  private static final String[] PROPERTIES = {
    Property.ORIGIN,
    Property.SCORE,
    Property.DEPTH,
    Property.KIND,
    Property.TRANSITIVE,
    Property.SIGNATURE,
    Property.DISPUTED
  };

  private static final double[] DECIMALS = {1e6, 1e7, 1e8, 1e9};

  private EdgeProperties() {}

  public static String kind(IsA.Kind kind) {
    return kind == IsA.Kind.INSTANCE ? INSTANCE : SUBCLASS;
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

  /** The state that the properties give. What they leave out is taken as certain and transitive. */
  public static EdgeState read(Map<String, Object> stored) {
    return new EdgeState(
        stored.get(Property.SCORE) instanceof Number score
            ? Math.max(0, Math.min(1, score.floatValue()))
            : 1,
        stored.get(Property.DEPTH) instanceof Number depth ? Math.max(1, depth.intValue()) : 1,
        INSTANCE.equals(stored.get(Property.KIND)) ? IsA.Kind.INSTANCE : IsA.Kind.SUBCLASS,
        !stored.getOrDefault(Property.TRANSITIVE, true).equals(false),
        Origin.BACKBONE.stored().equals(stored.get(Property.ORIGIN)));
  }

  /** One call walks the relationship's properties once, where each getProperty would anew. */
  public static Map<String, Object> properties(Relationship isA) {
    return isA.getProperties(PROPERTIES);
  }

  public static boolean matches(Map<String, Object> stored, EdgeState edge) {
    return edge.origin().stored().equals(stored.get(Property.ORIGIN))
        && stored.get(Property.SCORE) instanceof Number score
        && Float.compare(score.floatValue(), edge.score()) == 0
        && stored.get(Property.DEPTH) instanceof Number depth
        && depth.intValue() == edge.depth()
        && kind(edge.kind()).equals(stored.get(Property.KIND))
        && stored.getOrDefault(Property.TRANSITIVE, true).equals(edge.transitive());
  }

  public static void write(Mapping mapping, Relationship isA, EdgeState edge) {
    mapping.sign(isA::setProperty);
    isA.setProperty(Property.ORIGIN, edge.origin().stored());
    isA.setProperty(Property.SCORE, score(edge.score()));
    if (isA.isType(mapping.placedIn())) {
      return;
    }
    isA.setProperty(Property.DEPTH, (long) edge.depth());
    isA.setProperty(Property.KIND, kind(edge.kind()));
    if (!edge.transitive()) {
      isA.setProperty(Property.TRANSITIVE, false);
    }
  }

  /** Sets or clears a seed's mark. */
  public static void setDisputed(Relationship seed, boolean disputed) {
    if (disputed) {
      seed.setProperty(Property.DISPUTED, true);
    } else {
      seed.removeProperty(Property.DISPUTED);
    }
  }

  public static void rewrite(Mapping mapping, Relationship isA, EdgeState edge) {
    isA.removeProperty(Property.TRANSITIVE);
    write(mapping, isA, edge);
  }
}
