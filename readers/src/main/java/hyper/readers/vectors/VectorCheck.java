package hyper.readers.vectors;

import hyper.core.HyperException;
import hyper.readers.Input;
import hyper.readers.Limits;
import hyper.readers.Place;
import hyper.readers.Tally;
import org.jspecify.annotations.Nullable;

/** Checks and counts the rows of one vector file, text or binary. */
final class VectorCheck {
  /** Loading what is left of a file this bad would replace good vectors with a few. */
  private static final int MIN_BAD_ROWS_TO_REFUSE = 100;

  private final Input input;
  private final Tally tally;
  private long good;
  private long bad;
  private long undecoded;
  private String firstProblem = "";

  VectorCheck(Input input, Tally tally) {
    this.input = input;
    this.tally = tally;
  }

  int checkDimensions(int dimensions) {
    if (dimensions < 1 || dimensions > Limits.DIMENSIONS) {
      throw new HyperException(
          "%s: its vectors have %d numbers. Use a word2vec, fastText .vec or GloVe file with 1 to %d."
              .formatted(input.name(), dimensions, Limits.DIMENSIONS));
    }
    return dimensions;
  }

  /** The row, or null if it is skipped. */
  @Nullable WordVector accept(String word, float[] vector, Place place) {
    if (word.indexOf('\uFFFD') >= 0) {
      undecoded++;
      return skip("vectors whose word is not " + input.encoding(), place);
    }
    if (word.isEmpty() || word.length() > Limits.TERM) {
      return skip("vectors whose word is empty or too long", place);
    }
    for (float value : vector) {
      if (!Float.isFinite(value)) {
        return skip("vectors with a value that is not a finite number", place);
      }
    }
    good++;
    tally.read("vectors");
    return new WordVector(word, vector);
  }

  @Nullable WordVector skip(String reason, Place place) {
    if (bad++ == 0) {
      firstProblem = place + ": the file has too many " + reason;
    }
    tally.skip(reason, place);
    if (bad >= MIN_BAD_ROWS_TO_REFUSE) {
      refuseIfMostlyBad();
    }
    return null;
  }

  /** Checks, at the end of the file, that it held what it promised. */
  void finish(long promised, Place end) {
    refuseIfMostlyBad();
    if (good + bad < promised) {
      throw end.fault(
          "the file ends after %d of its %d vectors. Copy it again or, if you shortened it, correct its first line."
              .formatted(good + bad, promised));
    }
  }

  private void refuseIfMostlyBad() {
    if (undecoded > good || (bad > good && (good == 0 || bad >= MIN_BAD_ROWS_TO_REFUSE))) {
      throw new HyperException(
          firstProblem
              + (2 * undecoded > bad
                  ? ". Name its encoding with --encoding."
                  : ". Check that it is a word2vec, fastText .vec or GloVe file."));
    }
  }
}
