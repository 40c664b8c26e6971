package hyper.loaders.evaluate;

import hyper.core.evaluation.Calibration;
import hyper.core.evaluation.Confusion;
import hyper.core.evaluation.GoldPair;
import hyper.core.evaluation.Outcome;
import hyper.core.evaluation.Split;
import hyper.core.text.Language;
import hyper.loaders.console.Table;
import hyper.loaders.database.Database;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** What {@code hyper.score} says of labelled pairs. */
public final class PairAnswers implements Answers {
  private final List<Answer> answers;

  /** The answers that the closure of the training folds does not give away, if it gives any. */
  private final List<Answer> outsideClosure;

  private record Answer(GoldPair gold, double score, boolean isA) {
    Outcome outcome() {
      return new Outcome(score, gold.isA());
    }
  }

  private PairAnswers(List<Answer> answers, List<Answer> outsideClosure) {
    this.answers = answers;
    this.outsideClosure = outsideClosure.size() < answers.size() ? outsideClosure : List.of();
  }

  public static PairAnswers of(
      Database database, List<GoldPair> pairs, Map<String, Object> config) {
    return new PairAnswers(ask(database, pairs, config), List.of());
  }

  /** Trains in memory for each round, with its training pairs as decisions and its tests hidden. */
  public static PairAnswers crossValidated(
      Database database, List<Split> rounds, Language language, Map<String, Object> config) {
    List<Answer> answers = new ArrayList<>();
    List<Answer> outsideClosure = new ArrayList<>();
    for (Split split : rounds) {
      Map<String, Object> round = new HashMap<>(config);
      round.put("retrain", true);
      round.put("holdOut", names(split.test()));
      round.put(
          "labels",
          split.training().stream()
              .map(pair -> List.<Object>of(pair.hyponym(), pair.hypernym(), pair.isA()))
              .toList());
      List<Answer> tested = ask(database, split.test(), round);
      Set<GoldPair> outside = new HashSet<>(split.outsideClosure(language));
      answers.addAll(tested);
      tested.stream().filter(answer -> outside.contains(answer.gold)).forEach(outsideClosure::add);
    }
    return new PairAnswers(answers, outsideClosure);
  }

  private static List<Answer> ask(
      Database database, List<GoldPair> pairs, Map<String, Object> config) {
    List<Table.Row> rows =
        database
            .query(
                "CALL hyper.score($pairs, $config)",
                Map.of("pairs", names(pairs), "config", config))
            .rows();
    return IntStream.range(0, pairs.size())
        .mapToObj(
            i -> new Answer(pairs.get(i), rows.get(i).number("score"), rows.get(i).flag("isA")))
        .toList();
  }

  private static List<List<String>> names(List<GoldPair> pairs) {
    return pairs.stream().map(pair -> List.of(pair.hyponym(), pair.hypernym())).toList();
  }

  @Override
  public int rows() {
    return answers.size();
  }

  @Override
  public List<Outcome> outcomes() {
    return answers.stream().map(Answer::outcome).toList();
  }

  @Override
  public Table summary() {
    Table table = new Table("pairs", "rows", "precision", "recall", "F1", "calibrationError");
    summarize("all", answers, table);
    if (!outsideClosure.isEmpty()) {
      summarize("outside closure", outsideClosure, table);
    }
    return table;
  }

  private static void summarize(String name, List<Answer> answers, Table table) {
    Confusion counts = Confusion.NONE;
    for (Answer answer : answers) {
      counts = counts.plus(answer.isA, answer.gold.isA());
    }
    double error = Calibration.of(answers.stream().map(Answer::outcome).toList()).error();
    table.add(name, answers.size(), counts.precision(), counts.recall(), counts.f1(), error);
  }

  @Override
  public Table errors() {
    Table table = new Table("hyponym", "hypernym", "label", "score");
    answers.stream()
        .filter(answer -> answer.isA != answer.gold.isA())
        .sorted(Comparator.comparingDouble(answer -> -answer.score))
        .forEach(a -> table.add(a.gold.hyponym(), a.gold.hypernym(), a.gold.isA(), a.score));
    return table;
  }
}
