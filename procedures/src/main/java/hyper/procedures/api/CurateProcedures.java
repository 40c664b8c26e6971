package hyper.procedures.api;

import hyper.core.HyperException;
import hyper.core.settings.Settings;
import hyper.core.text.Folding;
import hyper.procedures.curate.Curation;
import hyper.procedures.curate.Decision;
import hyper.procedures.curate.DecisionTable;
import hyper.procedures.curate.Edit;
import hyper.procedures.store.Store;
import hyper.procedures.store.TermNodes;
import hyper.procedures.taxonomy.LanguageLookup;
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
  @Usage(config = AllowedKeys.DECISION, example = "CALL hyper.accept('象', '動物')")
  public Stream<Curation.Outcome> accept(
      @Name("hyponym") String hyponym,
      @Name("hypernym") String hypernym,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return decideOne(hyponym, hypernym, Decision.Type.ACCEPT, config);
  }

  @Procedure(name = "hyper.reject", mode = Mode.WRITE)
  @Description(
      "Rejects a pair. The hyponym '*' says that a category is only a topic; '*会社' rejects its"
          + " members with that ending.")
  @Usage(config = AllowedKeys.DECISION, example = "CALL hyper.reject('*会社', '料理')")
  public Stream<Curation.Outcome> reject(
      @Name("hyponym") String hyponym,
      @Name("hypernym") String hypernym,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return decideOne(hyponym, hypernym, Decision.Type.REJECT, config);
  }

  @Procedure(name = "hyper.merge", mode = Mode.WRITE)
  @Description("Joins a term to its synonym, so that they count as one.")
  @Usage(config = AllowedKeys.DECISION, example = "CALL hyper.merge('ジャガイモ', '馬鈴薯')")
  public Stream<Curation.Outcome> merge(
      @Name("term") String term,
      @Name("into") String into,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return decideOne(term, into, Decision.Type.MERGE, config);
  }

  @Procedure(name = "hyper.move", mode = Mode.WRITE)
  @Description("Takes a term out of one class and puts it under another.")
  @Usage(config = AllowedKeys.EDIT, example = "CALL hyper.move('象', '動物', '小型動物')")
  public Stream<Curation.Outcome> move(
      @Name("term") String term,
      @Name("from") String from,
      @Name("to") String to,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return write(
        config,
        AllowedKeys.EDIT,
        (store, settings) -> {
          Decision acceptance = decision(term, to, Decision.Type.ACCEPT, settings);
          Edit move = Edit.move(acceptance, name(from), settings.get(CallKeys.CREATE));
          return Stream.of(curation(store, settings).apply(move));
        });
  }

  @Procedure(name = "hyper.decide", mode = Mode.WRITE)
  @Description(
      "Makes several edits, all or none, and gives the rows that take them back. A row has hyponym,"
          + " hypernym and label: accept, reject, merge, part, move (with from) or undo.")
  @Usage(config = AllowedKeys.EDIT, example = "CALL hyper.decide([['象', '動物', 'accept']])")
  public Stream<Curation.Outcomes> decide(
      @Name("rows") List<Object> rows,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return write(
        config,
        AllowedKeys.EDIT,
        (store, settings) ->
            Stream.of(
                curation(store, settings)
                    .apply(
                        Edit.of(
                            required(rows, "rows"), by(settings), settings.get(CallKeys.CREATE)))));
  }

  @Procedure(name = "hyper.undo", mode = Mode.WRITE)
  @Description("Withdraws the decision, rule or merge with these arguments, or parts two synonyms.")
  @Usage(config = AllowedKeys.LANG, example = "CALL hyper.undo('*会社', '料理')")
  public Stream<Curation.Outcome> undo(
      @Name("hyponym") String hyponym,
      @Name("hypernym") String hypernym,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return write(
        config,
        AllowedKeys.LANG,
        (store, settings) ->
            Stream.of(
                curation(store, settings).apply(Edit.undo(name(hyponym), name(hypernym), user()))));
  }

  @Procedure(name = "hyper.decisions", mode = Mode.READ)
  @Description("Every decision, rule and merge, as rows for hyper.load.decisions.")
  @Usage(config = AllowedKeys.LANG, example = "CALL hyper.decisions()")
  public Stream<DecisionTable.DecisionRow> decisions(
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return read(
        config,
        AllowedKeys.LANG,
        (store, settings) -> languages(store, settings).stream().flatMap(DecisionTable::read));
  }

  private Stream<Curation.Outcome> decideOne(
      String hyponym, String hypernym, Decision.Type type, Map<String, Object> config) {
    return write(
        config,
        AllowedKeys.DECISION,
        (store, settings) ->
            Stream.of(
                curation(store, settings)
                    .apply(Edit.of(decision(hyponym, hypernym, type, settings), true))));
  }

  private Decision decision(
      String hyponym, String hypernym, Decision.Type type, Settings settings) {
    return new Decision(name(hyponym), name(hypernym), type, by(settings), Optional.empty());
  }

  private String by(Settings settings) {
    return settings.given(CallKeys.BY).orElseGet(this::user);
  }

  private static Curation curation(Store store, Settings settings) {
    return new Curation(new LanguageLookup(languages(store, settings)));
  }

  private static String name(@Nullable String name) {
    if (name == null || Folding.key(name).isEmpty() || name.length() > TermNodes.MAX_NAME) {
      throw new HyperException(
          "Give each term a name of 1 to " + TermNodes.MAX_NAME + " characters.");
    }
    return name;
  }
}
