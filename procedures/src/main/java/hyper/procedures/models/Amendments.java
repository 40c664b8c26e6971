package hyper.procedures.models;

import hyper.core.scoring.Model;
import hyper.procedures.graph.Ids;
import hyper.procedures.graph.Root;
import hyper.procedures.graph.Schema;
import hyper.procedures.graph.Store;
import hyper.procedures.graph.Values;
import hyper.procedures.read.Snapshot;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.ResourceIterator;
import org.neo4j.graphdb.StringSearchMode;

/**
 * What curators have changed since the latest extraction read the graph. Each call leaves a node
 * with the terms that it touched. Each of the {@link Verdicts} that it revised is a shard of its
 * own, so that reading one costs the same however many there are.
 */
public record Amendments(Store store, String lang) {
  static final Label LABEL = Label.label("HyperAmendment");
  private static final String LANG = "lang";
  private static final String SERIAL = "serial";
  private static final String TERMS = "terms";
  private static final String NUMBERS = "numbers";

  /** Records touched terms, in the store's transaction, which holds Hyper's lock. */
  public void touch(Collection<String> keys) {
    if (!keys.isEmpty()) {
      Node node = store.tx().createNode(LABEL);
      node.setProperty(LANG, store.mapping().partition(lang));
      node.setProperty(SERIAL, Root.Counter.WRITES.read(store.tx()));
      node.setProperty(TERMS, keys.toArray(String[]::new));
    }
  }

  /** Records revised verdicts, likewise. */
  public void revise(Map<String, float[]> verdicts) {
    long serial = Root.Counter.WRITES.read(store.tx());
    verdicts.forEach(
        (key, numbers) -> {
          Node node = shard(key);
          if (node == null) {
            node = store.tx().createNode(Schema.SHARD);
            node.setProperty(Schema.SHARD_ID, id(key));
          }
          node.setProperty(SERIAL, serial);
          node.setProperty(NUMBERS, numbers);
        });
  }

  public boolean hasTerms() {
    try (ResourceIterator<Node> calls = calls()) {
      return calls.hasNext();
    }
  }

  /** Gives the keys of the touched terms, and forgets them in the store's transaction. */
  public Set<String> takeTerms() {
    Set<String> keys = new TreeSet<>();
    store.scan(
        calls(),
        call -> {
          keys.addAll(Values.texts(call, TERMS));
          call.delete();
        });
    return keys;
  }

  /** Deletes those that an extraction of this snapshot has taken into account. */
  public void dropSeenBy(Snapshot snapshot) {
    Predicate<Node> isSeen = node -> Values.whole(node, SERIAL) <= snapshot.writes();
    List<Long> seen = new ArrayList<>();
    for (ResourceIterator<Node> nodes : List.of(calls(), shards())) {
      store.scan(
          nodes,
          node -> {
            if (isSeen.test(node)) {
              seen.add(Ids.of(node));
            }
          });
    }
    // A curator may have revised a verdict again by now.
    store.writeAll(
        seen,
        Store.BATCH,
        (tx, part) -> {
          part.forEach(id -> Ids.node(tx, id).filter(isSeen).ifPresent(Node::delete));
          return part.size();
        });
  }

  /** An extraction's verdicts with the revised ones in their place. */
  Model.Statistics over(Model.Statistics extracted) {
    try (ResourceIterator<Node> shards = shards()) {
      if (!shards.hasNext()) {
        return extracted;
      }
    }
    return key -> {
      Node shard = shard(key);
      // One that an extraction is deleting reads as empty.
      float[] revised = shard == null ? new float[0] : Values.floats(shard, NUMBERS);
      return revised.length > 0 ? revised : extracted.of(key);
    };
  }

  private ResourceIterator<Node> calls() {
    return store.tx().findNodes(LABEL, LANG, store.mapping().partition(lang));
  }

  private ResourceIterator<Node> shards() {
    return store.tx().findNodes(Schema.SHARD, Schema.SHARD_ID, prefix(), StringSearchMode.PREFIX);
  }

  private @Nullable Node shard(String key) {
    return store.tx().findNode(Schema.SHARD, Schema.SHARD_ID, id(key));
  }

  private String id(String key) {
    return prefix() + Long.toHexString(new Digest().add(key).finish());
  }

  private String prefix() {
    return store.mapping().partition(lang) + "/amended/";
  }
}
