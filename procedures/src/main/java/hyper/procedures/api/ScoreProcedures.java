package hyper.procedures.api;

import hyper.core.methods.Methods;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Closure;
import hyper.procedures.ingest.InputRow;
import hyper.procedures.query.ArrangeQuery;
import hyper.procedures.query.ScoreQuery;
import hyper.procedures.query.ScoreRow;
import hyper.procedures.query.SuggestionRow;
import hyper.procedures.read.NamePair;
import hyper.procedures.read.Overlay;
import hyper.procedures.store.Store;
import hyper.procedures.store.Values;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;

/** The procedures that answer questions about a few terms. */
public final class ScoreProcedures extends Procedures {
  @Procedure(name = "hyper.score", mode = Mode.READ)
  @Description("Scores [hyponym, hypernym] pairs of any strings. One row a pair, in order.")
  @Usage(config = AllowedKeys.SCORE, example = "CALL hyper.score([['犬', '動物'], ['動物', '犬']])")
  public Stream<ScoreRow> score(
      @Name("pairs") List<Object> pairs,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return read(
        config,
        AllowedKeys.SCORE,
        (store, settings) ->
            pairs(required(pairs, "pairs")).stream().map(query(store, settings)::score));
  }

  @Procedure(name = "hyper.suggest", mode = Mode.READ)
  @Description("The best guesses at the hypernyms of terms, also below minScore.")
  @Usage(config = AllowedKeys.SUGGEST, example = "CALL hyper.suggest(['犬', '猫'], {limit: 3})")
  public Stream<SuggestionRow> suggest(
      @Name("terms") Object terms,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return read(
        config,
        AllowedKeys.SUGGEST,
        (store, settings) -> {
          List<String> asked = terms(terms);
          ScoreQuery query = query(store, settings);
          return asked.stream()
              .flatMap(term -> query.suggest(term, settings.get(CallKeys.LIMIT)).stream());
        });
  }

  @Procedure(name = "hyper.arrange", mode = Mode.READ)
  @Description("A taxonomy over just these terms, in the graph or not. It writes nothing.")
  @Usage(
      config = AllowedKeys.ARRANGE,
      example = "CALL hyper.arrange(['柴犬', '犬', '動物'], {lang: 'ja'})")
  public Stream<ArrangeQuery.ArrangedRow> arrange(
      @Name("terms") List<Object> terms,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return read(
        config,
        AllowedKeys.ARRANGE,
        (store, settings) -> {
          List<String> names = terms(terms);
          return new ArrangeQuery(
                  ArrangeQuery.language(languages(store, settings), names), settings)
              .rows(names).stream();
        });
  }

  private static List<String> terms(Object terms) {
    return InputRow.of(Values.items(required(terms, "terms")), "term").stream()
        .map(row -> row.term("term"))
        .toList();
  }

  private static ScoreQuery query(Store store, Settings settings) {
    Optional<ScoreQuery.Retraining> retraining = Optional.empty();
    if (settings.get(CallKeys.RETRAIN)) {
      List<InputRow> labels =
          InputRow.of(settings.get(CallKeys.LABELS), "hyponym", "hypernym", "label");
      Overlay overlay =
          new Overlay(
              labelled(labels, true),
              labelled(labels, false),
              pairs(settings.get(CallKeys.HOLD_OUT)));
      retraining = Optional.of(new ScoreQuery.Retraining(overlay, workers(store, settings)));
    } else {
      CallKeys.allowOnly(
          settings,
          List.of(
              CallKeys.LANG,
              CallKeys.CONCURRENCY,
              CallKeys.RETRAIN,
              CallKeys.LIMIT,
              Methods.METHOD,
              Closure.MIN_SCORE),
          "cannot change a stored model: add retrain: true, or leave it out.");
    }
    return new ScoreQuery(languagesWithTerms(store, settings), settings, retraining);
  }

  private static List<NamePair> labelled(List<InputRow> labels, boolean label) {
    return labels.stream()
        .filter(row -> row.label("label").equals(Optional.of(label)))
        .map(ScoreProcedures::pair)
        .toList();
  }

  private static List<NamePair> pairs(List<?> rows) {
    return InputRow.of(rows, "hyponym", "hypernym").stream().map(ScoreProcedures::pair).toList();
  }

  private static NamePair pair(InputRow row) {
    return new NamePair(row.term("hyponym"), row.term("hypernym"));
  }
}
