package hyper.server;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hyper.loaders.database.EmbeddedDatabase;
import hyper.loaders.database.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.neo4j.graphdb.Entity;
import org.neo4j.graphdb.GraphDatabaseService;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;
import org.neo4j.graphdb.Transaction;

/**
 * A small graph as the release that brought its format left it: a line of JSON for each node and
 * relationship, so that it depends on no store version. Bolt would widen floats, so the file is
 * written and restored with an embedded database, and names the Java type of each value.
 */
record Fixture(long format) {
  private static final ObjectMapper JSON = new ObjectMapper();

  private static final List<Class<?>> TYPES =
      List.of(
          String.class,
          Boolean.class,
          Integer.class,
          Long.class,
          Float.class,
          Double.class,
          String[].class,
          byte[].class,
          int[].class,
          long[].class,
          float[].class,
          double[].class);

  /**
   * Glosses: 柴犬 Shiba, 秋田犬 Akita, 犬, イヌ and 狗 dog, 猫 cat, 動物 animal, 生物 organism, 家畜 livestock, ペット
   * pet, 犬会社 dog firm, 宇治緑茶 Uji green tea, 緑茶 green tea.
   */
  private static final String HISTORY =
      """
      CALL hyper.init();
      CALL hyper.source.begin('text', {lang: 'ja'}) YIELD load
      CALL hyper.load.evidence([['柴犬', '犬', 'definition', 9, ['柴犬は犬である。'], ['柴犬']],
        ['秋田犬', 'イヌ', 'definition', 9], ['犬', '動物', 'definition', 9], ['猫', '動物', 'definition', 9],
        ['猫', '家畜', 'definition', 9]], {load: load}) YIELD rows AS a
      CALL hyper.load.categories([['柴犬', 'ペット'], ['犬会社', '犬']], {load: load}) YIELD rows AS b
      CALL hyper.load.taxonomy([['動物', '生物']], {load: load}) YIELD rows AS c
      CALL hyper.load.vectors([['犬', [1, 0.2]], ['猫', [0.9, 0.3]]], {load: load}) YIELD rows AS d
      CALL hyper.load.linkLabels([['シバ', '柴犬', 3]], {load: load}) YIELD rows AS e
      CALL hyper.load.coHyponyms([['犬', '猫', 2]], {load: load}) YIELD rows AS f
      CALL hyper.load.stopWords(['その他'], {load: load}) YIELD rows AS g
      CALL hyper.source.commit(load) YIELD source RETURN source;
      CALL hyper.load.evidence([['狗', '动物', 'definition', 9]], {lang: 'zh'});
      CALL hyper.similarity({lang: 'ja'});
      CALL hyper.reject('*会社', '犬', {by: 'curator'});
      CALL hyper.merge('イヌ', '犬', {by: 'curator'});
      CALL hyper.extract();
      CALL hyper.reject('猫', '家畜', {by: 'curator'});
      CALL hyper.accept('柴犬', 'ペット', {by: 'curator'});
      CREATE (:Product {sku: 'T1', name: '宇治緑茶', text: '宇治緑茶は、京都の緑茶である。'})
        -[:TAGGED]->(:Tag {name: '緑茶'});
      CALL hyper.configure('tea', {lang: 'ja', termLabel: 'Product', categoryLabel: 'Tag',
        idProperty: 'sku', textProperty: 'text', categoryType: 'TAGGED', minScore: 0.5});
      CALL hyper.mine({profile: 'tea'});
      CALL hyper.extract({profile: 'tea'})""";

  Path file() {
    return Path.of("src", "test", "formats", format + ".jsonl");
  }

  /** Builds the graph in an empty home with today's code, and writes the file. */
  void record(Path home) throws IOException {
    List<String> lines = new ArrayList<>();
    try (EmbeddedDatabase database = EmbeddedDatabase.open(new Home(home))) {
      Stream.of(HISTORY.split(";")).forEach(query -> database.query(query, Map.of()));
      try (Transaction tx = database.graph().beginTx()) {
        Map<Node, Integer> numbers = new HashMap<>();
        for (Node node : tx.getAllNodes()) {
          numbers.put(node, numbers.size());
          ObjectNode line = JSON.createObjectNode().put("node", numbers.get(node));
          var labels = line.putArray("labels");
          node.getLabels().forEach(label -> labels.add(label.name()));
          lines.add(withProperties(line, node));
        }
        for (Relationship link : tx.getAllRelationships()) {
          ObjectNode line = JSON.createObjectNode().put("from", numbers.get(link.getStartNode()));
          line.put("type", link.getType().name()).put("to", numbers.get(link.getEndNode()));
          lines.add(withProperties(line, link));
        }
      }
    }
    Files.createDirectories(file().getParent());
    Files.write(file(), lines);
  }

  /** Makes a database of the file in an empty home. No code of the plugin runs. */
  void restore(Path home) throws IOException {
    try (EmbeddedDatabase database = EmbeddedDatabase.open(new Home(home))) {
      restore(database.graph());
    }
  }

  void restore(GraphDatabaseService graph) throws IOException {
    try (Transaction tx = graph.beginTx()) {
      List<Node> nodes = new ArrayList<>();
      for (String text : Files.readAllLines(file())) {
        JsonNode line = JSON.readTree(text);
        Entity entity;
        if (line.has("node")) {
          Node node = tx.createNode();
          line.get("labels").forEach(label -> node.addLabel(Label.label(label.asText())));
          nodes.add(node);
          entity = node;
        } else {
          entity =
              nodes
                  .get(line.get("from").asInt())
                  .createRelationshipTo(
                      nodes.get(line.get("to").asInt()),
                      RelationshipType.withName(line.get("type").asText()));
        }
        line.get("properties")
            .properties()
            .forEach(entry -> entity.setProperty(entry.getKey(), value(entry.getValue())));
      }
      tx.commit();
    }
  }

  private static String withProperties(ObjectNode line, Entity entity) {
    ObjectNode properties = line.putObject("properties");
    new TreeMap<>(entity.getAllProperties())
        .forEach(
            (key, value) ->
                properties
                    .putArray(key)
                    .add(value.getClass().getSimpleName())
                    .addPOJO(value instanceof ZonedDateTime ? value.toString() : value));
    return line.toString();
  }

  private static Object value(JsonNode typed) {
    String name = typed.get(0).asText();
    return name.equals(ZonedDateTime.class.getSimpleName())
        ? ZonedDateTime.parse(typed.get(1).asText())
        : JSON.convertValue(
            typed.get(1),
            TYPES.stream()
                .filter(type -> type.getSimpleName().equals(name))
                .findFirst()
                .orElseThrow());
  }
}
