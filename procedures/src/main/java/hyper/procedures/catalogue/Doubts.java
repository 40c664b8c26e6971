package hyper.procedures.catalogue;

import hyper.core.catalogue.typing.TypeGuess;
import hyper.procedures.state.PlacementQueue;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Collects the placements that are too weak to be written. Those of one type in one category are
 * one question, since the answer teaches the placer about all of them.
 */
final class Doubts {

  private static final int MOST_QUESTIONS = 1000;

  /** Below this score a guess is so seldom right that asking about it wastes the curator's time. */
  private static final double LEAST_SCORE = 0.2;

  private final Map<List<String>, PlacementQueue.Question> groups = new HashMap<>();

  void add(Verdict verdict, double minScore) {
    String type = verdict.type().map(TypeGuess::name).orElse("");
    verdict
        .category()
        .filter(
            guess -> guess.score() >= LEAST_SCORE && guess.score() < minScore && !type.isEmpty())
        .ifPresent(
            guess ->
                groups.merge(
                    List.of(type, guess.categoryId()),
                    new PlacementQueue.Question(
                        verdict.listing().end(), type, guess.categoryId(), guess.score(), 1),
                    Doubts::join));
  }

  /** The questions, those that bear on most listings first. */
  List<PlacementQueue.Question> questions() {
    return groups.values().stream()
        .sorted(
            Comparator.comparingLong(PlacementQueue.Question::listings)
                .reversed()
                .thenComparing(question -> question.listing().identity()))
        .limit(MOST_QUESTIONS)
        .toList();
  }

  /** The listing that fits best stands for its group. */
  private static PlacementQueue.Question join(
      PlacementQueue.Question one, PlacementQueue.Question other) {
    PlacementQueue.Question best = other.score() > one.score() ? other : one;
    return new PlacementQueue.Question(
        best.listing(),
        best.type(),
        best.categoryId(),
        best.score(),
        one.listings() + other.listings());
  }
}
