package hyper.procedures.taxonomy;

import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What lies under a class by is-a edges alone, whatever its tags say. */
public record Subtree(StoredTaxonomy taxonomy, int root) {
  public static final Key<String> KEY =
      Key.text("under", "", "Only what lies under this class, by is-a edges alone.");

  /** The subtree that the settings name, if they name one. The graph must have the class. */
  public static Optional<Subtree> of(StoredTaxonomy taxonomy, Settings settings) {
    return settings
        .given(KEY)
        .map(name -> new Subtree(taxonomy, taxonomy.graph().survivor(name).orElseThrow()));
  }

  /** Whether the term is the root or lies under it. This reads only what is above the term. */
  public boolean contains(int term) {
    return term == root
        || (!taxonomy.isRejected(term, root)
            && (taxonomy.between(term, root).isPresent()
                || !taxonomy.path(term, root, direct -> direct.edge().transitive()).isEmpty()));
  }

  /** The direct edges between its terms. */
  public List<DirectEdge> edges() {
    List<DirectEdge> edges = new ArrayList<>();
    Set<Integer> opened = new HashSet<>(Set.of(root));
    Deque<Integer> pending = new ArrayDeque<>(opened);
    while (!pending.isEmpty()) {
      for (DirectEdge direct : taxonomy.below(pending.pop())) {
        boolean passesOn = direct.edge().transitive();
        if ((passesOn || direct.hypernym() == root)
            && direct.hyponym() != root
            && !taxonomy.isRejected(direct.hyponym(), root)) {
          edges.add(direct);
          if (passesOn && opened.add(direct.hyponym())) {
            pending.push(direct.hyponym());
          }
        }
      }
    }
    return edges;
  }
}
