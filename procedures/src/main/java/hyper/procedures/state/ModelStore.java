package hyper.procedures.state;

import hyper.core.ContentHash;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.procedures.store.Property;
import hyper.procedures.store.Store;
import hyper.procedures.store.Values;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Transaction;

/**
 * One language's stored models, by name. A model has settings, arrays of parameters, and a table
 * that is read as it is needed. One transaction replaces a model's node as a whole.
 */
public record ModelStore(Store store, String lang) {
  public static final Label LABEL = Label.label("HyperModel");

  private static final String DIGEST = "digest";
  private static final String SHARDS = "shards";
  private static final String TRAINED_AT = "trainedAt";
  private static final String INPUTS = "inputs";
  private static final String PARAMETER = "parameter.";

  /** A table that has grown by patches is split anew once a shard has so many entries. */
  private static final int FULL_SHARD = 1000;

  /** When a model was trained, under which settings, and on which {@link InputDigest}. */
  public record Header(String name, ZonedDateTime at, Map<String, Object> settings, long inputs) {}

  record Contents(Settings settings, Map<String, float[]> parameters, Shards table) {}

  public Optional<Header> header(String name) {
    return node(store.tx(), name)
        .map(
            node ->
                new Header(
                    name,
                    (ZonedDateTime) node.getProperty(TRAINED_AT),
                    Values.settings(node),
                    Values.whole(node, INPUTS)));
  }

  /** Deletes the models, and all that is stored with them, and counts the nodes. */
  public long deleteAll() {
    List<Long> ids = new ArrayList<>();
    for (Label label : List.of(LABEL, ReviewQueue.LABEL)) {
      ids.addAll(store.ids(store.tx().findNodes(label, Property.LANG, partition()), any -> true));
    }
    ids.addAll(store.ids(Shards.nodes(store, partition()), any -> true));
    return store.deleteNodes(ids, Shards.BATCH);
  }

  /** The arrays of parameters on a model's node. */
  public static Map<String, float[]> parameters(Node model) {
    Map<String, float[]> parameters = new HashMap<>();
    model
        .getAllProperties()
        .forEach(
            (property, value) -> {
              if (property.startsWith(PARAMETER) && value instanceof float[] numbers) {
                parameters.put(property.substring(PARAMETER.length()), numbers);
              }
            });
    return parameters;
  }

  /** Gives a model that was converted the time of its training. */
  public void setTrainedAt(String name, ZonedDateTime at) {
    store.change(tx -> node(tx, name).ifPresent(node -> node.setProperty(TRAINED_AT, at)));
  }

  /** Reads a model's parameters, and those of its settings that are among the keys. */
  Optional<Contents> read(String name, List<Key<?>> keys) {
    return node(store.tx(), name)
        .map(
            node -> {
              Map<String, float[]> parameters = parameters(node);
              Settings settings = Values.settings(node, keys);
              // This comes last, since it throws if the node was deleted while it was read.
              long[] digests = (long[]) node.getProperty(SHARDS);
              return new Contents(settings, parameters, new Shards(store, owner(name), digests));
            });
  }

  /** Stores a model in place of the one before. What has not changed is not written. */
  void write(
      String name, Settings settings, Map<String, float[]> parameters, Map<String, byte[]> table) {
    ContentHash content = new ContentHash().add(settings.given().toString());
    new TreeMap<>(parameters).forEach((parameter, numbers) -> content.add(parameter).add(numbers));
    Shards.replace(
        store,
        owner(name),
        table,
        shards -> {
          long digest = content.add(Arrays.toString(shards)).finish();
          if (node(store.tx(), name)
              .filter(old -> Values.whole(old, DIGEST) == digest)
              .isPresent()) {
            return;
          }
          store.change(
              tx -> {
                node(tx, name).ifPresent(Node::delete);
                Node node = tx.createNode(LABEL);
                node.setProperty(Property.LANG, partition());
                node.setProperty(Property.NAME, name);
                parameters.forEach(
                    (parameter, numbers) -> node.setProperty(PARAMETER + parameter, numbers));
                Values.putSettings(node, settings.given());
                node.setProperty(SHARDS, shards);
                node.setProperty(DIGEST, digest);
                node.setProperty(TRAINED_AT, ZonedDateTime.now(ZoneOffset.UTC));
              });
        });
  }

  /** Changes some entries of a table that has no parameters, and makes it if there is none. */
  void patch(String name, List<Key<?>> keys, Map<String, byte[]> entries) {
    List<String> ordered = entries.keySet().stream().sorted(Shard.ORDER).toList();
    if (ordered.isEmpty()) {
      return;
    }
    int shards = read(name, keys).map(model -> model.table().digests().length).orElse(1);
    store.writeAll(
        ordered,
        Shards.BATCH * Math.max(1, ordered.size() / shards),
        (tx, part) -> {
          new ModelStore(store.in(tx), lang)
              .patchLocked(
                  name, keys, part.stream().collect(Collectors.toMap(key -> key, entries::get)));
          return part.size();
        });
  }

  /** Records what a model was trained on. Other inputs may give the very same model. */
  void date(String name, long inputs) {
    if (header(name).filter(known -> known.inputs() == inputs).isEmpty()) {
      store.change(tx -> node(tx, name).ifPresent(node -> node.setProperty(INPUTS, inputs)));
    }
  }

  /** Gives a stored model other settings, and leaves its numbers. */
  void replaceSettings(String name, Settings settings) {
    if (header(name).isEmpty()) {
      write(name, settings, Map.of(), Map.of());
    }
    store.change(
        tx ->
            node(tx, name)
                .ifPresent(
                    node -> {
                      Values.replaceSettings(node, settings);
                      // The digest covers the old settings, so a model with those would not be
                      // written.
                      node.removeProperty(DIGEST);
                    }));
  }

  private void patchLocked(String name, List<Key<?>> keys, Map<String, byte[]> entries) {
    Contents model = read(name, keys).orElse(null);
    if (model == null) {
      write(name, Settings.DEFAULTS, Map.of(), entries);
    } else if (model.table().patch(entries) > FULL_SHARD) {
      write(name, model.settings(), Map.of(), model.table().entries());
    }
  }

  private String partition() {
    return store.mapping().partition(lang);
  }

  private String owner(String name) {
    return partition() + "/" + name;
  }

  private Optional<Node> node(Transaction tx, String name) {
    return new Replaceable(LABEL, Map.of(Property.LANG, partition(), Property.NAME, name)).in(tx);
  }
}
