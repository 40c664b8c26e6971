package hyper.procedures;

import static hyper.procedures.Database.column;
import static hyper.procedures.Database.run;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(Database.class)
class ClosureTest {
  /** Products of these are exact, so both sides round alike. */
  private static final double[] SCORES = {1, 0.75, 0.5};

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5})
  void equalsCyphersAnswerOnAHandMadeGraphWithCycles(long seed) {
    Random random = new Random(seed);
    run(
        "UNWIND $0 AS edge MERGE (a:Term {lang: 'ja', key: edge[0]})"
            + " MERGE (b:Term {lang: 'ja', key: edge[1]}) CREATE (a)-[:ISA {score: edge[2]}]->(b)",
        Stream.generate(
                () ->
                    List.of(
                        "t" + random.nextInt(20),
                        "t" + random.nextInt(20),
                        SCORES[random.nextInt(3)]))
            .limit(28)
            .toList());
    List<Object> expected =
        column(
            """
            MATCH (a)-[path:ISA*2..]->(b) WHERE a <> b AND NOT (a)-[:ISA]->(b)
            WITH a, b, max(reduce(score = 1.0, r IN path | score * r.score)) AS score
            WHERE score >= 0.25 RETURN [a.key, b.key, score]
            """);

    run("CALL hyper.closure({minScore: 0.0})");
    run("CALL hyper.closure({minScore: 0.25})");

    assertThat(column("MATCH (a)-[r:ISA {origin: 'closure'}]->(b) RETURN [a.key, b.key, r.score]"))
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(expected);
    assertThat(
            column(
                "CALL hyper.closure.stream({minScore: 0.25}) YIELD hyponym, hypernym, score"
                    + " RETURN [hyponym, hypernym, score]"))
        .containsExactlyInAnyOrderElementsOf(expected);
  }
}
