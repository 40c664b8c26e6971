package hyper.procedures;

import static hyper.procedures.Database.column;
import static hyper.procedures.Database.load;
import static hyper.procedures.Database.run;
import static hyper.procedures.Database.source;
import static hyper.procedures.Database.stage;
import static hyper.procedures.Database.value;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Database.class)
class SourceTest {
  private static List<Object> tags() {
    return column("MATCH (a)-[:IN_CATEGORY]->(b) RETURN a.name + b.name");
  }

  private static List<Object> names(String label) {
    return column("MATCH (t:" + label + ") RETURN t.name");
  }

  private static Object embedding() {
    return value("MATCH (t:Term {key: 'a'}) RETURN toInteger(t.embedding[0])");
  }

  @Test
  void loadingAgainReplacesOnlyThatSource() {
    source("one", "categories", "a x", "b y");
    source("two", "categories", "b z");
    source("one", "categories", "a x", "y x");

    assertThat(tags()).containsExactlyInAnyOrder("ax", "yx", "bz");
    assertThat(names("Category")).containsExactlyInAnyOrder("x", "z");
    assertThat(column("CALL hyper.source.list() YIELD source RETURN source"))
        .containsExactly("one", "two");
  }

  @Test
  void appendingKeepsEarlierLoadsAndDroppingTakesAll() {
    source("one", "categories", "a x");
    run(
        "CALL hyper.source.begin('one', {lang: 'ja', append: true, fingerprint: 'f'}) YIELD load"
            + " CALL hyper.load.categories([['b', 'x']], {load: load}) YIELD rows"
            + " CALL hyper.source.commit(load) YIELD source RETURN source");
    assertThat(tags()).containsExactlyInAnyOrder("ax", "bx");
    assertThat(run("CALL hyper.source.list()").get(0))
        .containsEntry("rows", 2L)
        .containsEntry("fingerprint", "f");

    run("CALL hyper.source.drop('one')");
    assertThat(column("MATCH (n) RETURN labels(n)[0]")).containsExactly("HyperRoot");
  }

  @Test
  void abortedAndAbandonedLoadsLeaveNothing() {
    source("one", "categories", "a x");
    long abandoned = stage("one", "categories", "b a");
    run("CALL hyper.source.abort($0)", stage("one", "categories", "c x"));

    assertThat(tags()).containsExactly("ax");
    assertThat(names("Term")).containsExactlyInAnyOrder("a", "x");
    assertThat(names("Category")).containsExactly("x");
    assertThatThrownBy(() -> run("CALL hyper.source.commit($0)", abandoned))
        .hasMessageContaining("is not open");
  }

  @Test
  void theLatestCommittedVectorIsTheEmbedding() {
    source("one", "vectors", "a 1 1");
    long staged = stage("two", "vectors", "a 2 2");
    assertThat(embedding()).isEqualTo(1L);

    run("CALL hyper.source.commit($0)", staged);
    assertThat(embedding()).isEqualTo(2L);

    run("CALL hyper.source.drop('two')");
    assertThat(embedding()).isEqualTo(1L);

    source("one", "vectors", "a 3 3");
    assertThat(embedding()).isEqualTo(3L);
    assertThat(column("MATCH ()-[r]->() RETURN r")).isEmpty();
  }

  @Test
  void droppingKeepsDecisionsAndWhatUsersAdded() {
    source("one", "categories", "a x", "b x", "c x", "d x");
    source("one", "decisions", "a x true");
    source("two", "categories", "b y", "c y", "d y");
    run("MATCH (b {key: 'b'}), (c {key: 'c'}) SET b.note = 1 CREATE (c)-[:MINE]->(:Mine)");
    run("UNWIND ['one', 'two'] AS name CALL hyper.source.drop(name) YIELD rows RETURN rows");

    assertThat(names("Term")).containsExactlyInAnyOrder("a", "x", "b", "c");
    assertThat(column("MATCH ()-[r]->() RETURN type(r)")).containsExactlyInAnyOrder("ISA", "MINE");
  }

  @Test
  void loadingAsksForInitFirst() {
    run("MATCH (n) DELETE n");

    assertThatThrownBy(() -> load("terms", "a")).hasMessageContaining("CALL hyper.init()");
  }
}
