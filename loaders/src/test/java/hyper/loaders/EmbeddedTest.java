package hyper.loaders;

import static hyper.loaders.Outcome.local;
import static org.assertj.core.api.Assertions.assertThat;

import hyper.loaders.database.Database;
import hyper.loaders.database.EmbeddedDatabase;
import hyper.loaders.database.Home;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddedTest {
  private static final String VALUES =
      """
      CREATE path = (a:A {name: $name, v: [1, 2]})-[r:R {w: 0.5}]->(:B)
      RETURN path, {k: [null, r.w]} AS map, date('2020-01-02') AS day, $n + 1 AS n""";

  @TempDir Path folder;

  @Test
  void theDemoLeavesAGraphThatOtherCommandsRead() {
    Path db = folder.resolve("デモ");
    // Mammal and dog; tea and green tea.
    assertThat(local("demo", "--db", db).done()).contains("哺乳類", "犬", "茶", "绿茶");
    // A painter is an occupation, and Monet is none.
    assertThat(local("tree", "--db", db, "occupation").done())
        .contains("painter")
        .doesNotContain("Monet");

    try (Database database = EmbeddedDatabase.open(new Home(db))) {
      assertThat(local("tree", "--db", db).fault(1)).contains("in use");
      // Whales are said to be no fish.
      String classes = "MATCH (:Term {name: 'クジラ'})-[:ISA]->(c) RETURN collect(c.name) AS names";
      assertThat(database.query(classes, Map.of()).first().list("names").toString())
          .contains("哺乳類")
          .doesNotContain("魚類");
      String settings =
          """
          SHOW SETTINGS YIELD name, value
          WHERE name IN ['server.bolt.enabled', 'dbms.usage_report.enabled']
          RETURN collect(value) AS values""";
      assertThat(database.query(settings, Map.of()).first().list("values"))
          .hasToString("[false, false]");
    }
  }

  @Test
  void givesTheSameValuesAsAServer() {
    String expected =
        """
        [
        {"path":[{"labels":["A"],"properties":{"name":"𠮷","v":[1,2]}},\
        {"properties":{"w":0.5},"type":"R"},{"labels":["B"],"properties":{}}],\
        "map":{"k":[null,0.5]},"day":"2020-01-02","n":3}
        ]
        """;
    assertThat(
            local(
                    "query",
                    "--db",
                    folder,
                    "--format=json",
                    "--param=name=𠮷",
                    "--param=n=2",
                    VALUES)
                .done())
        .isEqualTo(expected);
    assertThat(
            Server.hyper("query", "--format=json", "--param=name=𠮷", "--param=n=2", VALUES).done())
        .isEqualTo(expected);
  }
}
