package hyper.loaders.evaluate;

import static hyper.core.propagation.PatternWeights.FIRST_SENTENCES;
import static hyper.core.propagation.PatternWeights.FIRST_SENTENCE_COUNT;
import static hyper.core.propagation.PatternWeights.PATTERNS;
import static hyper.core.propagation.PatternWeights.WEIGHT_MODEL;
import static hyper.core.propagation.PropagatedWeights.LINK_LABEL_GRAPH;
import static hyper.core.propagation.PropagatedWeights.LINK_LABEL_LENDING;
import static hyper.core.propagation.PropagatedWeights.SCALING;
import static hyper.core.propagation.PropagatedWeights.SIMILARITY_GRAPH;

import hyper.core.evaluation.SignTest;
import hyper.core.settings.Settings;
import hyper.loaders.console.Table;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Akiba and Sakai's Tables 7 to 11, each row a setting of the propagation method. In each table,
 * the sign test compares a row with the one that has the paper's own choice.
 */
final class PropagationTables {
  /** The paper's full method. A row states only how it differs, so a caller can change the rest. */
  private static final Settings PAPER =
      Settings.DEFAULTS
          .with(PATTERNS, "published")
          .with(FIRST_SENTENCES, "support")
          .with(FIRST_SENTENCE_COUNT, 1.0)
          .with(WEIGHT_MODEL, "squared")
          .with(SCALING, true)
          .with(SIMILARITY_GRAPH, true)
          .with(LINK_LABEL_GRAPH, true)
          .with(LINK_LABEL_LENDING, "directed");

  private static final Settings FULL = Settings.DEFAULTS;
  private static final Settings TSG = FULL.with(LINK_LABEL_GRAPH, false);
  private static final Settings BASE = TSG.with(SIMILARITY_GRAPH, false);
  private static final Settings NO_SENTENCES = FULL.with(FIRST_SENTENCES, "off");
  private static final Settings ANDO = BASE.with(NO_SENTENCES).with(WEIGHT_MODEL, "linear");
  private static final Settings ZHANG =
      TSG.with(NO_SENTENCES).with(WEIGHT_MODEL, "sqrt").with(SCALING, false);

  private static final List<Line> LINES =
      List.of(
          new Line(7, "Ando et al.", 0.63, ANDO, FULL),
          new Line(7, "Zhang et al.", 0.67, ZHANG, FULL),
          new Line(7, "Akiba and Sakai", 0.82, FULL, FULL),
          new Line(8, "Linear", 0.69, TSG.with(WEIGHT_MODEL, "linear"), TSG),
          new Line(8, "Original nonlinear", 0.77, TSG.with(WEIGHT_MODEL, "sqrt"), TSG),
          new Line(8, "New nonlinear", 0.80, TSG, TSG),
          new Line(9, "No scaling", 0.74, TSG.with(SCALING, false), TSG),
          new Line(9, "Scaling", 0.80, TSG, TSG),
          new Line(10, "Base", 0.69, BASE, FULL),
          new Line(10, "TSG", 0.80, TSG, FULL),
          new Line(10, "LLG", 0.72, FULL.with(SIMILARITY_GRAPH, false), FULL),
          new Line(10, "TSG+LLG", 0.82, FULL, FULL),
          new Line(11, "Only normal patterns", 0.79, NO_SENTENCES, FULL),
          new Line(11, "First sentences support", 0.82, FULL, FULL),
          new Line(11, "First sentences add", null, FULL.with(FIRST_SENTENCES, "add"), FULL));

  private record Line(
      int table, String name, @Nullable Double published, Settings own, Settings against) {}

  private final Map<String, Object> config;
  private final Function<Map<String, Object>, TermAnswers> ask;
  private final Map<Map<String, Object>, TermAnswers> asked = new HashMap<>();

  PropagationTables(Map<String, Object> config, Function<Map<String, Object>, TermAnswers> ask) {
    this.config = config;
    this.ask = ask;
  }

  Table measure() {
    Table table = new Table("table", "setting", "published", "P@1", "wins", "losses", "p");
    for (Line line : LINES) {
      TermAnswers own = answers(line.own);
      if (line.own.given().equals(line.against.given())) {
        table.add(line.table, line.name, line.published, own.precision(), null, null, null);
      } else {
        SignTest test = SignTest.of(own.right(), answers(line.against).right());
        table.add(
            line.table,
            line.name,
            line.published,
            own.precision(),
            test.wins(),
            test.losses(),
            test.p());
      }
    }
    return table;
  }

  private TermAnswers answers(Settings differences) {
    Map<String, Object> merged = new HashMap<>(PAPER.given());
    merged.putAll(config);
    merged.putAll(differences.given());
    merged.put("method", "propagation");
    merged.put("retrain", true);
    return asked.computeIfAbsent(merged, ask);
  }
}
