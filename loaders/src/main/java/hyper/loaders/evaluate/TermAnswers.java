package hyper.loaders.evaluate;

import hyper.core.evaluation.Calibration;
import hyper.core.evaluation.GoldTerm;
import hyper.core.evaluation.Outcome;
import hyper.core.text.Language;
import hyper.loaders.console.Table;
import hyper.loaders.database.Database;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The first hypernym that {@code hyper.suggest} gives each term. */
public final class TermAnswers implements Answers {
  private final List<Answer> answers;

  private record Answer(
      GoldTerm gold, boolean hard, @Nullable String suggestion, double score, boolean right) {}

  private TermAnswers(List<Answer> answers) {
    this.answers = answers;
  }

  public static TermAnswers of(
      Database database, List<GoldTerm> terms, Language language, Map<String, Object> config) {
    Map<String, Object> best = new HashMap<>(config);
    best.put("limit", 1L);
    List<String> names = terms.stream().map(GoldTerm::term).distinct().toList();
    Map<String, Table.Row> first = new HashMap<>();
    database
        .query("CALL hyper.suggest($terms, $config)", Map.of("terms", names, "config", best))
        .rows()
        .forEach(row -> first.putIfAbsent(row.text("term"), row));
    return new TermAnswers(
        terms.stream().map(gold -> answer(gold, first.get(gold.term()), language)).toList());
  }

  private static Answer answer(GoldTerm gold, Table.@Nullable Row row, Language language) {
    boolean hard = gold.isHard(language);
    if (row == null) {
      return new Answer(gold, hard, null, 0, false);
    }
    String hypernym = row.text("hypernym");
    return new Answer(gold, hard, hypernym, row.number("score"), gold.accepts(hypernym, language));
  }

  /** Whether each row is right, in the file's order. */
  List<Boolean> right() {
    return answers.stream().map(Answer::right).toList();
  }

  /** P@1: a term without a suggestion counts as wrong. */
  double precision() {
    return precision(answers);
  }

  private static double precision(List<Answer> answers) {
    return answers.stream().filter(Answer::right).count() / Math.max(1.0, answers.size());
  }

  @Override
  public int rows() {
    return answers.size();
  }

  @Override
  public List<Outcome> outcomes() {
    return answers.stream()
        .filter(answer -> answer.suggestion != null)
        .map(answer -> new Outcome(answer.score, answer.right))
        .toList();
  }

  @Override
  public Table summary() {
    List<Answer> hard = answers.stream().filter(Answer::hard).toList();
    Table table = new Table("rows", "answered", "P@1", "hardRows", "hardP@1", "calibrationError");
    table.add(
        rows(),
        outcomes().size(),
        precision(),
        hard.size(),
        precision(hard),
        Calibration.of(outcomes()).error());
    return table;
  }

  @Override
  public Table errors() {
    Table table = new Table("term", "suggestion", "score", "hard", "accepted");
    answers.stream()
        .filter(answer -> !answer.right)
        .sorted(Comparator.comparingDouble(answer -> -answer.score))
        .forEach(
            a ->
                table.add(
                    a.gold.term(),
                    a.suggestion,
                    a.score,
                    a.hard,
                    String.join("|", a.gold.accepted())));
    return table;
  }
}
