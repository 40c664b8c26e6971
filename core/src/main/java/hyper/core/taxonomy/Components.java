package hyper.core.taxonomy;

import com.carrotsearch.hppc.IntArrayList;
import hyper.core.graph.Edges;
import hyper.core.graph.Links;
import java.util.Arrays;

/**
 * Strongly connected components, by Tarjan's algorithm without recursion, for chains of any depth.
 */
final class Components {
  private static final int NONE = -1;

  private final Edges edges;
  private final int[] component;
  private final int[] order;
  private final int[] lowest;
  private final int[] nextEdge;
  private final IntArrayList open = new IntArrayList();
  private final IntArrayList path = new IntArrayList();
  private final IntArrayList finished = new IntArrayList();
  private int visited;

  private Components(int terms, Edges edges) {
    this.edges = edges;
    component = new int[terms];
    order = new int[terms];
    lowest = new int[terms];
    nextEdge = new int[terms];
    Arrays.fill(component, NONE);
  }

  /** For each term, the one term that stands for all those on a cycle with it. */
  static int[] of(int terms, Edges edges) {
    return searched(terms, edges).component;
  }

  /** The terms, each after all that it leads to, except those on a cycle with it. */
  static int[] topDown(int terms, Edges edges) {
    return searched(terms, edges).finished.toArray();
  }

  private static Components searched(int terms, Edges edges) {
    Components components = new Components(terms, edges);
    for (int term = 0; term < terms; term++) {
      if (components.order[term] == 0) {
        components.search(term);
      }
    }
    return components;
  }

  private void search(int root) {
    enter(root);
    while (!path.isEmpty()) {
      int term = path.get(path.size() - 1);
      Links links = edges.from(term);
      if (nextEdge[term] == links.size()) {
        leave(path.removeLast());
        continue;
      }
      int target = links.target(nextEdge[term]);
      if (order[target] == 0) {
        enter(target);
      } else {
        nextEdge[term]++;
        if (component[target] == NONE) {
          lowest[term] = Math.min(lowest[term], lowest[target]);
        }
      }
    }
  }

  private void enter(int term) {
    order[term] = ++visited;
    lowest[term] = visited;
    open.add(term);
    path.add(term);
  }

  private void leave(int term) {
    finished.add(term);
    while (lowest[term] == order[term] && component[term] == NONE) {
      component[open.removeLast()] = term;
    }
  }
}
