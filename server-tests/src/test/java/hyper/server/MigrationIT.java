package hyper.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hyper.loaders.database.EmbeddedDatabase;
import hyper.loaders.database.Home;
import hyper.procedures.migration.Migration;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Root;
import hyper.procedures.store.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.neo4j.graphdb.Transaction;

/** Graphs of every format, in an embedded database. See {@link Fixture} for the glosses. */
@Tag("slow")
@Timeout(300)
class MigrationIT {
  /** Two spellings of "printer" that format 1 kept apart, each with a decision. 機械 is "machine". */
  private static final String PRINTERS =
      """
      MATCH (dog:Term {key: '犬'}), (pet:Term {key: 'ペット'})
      CREATE (b:Term {lang: 'ja', key: 'プリンター', name: 'プリンター', note: 'mine'}),
        (a:Term {lang: 'ja', key: 'プリンタ', name: 'プリンタ'}),
        (c:Term {lang: 'ja', key: '機械', name: '機械'}),
        (a)-[:ISA {origin: 'curator', score: 1.0, depth: 1}]->(c),
        (b)-[:NOT_ISA {origin: 'curator'}]->(dog), (b)-[:IN_CATEGORY]->(pet),
        (b)-[:MERGED_INTO {origin: 'curator'}]->(a)""";

  private static final String EDGES =
      "MATCH (a)-[r:ISA]->(b) WHERE NOT a.name STARTS WITH 'プリンタ' RETURN [a.name, b.name, r.score, r.origin, r.kind] AS row ORDER BY row";

  private static final String WHOLE =
      """
      MATCH (n) WHERE NOT n:HyperRoot
      RETURN [labels(n), n.key, n.name, n.lang, n.digest, n.id,
        [(n)-[r]->(m) | [type(r), m.name, r.score, r.hyperSpace, size(keys(r))]]] AS row""";

  @TempDir static Path folder;
  private static EmbeddedDatabase database;

  @BeforeAll
  static void open() throws IOException {
    Fixture current = new Fixture(Root.FORMAT);
    if (Boolean.getBoolean("hyper.recordFormat") && !Files.exists(current.file())) {
      current.record(folder.resolve("recorded"));
    }
    database = EmbeddedDatabase.open(new Home(folder.resolve("home")));
    column("CALL hyper.init()");
  }

  @AfterAll
  static void close() {
    database.close();
  }

  static LongStream formats() {
    return LongStream.rangeClosed(1, Root.FORMAT);
  }

  private static List<Object> column(String query) {
    return database
        .graph()
        .executeTransactionally(
            query,
            Map.of(),
            rows -> rows.stream().map(row -> row.values().iterator().next()).toList());
  }

  private static void restore(long format) throws IOException {
    column("MATCH (n) DETACH DELETE n");
    new Fixture(format).restore(database.graph());
  }

  @ParameterizedTest
  @MethodSource("formats")
  void everyFormatOpensWithItsEdgesDecisionsModelsAndRuns(long format) throws IOException {
    restore(format);
    List<Object> edges = column(EDGES);

    column("CALL hyper.init()");

    assertThat(column(EDGES)).isEqualTo(edges);
    assertThat(column("CALL hyper.decisions() YIELD label RETURN label"))
        .containsExactlyInAnyOrder("reject", "reject", "merge", "accept");
    assertThat(
            column(
                "CALL hyper.status() YIELD kind, state WHERE kind IN ['model', 'run'] RETURN state"))
        .containsOnly("stale", "current", "done");
    assertThat(
            column("CALL hyper.suggest('宇治緑茶', {profile: 'tea'}) YIELD hypernym RETURN hypernym"))
        .startsWith("緑茶");

    column("CALL hyper.reject('犬', '動物', {lang: 'ja'})");
    assertThat(column(EDGES)).isNotEqualTo(edges);
    column("CALL hyper.undo('犬', '動物', {lang: 'ja'})");
    assertThat(column(EDGES)).isEqualTo(edges);
    column("CALL hyper.undo('猫', '家畜')");
    assertThat(column("RETURN hyper.isA('猫', '家畜')")).containsExactly(true);
    column("CALL hyper.remove('tea')");
    assertThat(column("MATCH (:Product)-[r:ISA]->() RETURN r")).isEmpty();
  }

  @Test
  void termsWhoseKeysNowMeetBecomeOneAndKeepTheirDecisions() throws IOException {
    restore(1);
    column(PRINTERS);

    column("CALL hyper.init()");

    assertThat(
            column(
                "MATCH (t:Term) WHERE t.name STARTS WITH 'プリンタ' RETURN [t.name, t.note, COUNT { (t)-[:IN_CATEGORY]->() }]"))
        .containsExactly(List.of("プリンタ", "mine", 1L));
    assertThat(
            column(
                "CALL hyper.decisions() YIELD hyponym, label, hypernym RETURN hyponym + label + hypernym"))
        .contains("プリンタaccept機械", "プリンタreject犬");
  }

  /** Format 1 took a product for a term, whatever its name. 送料無料 is "free shipping". */
  @Test
  void productsThatAreNowListingsKeepTheirEdges() throws IOException {
    restore(1);
    column("MATCH (p:Product) SET p.name = '【送料無料】宇治緑茶 100g×3袋 ギフト GT-100'");
    String types = "MATCH (:Product)-[:ISA]->(type) RETURN type.name";

    column("CALL hyper.init()");

    assertThat(column(types)).containsExactly("緑茶");
    assertThat(column("CALL hyper.extract({profile: 'tea'}) YIELD products RETURN products"))
        .containsExactly(1L);
    assertThat(column(types)).containsExactly("緑茶");
    column("CALL hyper.reject('#T1', '緑茶', {profile: 'tea'})");
    assertThat(column(types)).isEmpty();
  }

  @Test
  void aMigrationThatIsStoppedAfterAnyTransactionIsFinishedByTheNext() throws IOException {
    restore(1);
    column(PRINTERS);
    long before = writes();
    column("CALL hyper.init()");
    long transactions = writes() - before;
    List<String> whole = whole();

    for (long stop = 1; stop < transactions; stop++) {
      restore(1);
      column(PRINTERS);
      long last = before + stop;
      try (Transaction tx = database.graph().beginTx()) {
        Runnable crash =
            () -> {
              if (Root.Counter.WRITES.read(tx) >= last) {
                throw new IllegalStateException("stopped");
              }
            };
        assertThatThrownBy(
                () -> Migration.run(new Store(database.graph(), tx, Mapping.DEFAULT, crash)))
            .hasMessage("stopped");
      }
      column("CALL hyper.init()");
      assertThat(whole()).as("after %d of %d", stop, transactions).isEqualTo(whole);
    }
    assertThat(transactions).isGreaterThan(20);
  }

  private static long writes() {
    return (Long) column("MATCH (root:HyperRoot) RETURN root.writes").get(0);
  }

  /** Each node with its relationships, whatever their order. */
  private static List<String> whole() {
    return column(WHOLE).stream()
        .map(row -> (List<?>) row)
        .map(
            row ->
                row.subList(0, 6)
                    + " "
                    + ((List<?>) row.get(6)).stream().map(String::valueOf).sorted().toList())
        // A profile's state names the user's nodes, whose ids differ in each restored copy.
        .map(row -> row.replaceAll("(taxonomy, ja-\\w+, |ja-\\w+/taxonomy/)-?\\w+", "$1"))
        .sorted()
        .toList();
  }
}
