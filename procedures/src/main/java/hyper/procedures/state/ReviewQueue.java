package hyper.procedures.state;

import hyper.core.review.Question;
import hyper.core.review.Review;
import hyper.core.taxonomy.Pair;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.read.ConsistentRead;
import hyper.procedures.store.LinkType;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Store;
import hyper.procedures.store.Values;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.RelationshipType;
import org.neo4j.graphdb.Transaction;

/** The questions that the latest extraction left for curators, the most useful first. */
public record ReviewQueue(TermIndex index) {
  public static final Label LABEL = Label.label("HyperReview");
  private static final String LANG = "lang";
  private static final String MODE = "mode";
  private static final String HYPONYMS = "hyponyms";
  private static final String HYPERNYMS = "hypernyms";
  private static final String SCORES = "scores";
  private static final String AFFECTED = "affected";

  /** The questions about pairs. */
  public static final String PAIRS = "pairs";

  /** The questions about whole categories. */
  public static final String CATEGORIES = "categories";

  /** The questions about disputed seeds, which are among those about pairs too. */
  public static final String SEEDS = "seeds";

  /** A question, and how many terms its answer bore on when it was stored. */
  public record Queued(Question question, long affected) {}

  /** Stores the questions of an extraction whose edges are written. */
  public void write(Map<String, List<Question>> byMode) {
    byMode.forEach(this::write);
  }

  /** The questions of each mode that a review has found. */
  public static Map<String, List<Question>> questions(Review review, List<Pair> disputed) {
    return Map.of(
        PAIRS,
        review.pairs(disputed),
        CATEGORIES,
        review.categories(),
        SEEDS,
        review.seeds(disputed));
  }

  /** Whether an extraction has stored questions. */
  public boolean exists() {
    return node(index.store().tx(), PAIRS).isPresent();
  }

  /** The questions of one mode; nothing before the first extraction. */
  public Optional<List<Queued>> read(String mode) {
    return node(index.store().tx(), mode)
        .map(
            node -> {
              List<String> hyponyms = Values.texts(node, HYPONYMS);
              List<String> hypernyms = Values.texts(node, HYPERNYMS);
              float[] scores = Values.floats(node, SCORES);
              float[] affected = Values.floats(node, AFFECTED);
              return IntStream.range(0, scores.length)
                  .mapToObj(
                      i ->
                          new Queued(
                              new Question(hyponyms.get(i), hypernyms.get(i), scores[i]),
                              i < affected.length ? (long) affected[i] : 0))
                  .toList();
            });
  }

  /** The terms that an answer bears on: a category's members, or a term and all below it. */
  public long affected(Question question) {
    Mapping mapping = index.store().mapping();
    return question.hyponym().equals(Question.ANY)
        ? incoming(question.hypernym(), mapping.types(LinkType.CATEGORY))
        : 1 + incoming(question.hyponym(), mapping.isA());
  }

  private long incoming(String name, RelationshipType... types) {
    return index.find(name).map(index::nodes).orElse(List.of()).stream()
        .flatMapToInt(
            node -> Stream.of(types).mapToInt(type -> node.getDegree(type, Direction.INCOMING)))
        .sum();
  }

  private void write(String mode, List<Question> questions) {
    Store store = index.store();
    List<Queued> queue =
        ConsistentRead.of(
            store,
            () ->
                questions.stream()
                    .map(question -> new Queued(question, affected(question)))
                    .toList());
    if (read(mode).equals(Optional.of(queue))) {
      return;
    }
    store.change(
        tx -> {
          node(tx, mode).ifPresent(Node::delete);
          Node node = tx.createNode(LABEL);
          node.setProperty(LANG, partition());
          node.setProperty(MODE, mode);
          node.setProperty(
              HYPONYMS, questions.stream().map(Question::hyponym).toArray(String[]::new));
          node.setProperty(
              HYPERNYMS, questions.stream().map(Question::hypernym).toArray(String[]::new));
          node.setProperty(SCORES, questions.stream().mapToDouble(Question::score).toArray());
          node.setProperty(AFFECTED, queue.stream().mapToLong(Queued::affected).toArray());
        });
  }

  private Optional<Node> node(Transaction tx, String mode) {
    return new Replaceable(LABEL, Map.of(LANG, partition(), MODE, mode)).in(tx);
  }

  private String partition() {
    return index.store().mapping().partition(index.lang());
  }
}
