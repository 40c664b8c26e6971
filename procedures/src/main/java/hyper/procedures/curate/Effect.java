package hyper.procedures.curate;

import hyper.procedures.taxonomy.IncrementalUpdate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * What recording or withdrawing one decision did.
 *
 * @param isNew whether it added a decision where there was none
 * @param text the same for the curator
 * @param remaining what is left to later transactions, since a large category does not fit in one
 */
record Effect(boolean isNew, String text, List<Consumer<DecisionStore>> remaining) {
  static final Effect UNCHANGED = new Effect(false, "unchanged", List.of());
  static final Effect UNDONE = new Effect(false, "undone", List.of());

  static Effect added(String text) {
    return new Effect(true, text, List.of());
  }

  /** Of a decision on one pair. */
  static Effect decided(boolean accepts, boolean replaces) {
    return decided(accepts ? "accepted" : "rejected", replaces);
  }

  static Effect decided(String text, boolean replaces) {
    return replaces
        ? new Effect(false, text + ", in place of an earlier decision", List.of())
        : added(text);
  }

  /** The same, with work on each of some nodes or relationships, a batch of them at a time. */
  Effect thenEach(List<Long> ids, BiConsumer<DecisionStore, List<Long>> work) {
    List<Consumer<DecisionStore>> batches = new ArrayList<>();
    for (int start = 0; start < ids.size(); start += IncrementalUpdate.BATCH) {
      List<Long> batch = ids.subList(start, Math.min(ids.size(), start + IncrementalUpdate.BATCH));
      batches.add(decisions -> work.accept(decisions, batch));
    }
    return new Effect(isNew, text, batches);
  }
}
