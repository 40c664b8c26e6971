package hyper.procedures.curate;

import hyper.core.HyperException;
import hyper.core.text.Folding;
import hyper.procedures.ingest.InputRow;
import hyper.procedures.store.Origin;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * One thing that a curator asks for: a decision, a move, or the withdrawal of a decision.
 *
 * @param hyponym and {@code hypernym} are the two names that every edit has
 * @param required the names that must be those of terms
 * @param takesEnding whether the hyponym may instead be a star and an ending
 */
public record Edit(
    String hyponym,
    String hypernym,
    List<String> required,
    boolean takesEnding,
    Function<DecisionStore, Effect> change) {
  static final String UNDO = "undo";

  /** The label that withdraws a parting. */
  static final String UNPART = "unpart";

  private static final String MOVE = "move";

  /** Makes a decision. With {@code create}, an acceptance may name one term that is new. */
  public static Edit of(Decision decision, boolean create) {
    boolean mayBeNew = create && decision.type() == Decision.Type.ACCEPT;
    return new Edit(
        decision.hyponym(),
        decision.hypernym(),
        mayBeNew ? List.of() : List.of(decision.hypernym(), decision.hyponym()),
        !decision.type().isOfNames(),
        store ->
            decision.type() == Decision.Type.PART
                ? new MergeDecisions(store).separate(decision)
                : store.record(decision));
  }

  /** Accepts a pair in place of the hyponym's edge to another class. */
  public static Edit move(Decision acceptance, String from, boolean create) {
    return new Edit(
        acceptance.hyponym(),
        acceptance.hypernym(),
        create
            ? List.of(from, acceptance.hyponym())
            : List.of(acceptance.hypernym(), from, acceptance.hyponym()),
        false,
        store -> store.move(acceptance, from));
  }

  public static Edit undo(String hyponym, String hypernym, String by) {
    return undo(hyponym, hypernym, by, Optional.empty());
  }

  private static Edit undo(String hyponym, String hypernym, String by, Optional<ZonedDateTime> at) {
    return new Edit(
        hyponym,
        hypernym,
        List.of(hypernym, hyponym),
        true,
        store -> store.withdraw(hyponym, hypernym, by, at));
  }

  /** The edits in the rows of {@code hyper.decide}. */
  public static List<Edit> of(List<?> rows, String by, boolean create) {
    return InputRow.of(
            rows, "hyponym", "hypernym", "label", "from", "kind", "by", "at", "origin", "reason")
        .stream()
        .map(row -> of(row, row.text("by", by), create))
        .toList();
  }

  private static Edit of(InputRow row, String by, boolean create) {
    String hyponym = name(row, "hyponym");
    String hypernym = name(row, "hypernym");
    Optional<ZonedDateTime> at = row.time("at");
    Function<Decision.Type, Decision> as = type -> new Decision(hyponym, hypernym, type, by, at);
    List<String> both = List.of(hypernym, hyponym);
    return switch (row.text("label", "").toLowerCase(Locale.ROOT)) {
      case MOVE -> move(as.apply(Decision.Type.ACCEPT), name(row, "from"), create);
      case UNDO -> undo(hyponym, hypernym, by, at);
      case UNPART ->
          new Edit(
              hyponym,
              hypernym,
              both,
              false,
              store -> new MergeDecisions(store).unpart(hyponym, hypernym));
      default -> {
        Decision decision = as.apply(type(row));
        Optional<Origin> found =
            Stream.of(Origin.BACKBONE, Origin.EXTRACTED)
                .filter(origin -> origin.stored().equals(row.text("origin", "")))
                .findFirst();
        if (found.isPresent() && decision.type() == Decision.Type.MERGE) {
          yield new Edit(
              hyponym,
              hypernym,
              both,
              false,
              store ->
                  new MergeDecisions(store).restore(decision, found.get(), row.text("reason", "")));
        }
        // These names were not typed, so they may be new: a withdrawn decision takes with it a term
        // that only it named, and a question may offer a class that has no node yet.
        boolean isAnswer = row.text("kind", "").equals("pair");
        Edit edit = of(decision, create || at.isPresent());
        yield isAnswer ? new Edit(hyponym, hypernym, List.of(hyponym), false, edit.change) : edit;
      }
    };
  }

  private static Decision.Type type(InputRow row) {
    Supplier<HyperException> unknown =
        () -> row.fault("'label' must be accept, reject, merge, part, move, undo, yes or no");
    Optional<Decision.Type> type;
    try {
      type = DecisionTable.type(row);
    } catch (HyperException e) {
      throw unknown.get();
    }
    return type.orElseThrow(unknown);
  }

  private static String name(InputRow row, String column) {
    String name = row.term(column);
    if (Folding.key(name).isEmpty()) {
      throw row.fault("'" + column + "' is blank");
    }
    return name;
  }
}
