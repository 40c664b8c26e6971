package hyper.procedures.state;

import hyper.core.ContentHash;
import hyper.procedures.store.Schema;
import hyper.procedures.store.Store;
import hyper.procedures.store.Values;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.NotFoundException;
import org.neo4j.graphdb.ResourceIterator;
import org.neo4j.graphdb.StringSearchMode;
import org.neo4j.graphdb.Transaction;

/**
 * The nodes that hold one model's table. Each is named after the content that it was made with, so
 * a new table shares the unchanged ones with the old, and writing the rest disturbs no reader.
 *
 * @param digests those names, in the order of {@link Shard#index}
 */
record Shards(Store store, String owner, long[] digests, Map<Integer, Shard> read) {
  /** Shards in one transaction. */
  static final int BATCH = 400;

  private static final String BYTES = "bytes";
  private static final String PATCHED = "patched";

  Shards(Store store, String owner, long[] digests) {
    this(store, owner, digests, new HashMap<>());
  }

  /** Writes the missing shards, lets the caller switch to their digests, and deletes the rest. */
  static void replace(
      Store store, String owner, Map<String, byte[]> table, Consumer<long[]> switchTo) {
    List<Shard> shards = Shard.split(table);
    Shards next = new Shards(store, owner, new long[shards.size()]);
    Map<String, Integer> missing = new LinkedHashMap<>();
    for (int i = 0; i < shards.size(); i++) {
      next.digests[i] =
          new ContentHash().add(i + "/" + shards.size()).add(shards.get(i).bytes()).finish();
      missing.put(next.id(i), i);
    }
    Set<String> wanted = Set.copyOf(missing.keySet());
    List<Long> stale =
        store.ids(
            nodes(store, owner),
            node -> {
              String id = Values.text(node, Schema.SHARD_ID);
              if (!node.hasProperty(PATCHED)) {
                missing.remove(id);
              }
              return !wanted.contains(id);
            });
    store.writeAll(
        List.copyOf(missing.values()),
        BATCH,
        (tx, part) -> {
          part.forEach(i -> next.write(tx, i, shards.get(i)).removeProperty(PATCHED));
          return part.size();
        });
    switchTo.accept(next.digests);
    store.deleteNodes(stale, BATCH);
  }

  /** The shards whose names start with this owner's, or with this partition's. */
  static ResourceIterator<Node> nodes(Store store, String owner) {
    return store
        .tx()
        .findNodes(Schema.SHARD, Schema.SHARD_ID, owner + "/", StringSearchMode.PREFIX);
  }

  /** Reads each shard when it is first needed, in the store's transaction. */
  byte @Nullable [] find(String key) {
    return shard(Shard.index(key, digests.length)).find(key);
  }

  Map<String, byte[]> entries() {
    Map<String, byte[]> entries = new HashMap<>();
    for (int i = 0; i < digests.length; i++) {
      store.check();
      entries.putAll(load(i).entries());
    }
    return entries;
  }

  /**
   * Changes entries in place, in the store's transaction, which holds Hyper's lock.
   *
   * @return the most entries that a changed shard now has
   */
  int patch(Map<String, byte[]> entries) {
    Map<Integer, SortedMap<String, byte[]>> changed = new HashMap<>();
    entries.forEach(
        (key, value) ->
            changed
                .computeIfAbsent(Shard.index(key, digests.length), i -> load(i).entries())
                .put(key, value));
    changed.forEach((i, shard) -> write(store.tx(), i, Shard.of(shard)).setProperty(PATCHED, true));
    return changed.values().stream().mapToInt(Map::size).max().orElse(0);
  }

  private Shard shard(int index) {
    return read.computeIfAbsent(index, this::load);
  }

  private Shard load(int index) {
    Node node = store.tx().findNode(Schema.SHARD, Schema.SHARD_ID, id(index));
    if (node == null) {
      throw new NotFoundException("The model " + owner + " has been replaced");
    }
    return new Shard((byte[]) node.getProperty(BYTES));
  }

  private Node write(Transaction tx, int index, Shard shard) {
    Node node = tx.findNode(Schema.SHARD, Schema.SHARD_ID, id(index));
    if (node == null) {
      node = tx.createNode(Schema.SHARD);
      node.setProperty(Schema.SHARD_ID, id(index));
    }
    node.setProperty(BYTES, shard.bytes());
    return node;
  }

  private String id(int index) {
    return owner + "/" + Long.toHexString(digests[index]);
  }
}
