package hyper.procedures.curate;

import hyper.procedures.graph.Ids;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;

/** The nodes around which one transaction changed edges, and how many ISA edges it changed. */
final class Touched {
  /** Terms whose own hypernyms, or rulings on them, have changed. */
  final Set<Long> hyponyms = new LinkedHashSet<>();

  /** Terms whose sense may have changed with their members. */
  final Set<Long> classes = new LinkedHashSet<>();

  /** What the ruling left to later transactions. */
  final List<Consumer<Curator>> postponed = new ArrayList<>();

  long created;
  long updated;
  long deleted;

  void pair(Node hyponym, Node hypernym) {
    hyponyms.add(Ids.of(hyponym));
    classes.add(Ids.of(hypernym));
  }

  void delete(Relationship isA) {
    pair(isA.getStartNode(), isA.getEndNode());
    isA.delete();
    deleted++;
  }

  void add(Touched other) {
    hyponyms.addAll(other.hyponyms);
    classes.addAll(other.classes);
    created += other.created;
    updated += other.updated;
    deleted += other.deleted;
  }
}
