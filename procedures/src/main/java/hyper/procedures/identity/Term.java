package hyper.procedures.identity;

import org.jspecify.annotations.Nullable;

/**
 * A term that has a node.
 *
 * @param node the id of the node that edges to the term lead to
 * @param address what finds it again in a later call: its key, or for a namesake its id after a #
 * @param id the value of the mapping's id property on that node, if it has one
 */
public record Term(long node, String name, String key, String address, @Nullable String id) {

  /** Whether it shares its name with other terms, as products with one title do. */
  public boolean isNamesake() {
    return !address.equals(key);
  }

  /** What a caller names it by. */
  public String callName() {
    return isNamesake() ? address : name;
  }
}
