package hyper.procedures.read;

import hyper.core.graph.Evidence;
import hyper.core.graph.Relation;
import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Origin;
import hyper.procedures.graph.Property;
import hyper.procedures.graph.Store;
import hyper.procedures.graph.UserGraph;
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
record StoredLinks(Mapping mapping, LoadSet committed, Embeddings embeddings) {
  StoredLinks(Store store, LoadSet committed) {
    this(store.mapping(), committed, new Embeddings(store.tx(), store.mapping()));
  }

  RelationshipType[] types(Relation relation) {
    return switch (relation) {
      case CATEGORY -> mapping.categoryTypes();
      case SIMILAR -> mapping.similarityTypes();
      case LINK_TARGET, LINK_LABEL -> new RelationshipType[] {mapping.linkLabel()};
      case CO_HYPONYM -> new RelationshipType[] {mapping.coHyponym()};
      case SEED, ACCEPTED -> new RelationshipType[] {mapping.isA()};
      case REJECTED -> new RelationshipType[] {mapping.notIsA()};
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
      Origin origin = Origin.of(mapping, relationship);
      if (origin.isResult()) {
        return Optional.empty();
      }
      meant = origin == Origin.CURATOR ? Relation.ACCEPTED : Relation.SEED;
    }
    return committed.owns(relationship) ? Optional.of(meant) : Optional.empty();
  }

  /** Whether any of a term's nodes is in the dictionary, as one with a text is. */
  boolean isListed(List<Node> group) {
    for (Node node : group) {
      if (committed.containsAny(LoadSet.listing(node))
          || mapping.user().filter(user -> !user.text(node).isEmpty()).isPresent()) {
        return true;
      }
    }
    return false;
  }

  /** The first vector that a term's nodes have. */
  float @Nullable [] vector(List<Node> group) {
    for (Node node : group) {
      float[] vector =
          mapping.user().isPresent() && !node.hasLabel(mapping.term())
              ? mapping.user().get().vector(node)
              : embeddings.read(node, committed);
      if (vector != null && vector.length > 0) {
        return vector;
      }
    }
    return null;
  }

  float value(Relation relation, Relationship relationship) {
    if (relation == Relation.SIMILAR) {
      String property =
          mapping
              .user()
              .filter(user -> !relationship.isType(mapping.similar()))
              .flatMap(UserGraph::similarityProperty)
              .orElse(Property.SIMILARITY);
      return Values.number(relationship, property, 1);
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
