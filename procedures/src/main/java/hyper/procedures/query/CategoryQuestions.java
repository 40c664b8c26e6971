package hyper.procedures.query;

import hyper.core.graph.EvidenceGraph;
import hyper.core.review.Question;
import hyper.core.taxonomy.Decisions;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.read.NamePair;
import hyper.procedures.state.ReviewQueue;
import hyper.procedures.store.Ids;
import hyper.procedures.store.LinkType;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;
import org.neo4j.graphdb.ResourceIterable;

/** The stored questions about all the members of a category. */
record CategoryQuestions(ReviewScope scope) implements QuestionSource {
  /** Of a larger category only so many members are read, and its counts are estimates. */
  private static final int MOST_READ = 500;

  /** A larger category whose first few members are all accepted was accepted as a whole. */
  private static final int SMALL = 50;

  private static final int FIRST_FEW = 5;

  @Override
  public Stream<Pending> pending() {
    return queue().read(ReviewQueue.CATEGORIES).orElse(List.of()).stream()
        .map(queued -> new Pending(queued.affected(), () -> ifOpen(queued.question())));
  }

  private Optional<Open> ifOpen(Question question) {
    return scope
        .graph()
        .survivor(question.hypernym())
        .filter(scope::contains)
        .flatMap(category -> ifOpen(question, category, queue().affected(question)));
  }

  private Optional<Open> ifOpen(Question question, int category, long tagged) {
    LazyGraph graph = scope.graph();
    if (isAnswered(category, tagged)) {
      return Optional.empty();
    }
    List<Integer> read = members(category, MOST_READ);
    List<Integer> open =
        read.stream()
            .filter(member -> !graph.decisions().isDecided(member, category))
            .sorted(Comparator.comparing(graph::key))
            .toList();
    // What an accepted category leaves open is too little to be worth a second question.
    if (open.size() < 2) {
      return Optional.empty();
    }
    int shown = Math.min(ReviewScope.SAMPLE, open.size());
    List<String> sample =
        IntStream.range(0, shown)
            .mapToObj(i -> graph.name(open.get((2 * i + 1) * open.size() / (2 * shown))))
            .toList();
    long written =
        open.stream().filter(member -> scope.taxonomy().isWritten(member, category)).count();
    double scale = tagged > MOST_READ ? (double) tagged / read.size() : 1;
    String note =
        "%s%d undecided members, %d written: %s"
            .formatted(
                scale > 1 ? "about " : "",
                Math.round(open.size() * scale),
                Math.round(written * scale),
                String.join("、", sample));
    return Optional.of(
        new Open(
            "category",
            new NamePair(Question.ANY, graph.name(category)),
            null,
            graph.id(category),
            question.score(),
            note,
            tagged,
            () ->
                new QuestionContext(
                    2 * written > open.size(),
                    List.of(),
                    List.of(),
                    scope.tags(category),
                    scope.classes(category).toList(),
                    sample)));
  }

  /** A quick test, since every call passes over all the categories that were answered before. */
  private boolean isAnswered(int category, long tagged) {
    Decisions decisions = scope.graph().decisions();
    return decisions.names(category).stream()
            .anyMatch(name -> scope.graph().topicRules().getOrDefault(name, List.of()).contains(""))
        || (tagged > SMALL
            && members(category, FIRST_FEW).stream()
                .allMatch(member -> decisions.accepted(member).contains(category)));
  }

  /** Up to so many of the concepts that are tagged with a category. */
  private List<Integer> members(int category, int most) {
    LazyGraph graph = scope.graph();
    RelationshipType[] types = graph.store().mapping().types(LinkType.CATEGORY);
    Set<Integer> found = new LinkedHashSet<>();
    for (Node node : graph.conceptNodes(category)) {
      try (ResourceIterable<Relationship> tags = node.getRelationships(Direction.INCOMING, types)) {
        tags.stream()
            .filter(graph::counts)
            .map(tag -> graph.survivor(Ids.start(tag)))
            .filter(member -> member != EvidenceGraph.ABSENT && member != category)
            .limit(most - found.size())
            .forEach(found::add);
      }
    }
    return List.copyOf(found);
  }

  private ReviewQueue queue() {
    return new ReviewQueue(scope.graph().index());
  }
}
