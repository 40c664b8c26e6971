package hyper.procedures;

import static hyper.procedures.Database.column;
import static hyper.procedures.Database.run;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Random sequences of curators' calls, on Hyper's own graph model and on a user's graph. */
@ExtendWith(Database.class)
class DecisionOrderTest {
  private static final int STEPS = Integer.getInteger("hyper.steps", 24);
  private static final String RESULT =
      "MATCH (a)-[r:ISA WHERE r.origin IN ['extracted', 'closure', 'backbone']]->(b) ";
  private static final String EDGES =
      RESULT + "RETURN [coalesce(a.sku, a.name), coalesce(b.sku, b.name), properties(r)]";

  private final List<List<Object>> made = new ArrayList<>();
  private Random random;
  private Map<String, Object> graph;
  private List<String> names;

  static Stream<Arguments> graphs() {
    return LongStream.range(0, Long.getLong("hyper.seeds", 2))
        .boxed()
        .flatMap(seed -> Stream.of(Arguments.of(seed, false), Arguments.of(seed, true)));
  }

  @ParameterizedTest
  @MethodSource("graphs")
  void theEdgesAreThoseOfAFreshUpdateWhateverTheOrder(long seed, boolean mapped) {
    open(seed, mapped);
    List<Object> first = column(EDGES);
    boolean retrains = seed % 2 == 1;
    int changing = 0;
    for (int step = 0; step < STEPS; step++) {
      List<Object> before = column(EDGES);
      String call = curate();
      changing += Set.copyOf(before).equals(Set.copyOf(column(EDGES))) ? 0 : 1;
      assertThat(extract(Map.of("retrain", false, "dryRun", true)).get("changes"))
          .as("%d: %s", step, call)
          .isEqualTo(List.of());
      if (retrains && step == STEPS / 2) {
        extract(Map.of());
      }
    }
    assertThat(changing).isGreaterThan(STEPS / 3);
    assertThat(run("CALL hyper.closure($0)", graph).get(0))
        .containsAllEntriesOf(Map.of("created", 0L, "updated", 0L, "deleted", 0L));

    while (!made.isEmpty()) {
      undoOne();
    }
    assertThat(extract(Map.of("retrain", false, "dryRun", true)).get("changes"))
        .isEqualTo(List.of());
    if (!retrains && run("CALL hyper.decisions($0)", graph).isEmpty()) {
      assertThat(column(EDGES)).containsExactlyInAnyOrderElementsOf(first);
    }
  }

  @ParameterizedTest
  @MethodSource("graphs")
  void theInvariantsHoldAmongNightlyRunsAndRollbacks(long seed, boolean mapped) {
    open(seed, mapped);
    String given =
        "MATCH ()-[r WHERE NOT coalesce(r.origin, '') IN ['extracted', 'closure', 'backbone']]->() RETURN [elementId(r), r.origin, r.score, r.at, size([key IN keys(r) WHERE key <> 'disputed'])]";
    Deque<Object> runs = new ArrayDeque<>();
    for (int step = 0; step < STEPS; step++) {
      String call = "night or rollback";
      if (step % 3 > 0) {
        call = curate();
      } else if (runs.isEmpty() || random.nextBoolean()) {
        List<String> terms = List.of(pick(RandomGraph.TERMS), pick(RandomGraph.TERMS));
        terms.forEach(term -> tag(term, pick(RandomGraph.TERMS), mapped));
        List<Object> before = column(given);
        runs.push(extract(Map.of("retrain", false, "terms", terms)).get("run"));
        assertThat(column(given)).containsExactlyInAnyOrderElementsOf(before);
      } else {
        run("CALL hyper.rollback($0)", runs.pop());
      }
      assertThat(
              column(
                  RESULT
                      + "WHERE r.score < 0.3 OR a = b OR COUNT { (a)-[:ISA|NOT_ISA]->(b) } > 1 RETURN [a.name, b.name]"))
          .as("%d: %s", step, call)
          .isEmpty();
      assertThat(
              column(
                  RESULT
                      + "WHERE EXISTS { MATCH SHORTEST 1 (b) (()-[s:ISA WHERE s.origin IN ['extracted', 'backbone']]->())+ (a) } AND r.depth = 1 RETURN [a.name, b.name]"))
          .as("%d: %s", step, call)
          .isEmpty();
    }
  }

  private void open(long seed, boolean mapped) {
    random = new Random(seed);
    names = new ArrayList<>(RandomGraph.TERMS);
    graph = Map.of("lang", "ja");
    if (mapped) {
      // Every name is a tag or a product. Some are both, and some are two products.
      run("UNWIND $0 AS name CREATE (:Tag {name: name})", names.subList(0, 20));
      List<String> titles =
          Stream.concat(names.stream().skip(17), names.stream().skip(37)).toList();
      run(
          "UNWIND range(0, size($0) - 1) AS i CREATE (:Product {sku: 'P' + i, name: $0[i]})",
          titles);
      names.subList(37, 40).clear();
      IntStream.range(20, 26).forEach(i -> names.add("#P" + i));
      IntStream.range(0, 70)
          .forEach(i -> tag(pick(RandomGraph.TERMS), pick(RandomGraph.TERMS), true));
      run(
          "CALL hyper.configure('shop', {lang: 'ja', termLabel: 'Product', categoryLabel: 'Tag', idProperty: 'sku', categoryType: 'TAGGED', createClasses: $0})",
          seed % 4 < 2);
      graph = Map.of("profile", "shop");
      run(
          "CALL hyper.load.evidence($0, $1)",
          IntStream.range(0, 90)
              .mapToObj(
                  i ->
                      List.of(
                          pick(RandomGraph.TERMS),
                          pick(RandomGraph.TERMS.subList(0, 25)),
                          "definition"))
              .toList(),
          graph);
    } else {
      run("CALL hyper.source.commit($0)", new RandomGraph(seed).stage("random", false));
    }
    extract(Map.of());
  }

  private void tag(String term, String category, boolean mapped) {
    run(
        mapped
            ? "MATCH (a:Product|Tag {name: $0}), (b:Tag {name: $1}) WHERE a <> b MERGE (a)-[:TAGGED]->(b)"
            : "CALL hyper.load.categories([[$0, $1]], {lang: 'ja'})",
        term,
        category);
  }

  private Map<String, Object> extract(Map<String, Object> more) {
    Map<String, Object> config = new HashMap<>(graph);
    config.putAll(Map.of("minScore", 0.3, "topK", 3, "force", true));
    config.putAll(more);
    return run("CALL hyper.extract($0)", config).get(0);
  }

  /** Makes one call, and names it. Most are about an edge that is there. */
  private String curate() {
    if (!made.isEmpty() && random.nextInt(4) == 0) {
      return undoOne();
    }
    List<Object> pair = new ArrayList<>(List.of(pick(names), pick(names)));
    if (random.nextInt(3) > 0) {
      String edges =
          "MATCH (a)-[:ISA]->(b) RETURN [coalesce('#' + a.sku, a.name), coalesce('#' + b.sku, b.name)] AS pair ORDER BY pair";
      pair = new ArrayList<>((List<?>) pick(column(edges)));
    }
    String verb = pick(List.of("accept", "reject", "reject", "merge"));
    if (!verb.equals("merge") && random.nextInt(4) == 0) {
      pair.set(0, pick(List.of("*", "*料理")));
    }
    if (call(verb, pair)) {
      made.add(pair);
    }
    return verb + pair;
  }

  private String undoOne() {
    List<Object> pair = made.remove(random.nextInt(made.size()));
    call("undo", pair);
    return "undo" + pair;
  }

  private boolean call(String verb, List<Object> pair) {
    try {
      run("CALL hyper." + verb + "($0, $1, $2)", pair.get(0), pair.get(1), graph);
      return true;
    } catch (RuntimeException e) {
      assertThat(e)
          .hasMessageMatching(
              ".*(cycle|before merging|one term|already counts|A rule|Nothing was merged|no term|createClasses|nodes are named).*");
      return false;
    }
  }

  private <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}
