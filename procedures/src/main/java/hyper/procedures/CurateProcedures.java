package hyper.procedures;

import hyper.core.HyperException;
import hyper.core.languages.Languages;
import hyper.core.settings.Settings;
import hyper.core.text.Folding;
import hyper.procedures.curate.Curation;
import hyper.procedures.curate.Decision;
import hyper.procedures.curate.DecisionTable;
import hyper.procedures.graph.Store;
import hyper.procedures.load.Row;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;

/** The calls with which a curator corrects the taxonomy. */
public final class CurateProcedures extends Procedures {
  @Procedure(name = "hyper.accept", mode = Mode.WRITE)
  @Description("Accepts a pair, or with '*' for the hyponym today's members of a category.")
  @Usage(config = Config.RULING, example = "CALL hyper.accept('象', '動物')")
  public Stream<Curation.Outcome> accept(
      @Name("hyponym") String hyponym,
      @Name("hypernym") String hypernym,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return rule(hyponym, hypernym, Decision.Answer.ACCEPT, config);
  }

  @Procedure(name = "hyper.reject", mode = Mode.WRITE)
  @Description(
      "Rejects a pair. The hyponym '*' rules that a category is only a topic; '*会社' rejects its"
          + " members with that ending.")
  @Usage(config = Config.RULING, example = "CALL hyper.reject('*会社', '料理')")
  public Stream<Curation.Outcome> reject(
      @Name("hyponym") String hyponym,
      @Name("hypernym") String hypernym,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return rule(hyponym, hypernym, Decision.Answer.REJECT, config);
  }

  @Procedure(name = "hyper.merge", mode = Mode.WRITE)
  @Description("Joins a term to its synonym, so that they count as one.")
  @Usage(config = Config.RULING, example = "CALL hyper.merge('ジャガイモ', '馬鈴薯')")
  public Stream<Curation.Outcome> merge(
      @Name("term") String term,
      @Name("into") String into,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return rule(term, into, Decision.Answer.MERGE, config);
  }

  @Procedure(name = "hyper.undo", mode = Mode.WRITE)
  @Description("Withdraws the decision, rule or merge that was made with these arguments.")
  @Usage(config = Config.LANG, example = "CALL hyper.undo('*会社', '料理')")
  public Stream<Curation.Outcome> undo(
      @Name("hyponym") String hyponym,
      @Name("hypernym") String hypernym,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return call(
        config,
        Config.LANG,
        (store, settings) ->
            Stream.of(curation(store, settings).undo(name(hyponym), name(hypernym))));
  }

  @Procedure(name = "hyper.decisions", mode = Mode.READ)
  @Description("Every decision, rule and merge, as rows for hyper.load.decisions.")
  @Usage(config = Config.LANG, example = "CALL hyper.decisions()")
  public Stream<DecisionTable.Entry> decisions(
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return call(
        config,
        Config.LANG,
        (store, settings) ->
            Keys.given(settings, Keys.LANG).map(List::of).orElse(Languages.CODES).stream()
                .flatMap(new DecisionTable(store)::read));
  }

  private Stream<Curation.Outcome> rule(
      String hyponym, String hypernym, Decision.Answer answer, Map<String, Object> config) {
    return call(
        config,
        Config.RULING,
        (store, settings) -> {
          String by = Keys.given(settings, Keys.BY).orElseGet(this::user);
          return Stream.of(
              curation(store, settings)
                  .rule(new Decision(name(hyponym), name(hypernym), answer, by, Optional.empty())));
        });
  }

  private static Curation curation(Store store, Settings settings) {
    return new Curation(store, Keys.given(settings, Keys.LANG));
  }

  private static String name(@Nullable String name) {
    if (name == null || Folding.key(name).isEmpty() || name.length() > Row.MAX_TERM) {
      throw new HyperException("Name two terms, each of 1 to " + Row.MAX_TERM + " characters.");
    }
    return name;
  }
}
