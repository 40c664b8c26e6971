package hyper.procedures.export;

import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import hyper.procedures.curate.DirectEdges;
import hyper.procedures.graph.Mapping;
import hyper.procedures.read.LazyGraph;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.neo4j.graphdb.Direction;

/** A term's other names: the terms merged into it, and the link labels that can be trusted. */
record Synonyms(DirectEdges edges) {
  List<String> of(int term) {
    LazyGraph graph = edges.graph();
    Mapping mapping = edges.store().mapping();
    SortedSet<String> names = new TreeSet<>();
    graph.merges().group(edges.node(term)).stream()
        .filter(graph.merges()::isMerged)
        .forEach(merged -> names.add(graph.merges().twins().name(merged)));
    if (graph.merges().twins().all(edges.node(term)).stream()
        .anyMatch(node -> node.hasRelationship(Direction.INCOMING, mapping.linkLabel()))) {
      Links labels = graph.links(Relation.LINK_LABEL, term);
      for (int i = 0; i < labels.size(); i++) {
        if (isOnlyAName(labels.target(i))) {
          names.add(graph.name(labels.target(i)));
        }
      }
    }
    names.remove("");
    names.remove(graph.name(term));
    return List.copyOf(names);
  }

  /** A label that leads to several terms, or is a thing or a class itself, names something else. */
  private boolean isOnlyAName(int label) {
    LazyGraph graph = edges.graph();
    Mapping mapping = edges.store().mapping();
    return graph.links(Relation.LINK_TARGET, label).size() == 1
        && !graph.isListed(label)
        && !graph.language().isStopWord(graph.key(label))
        && !edges.node(label).hasRelationship(mapping.categoryTypes())
        && !edges
            .node(label)
            .hasRelationship(Direction.INCOMING, mapping.evidence(), mapping.isA());
  }
}
