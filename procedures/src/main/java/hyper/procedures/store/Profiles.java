package hyper.procedures.store;

import hyper.core.HyperException;
import hyper.core.settings.Spelling;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.ResourceIterator;
import org.neo4j.graphdb.Transaction;

/** Configuration maps that are stored under a name. */
public record Profiles(Transaction tx) {
  static final Label LABEL = Label.label("HyperProfile");
  private static final String NAME = "name";

  public List<String> names() {
    try (ResourceIterator<Node> nodes = tx.findNodes(LABEL)) {
      return nodes.stream().map(node -> Values.text(node, NAME)).sorted().toList();
    }
  }

  /** The map of a profile, which must exist. */
  public Map<String, Object> read(String name) {
    return Values.settings(node(name).orElseThrow(() -> missing(name)));
  }

  /** Stores a map in place of the one before. */
  public void write(String name, Map<String, Object> config) {
    delete(name);
    Node node = tx.createNode(LABEL);
    node.setProperty(NAME, name);
    Values.putSettings(node, config);
  }

  public void delete(String name) {
    node(name).ifPresent(Node::delete);
  }

  private Optional<Node> node(String name) {
    return Optional.ofNullable(tx.findNode(LABEL, NAME, name));
  }

  private HyperException missing(String name) {
    List<String> names = names();
    return new HyperException(
        "There is no profile '"
            + name
            + "'. "
            + (names.isEmpty()
                ? "Store one with hyper.configure."
                : Spelling.suggest(name, names)));
  }
}
