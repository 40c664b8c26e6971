package hyper.core.review;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Relation;
import hyper.core.languages.Languages;
import hyper.core.scoring.Candidate;
import hyper.core.scoring.Scorer;
import hyper.core.work.Workers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ReviewTest {
  private final ArrayGraph.Builder builder = ArrayGraph.builder(Languages.of("zh"));
  private final Map<String, Map<String, Double>> scores = new HashMap<>();

  /** Gives each pair the score that the test set. */
  private record SetScores(ArrayGraph graph, Map<String, Map<String, Double>> scores)
      implements Scorer {
    @Override
    public List<Candidate> candidates(int term) {
      return Candidate.ranked(graph, unranked(term));
    }

    @Override
    public List<Candidate> unranked(int term) {
      return scores.getOrDefault(graph.name(term), Map.of()).entrySet().stream()
          .map(entry -> new Candidate(graph.find(entry.getKey()), entry.getValue()))
          .toList();
    }

    @Override
    public double score(int hyponym, int hypernym) {
      return scores.get(graph.name(hyponym)).get(graph.name(hypernym));
    }

    @Override
    public List<Share> explain(int hyponym, int hypernym) {
      return List.of();
    }
  }

  private void guess(String hyponym, String hypernym, double score) {
    builder.term(hyponym);
    builder.term(hypernym);
    scores.computeIfAbsent(hyponym, name -> new HashMap<>()).put(hypernym, score);
  }

  private void tag(String hyponym, String hypernym, double score) {
    guess(hyponym, hypernym, score);
    link(Relation.CATEGORY, hyponym, hypernym);
  }

  private void link(Relation relation, String hyponym, String hypernym) {
    builder.link(relation, builder.term(hyponym), builder.term(hypernym), 1);
  }

  private Review review(int threads) {
    ArrayGraph graph = builder.build();
    Review review = new Review(graph, new SetScores(graph, scores));
    Workers.of(threads).forEach(graph.size(), review::unranked);
    return review;
  }

  @Test
  void asksAboutDoubtfulPairsFirstAndAboutTagsBeforeGuesses() {
    tag("sure", "a", 0.95);
    guess("guessed", "b", 0.5);
    tag("doubtful", "c", 0.5);
    tag("likely", "d", 0.8);
    assertThat(review(1).pairs(List.of()))
        .extracting(Question::hyponym)
        .containsExactly("doubtful", "likely", "sure", "guessed");
  }

  @Test
  void leavesOutDecidedPairsAndConfidentGuesses() {
    tag("accepted", "a", 0.5);
    link(Relation.ACCEPTED, "accepted", "a");
    tag("rejected", "a", 0.5);
    link(Relation.REJECTED, "rejected", "a");
    guess("high", "a", 0.95);
    guess("low", "a", 0.05);
    tag("open", "a", 0.5);
    assertThat(review(1).pairs(List.of())).containsExactly(new Question("open", "a", 0.5f));
  }

  @Test
  void startsWithTheLargerClassButAsksFewQuestionsOfIt() {
    tag("only", "small", 0.5);
    for (int i = 0; i < 9; i++) {
      tag("member" + i, "large", 0.5);
    }
    assertThat(review(1).pairs(List.of()))
        .extracting(Question::hypernym)
        .startsWith("large", "small", "large");
  }

  @Test
  void ranksCategoriesByTheDoubtInTheirTags() {
    tag("a", "clear", 1);
    tag("b", "unclear", 0.25);
    tag("c", "unclear", 0.75);
    guess("d", "untagged", 0.5);
    assertThat(review(1).categories())
        .containsExactly(
            new Question(Question.ANY, "unclear", 0.5f), new Question(Question.ANY, "clear", 1));
  }

  @Test
  void keepsTheBestQuestionsWhenThereAreTooMany() {
    for (int i = 0; i < Review.BOUND; i++) {
      tag("member" + i, "class" + i, 0.8);
    }
    tag("best", "last", 0.5);
    List<Question> questions = review(4).pairs(List.of());
    assertThat(questions).hasSize(Review.BOUND).startsWith(new Question("best", "last", 0.5f));
    assertThat(questions.get(1).hyponym()).isEqualTo("member0");
  }
}
