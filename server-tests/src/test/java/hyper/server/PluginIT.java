package hyper.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.neo4j.driver.exceptions.ClientException;

/** The plugin jar in a real server. */
class PluginIT {
  /** So no class of a server, of APOC or of any other plugin can have the name of one of these. */
  @Test
  void everythingBundledIsRelocated() throws Exception {
    try (ZipFile jar = new ZipFile(Server.PLUGIN.toFile())) {
      assertThat(jar.stream().filter(entry -> !entry.isDirectory()).map(ZipEntry::getName))
          .filteredOn(name -> !name.startsWith("hyper/"))
          .allMatch(name -> name.matches("(META-INF/)?[A-Z-]+\\.(MF|md|txt)"));
    }
  }

  @Test
  void aStockServerExtractsInBothLanguagesOverBolt(@TempDir Path home) throws Exception {
    try (Server server = new Server(Neo4j.OLDEST, home)) {
      assertThatThrownBy(() -> server.database().run("CALL hyper.extract()"))
          .isInstanceOf(ClientException.class)
          .hasMessageStartingWith("The graph has no terms");
      server.database().run("CALL hyper.init()");

      extractInBothLanguages(server.database());

      assertThat(server.database().value("RETURN hyper.version()").asString())
          .matches("\\d+\\.\\d+.*");
    }
  }

  /** Glosses: 京都 Kyoto, 北京 Beijing, 都市 and 城市 city, 犬 and 狗 dog, 犬科动物 canid, 動物 and 动物 animal. */
  static void extractInBothLanguages(Database database) {
    database.run(
        "CALL hyper.load.evidence([['京都', '都市', 'definition', 9], ['犬', '動物', 'definition', 9]],"
            + " {lang: 'ja'})");
    database.run(
        "CALL hyper.load.evidence([['北京', '城市', 'definition', 9], ['狗', '動物', 'definition', 9]],"
            + " {lang: 'zh'})");

    assertThat(database.run("CALL hyper.extract()")).hasSize(2);

    // Only the segmenters' dictionaries know that these cities are proper nouns.
    assertThat(database.column("MATCH (a)-[r:ISA]->(b) RETURN a.key + ' ' + b.key + ' ' + r.kind"))
        .contains("京都 都市 instance", "犬 動物 subclass", "北京 城市 instance", "狗 动物 subclass");
    assertThat(database.column("CALL hyper.suggest(['狗']) YIELD hypernym RETURN hypernym"))
        .startsWith("犬科动物", "動物");
  }
}
