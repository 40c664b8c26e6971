package hyper.procedures.models;

import hyper.core.scoring.Model;
import hyper.procedures.graph.Ids;
import hyper.procedures.graph.Schema;
import hyper.procedures.graph.Store;
import hyper.procedures.graph.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.NotFoundException;
import org.neo4j.graphdb.Transaction;

/**
 * The nodes that hold one model's statistics. Each is named after its content, so a new model
 * shares the unchanged ones with the old, and writing the rest disturbs no reader.
 */
record Shards(Store store, String owner) {
  private static final String BYTES = "bytes";
  private static final int BATCH = 200;

  /** Writes the missing shards, lets the caller switch to their digests, and deletes the rest. */
  void replace(Map<String, float[]> table, Consumer<long[]> switchTo) {
    List<Shard> shards = Shard.split(table);
    long[] digests = shards.stream().mapToLong(Shard::digest).toArray();
    Map<String, Shard> missing = new LinkedHashMap<>();
    for (int i = 0; i < digests.length; i++) {
      missing.put(id(digests[i]), shards.get(i));
    }
    List<Long> stale = new ArrayList<>();
    store.scan(
        store.tx().findNodes(Schema.SHARD),
        node -> {
          String id = Values.text(node, Schema.SHARD_ID);
          if (id.startsWith(owner + "/") && missing.remove(id) == null) {
            stale.add(Ids.of(node));
          }
        });
    store.writeAll(List.copyOf(missing.entrySet()), BATCH, Shards::create);
    switchTo.accept(digests);
    store.deleteNodes(stale, BATCH);
  }

  /** Statistics that read each shard when it is first needed, in the caller's transaction. */
  Model.Statistics read(long[] digests) {
    Map<Long, Shard> read = new HashMap<>();
    return key ->
        read.computeIfAbsent(digests[Shard.index(key, digests.length)], this::shard).find(key);
  }

  /** What a reader meets when a new model is switched to. Reading again mends it. */
  NotFoundException replaced() {
    return new NotFoundException("The model " + owner + " has been replaced");
  }

  private Shard shard(long digest) {
    Node node = store.tx().findNode(Schema.SHARD, Schema.SHARD_ID, id(digest));
    if (node == null) {
      throw replaced();
    }
    return new Shard((byte[]) node.getProperty(BYTES));
  }

  private static long create(Transaction tx, List<Map.Entry<String, Shard>> shards) {
    for (Map.Entry<String, Shard> shard : shards) {
      Node node = tx.createNode(Schema.SHARD);
      node.setProperty(Schema.SHARD_ID, shard.getKey());
      node.setProperty(BYTES, shard.getValue().bytes());
    }
    return shards.size();
  }

  private String id(long digest) {
    return owner + "/" + Long.toHexString(digest);
  }
}
