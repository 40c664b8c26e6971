package hyper.procedures.catalogue;

import hyper.core.HyperException;
import hyper.core.catalogue.placing.Category;
import hyper.core.catalogue.placing.CategoryTree;
import hyper.procedures.identity.EdgeEnd;
import hyper.procedures.store.Ids;
import hyper.procedures.store.Store;
import hyper.procedures.store.UserGraph;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.RelationshipType;

/** The categories among a user's own nodes. */
record UserTree(Store store, UserGraph user) {

  /** Each category, by its node. One without an id has its path for that. */
  Map<Long, Category> read() {
    Map<Long, Category> named = new TreeMap<>();
    for (String label : user.treeLabels()) {
      store.scan(
          store.tx().findNodes(Label.label(label)),
          node -> {
            if (user.isInLanguage(node) && !user.name(node).isEmpty()) {
              named.put(Ids.of(node), new Category(user.id(node), user.name(node), null));
            }
          });
    }
    Map<Long, Long> parents = parents(named);
    Function<Long, String> provisional =
        node -> new EdgeEnd(node, "", category(named, node).id(), EdgeEnd.Role.CATEGORY).identity();
    CategoryTree tree = CategoryTree.of(List.copyOf(linked(named, parents, provisional).values()));
    return linked(
        named,
        parents,
        node ->
            category(named, node).id().isEmpty()
                ? tree.path(provisional.apply(node))
                : provisional.apply(node));
  }

  private static Map<Long, Category> linked(
      Map<Long, Category> named, Map<Long, Long> parents, Function<Long, String> id) {
    Map<Long, Category> linked = new TreeMap<>();
    named.forEach(
        (node, category) ->
            linked.put(
                node,
                new Category(
                    id.apply(node),
                    category.name(),
                    Optional.ofNullable(parents.get(node)).map(id).orElse(null))));
    return linked;
  }

  /** The relationships may point up or down. In a tree, only a parent has several. */
  private Map<Long, Long> parents(Map<Long, Category> named) {
    Map<Long, Set<Long>> up = new TreeMap<>();
    Map<Long, Set<Long>> down = new TreeMap<>();
    for (String type : user.treeTypes()) {
      store.scan(
          store.tx().findRelationships(RelationshipType.withName(type)),
          link -> {
            long start = Ids.start(link);
            long end = Ids.end(link);
            if (named.containsKey(start) && named.containsKey(end)) {
              up.computeIfAbsent(start, absent -> new TreeSet<>()).add(end);
              down.computeIfAbsent(end, absent -> new TreeSet<>()).add(start);
            }
          });
    }
    Map<Long, Long> parents = new HashMap<>();
    (branching(down) < branching(up) ? down : up)
        .forEach(
            (child, above) -> {
              if (above.size() > 1) {
                throw new HyperException(
                    "The category '%s' has %d parents, which makes a cycle or a second path: leave it one."
                        .formatted(category(named, child).name(), above.size()));
              }
              parents.put(child, above.iterator().next());
            });
    return parents;
  }

  private static long branching(Map<Long, Set<Long>> links) {
    return links.values().stream().mapToLong(targets -> targets.size() - 1).sum();
  }

  private static Category category(Map<Long, Category> named, long node) {
    return Objects.requireNonNull(named.get(node));
  }
}
