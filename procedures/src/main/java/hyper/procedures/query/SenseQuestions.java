package hyper.procedures.query;

import hyper.core.graph.EvidenceGraph;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.read.NamePair;
import hyper.procedures.store.Ids;
import hyper.procedures.store.Store;
import hyper.procedures.taxonomy.DirectEdge;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Relationship;

/** Asks whether a word really has a further sense, by asking about that sense's direct edges. */
record SenseQuestions(ReviewScope scope) implements QuestionSource {

  @Override
  public Stream<Pending> pending() {
    LazyGraph graph = scope.graph();
    Store store = graph.store();
    List<Pending> found = new ArrayList<>();
    store.scan(
        store.tx().findRelationships(store.mapping().senseOf()),
        link -> {
          int below = link.getStartNode().getDegree(store.mapping().isA(), Direction.INCOMING);
          found.add(new Pending(1L + below, () -> ifOpen(link)));
        });
    return found.stream().sorted(Pending.MOST_AFFECTED_FIRST);
  }

  /** A sense with several edges is asked about them one after the other. */
  private Optional<Open> ifOpen(Relationship link) {
    LazyGraph graph = scope.graph();
    int sense = graph.survivor(Ids.start(link));
    int bare = graph.survivor(Ids.end(link));
    if (sense == EvidenceGraph.ABSENT
        || bare == EvidenceGraph.ABSENT
        || !(scope.contains(sense) || scope.contains(bare))) {
      return Optional.empty();
    }
    return scope.taxonomy().above(sense).stream()
        .filter(direct -> !direct.isGiven())
        .min(Comparator.comparing(direct -> graph.key(direct.hypernym())))
        .map(direct -> open(direct, bare));
  }

  /** The evidence for a sense that has no article of its own lies on the bare name. */
  private Open open(DirectEdge direct, int bare) {
    LazyGraph graph = scope.graph();
    int sense = direct.hyponym();
    return new Open(
        "sense",
        new NamePair(graph.callName(sense), graph.name(direct.hypernym())),
        graph.id(sense),
        graph.id(direct.hypernym()),
        direct.edge().score(),
        "a further sense of " + graph.name(bare),
        1 + scope.taxonomy().size(sense),
        () -> scope.context(graph.isSubject(sense) ? sense : bare, direct.hypernym(), true));
  }
}
