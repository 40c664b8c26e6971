package hyper.procedures.state;

import hyper.core.review.Question;
import hyper.core.review.Review;
import hyper.core.taxonomy.Pair;
import hyper.procedures.store.Store;
import hyper.procedures.store.Values;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Transaction;

/** The questions that the latest extraction left for curators, the most useful first. */
public record ReviewQueue(Store store, String lang) {
  public static final Label LABEL = Label.label("HyperReview");
  private static final String LANG = "lang";
  private static final String MODE = "mode";
  private static final String HYPONYMS = "hyponyms";
  private static final String HYPERNYMS = "hypernyms";
  private static final String SCORES = "scores";

  /** The questions about pairs. */
  public static final String PAIRS = "pairs";

  /** The questions about whole categories. */
  public static final String CATEGORIES = "categories";

  public void write(Review review, List<Pair> disputed) {
    write(PAIRS, review.pairs(disputed));
    write(CATEGORIES, review.categories());
  }

  /** The questions of one mode; nothing before the first extraction. */
  public Optional<List<Question>> read(String mode) {
    return node(store.tx(), mode)
        .map(
            node -> {
              List<String> hyponyms = Values.texts(node, HYPONYMS);
              List<String> hypernyms = Values.texts(node, HYPERNYMS);
              float[] scores = Values.floats(node, SCORES);
              return IntStream.range(0, scores.length)
                  .mapToObj(i -> new Question(hyponyms.get(i), hypernyms.get(i), scores[i]))
                  .toList();
            });
  }

  private void write(String mode, List<Question> questions) {
    if (read(mode).equals(Optional.of(questions))) {
      return;
    }
    store.change(
        tx -> {
          node(tx, mode).ifPresent(Node::delete);
          Node node = tx.createNode(LABEL);
          node.setProperty(LANG, store.mapping().partition(lang));
          node.setProperty(MODE, mode);
          node.setProperty(
              HYPONYMS, questions.stream().map(Question::hyponym).toArray(String[]::new));
          node.setProperty(
              HYPERNYMS, questions.stream().map(Question::hypernym).toArray(String[]::new));
          node.setProperty(SCORES, questions.stream().mapToDouble(Question::score).toArray());
        });
  }

  private Optional<Node> node(Transaction tx, String mode) {
    return new Replaceable(LABEL, Map.of(LANG, store.mapping().partition(lang), MODE, mode)).in(tx);
  }
}
