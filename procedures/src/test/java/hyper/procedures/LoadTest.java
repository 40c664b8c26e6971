package hyper.procedures;

import static hyper.procedures.Database.column;
import static hyper.procedures.Database.load;
import static hyper.procedures.Database.run;
import static hyper.procedures.Database.value;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Glosses: 犬 dog, 猫 cat, 動物 animal. */
@ExtendWith(Database.class)
class LoadTest {
  private static final String DECISIONS =
      "MATCH (a)-[r {origin: 'curator'}]->(b) RETURN a.name + ' ' + type(r) + ' ' + r.by";

  @Test
  void spellingsMeetUnderTheFirstName() {
    load("categories", "ＵＮＩＸ OS", "unix OS", "C++ 言語", "C 言語"); // 言語 language

    assertThat(column("MATCH (t:Term)-[:IN_CATEGORY]->(:Category) RETURN t.name"))
        .containsExactlyInAnyOrder("ＵＮＩＸ", "C++", "C");
    assertThat(value("RETURN hyper.key('ＵＮＩＸ', 'ja')")).isEqualTo("unix");
  }

  @Test
  void rowsOfOnePairAddUpWithinACallAndReplaceAcrossCalls() {
    load("coHyponyms", "犬 猫 2", "猫 犬 3");
    assertThat(column("MATCH ()-[r:CO_HYPONYM]->() RETURN r.count")).containsExactly(5L);

    assertThat(load("coHyponyms", "猫 犬 4")).containsEntry("updated", 1L);
    assertThat(column("MATCH ()-[r:CO_HYPONYM]->() RETURN r.count")).containsExactly(4L);
  }

  @Test
  void evidenceKeepsOtherPatternsAndItsExamples() {
    load("evidence", "犬 動物 a 2 sentence page", "犬 動物 b 1");
    load("evidence", "犬 動物 b 7");

    assertThat(
            column(
                "MATCH ()-[r:EVIDENCE]->() RETURN [r.patterns, r.counts, r.examples, r.documents]"
                    + " = [['a', 'b'], [2, 7], ['sentence'], ['page']]"))
        .containsExactly(true);
  }

  @Test
  void vectorsComeAsListsStringsOrTrailingCells() {
    run(
        "CALL hyper.load.vectors([{term: 'a', vector: [1, 2.0]}, {term: 'b', vector: '[1, 2]'},"
            + " ['c', '1', '2']], {lang: 'ja'})");

    assertThat(value("MATCH (t:Term) WHERE t.embedding = [1.0, 2.0] RETURN count(t)"))
        .isEqualTo(3L);
  }

  @Test
  void rowsThatSayNothingAreCountedAndLeaveNoTerm() {
    assertThat(load("linkLabels", "犬 犬 1", "犬 猫 0", "\u3000 猫 1")).containsEntry("skipped", 3L);
    assertThat(column("MATCH (t:Term) RETURN t")).isEmpty();
  }

  @Test
  void termsStayText() {
    String term = "'}) DETACH DELETE n //";
    run("CALL hyper.load.terms([$0], {lang: 'ja'})", term);

    assertThat(column("MATCH (t:Term) RETURN t.name")).containsExactly(term);
  }

  @Test
  void aDecisionReplacesAnEarlierOneButNotALaterOne() {
    load("decisions", "犬 動物 yes first 2025-01-02");
    load("decisions", "犬 動物 no stale 2025-01-01T09:00:00+0900");
    assertThat(column(DECISIONS)).containsExactly("犬 ISA first");

    load("decisions", "犬 動物 0 second");
    load("decisions", "犬 動物 FALSE repeated");
    assertThat(column(DECISIONS)).containsExactly("犬 NOT_ISA second");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          load.categories([['a', 'b'], {term: 'a'}], {lang: 'ja'}) | Row 2: 'category' is missing
          load.similarity([['a', 'b', 'high']], {lang: 'ja'})      | Row 1: 'similarity' must be a number
          load.linkLabels([['a', 'b', -1]], {lang: 'ja'})          | Row 1: 'count' must be 0 or more
          load.vectors([['a', [1]], ['b', [1, 2]]], {lang: 'ja'})  | Row 2: 'vector' has 2 numbers
          load.vectors([['a', 'NaN']], {lang: 'ja'})               | Row 1: 'vector' must be a list of finite
          load.decisions([['a', 'b', 'maybe']], {lang: 'ja'})      | Row 1: 'label' must be true or false
          load.terms([null], {lang: 'ja'})                         | Row 1: 'term' is missing
          load.terms(null, {lang: 'ja'})                           | The argument 'rows' is null
          load.terms(['a'])                                        | Say which language
          load.terms(['a'], {lnag: 'ja'})                          | Unknown configuration key 'lnag'. Did you mean 'lang'?
          load.terms(['a'], {load: 99})                            | Load 99 is not open
          source.drop('x')                                         | There is no source 'x'
          """)
  void aBadCallGetsOneLineAndLoadsNothing(String call, String message) {
    assertThatThrownBy(() -> run("CALL hyper." + call)).hasMessageStartingWith(message);
    assertThat(column("MATCH (t:Term) RETURN t")).isEmpty();
  }

  @Test
  void aPercentSignInAMessageIsNotTakenForAFormat() {
    assertThatThrownBy(() -> run("CALL hyper.load.similarity([['a', 'b', '9%s']], {lang: 'ja'})"))
        .hasMessageEndingWith("Row 1: 'similarity' must be a number. The row is [a, b, 9%s].");
  }
}
