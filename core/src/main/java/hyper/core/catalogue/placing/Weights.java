package hyper.core.catalogue.placing;

import org.jspecify.annotations.Nullable;

/**
 * How much each feature speaks for each category. A feature's row holds a node and its weight, and
 * so on, for just the few nodes that it matters to. So the work for a listing does not grow with
 * the tree.
 */
@FunctionalInterface
interface Weights {
  /** How many numbers a row has for each node. */
  int STRIDE = 2;

  /** The most nodes in a row. A feature that speaks for more says little about any. */
  int MAX_NODES = 48;

  float @Nullable [] row(int feature);
}
