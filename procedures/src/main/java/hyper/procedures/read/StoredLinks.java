package hyper.procedures.read;

import hyper.core.graph.Evidence;
import hyper.core.graph.Relation;
import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Origin;
import hyper.procedures.graph.Property;
import hyper.procedures.graph.Values;
import hyper.procedures.sources.Embeddings;
import hyper.procedures.sources.LoadSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;

/** What relationships mean as links. Both views of the graph read through it, and so agree. */
record StoredLinks(Mapping mapping, LoadSet committed) {
  RelationshipType type(Relation relation) {
    return switch (relation) {
      case CATEGORY -> mapping.inCategory();
      case SIMILAR -> mapping.similar();
      case LINK_TARGET, LINK_LABEL -> mapping.linkLabel();
      case CO_HYPONYM -> mapping.coHyponym();
      case SEED, ACCEPTED -> mapping.isA();
      case REJECTED -> mapping.notIsA();
    };
  }

  static Direction direction(Relation relation) {
    return switch (relation) {
      case SIMILAR, CO_HYPONYM -> Direction.BOTH;
      case LINK_LABEL -> Direction.INCOMING;
      default -> Direction.OUTGOING;
    };
  }

  /** The relation that a relationship of this relation's type stands for, if it counts at all. */
  Optional<Relation> meaning(Relation relation, Relationship relationship) {
    Relation meant = relation;
    if (relation == Relation.SEED || relation == Relation.ACCEPTED) {
      Origin origin = Origin.of(relationship);
      if (origin.isResult()) {
        return Optional.empty();
      }
      meant = origin == Origin.CURATOR ? Relation.ACCEPTED : Relation.SEED;
    }
    return committed.owns(relationship) ? Optional.of(meant) : Optional.empty();
  }

  /** Whether any of a term's nodes is in the dictionary. */
  boolean isListed(List<Node> group) {
    return group.stream().map(LoadSet::listing).anyMatch(committed::containsAny);
  }

  /** The first vector that a term's nodes have. */
  float @Nullable [] vector(List<Node> group) {
    for (Node node : group) {
      float[] vector = new Embeddings(mapping).read(node, committed);
      if (vector != null) {
        return vector;
      }
    }
    return null;
  }

  static float value(Relation relation, Relationship relationship) {
    if (relation == Relation.SIMILAR) {
      return Values.number(relationship, Property.SIMILARITY, 1);
    }
    return relation.isCounted() ? Values.number(relationship, Property.COUNT, 1) : 1;
  }

  static List<Evidence> evidence(Relationship relationship, int hypernym) {
    List<String> patterns = Values.texts(relationship, Property.PATTERNS);
    float[] counts = Values.floats(relationship, Property.COUNTS);
    List<Evidence> evidence = new ArrayList<>(patterns.size());
    for (int i = 0; i < patterns.size(); i++) {
      evidence.add(new Evidence(hypernym, patterns.get(i), i < counts.length ? counts[i] : 1));
    }
    return evidence;
  }
}
