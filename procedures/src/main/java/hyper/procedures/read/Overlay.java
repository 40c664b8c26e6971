package hyper.procedures.read;

import java.util.List;

/**
 * Changes to the decisions that hold for one reading only.
 *
 * @param accepted pairs that count as accepted, whatever was decided
 * @param rejected pairs that count as rejected, whatever was decided
 * @param heldOut pairs that have no seed and no decision, not even one of the above
 */
public record Overlay(List<Names> accepted, List<Names> rejected, List<Names> heldOut) {
  public static final Overlay NONE = new Overlay(List.of(), List.of(), List.of());
}
