package hyper.procedures.identity;

import hyper.core.catalogue.ListingTitles;
import hyper.procedures.store.Ids;
import hyper.procedures.store.Store;
import hyper.procedures.store.UserGraph;
import java.util.ArrayList;
import java.util.List;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.ResourceIterator;

/**
 * Tells which of a user's labels hold listings. A shop has short titles too, which alone could be
 * terms, so the choice is made for a label as a whole.
 */
final class ListingLabels {

  /** How many nodes of a label are looked at. */
  private static final int SAMPLE = 1000;

  private ListingLabels() {}

  /** With a tree to place them in, all things are listings. Otherwise their names must show it. */
  static List<Label> of(Store store, UserGraph graph) {
    return graph.termLabels().stream()
        .filter(label -> !graph.categoryLabels().contains(label))
        .map(Label::label)
        .filter(
            label ->
                graph
                    .listings()
                    .orElseGet(
                        () ->
                            !graph.treeLabels().isEmpty()
                                || ListingTitles.prevail(names(store, graph, label))))
        .toList();
  }

  private static List<String> names(Store store, UserGraph graph, Label label) {
    List<String> names = new ArrayList<>();
    try (ResourceIterator<Node> nodes = store.tx().findNodes(label)) {
      while (nodes.hasNext() && names.size() < SAMPLE) {
        store.check();
        Node node = nodes.next();
        Ids.unlessDeleted(
            () -> {
              if (graph.isInLanguage(node) && !graph.name(node).isEmpty()) {
                names.add(graph.name(node));
              }
            });
      }
    }
    return names;
  }
}
