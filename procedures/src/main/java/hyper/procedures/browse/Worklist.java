package hyper.procedures.browse;

import hyper.core.graph.Evidence;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Relation;
import hyper.core.review.Question;
import hyper.core.review.Review;
import hyper.core.settings.Key;
import hyper.procedures.curate.DirectEdges;
import hyper.procedures.models.ReviewQueue;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.read.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.neo4j.graphdb.RelationshipType;

/** The stored questions of one language that are still open. */
public record Worklist(DirectEdges edges, Predicate<Integer> within) {
  public static final Key<Integer> LIMIT =
      Key.integer("limit", 20, 1, Review.BOUND, "The most questions in one language.");
  public static final Key<String> MODE =
      Key.choice(
          "mode",
          ReviewQueue.PAIRS,
          List.of(ReviewQueue.PAIRS, ReviewQueue.CATEGORIES),
          "Ask about single pairs, or about all the members of a category.");

  private static final int SAMPLE = 8;

  /**
   * A question, as a row that {@code hyper.load.decisions} takes once it has a label.
   *
   * @param note whether the pair is written, or a category's size and some of its members
   */
  public record Item(
      String hyponym, String hypernym, String label, double score, String note, String lang) {}

  public List<Item> items(List<Question> queue, int limit) {
    Set<Names> asked = new HashSet<>();
    List<Item> items = new ArrayList<>();
    for (int i = 0; i < queue.size() && items.size() < limit; i++) {
      edges.store().check();
      Question question = queue.get(i);
      // The answers to a pair and its reverse could not be loaded together.
      (question.hyponym().equals(Question.ANY) ? category(question) : pair(question))
          .filter(item -> !asked.contains(new Names(item.hypernym, item.hyponym)))
          .filter(item -> asked.add(new Names(item.hyponym, item.hypernym)))
          .ifPresent(items::add);
    }
    return items;
  }

  /** Leaves out a pair that could not be accepted, as it would close a cycle. */
  private Optional<Item> pair(Question question) {
    Integer hyponym = hyponym(question).filter(within).orElse(null);
    if (hyponym == null) {
      return Optional.empty();
    }
    String name = edges.graph().merges().twins().name(edges.node(hyponym));
    Integer hypernym = edges.find(question.hypernym()).orElse(null);
    if (hypernym == null) {
      return Optional.of(item(name, question.hypernym(), question, "not written"));
    }
    if (hyponym.equals(hypernym)
        || edges.isDecided(hyponym, hypernym)
        || !edges.path(hypernym, hyponym, any -> true).isEmpty()) {
      return Optional.empty();
    }
    String note = isWritten(hyponym, hypernym) ? "written" : "not written";
    return Optional.of(item(name, edges.graph().name(hypernym), question, note));
  }

  /** Of a user's nodes that share the name, the first with that tag or evidence and no decision. */
  private Optional<Integer> hyponym(Question question) {
    LazyGraph graph = edges.graph();
    List<Integer> named = graph.allNamed(question.hyponym());
    if (named.size() < 2) {
      return named.stream().findFirst();
    }
    return edges
        .find(question.hypernym())
        .flatMap(
            hypernym ->
                named.stream()
                    .filter(
                        term ->
                            graph.links(Relation.CATEGORY, term).contains(hypernym)
                                || Evidence.countFor(graph.evidence(term), hypernym) > 0)
                    .filter(term -> !edges.isDecided(term, hypernym))
                    .findFirst());
  }

  private Optional<Item> category(Question question) {
    Integer category = edges.find(question.hypernym()).filter(within).orElse(null);
    if (category == null) {
      return Optional.empty();
    }
    LazyGraph graph = edges.graph();
    List<Integer> open =
        graph.rejections().members(edges.node(category), "").stream()
            .map(graph::number)
            .filter(member -> member != EvidenceGraph.ABSENT && !edges.isDecided(member, category))
            .sorted(Comparator.comparing(graph::key))
            .toList();
    // What an accepted category leaves open is too little to be worth a second question.
    if (open.size() < 2) {
      return Optional.empty();
    }
    int shown = Math.min(SAMPLE, open.size());
    String sample =
        IntStream.range(0, shown)
            .mapToObj(i -> graph.name(open.get((2 * i + 1) * open.size() / (2 * shown))))
            .collect(Collectors.joining("、"));
    long written = open.stream().filter(member -> isWritten(member, category)).count();
    String note = "%d undecided members, %d written: %s".formatted(open.size(), written, sample);
    return Optional.of(item(Question.ANY, graph.name(category), question, note));
  }

  private boolean isWritten(int hyponym, int hypernym) {
    RelationshipType isA = edges.store().mapping().isA();
    return !edges
        .graph()
        .merges()
        .between(edges.node(hyponym), isA, edges.node(hypernym))
        .isEmpty();
  }

  private Item item(String hyponym, String hypernym, Question question, String note) {
    return new Item(
        hyponym, hypernym, "", Explanation.rounded(question.score()), note, edges.lang());
  }
}
