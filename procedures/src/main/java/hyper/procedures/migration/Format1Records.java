package hyper.procedures.migration;

import hyper.procedures.ingest.MineJob;
import hyper.procedures.state.ModelStore;
import hyper.procedures.state.ReviewQueue;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Property;
import hyper.procedures.store.Revision;
import hyper.procedures.store.Schema;
import hyper.procedures.store.Store;
import hyper.procedures.store.Values;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.ZonedDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.RelationshipType;

/**
 * One language's records as format 1 stored them. It told mappings apart by a 32-bit hash of their
 * labels, and kept every table as arrays of floats.
 */
record Format1Records(Store store, String lang) {
  /** Nodes of a few kilobytes in one transaction. */
  static final int BATCH = 200;

  /** Marks the nodes of a model that has been set aside, and is still to be converted. */
  private static final Label OLD_MODEL = Label.label("HyperFormat1Model");

  private static final Label OLD_SHARD = Label.label("HyperFormat1Shard");
  private static final Label AMENDMENT = Label.label("HyperAmendment");

  /** A model, whose table is keyed by terms' keys. */
  record OldModel(
      Map<String, Object> settings,
      Map<String, float[]> parameters,
      Map<String, float[]> table,
      long inputs,
      ZonedDateTime trainedAt) {}

  /** All that is left of format 1 once every mapping has been converted. */
  static List<Long> leftovers(Store store) {
    return Stream.of(OLD_MODEL, OLD_SHARD, AMENDMENT)
        .flatMap(label -> store.ids(store.tx().findNodes(label), any -> true).stream())
        .toList();
  }

  /** Relabels every model and shard, since format 2 gives its own the same names. */
  static void setModelsAside(Store store) {
    Map.of(Schema.SHARD, OLD_SHARD, ModelStore.LABEL, OLD_MODEL)
        .forEach(
            (label, old) ->
                store.changeNodes(
                    store.ids(store.tx().findNodes(label), any -> true),
                    BATCH,
                    (tx, node) -> {
                      node.removeLabel(label);
                      node.addLabel(old);
                    }));
  }

  /** Gives the relationships and records of a user's graph the mapping's new marks. */
  void takeOwnership() {
    Mapping mapping = store.mapping();
    if (mapping.user().isPresent()) {
      Long signature = (long) mapping.space().hashCode();
      for (RelationshipType type : mapping.taxonomyTypes()) {
        store.changeRelationships(
            store.ids(
                store.tx().findRelationships(type),
                link -> signature.equals(link.getProperty(Property.SIGNATURE, null))),
            signed -> mapping.sign(signed::setProperty));
      }
      store.changeNodes(
          store.ids(
              store.tx().findNodes(MineJob.MINED, Property.SPACE, mapping.space()),
              text -> !text.hasProperty(Property.LANG)),
          Store.BATCH,
          (tx, text) -> text.setProperty(Property.LANG, lang));
      store.changeNodes(
          nodes(ReviewQueue.LABEL),
          BATCH,
          (tx, queue) -> queue.setProperty(Property.LANG, mapping.partition(lang)));
      store.change(
          tx ->
              Stream.of(Revision.values())
                  .forEach(revision -> revision.moveFrom(tx, partition(), mapping, lang)));
    }
  }

  /** The models by name. */
  Map<String, OldModel> models() {
    Map<String, Node> shards = new HashMap<>();
    store.scan(
        store.tx().findNodes(OLD_SHARD),
        shard -> shards.put(Values.text(shard, Schema.SHARD_ID), shard));
    Map<String, OldModel> models = new TreeMap<>();
    store.scan(
        store.tx().findNodes(OLD_MODEL, Property.LANG, partition()),
        node -> {
          String name = Values.text(node, Property.NAME);
          Map<String, float[]> table = new HashMap<>();
          for (long digest : (long[]) node.getProperty("shards")) {
            Optional.ofNullable(
                    shards.get(partition() + "/" + name + "/" + Long.toHexString(digest)))
                .ifPresent(shard -> unpack((byte[]) shard.getProperty("bytes"), table));
          }
          models.put(
              name,
              new OldModel(
                  Values.settings(node),
                  ModelStore.parameters(node),
                  table,
                  Values.whole(node, "inputs"),
                  (ZonedDateTime) node.getProperty("trainedAt")));
        });
    return models;
  }

  private List<Long> nodes(Label label) {
    return store.ids(store.tx().findNodes(label, Property.LANG, partition()), any -> true);
  }

  private String partition() {
    String space = store.mapping().space();
    return space.isEmpty() ? lang : lang + "-" + Integer.toHexString(space.hashCode());
  }

  /** Each entry is the key's length, the count of numbers, the key in UTF-8 and the numbers. */
  private static void unpack(byte[] shard, Map<String, float[]> table) {
    ByteBuffer in = ByteBuffer.wrap(shard);
    while (in.hasRemaining()) {
      byte[] key = new byte[in.getChar()];
      float[] numbers = new float[in.getInt()];
      in.get(key).asFloatBuffer().get(numbers);
      in.position(in.position() + numbers.length * Float.BYTES);
      table.put(new String(key, StandardCharsets.UTF_8), numbers);
    }
  }
}
