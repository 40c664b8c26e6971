package hyper.procedures.query;

import hyper.core.graph.Relation;
import hyper.procedures.identity.Term;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.store.LinkType;
import hyper.procedures.store.Mapping;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.neo4j.graphdb.Direction;

/** A concept's other names: the terms merged into it, and the link labels that can be trusted. */
record AltLabels(LazyGraph graph) {

  List<String> of(int survivor) {
    NavigableSet<String> names = new TreeSet<>();
    graph.decisions().names(survivor).stream()
        .skip(1)
        .forEach(name -> graph.term(name).map(Term::callName).ifPresent(names::add));
    graph
        .decisions()
        .links(Relation.LINK_LABEL, survivor)
        .targets()
        .filter(this::isOnlyAName)
        .forEach(label -> names.add(graph.name(label)));
    names.remove("");
    names.remove(graph.name(survivor));
    return List.copyOf(names);
  }

  /** The concept that a term names: its survivor or, if it is only a link label, its target. */
  int concept(int term) {
    int survivor = graph.decisions().survivor(term);
    boolean isLabel =
        isOnlyAName(survivor)
            && !graph.node(survivor).hasRelationship(graph.store().mapping().isA());
    return isLabel ? graph.decisions().links(Relation.LINK_TARGET, survivor).target(0) : survivor;
  }

  /** A label that leads to several terms, or is a thing or a class itself, names something else. */
  private boolean isOnlyAName(int label) {
    Mapping mapping = graph.store().mapping();
    return graph.decisions().links(Relation.LINK_TARGET, label).size() == 1
        && !graph.isListed(label)
        && !graph.language().isStopWord(graph.key(label))
        && !graph.node(label).hasRelationship(mapping.types(LinkType.CATEGORY))
        && !graph
            .node(label)
            .hasRelationship(Direction.INCOMING, mapping.evidence(), mapping.isA());
  }
}
