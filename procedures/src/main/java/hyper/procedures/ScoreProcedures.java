package hyper.procedures;

import hyper.core.extraction.Methods;
import hyper.core.languages.Languages;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Closure;
import hyper.procedures.graph.Store;
import hyper.procedures.graph.Values;
import hyper.procedures.load.Row;
import hyper.procedures.read.Names;
import hyper.procedures.read.Overlay;
import hyper.procedures.read.Reading;
import hyper.procedures.score.Judges;
import hyper.procedures.score.Questions;
import hyper.procedures.score.ScoreRow;
import hyper.procedures.score.SuggestionRow;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;

/** The procedures that answer questions about a few terms. */
public final class ScoreProcedures extends Procedures {
  @Procedure(name = "hyper.score", mode = Mode.READ)
  @Description("Scores [hyponym, hypernym] pairs of any strings. One row a pair, in order.")
  @Usage(config = Config.SCORE, example = "CALL hyper.score([['犬', '動物'], ['動物', '犬']])")
  public Stream<ScoreRow> score(
      @Name("pairs") List<Object> pairs,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return call(
        config,
        Config.SCORE,
        (store, settings) -> {
          List<Names> asked = pairs(required(pairs, "pairs"));
          return ask(store, settings, questions -> asked.stream().map(questions::score));
        });
  }

  @Procedure(name = "hyper.suggest", mode = Mode.READ)
  @Description("The best guesses at the hypernyms of terms, also below minScore.")
  @Usage(config = Config.SUGGEST, example = "CALL hyper.suggest(['犬', '猫'], {limit: 3})")
  public Stream<SuggestionRow> suggest(
      @Name("terms") Object terms,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return call(
        config,
        Config.SUGGEST,
        (store, settings) -> {
          List<String> asked =
              Row.of(Values.items(required(terms, "terms")), "term").stream()
                  .map(row -> row.term("term"))
                  .toList();
          int limit = settings.get(Keys.LIMIT);
          return ask(
              store,
              settings,
              questions -> asked.stream().flatMap(term -> questions.suggest(term, limit).stream()));
        });
  }

  private static <T> Stream<T> ask(
      Store store, Settings settings, Function<Questions, Stream<T>> answers) {
    Optional<String> lang = Keys.given(settings, Keys.LANG);
    Judges judges = judges(store, settings);
    return Reading.consistently(
        store,
        lang.map(List::of).orElse(Languages.CODES),
        () -> answers.apply(new Questions(store, lang, judges)).toList())
        .stream();
  }

  private static Judges judges(Store store, Settings settings) {
    if (settings.get(Keys.RETRAIN)) {
      List<Row> labels = Row.of(settings.get(Keys.LABELS), "hyponym", "hypernym", "label");
      Overlay overlay =
          new Overlay(
              labelled(labels, true), labelled(labels, false), pairs(settings.get(Keys.HOLD_OUT)));
      return new Judges.Retrained(store, settings, overlay, workers(store, settings));
    }
    Keys.allowOnly(
        settings,
        List.of(
            Keys.LANG,
            Keys.CONCURRENCY,
            Keys.RETRAIN,
            Keys.LIMIT,
            Methods.METHOD,
            Closure.MIN_SCORE),
        "cannot change a stored model: add retrain: true, or leave it out.");
    return new Judges.FromStore(store, settings);
  }

  private static List<Names> labelled(List<Row> labels, boolean label) {
    return labels.stream()
        .filter(row -> row.label("label").equals(Optional.of(label)))
        .map(ScoreProcedures::pair)
        .toList();
  }

  private static List<Names> pairs(List<?> rows) {
    return Row.of(rows, "hyponym", "hypernym").stream().map(ScoreProcedures::pair).toList();
  }

  private static Names pair(Row row) {
    return new Names(row.term("hyponym"), row.term("hypernym"));
  }
}
