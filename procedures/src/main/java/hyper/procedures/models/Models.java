package hyper.procedures.models;

import hyper.core.scoring.Model;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.procedures.graph.Ids;
import hyper.procedures.graph.Schema;
import hyper.procedures.graph.Store;
import hyper.procedures.graph.Values;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.StringSearchMode;
import org.neo4j.graphdb.Transaction;

/** One language's stored models, by name. One transaction replaces a model's node as a whole. */
public record Models(Store store, String lang) {
  private static final Label LABEL = Label.label("HyperModel");
  private static final String LANG = "lang";
  private static final String NAME = "name";
  private static final String DIGEST = "digest";
  private static final String SHARDS = "shards";
  private static final String TRAINED_AT = "trainedAt";
  private static final String INPUTS = "inputs";
  private static final String PARAMETER = "parameter.";

  /** A model with the settings that it was trained under. */
  public record Stored(Model model, Settings settings) {}

  /** When a model was trained, under which settings, and on which {@link Inputs}. */
  public record Training(
      String name, ZonedDateTime at, Map<String, Object> settings, long inputs) {}

  public boolean has(String name) {
    return node(store.tx(), name).isPresent();
  }

  /** Reads a model's parameters and those of its settings that are among the keys. */
  public Optional<Stored> read(String name, List<Key<?>> keys) {
    return node(store.tx(), name).map(node -> read(name, node, keys));
  }

  /** Stores a model fresh from training, and those of its settings that are among the keys. */
  public void write(String name, Model model, Settings settings, List<Key<?>> keys) {
    Map<String, Object> properties = new TreeMap<>(Map.of(LANG, partition(), NAME, name));
    Map<String, Object> given = new TreeMap<>();
    Digest digest = new Digest();
    for (Key<?> key : keys) {
      if (settings.isGiven(key)) {
        Object value = settings.get(key);
        digest.add(key.name() + "=" + value);
        given.put(key.name(), value);
      }
    }
    new TreeMap<>(model.parameters())
        .forEach(
            (parameter, numbers) -> {
              digest.add(parameter).add(numbers);
              properties.put(PARAMETER + parameter, numbers);
            });
    shards(name)
        .replace(
            ((Model.Table) model.statistics()).byKey(),
            shards -> {
              properties.put(SHARDS, shards);
              switchTo(name, properties, given, digest.add(Arrays.toString(shards)).finish());
            });
  }

  public Optional<Training> training(String name) {
    return node(store.tx(), name)
        .map(
            node ->
                new Training(
                    name,
                    (ZonedDateTime) node.getProperty(TRAINED_AT),
                    Values.settings(node),
                    Values.whole(node, INPUTS)));
  }

  /** The nodes of the models, and of all that is stored with them. */
  public List<Long> nodes() {
    List<Long> ids = new ArrayList<>();
    for (Label label : List.of(LABEL, ReviewQueue.LABEL, Amendments.LABEL)) {
      store.scan(store.tx().findNodes(label, LANG, partition()), node -> ids.add(Ids.of(node)));
    }
    store.scan(
        store
            .tx()
            .findNodes(Schema.SHARD, Schema.SHARD_ID, partition() + "/", StringSearchMode.PREFIX),
        node -> ids.add(Ids.of(node)));
    return ids;
  }

  /** Records what a model was trained on. Other inputs may give the very same model. */
  void date(String name, long inputs) {
    if (training(name).filter(known -> known.inputs() == inputs).isEmpty()) {
      store.write(
          tx -> {
            node(tx, name).ifPresent(node -> node.setProperty(INPUTS, inputs));
            return inputs;
          });
    }
  }

  /** Gives a stored model other settings, and leaves its numbers. */
  void replaceSettings(String name, Settings settings) {
    store.write(
        tx -> {
          Optional<Node> stored = node(tx, name);
          stored.ifPresent(
              node -> {
                Values.replaceSettings(node, settings);
                // The digest covers the old settings, so a model with those would not be written.
                node.removeProperty(DIGEST);
              });
          return stored;
        });
  }

  private String partition() {
    return store.mapping().partition(lang);
  }

  private void switchTo(
      String name, Map<String, Object> properties, Map<String, Object> settings, long digest) {
    if (node(store.tx(), name).filter(old -> Values.whole(old, DIGEST) == digest).isPresent()) {
      return;
    }
    store.write(
        tx -> {
          Optional<Node> old = node(tx, name);
          Node node = tx.createNode(LABEL);
          properties.forEach(node::setProperty);
          Values.putSettings(node, settings);
          node.setProperty(DIGEST, digest);
          node.setProperty(TRAINED_AT, ZonedDateTime.now(ZoneOffset.UTC));
          old.ifPresent(Node::delete);
          return node;
        });
  }

  private Stored read(String name, Node node, List<Key<?>> keys) {
    Map<String, Object> properties = node.getAllProperties();
    Map<String, float[]> parameters = new HashMap<>();
    properties.forEach(
        (property, value) -> {
          if (property.startsWith(PARAMETER) && value instanceof float[] numbers) {
            parameters.put(property.substring(PARAMETER.length()), numbers);
          }
        });
    if (!(properties.get(SHARDS) instanceof long[] digests)) {
      throw shards(name).replaced();
    }
    return new Stored(
        new Model(parameters, shards(name).read(digests)), Values.settings(node, keys));
  }

  private Shards shards(String name) {
    return new Shards(store, partition() + "/" + name);
  }

  private Optional<Node> node(Transaction tx, String name) {
    return new Replaceable(LABEL, Map.of(LANG, partition(), NAME, name)).in(tx);
  }
}
