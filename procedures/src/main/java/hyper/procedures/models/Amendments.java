package hyper.procedures.models;

import com.carrotsearch.hppc.FloatArrayList;
import hyper.procedures.graph.Ids;
import hyper.procedures.graph.Root;
import hyper.procedures.graph.Store;
import hyper.procedures.graph.Values;
import hyper.procedures.read.Snapshot;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Transaction;

/**
 * What curators have changed since the latest extraction read the graph. Each call leaves one node,
 * with the terms that it touched and the {@link Verdicts} that it revised.
 */
public record Amendments(Store store, String lang) {
  static final Label LABEL = Label.label("HyperAmendment");
  private static final String LANG = "lang";
  private static final String SERIAL = "serial";
  private static final String TERMS = "terms";
  private static final String PAIRS = "pairs";
  private static final String NUMBERS = "numbers";

  /** Records a call, in the store's transaction, which holds Hyper's lock. */
  public void add(Collection<String> keys, Map<String, float[]> verdicts) {
    if (keys.isEmpty() && verdicts.isEmpty()) {
      return;
    }
    Node node = store.tx().createNode(LABEL);
    node.setProperty(LANG, store.mapping().partition(lang));
    node.setProperty(SERIAL, Root.Counter.WRITES.read(store.tx()));
    node.setProperty(TERMS, keys.toArray(String[]::new));
    node.setProperty(PAIRS, verdicts.keySet().toArray(String[]::new));
    FloatArrayList numbers = new FloatArrayList();
    verdicts.values().forEach(numbers::add);
    node.setProperty(NUMBERS, numbers.toArray());
  }

  public boolean hasTerms() {
    return nodes(store.tx()).stream().anyMatch(node -> !Values.texts(node, TERMS).isEmpty());
  }

  /** Gives the keys of the touched terms, and forgets them in the store's transaction. */
  public Set<String> takeTerms() {
    Set<String> keys = new TreeSet<>();
    for (Node node : nodes(store.tx())) {
      keys.addAll(Values.texts(node, TERMS));
      node.removeProperty(TERMS);
    }
    return keys;
  }

  /** Deletes those that an extraction of this snapshot has taken into account. */
  public void dropSeenBy(Snapshot snapshot) {
    store.deleteNodes(
        nodes(store.tx()).stream()
            .filter(node -> Values.whole(node, SERIAL) <= snapshot.othersWrites())
            .map(Ids::of)
            .toList(),
        Store.BATCH);
  }

  /** The latest revision of each verdict. */
  Map<String, float[]> verdicts() {
    Map<String, float[]> verdicts = new HashMap<>();
    for (Node node : nodes(store.tx())) {
      List<String> pairs = Values.texts(node, PAIRS);
      float[] numbers = Values.floats(node, NUMBERS);
      for (int i = 0; i < pairs.size(); i++) {
        int each = numbers.length / pairs.size();
        verdicts.put(pairs.get(i), Arrays.copyOfRange(numbers, i * each, (i + 1) * each));
      }
    }
    return verdicts;
  }

  private List<Node> nodes(Transaction tx) {
    Map<Node, Long> serials = new HashMap<>();
    store.scan(
        tx.findNodes(LABEL, LANG, store.mapping().partition(lang)),
        node -> serials.put(node, Values.whole(node, SERIAL)));
    return serials.entrySet().stream()
        .sorted(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .toList();
  }
}
