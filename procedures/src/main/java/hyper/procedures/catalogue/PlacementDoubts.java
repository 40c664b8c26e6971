package hyper.procedures.catalogue;

import hyper.core.catalogue.typing.TypeGuess;
import hyper.procedures.identity.EdgeEnd;
import hyper.procedures.state.PlacementQueue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Collects the placements that are too weak to be written. Those of one type in one category are
 * one question, since the answer teaches the placer about all of them.
 */
final class PlacementDoubts {

  private static final int MOST_QUESTIONS = 500;
  private static final int TITLES_SHOWN = 4;

  /** Below this score a guess is so seldom right that asking about it wastes the curator's time. */
  private static final double LEAST_SCORE = 0.2;

  private final Map<Subject, Group> groups = new HashMap<>();

  private record Subject(String type, String categoryId) {}

  /** The listing that fits best stands for its group. */
  private static final class Group {
    private final List<String> titles = new ArrayList<>();
    private EdgeEnd best;
    private double score;
    private long size;

    Group(EdgeEnd first) {
      best = first;
    }

    void add(EdgeEnd listing, double fit) {
      size++;
      // One more than is shown, since the best listing's own title may be among them.
      if (titles.size() <= TITLES_SHOWN) {
        titles.add(listing.name());
      }
      if (fit > score) {
        best = listing;
        score = fit;
      }
    }

    PlacementQueue.Question question(Subject subject, StoredTree tree) {
      String category = tree.callName(tree.end(subject.categoryId()));
      List<String> others =
          titles.stream().filter(title -> !title.equals(best.name())).limit(TITLES_SHOWN).toList();
      return new PlacementQueue.Question(
          best, subject.type(), subject.categoryId(), category, score, size, others);
    }
  }

  void add(Verdict verdict, double minScore) {
    EdgeEnd listing = verdict.listing().end();
    String type = verdict.type().map(TypeGuess::name).orElse("");
    verdict
        .category()
        .filter(
            guess -> guess.score() >= LEAST_SCORE && guess.score() < minScore && !type.isEmpty())
        .ifPresent(
            guess ->
                groups
                    .computeIfAbsent(
                        new Subject(type, guess.categoryId()), absent -> new Group(listing))
                    .add(listing, guess.score()));
  }

  /** The questions, those that bear on most listings first. */
  List<PlacementQueue.Question> questions(StoredTree tree) {
    return groups.entrySet().stream()
        .map(group -> group.getValue().question(group.getKey(), tree))
        .sorted(
            Comparator.comparingLong(PlacementQueue.Question::listings)
                .reversed()
                .thenComparing(question -> question.listing().identity()))
        .limit(MOST_QUESTIONS)
        .toList();
  }
}
