package hyper.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipFile;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.neo4j.driver.AccessMode;
import org.neo4j.driver.Record;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;

/** One jar on each server, which starts on the graph of the first format. MigrationIT opens all. */
@Tag("slow")
@Timeout(300)
@ParameterizedClass
@EnumSource(Neo4j.class)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
record CompatibilityIT(Neo4j neo4j) {
  private static final List<String> IO =
      List.of("FileRead", "FileWrite", "SocketRead", "SocketWrite");

  @TempDir static Path folder;
  private static Server server;
  private static Database database;

  @BeforeParameterizedClassInvocation
  static void start(Neo4j neo4j) throws IOException {

    Path home = folder.resolve(neo4j.name());
    new Fixture(1).restore(home);
    // The Chinese segmenter would take its dictionary from this file, if it were let.
    Files.writeString(home.resolve("library.properties"), "dic=planted.dic\n");
    Files.writeString(home.resolve("planted.dic"), "京\tn\t9\n");
    List<String> options = new ArrayList<>(Server.QUICK);
    options.add(
        IO.stream()
            .map(
                ",+jdk.%1$s#enabled=true,+jdk.%1$s#threshold=0ms,+jdk.%1$s#stackTrace=true"
                    ::formatted)
            .reduce("-XX:StartFlightRecording:name=io,settings=none", String::concat));
    server = new Server(neo4j, List.of(home), options);
    database = server.database();
  }

  @AfterParameterizedClassInvocation
  static void stop() {
    if (server != null) {
      server.close();
    }
  }

  /** See {@link Fixture} for the glosses. */
  @Test
  @Order(1)
  void aGraphOfAnEarlierReleaseKeepsItsDecisionsModelsAndRuns() {
    assertThat(
            database.value("CALL dbms.components() YIELD versions RETURN versions[0]").asString())
        .startsWith(neo4j.version);
    assertThatThrownBy(() -> database.run("CALL hyper.decisions()"))
        .hasMessageContaining("run CALL hyper.init()");
    database.run("CALL hyper.init()");

    String decisions =
        "CALL hyper.decisions() YIELD hyponym, hypernym, label RETURN hyponym + label + hypernym";
    String[] ruled = {"*会社reject犬", "イヌmerge犬", "猫reject家畜", "柴犬acceptペット"};

    assertThat(database.column(decisions)).containsExactlyInAnyOrder((Object[]) ruled);
    assertThat(
            database.column(
                "CALL hyper.score([['秋田犬', '犬'], ['猫', '家畜'], ['動物', '柴犬'], ['狗', '动物']]) YIELD isA RETURN isA"))
        .containsExactly(true, false, false, true);
    assertThat(database.column("CALL hyper.status() YIELD kind, state RETURN kind + ' ' + state"))
        .contains("source loaded", "model current", "text stale", "run done");
    assertThat(database.value("RETURN hyper.isA('秋田犬', '動物')").asBoolean()).isTrue();

    long run =
        database.value("CALL hyper.status({profile: 'tea'}) YIELD run RETURN max(run)").asLong();
    assertThat(database.column("CALL hyper.changes($0) YIELD hyponymId RETURN hyponymId", run))
        .containsExactly("T1");
    assertThat(database.value("CALL hyper.rollback($0) YIELD deleted RETURN deleted", run).asInt())
        .isOne();
    database.run("CALL hyper.extract()");
    assertThat(database.column(decisions)).containsExactlyInAnyOrder((Object[]) ruled);
    database.run("CALL hyper.undo('猫', '家畜')");
    assertThat(database.value("RETURN hyper.isA('猫', '家畜')").asBoolean()).isTrue();
  }

  @Test
  @Order(2)
  void everyCallRunsInEachCypherAndThoseThatReadInAReadTransaction() {
    List<Object> writing =
        database.column("SHOW PROCEDURES YIELD name, mode WHERE mode <> 'READ' RETURN name");
    for (String cypher : neo4j.cyphers) {
      database.clear();
      Sample sample = new Sample(200, 0);
      sample.load(database, "tags.csv");
      sample.createShop(database);
      // The terms of the examples: potato twice, and small animals.
      database.run("CALL hyper.load.terms(['ジャガイモ', '馬鈴薯', '小型動物'], {lang: 'ja'})");
      database.run("CALL hyper.load.products([['K1', '電気ケトル 1L']], {lang: 'ja'})");
      database.run("CALL hyper.extract()");
      List<Record> calls = examples();
      assertThat(calls).hasSizeGreaterThan(40);
      for (Record call : calls) {
        String example = call.get("example").asString();
        if (example.contains("'shop'")) {
          Sample.configureShop(database);
        }
        Object run =
            example.contains("$run")
                ? database.value("CALL hyper.closure() YIELD run RETURN run")
                : 0;
        Object load =
            example.contains("$load")
                ? database.value("CALL hyper.source.begin('other', {lang: 'ja'})")
                : 0;
        AccessMode mode =
            writing.contains(call.get("name").asString()) ? AccessMode.WRITE : AccessMode.READ;
        try (Session session =
            database
                .driver()
                .session(SessionConfig.builder().withDefaultAccessMode(mode).build())) {
          session.run("CYPHER " + cypher + " " + example, Map.of("run", run, "load", load)).list();
        }
      }
    }
    database.clear();
    PluginIT.extractInBothLanguages(database);
  }

  /** Java's flight recorder has watched the server since its start. */
  @Test
  @Order(3)
  void noCallHasTouchedAFileOrASocket() throws IOException {
    Path recording = folder.resolve(neo4j.name() + ".jfr");
    server.jcmd("JFR.dump name=io filename=" + recording);
    List<RecordedEvent> ofCalls =
        RecordingFile.readAllEvents(recording).stream()
            .filter(event -> event.getStackTrace() != null)
            .filter(
                event ->
                    event.getStackTrace().getFrames().stream()
                        .map(frame -> frame.getMethod().getType().getName())
                        .anyMatch(
                            type -> type.startsWith("hyper.") && !type.startsWith("hyper.server.")))
            .toList();

    // What is left is Java loading classes and resources, and Neo4j at its own store.
    assertThat(ofCalls)
        .isNotEmpty()
        .allMatch(event -> event.getEventType().getName().startsWith("jdk.File"));
    assertThat(ofCalls.stream().map(event -> event.getString("path")).distinct())
        .allMatch(
            path ->
                path == null
                    || path.matches(
                        ".*(\\.jar|/lib/[\\w.]+|/data/(databases|transactions)/.*|/logs/\\w+\\.log)"));
  }

  @Test
  void aNewerFormatIsRefusedUntouched() throws IOException {
    List<Record> calls = examples();
    Path file = Files.writeString(folder.resolve("terms.txt"), "犬\n");
    database.run("MATCH (r:HyperRoot) SET r.format = r.format + 1");
    String all = "MATCH (n) RETURN [n {.*}, [(n)-[r]->() | r {.*}]]";
    String before = database.run(all).toString();
    try {
      for (Record call : calls) {
        String example = call.get("example").asString();
        if (example.startsWith("CALL")) {
          assertThatThrownBy(() -> database.run(example.replaceAll("\\$\\w+", "1")))
              .hasMessageContaining("install a newer Hyper");
        }
      }
      assertThat(database.hyper("load", "terms", "--lang", "ja", file.toString()).printed())
          .contains("install a newer Hyper");
      assertThat(database.run(all)).hasToString(before);
    } finally {
      database.run("MATCH (r:HyperRoot) SET r.format = r.format - 1");
    }
  }

  @Test
  void theCommandWorksAndNoPasswordReachesALogOrAMessage() throws IOException {
    Path file = Files.writeString(folder.resolve("text.txt"), "柴犬は犬の一種である。\n");
    String wrong = "not-" + database.password();
    Database stranger = new Database(database.uri(), wrong, database.driver());
    String inUri = database.uri().replace("//", "//neo4j:" + wrong + "@");

    List<Database.Outcome> outcomes =
        List.of(
            database.hyper("build", "--lang", "ja", "--no-vectors", file.toString()),
            database.hyper("query", "CALL hyper.status()"),
            database.hyper("extract", "--set", "minScor=1"),
            database.hyper("extract", "--uri", inUri),
            stranger.hyper("extract"));

    assertThat(outcomes).map(Database.Outcome::status).containsExactly(0, 0, 1, 1, 1);
    assertThat(outcomes + server.logs()).contains("Started.").doesNotContain(database.password());
  }

  /** Community Edition cannot store one, so only an argument is tried. */
  @Test
  void nativeVectorsAreRead() {
    assumeTrue(neo4j.cyphers.contains("25"));

    assertThat(
            database
                .value(
                    "CYPHER 25 CALL hyper.load.vectors([['狗', vector([1, 2], 2, INTEGER8)]], {lang: 'zh'}) YIELD rows MATCH (t:Term {key: '狗'}) RETURN t.embedding")
                .asList())
        .containsExactly(1.0, 2.0);
  }

  @Test
  void aTermStaysTextInAMessage() {
    assertThatThrownBy(() -> database.run("CALL hyper.hypernyms('100%s 50% off')"))
        .hasMessageContaining("There is no term '100%s 50% off'");
  }

  @Test
  void theServerHasNoClassInThePluginsPackage() throws IOException {
    for (String jar : neo4j.classPath().split(File.pathSeparator)) {
      try (ZipFile entries = new ZipFile(jar)) {
        assertThat(entries.stream()).noneMatch(entry -> entry.getName().startsWith("hyper/"));
      }
    }
  }

  /** Loading comes last, since the example's vector is shorter than those of the sample. */
  private static List<Record> examples() {
    return database.run(
        "CALL hyper.help() YIELD name, example RETURN name, example"
            + " ORDER BY name STARTS WITH 'hyper.load' OR name STARTS WITH 'hyper.source', name");
  }
}
