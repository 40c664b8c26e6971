package hyper.procedures.query;

import hyper.core.graph.EvidenceGraph;
import hyper.procedures.curate.Decision;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.read.NamePair;
import hyper.procedures.store.Ids;
import hyper.procedures.store.LinkType;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Origin;
import hyper.procedures.store.Property;
import hyper.procedures.store.Store;
import hyper.procedures.store.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;

/** Asks whether the names that extraction has merged are really one term. */
record MergeQuestions(ReviewScope scope) implements QuestionSource {

  @Override
  public Stream<Pending> pending() {
    Store store = scope.graph().store();
    List<Pending> found = new ArrayList<>();
    store.scan(
        store.tx().findRelationships(store.mapping().mergedInto()),
        merge -> {
          if (Origin.of(store.mapping(), merge).isResult()) {
            long affected = affected(merge.getStartNode());
            found.add(new Pending(affected, () -> ifOpen(merge, affected)));
          }
        });
    return found.stream().sorted(Pending.MOST_AFFECTED_FIRST);
  }

  /** The synonym, and the terms that a tag, a text or a seed puts under that very name. */
  private long affected(Node synonym) {
    Mapping mapping = scope.graph().store().mapping();
    return 1L
        + Stream.of(mapping.type(LinkType.CATEGORY), mapping.evidence(), mapping.isA())
            .mapToInt(type -> synonym.getDegree(type, Direction.INCOMING))
            .sum();
  }

  private Optional<Open> ifOpen(Relationship merge, long affected) {
    LazyGraph graph = scope.graph();
    int synonym = graph.number(Ids.start(merge));
    int into = graph.number(Ids.end(merge));
    if (synonym == EvidenceGraph.ABSENT || into == EvidenceGraph.ABSENT) {
      return Optional.empty();
    }
    int concept = graph.decisions().survivor(into);
    return Optional.of(
            new Open(
                Decision.Type.MERGE.label(),
                new NamePair(graph.callName(synonym), graph.callName(into)),
                graph.id(synonym),
                graph.id(into),
                1,
                Values.text(merge, Property.REASON),
                affected,
                () -> context(merge, concept)))
        .filter(any -> scope.contains(concept));
  }

  private QuestionContext context(Relationship merge, int concept) {
    String origin = Origin.of(scope.graph().store().mapping(), merge).stored();
    return new QuestionContext(
        true,
        List.of(scope.phrases().say("merged." + origin, Values.text(merge, Property.REASON))),
        List.of(),
        scope.tags(concept),
        scope.classes(concept).toList(),
        scope.members(concept, concept));
  }
}
