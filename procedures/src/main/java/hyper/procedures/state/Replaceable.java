package hyper.procedures.state;

import java.util.Map;
import java.util.Optional;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.ResourceIterator;
import org.neo4j.graphdb.Transaction;

/** One of the few nodes of a label, which a writer deletes and creates anew in one transaction. */
record Replaceable(Label label, Map<String, String> address) {
  /**
   * The node, if there is one. While a commit is applied, the index lists only the deleted node. A
   * search by property would then find nothing, where this throws, and the reader tries again.
   */
  Optional<Node> in(Transaction tx) {
    try (ResourceIterator<Node> nodes = tx.findNodes(label)) {
      return nodes.stream().filter(this::isAddressed).findFirst();
    }
  }

  private boolean isAddressed(Node node) {
    return address.entrySet().stream()
        .allMatch(part -> node.getProperty(part.getKey()).equals(part.getValue()));
  }
}
