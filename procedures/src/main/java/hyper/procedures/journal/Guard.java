package hyper.procedures.journal;

import hyper.core.HyperException;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import java.util.Locale;
import java.util.Optional;
import java.util.function.LongSupplier;

/** Stops a run that would delete many edges, as one does after a failed load upstream. */
public final class Guard {
  public static final Key<Boolean> FORCE =
      Key.flag("force", false, "Write however many edges that deletes.");
  public static final Key<Double> MAX_DELETED =
      Key.number(
          "maxDeleted",
          0.2,
          0,
          1,
          "The largest share of the existing edges that a run may delete.");

  /**
   * A trial on a small graph loses most of its edges at every other change. By default, fewer than
   * these may always go.
   */
  private static final int FEW = 50;

  private Guard() {}

  /** The guard's refusal. */
  public static final class Stop extends HyperException {
    private static final long serialVersionUID = 1L;

    public Stop(long deleted, long existing, String what) {
      super(
          String.format(
              Locale.ROOT,
              "Stopped before writing: this run would delete %,d of the %,d existing %s."
                  + " If data failed to load, load it and run again. Otherwise preview with"
                  + " dryRun: true (--dry-run), and go ahead with force: true (--force) or a higher maxDeleted.",
              deleted,
              existing,
              what));
    }
  }

  /** Why a run must stop, if it must. The edges are counted only if that can matter. */
  public static Optional<Stop> objection(
      long deleted, LongSupplier edges, String what, Settings settings) {
    int few = settings.isGiven(MAX_DELETED) ? 1 : FEW;
    if (deleted < few || settings.get(FORCE)) {
      return Optional.empty();
    }
    long existing = edges.getAsLong();
    return deleted > settings.get(MAX_DELETED) * existing
        ? Optional.of(new Stop(deleted, existing, what))
        : Optional.empty();
  }
}
