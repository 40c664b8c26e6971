package hyper.server;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.loaders.Hyper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Each round replaces one edition of some files with the other and builds again. Every step is
 * killed after a random one of its transactions, and run again, until twenty kills have hit.
 */
@Tag("slow")
@Timeout(900)
class KillIT {
  private static final int MAX_ROUNDS = 12;
  private static final int TERMS = 1000;
  private static final String WRITES = "MATCH (r:HyperRoot) RETURN r.writes";

  private static final List<String> QUICK_START =
      List.of(
          "-Xms1g",
          "-Xmx1g",
          "-XX:+UseSerialGC",
          "-XX:+UnlockDiagnosticVMOptions",
          "-XX:-BytecodeVerificationRemote");

  /** What no run may lose. */
  private static final String GIVEN =
      """
      MATCH (a)-[r:ISA|NOT_ISA|MERGED_INTO|TOPIC_RULE|SOLD_BY]->(b)
      WHERE NOT coalesce(r.origin, '') IN ['extracted', 'closure', 'backbone']
      RETURN [elementId(r), a.name, type(r), b.name, r.origin, r.by, r.at, r.score] AS row ORDER BY row""";

  /**
   * All but Hyper's records of loads and runs. Which end of a symmetric link is first means
   * nothing.
   */
  private static final String GRAPH =
      """
      MATCH (a:Term) RETURN [a.key, a.name, a:Category, a.embedding] AS row
      UNION ALL MATCH (a:Term)-[r]-(b) WHERE NOT r:SIMILAR|CO_HYPONYM AND a = startNode(r)
        OR r:SIMILAR|CO_HYPONYM AND a.key < b.key
      RETURN [a.key, type(r), b.key, r {.*, hyperLoad: null}] AS row
      UNION ALL MATCH (m:HyperModel) RETURN [m.name, m.digest] AS row""";

  @TempDir Path folder;
  private final Random random = new Random(Long.getLong("hyper.seed", 1));
  private Server server;

  private enum Victim {
    LOADER,
    SERVER
  }

  /** The commands of a round, in order. */
  private enum Step {
    VECTORS("load", "vectors", "--lang", "ja", "terms.vec"),
    TEXT("load", "text", "--lang", "ja", "pages.jsonl"),
    LINKING("query", "CALL hyper.similarity({topK: 4})"),
    PROPAGATION("extract", "--method", "propagation", "--force", "--set=minScoreChange=0"),
    FUSION("extract", "--force", "--set=minScoreChange=0");

    private final List<String> arguments;

    Step(String... arguments) {
      this.arguments = List.of(arguments);
    }
  }

  private record Kill(Victim victim, Step step) {}

  /** What a round that nothing disturbed left, and how many transactions each step took. */
  private record Reference(Map<Object, Long> graph, List<Long> writes) {}

  @Test
  void aRerunGivesTheUninterruptedResultAndNothingGivenIsLost() throws Exception {
    try (Server started = new Server(Neo4j.OLDEST, List.of(folder.resolve("home")), QUICK_START)) {
      server = started;
      undisturbed(1);
      giveSeedsAndDecisions();
      List<Object> given = server.database().column(GIVEN);
      List<Reference> references = List.of(undisturbed(0), undisturbed(1));
      assertThat(given).hasSizeGreaterThan(6);
      assertThat(references.get(0).graph).isNotEqualTo(references.get(1).graph);

      List<Kill> kills = kills();
      assertThat(kills).hasSize(20);
      for (int round = 0; !kills.isEmpty(); round++) {
        assertThat(round)
            .as("rounds, with those for kills that came too late")
            .isLessThan(MAX_ROUNDS);
        Reference reference = references.get(round % 2);
        writeFiles(round % 2);
        for (Step step : Step.values()) {
          Kill kill = kills.stream().filter(next -> next.step == step).findFirst().orElse(null);
          if (kill != null && interrupt(kill, reference.writes.get(step.ordinal()))) {
            kills.remove(kill);
          }
          assertThat(server.database().column(GIVEN)).as("after " + kill).isEqualTo(given);
          run(step);
        }
        assertThat(server.database().column(GIVEN)).isEqualTo(given);
        assertThat(difference(graph(), reference.graph)).as("round " + round).isEmpty();
      }
    }
  }

  /** Four of each step. A restart is slow, so the server has eight in all. */
  private List<Kill> kills() {
    List<Kill> kills = new ArrayList<>();
    for (Step step : Step.values()) {
      int ofServer = step == Step.VECTORS || step == Step.LINKING ? 1 : 2;
      kills.addAll(Collections.nCopies(ofServer, new Kill(Victim.SERVER, step)));
      kills.addAll(Collections.nCopies(4 - ofServer, new Kill(Victim.LOADER, step)));
    }
    Collections.shuffle(kills, random);
    return kills;
  }

  /** Kills during a step of so many transactions, and says whether that was before the last. */
  private boolean interrupt(Kill kill, long writes) throws Exception {
    Database database = server.database();
    long before = database.value(WRITES).asLong();
    // The last few are small, and are over before a kill arrives.
    long point = before + 1 + random.nextLong(writes * 2 / 3);
    Process loader = kill.victim == Victim.LOADER ? launch(kill.step) : null;
    CompletableFuture<?> work =
        loader != null
            ? loader.onExit()
            : Database.start(() -> database.hyper(arguments(kill.step)));
    Database.await(() -> work.isDone() || database.value(WRITES).asLong() >= point);
    Thread.sleep(random.nextInt(10));
    if (loader != null) {
      loader.destroyForcibly();
      work.join();
      Database.await(() -> database.run("SHOW TRANSACTIONS").size() == 1);
    } else {
      server.kill();
      work.join();
      server.restart();
    }
    long done = server.database().value(WRITES).asLong() - before;
    System.out.printf("%s after %d of %d transactions%n", kill, done, writes);
    assertThat(done).as("transactions before " + kill).isPositive();
    return done < writes;
  }

  private Process launch(Step step) throws IOException {
    List<String> command = new ArrayList<>(List.of(Neo4j.OLDEST.tool("java")));
    command.addAll(QUICK_START);
    command.add("-XX:TieredStopAtLevel=1");
    command.add("-Djava.io.tmpdir=" + folder);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Hyper.class.getName()));
    command.addAll(List.of(arguments(step)));
    ProcessBuilder loader = new ProcessBuilder(command).redirectErrorStream(true);
    loader.environment().putAll(server.database().environment());
    return loader.redirectOutput(folder.resolve("loader.log").toFile()).start();
  }

  private Reference undisturbed(int edition) throws IOException {
    writeFiles(edition);
    server.database().run("CALL hyper.init()");
    List<Long> writes = new ArrayList<>();
    for (Step step : Step.values()) {
      long before = server.database().value(WRITES).asLong(0);
      run(step);
      writes.add(server.database().value(WRITES).asLong() - before);
    }
    return new Reference(graph(), writes);
  }

  private void run(Step step) {
    Database.Outcome outcome = server.database().hyper(arguments(step));
    assertThat(outcome.status()).as(outcome.printed()).isZero();
  }

  private String[] arguments(Step step) {
    return step.arguments.stream()
        .map(word -> word.matches("\\w+\\.\\w+") ? folder.resolve(word).toString() : word)
        .toArray(String[]::new);
  }

  private void writeFiles(int edition) throws IOException {
    Sample sample = new Sample(TERMS, edition);
    Files.write(
        folder.resolve("pages.jsonl"),
        sample.each(
            i ->
                "{\"title\": \"%s\", \"text\": \"%s\", \"categories\": [\"%s\"]}"
                    .formatted(Sample.term(i), sample.text(i), sample.hypernym(i))));
    Files.write(
        folder.resolve("terms.vec"),
        sample.each(
            i ->
                Sample.term(i)
                    + sample.vector(i).toString().replaceAll("[\\[\\],] ?", " ").stripTrailing()));
  }

  /** They lie on terms that change from one edition to the next. 産物 is "product". */
  private void giveSeedsAndDecisions() {
    Database database = server.database();
    Sample sample = new Sample(TERMS, 1);
    database.run(
        "CALL hyper.load.taxonomy([noun IN $0 | [noun, '産物']], {lang: 'ja'})", Sample.NOUNS);
    database.run("CALL hyper.accept($0, $1)", Sample.term(3), sample.hypernym(3));
    database.run("CALL hyper.reject($0, $1)", Sample.term(6), sample.hypernym(6));
    database.run("CALL hyper.reject('*ノ', $0)", sample.hypernym(9));
    database.run("CALL hyper.merge($0, $1)", Sample.term(12), Sample.term(13));
    database.run(
        """
        MATCH (t:Term {lang: 'ja', key: $0}), (c:Term {lang: 'ja', key: '道具'})
        CREATE (t)-[:ISA {by: 'hand'}]->(c), (t)-[:SOLD_BY]->(:Shop {name: 'shop'})""",
        Sample.term(15));
  }

  /** Each row with how often it occurs. */
  private Map<Object, Long> graph() {
    return server.database().column(GRAPH).stream()
        .collect(Collectors.groupingBy(row -> row, Collectors.counting()));
  }

  /** A few of the rows that only one has, since thousands would drown a failure's message. */
  private static List<String> difference(Map<Object, Long> found, Map<Object, Long> wanted) {
    List<String> rows = new ArrayList<>();
    found.entrySet().stream()
        .filter(row -> !wanted.entrySet().contains(row))
        .limit(5)
        .forEach(row -> rows.add("extra " + row));
    wanted.entrySet().stream()
        .filter(row -> !found.entrySet().contains(row))
        .limit(5)
        .forEach(row -> rows.add("missing " + row));
    return rows;
  }
}
