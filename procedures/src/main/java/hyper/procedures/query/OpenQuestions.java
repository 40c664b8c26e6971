package hyper.procedures.query;

import hyper.core.review.Review;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.read.NamePair;
import hyper.procedures.state.PlacementQueue;
import hyper.procedures.state.ReviewQueue;
import hyper.procedures.taxonomy.Subtree;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The questions of one language that are still open. */
public final class OpenQuestions {
  private static final String ALL = "all";

  /** The source of each mode's questions. */
  private static final Map<String, Function<ReviewScope, QuestionSource>> SOURCES =
      new TreeMap<>(
          Map.of(
              ReviewQueue.PAIRS,
              scope -> new PairQuestions(scope, ReviewQueue.PAIRS),
              ReviewQueue.SEEDS,
              scope -> new PairQuestions(scope, ReviewQueue.SEEDS),
              ReviewQueue.CATEGORIES,
              CategoryQuestions::new,
              "merges",
              MergeQuestions::new,
              "placements",
              PlacementQuestions::new,
              "senses",
              SenseQuestions::new));

  private static final Key<Integer> LIMIT =
      Key.integer("limit", 20, 1, Review.BOUND, "The most questions in one language.");
  private static final Key<String> MODE =
      Key.choice(
          "mode",
          ReviewQueue.PAIRS,
          Stream.concat(SOURCES.keySet().stream(), Stream.of(ALL)).toList(),
          "What to ask about. With 'all', the questions that affect most terms come first.");
  private static final Key<Boolean> CONTEXT =
      Key.flag("context", false, "Fill in the column context: reasons, sentences, tags and more.");
  public static final List<Key<?>> KEYS =
      List.of(LIMIT, ChildRow.OFFSET, MODE, CONTEXT, Phrases.LOCALE, Subtree.KEY);

  /**
   * A question, as a row that {@code hyper.load.decisions} takes once it has a label.
   *
   * @param note whether the pair is written, or a category's size and some of its members
   * @param affected how many terms the answer bears on
   * @param context see {@link QuestionContext}; null unless it was asked for
   */
  public record QuestionRow(
      String hyponym,
      String hypernym,
      String label,
      double score,
      String note,
      String lang,
      @Nullable String hyponymId,
      @Nullable String hypernymId,
      String kind,
      String question,
      long affected,
      @Nullable Map<String, Object> context) {}

  private OpenQuestions() {}

  /** A language's questions; nothing before its first extraction. */
  public static Optional<List<QuestionRow>> of(TermIndex index, Settings settings) {
    if (!new ReviewQueue(index).exists() && new PlacementQueue(index).read().isEmpty()) {
      return Optional.empty();
    }
    ReviewScope scope = new ReviewScope(index, settings);
    Set<NamePair> asked = new HashSet<>();
    List<QuestionRow> rows = new ArrayList<>();
    Iterator<QuestionSource.Pending> pending = pending(scope, settings.get(MODE)).iterator();
    while (pending.hasNext() && rows.size() < settings.get(LIMIT)) {
      index.store().check();
      pending
          .next()
          .ifOpen()
          .get()
          // The answers to a pair and its reverse could not be loaded together.
          .filter(open -> !asked.contains(open.names().reversed()) && asked.add(open.names()))
          .filter(open -> asked.size() > settings.get(ChildRow.OFFSET))
          .ifPresent(open -> rows.add(row(scope, open, settings.get(CONTEXT))));
    }
    return Optional.of(rows);
  }

  private static Stream<QuestionSource.Pending> pending(ReviewScope scope, String mode) {
    return mode.equals(ALL)
        ? SOURCES.values().stream()
            .flatMap(source -> source.apply(scope).pending())
            .sorted(QuestionSource.Pending.MOST_AFFECTED_FIRST)
        : Objects.requireNonNull(SOURCES.get(mode)).apply(scope).pending();
  }

  private static QuestionRow row(ReviewScope scope, QuestionSource.Open open, boolean withContext) {
    NamePair names = open.names();
    return new QuestionRow(
        names.hyponym(),
        names.hypernym(),
        "",
        ExplanationRow.rounded(open.score()),
        open.note(),
        scope.graph().lang(),
        open.hyponymId(),
        open.hypernymId(),
        open.kind(),
        scope
            .phrases()
            .say("question." + open.kind(), names.hyponym(), names.hypernym(), open.note()),
        open.affected(),
        withContext ? open.context().get().toMap() : null);
  }
}
