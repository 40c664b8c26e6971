package hyper.procedures.query;

import hyper.procedures.read.NamePair;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The questions of one mode of review. A new kind of question is one more of these. */
interface QuestionSource {
  /** Those that may still be open, in the order in which their own mode asks them. */
  Stream<Pending> pending();

  /**
   * A question before the costly check of whether it is still open.
   *
   * @param affected about how many terms its answer bears on
   */
  record Pending(long affected, Supplier<Optional<Open>> ifOpen) {
    static final Comparator<Pending> MOST_AFFECTED_FIRST =
        Comparator.comparingLong(Pending::affected).reversed();
  }

  /**
   * A question that no one has answered.
   *
   * @param kind it is worded by the phrase {@code question.KIND}
   * @param names what a decision on it names
   */
  record Open(
      String kind,
      NamePair names,
      @Nullable String hyponymId,
      @Nullable String hypernymId,
      double score,
      String note,
      long affected,
      Supplier<QuestionContext> context) {}
}
