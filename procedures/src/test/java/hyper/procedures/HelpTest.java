package hyper.procedures;

import static hyper.procedures.Database.column;
import static hyper.procedures.Database.run;
import static hyper.procedures.Database.value;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Database.class)
class HelpTest {
  private static List<Object> registered(String what) {
    return column("SHOW " + what + " YIELD name WHERE name STARTS WITH 'hyper.' RETURN name");
  }

  private static void runExample(Object example, Object load, Object run) {
    Database.service()
        .executeTransactionally(
            (String) example, Map.of("load", load, "run", run), rows -> rows.stream().count());
  }

  @Test
  void listsEveryCallWithItsKeys() {
    assertThat(column("CALL hyper.help() YIELD name RETURN name"))
        .containsAll(registered("PROCEDURES"))
        .containsAll(registered("FUNCTIONS"));
    assertThat(value("CALL hyper.help('closure') YIELD keys RETURN keys").toString())
        .contains("minScore (a number from 0 to 1; default that of the latest extraction)");
    assertThat(value("CALL hyper.help('hyper.extract') YIELD keys RETURN keys").toString())
        .contains("default 0.8 under fusion")
        .doesNotContain("minScore (a number from 0 to 1; default 0.5");
  }

  @Test
  void everyExampleRuns() {
    new RandomGraph(1).load("tags.csv");
    Database.load("terms", "ジャガイモ", "馬鈴薯"); // two words for potato
    run("CALL hyper.extract()");
    Shop.open();
    run("CALL hyper.load.products([['K1', '電気ケトル 1L']], {lang: 'ja'})");
    // Loading comes last, since the example's vector is shorter than those of this graph.
    for (Object example :
        column(
            "CALL hyper.help() YIELD name, example RETURN example"
                + " ORDER BY name STARTS WITH 'hyper.load' OR name STARTS WITH 'hyper.source'")) {
      if (example.toString().contains("'shop'")) {
        Shop.configure(Map.of());
      }
      Object run =
          example.toString().contains("$run")
              ? value("CALL hyper.closure() YIELD run RETURN run")
              : 0;
      runExample(example, value("CALL hyper.source.begin('other', {lang: 'ja'})"), run);
    }

    assertThat(value("CALL hyper.lexicon({lang: 'ja'}) YIELD patterns RETURN patterns[0][0]"))
        .isEqualTo("筆頭");
  }

  @Test
  void everyProcedureRefusesANewerFormatUntouched() {
    Database.load("taxonomy", "a b", "b c");
    List<Object> examples =
        column("CALL hyper.help() YIELD example WHERE example STARTS WITH 'CALL' RETURN example");
    Object writes = value("MATCH (r:HyperRoot) SET r.format = r.format + 1 RETURN r.writes");

    for (Object example : examples) {
      assertThatThrownBy(() -> runExample(example, 1, 1))
          .hasMessageContaining("install a newer Hyper");
    }
    assertThat(value("MATCH (r:HyperRoot) RETURN r.writes")).isEqualTo(writes);
  }
}
