package hyper.procedures.identity;

import hyper.core.HyperException;
import hyper.procedures.store.Ids;
import hyper.procedures.store.Store;
import hyper.procedures.store.UserGraph;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.neo4j.graphdb.Entity;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.RelationshipType;
import org.neo4j.graphdb.ResourceIterator;
import org.neo4j.graphdb.Transaction;

/**
 * Checks a mapping against what the database holds, since a misspelt name would just find nothing.
 */
public record MappingCheck(Store store, UserGraph graph) {
  private static final int MAX_LISTED = 40;

  /** Refuses a label, type or property that nothing has, and lists those that exist. */
  public void check() {
    Transaction tx = store.tx();
    List<String> mapped =
        Stream.concat(graph.labels().stream(), graph.treeLabels().stream()).toList();
    for (String label : mapped) {
      if (isEmpty(tx.findNodes(Label.label(label)))) {
        Set<String> labels = names(tx.getAllLabelsInUse(), Label::name);
        // A label that only a constraint mentions counts as in use.
        labels.removeIf(other -> isEmpty(tx.findNodes(Label.label(other))));
        throw missing("No node has the label", label, "labels", labels);
      }
    }
    for (String type : Stream.concat(graph.types().stream(), graph.treeTypes().stream()).toList()) {
      if (isEmpty(tx.findRelationships(RelationshipType.withName(type)))) {
        throw missing(
            "No relationship has the type",
            type,
            "types",
            names(tx.getAllRelationshipTypesInUse(), RelationshipType::name));
      }
    }
    mapped.forEach(label -> checkNodes(List.of(label), graph.nameProperties()));
    Stream.of(
            graph.nameProperties().stream(),
            graph.textProperties().stream(),
            graph.idProperties().stream(),
            graph.langProperty().stream(),
            graph.embeddingProperty().stream())
        .flatMap(properties -> properties)
        .forEach(property -> checkNodes(mapped, List.of(property)));
    graph
        .similarityProperty()
        .ifPresent(
            property ->
                check(
                    "relationship",
                    graph.similarityTypes(),
                    List.of(property),
                    type -> tx.findRelationships(RelationshipType.withName(type))));
  }

  private void checkNodes(List<String> labels, List<String> anyOf) {
    check("node", labels, anyOf, label -> store.tx().findNodes(Label.label(label)));
  }

  /**
   * Looks at the kinds in step, so that it soon ends if one of them has the property throughout.
   */
  private void check(
      String what,
      List<String> kinds,
      List<String> anyOf,
      Function<String, ResourceIterator<? extends Entity>> find) {
    Set<String> seen = new TreeSet<>();
    List<ResourceIterator<? extends Entity>> scans =
        kinds.stream().map(find).collect(Collectors.toList());
    try {
      while (Collections.disjoint(seen, anyOf)) {
        store.check();
        if (scans.stream().noneMatch(ResourceIterator::hasNext)) {
          throw missing(
              "No " + String.join(" or ", kinds) + " " + what + " has the property",
              String.join("' or '", anyOf),
              "properties",
              seen);
        }
        scans.stream()
            .filter(ResourceIterator::hasNext)
            .forEach(
                scan -> Ids.unlessDeleted(() -> scan.next().getPropertyKeys().forEach(seen::add)));
      }
    } finally {
      scans.forEach(ResourceIterator::close);
    }
  }

  private static boolean isEmpty(ResourceIterator<?> scan) {
    try (scan) {
      return !scan.hasNext();
    }
  }

  private static <T> Set<String> names(Iterable<T> tokens, Function<T, String> name) {
    Set<String> names = new TreeSet<>();
    tokens.forEach(token -> names.add(name.apply(token)));
    names.removeIf(own -> own.startsWith("Hyper") || own.startsWith("HYPER_"));
    return names;
  }

  private static HyperException missing(
      String problem, String name, String plural, Set<String> known) {
    String listed = known.stream().limit(MAX_LISTED).collect(Collectors.joining("', '", "'", "'"));
    return new HyperException(
        "%s '%s': load your data, or correct the name. %s"
            .formatted(
                problem,
                name,
                known.isEmpty()
                    ? "There are no " + plural + "."
                    : "The %s are %s%s."
                        .formatted(
                            plural, listed, known.size() > MAX_LISTED ? " and others" : "")));
  }
}
