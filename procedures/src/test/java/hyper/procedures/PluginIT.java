package hyper.procedures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.neo4j.driver.QueryConfig;
import org.neo4j.driver.Record;
import org.neo4j.driver.RoutingControl;
import org.neo4j.driver.exceptions.ClientException;

/** The plugin jar in a real server. */
class PluginIT {
  @TempDir Path home;

  @Test
  void everythingBundledIsRelocated() throws Exception {
    try (ZipFile jar = new ZipFile(Server.PLUGIN.toFile())) {
      assertThat(jar.stream().filter(entry -> !entry.isDirectory()).map(ZipEntry::getName))
          .filteredOn(name -> !name.startsWith("hyper/"))
          .allMatch(name -> name.matches("(META-INF/)?[A-Z]+\\.(MF|md|txt)"));
    }
  }

  /** Glosses: 京都 Kyoto, 北京 Beijing, 都市 and 城市 city, 犬 and 狗 dog, 動物 and 动物 animal. */
  @Test
  void aStockServerExtractsInBothLanguagesOverBolt() throws Exception {
    try (Server server = new Server(home)) {
      assertThatThrownBy(() -> server.run("CALL hyper.extract()"))
          .isInstanceOf(ClientException.class)
          .hasMessageStartingWith("The graph has no terms");
      server.run("CALL hyper.init()");
      server.run(
          "CALL hyper.load.evidence([['京都', '都市', 'definition', 9], ['犬', '動物', 'definition', 9]],"
              + " {lang: 'ja'})");
      server.run(
          "CALL hyper.load.evidence([['北京', '城市', 'definition', 9], ['狗', '動物', 'definition', 9]],"
              + " {lang: 'zh'})");

      assertThat(server.run("CALL hyper.extract()")).hasSize(2);

      // Only the segmenters' dictionaries know that these cities are proper nouns.
      assertThat(server.run("MATCH (a)-[r:ISA]->(b) RETURN a.key + ' ' + b.key + ' ' + r.kind"))
          .map(row -> row.get(0).asString())
          .contains("京都 都市 instance", "犬 動物 subclass", "北京 城市 instance", "狗 动物 subclass");
      List<Record> suggested =
          server
              .driver()
              .executableQuery("CALL hyper.suggest(['狗'])")
              .withConfig(QueryConfig.builder().withRouting(RoutingControl.READ).build())
              .execute()
              .records();
      assertThat(suggested.get(0).get("hypernym").asString()).isEqualTo("動物");
      assertThat(server.run("RETURN hyper.version()").get(0).get(0).asString())
          .matches("\\d+\\.\\d+.*");
    }
  }

  /** 人物 is "person", and 人間 "human". */
  @Test
  @Tag("slow")
  void twoHundredThousandResultsFitASmallTransactionLimitAndTheModelOutlivesACrash()
      throws Exception {
    try (Server server = new Server(home, "db.memory.transaction.max=32m")) {
      server.run("CALL hyper.init()");
      String load =
          """
          UNWIND range(0, 39) AS part CALL (part) {
            CALL hyper.load.%s([i IN range(1, 5000) | ['t' + (part * 5000 + i), '人物']], {lang: 'ja'})
            YIELD created RETURN created
          } IN TRANSACTIONS OF 1 ROW RETURN sum(created)
          """;
      assertThat(server.run(load.formatted("taxonomy")).get(0).get(0).asInt()).isEqualTo(200_000);
      assertThat(server.run(load.formatted("taxonomy")).get(0).get(0).asInt()).isZero();
      server.run("CALL hyper.load.evidence([['人物', '人間', 'definition', 99]], {lang: 'ja'})");

      Record summary = server.run("CALL hyper.extract({method: 'propagation'})").get(0);
      server.crashAndRestart();

      assertThat(summary.get("created").asInt()).isEqualTo(200_001);
      assertThat(server.run("CALL hyper.suggest(['人物'])")).hasSize(1);
    }
  }
}
