package hyper.procedures;

import hyper.core.settings.Settings;
import hyper.procedures.curate.DecisionTable;
import hyper.procedures.graph.Store;
import hyper.procedures.load.Loaded;
import hyper.procedures.load.Loader;
import hyper.procedures.load.Target;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;

/** {@code hyper.load.*}. All write in the caller's transaction. */
public final class LoadProcedures extends Procedures {
  @Procedure(name = "hyper.load.terms", mode = Mode.WRITE)
  @Description("Loads a dictionary. Rows: term.")
  @Usage(config = Config.LOAD, example = "CALL hyper.load.terms(['犬', '猫'], {lang: 'ja'})")
  public Stream<Loaded> terms(
      @Name("rows") List<Object> rows,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return load(rows, config, Loader::terms);
  }

  @Procedure(name = "hyper.load.categories", mode = Mode.WRITE)
  @Description("Loads tags. Rows: term, category.")
  @Usage(config = Config.LOAD, example = "CALL hyper.load.categories([['犬', 'ペット']], {lang: 'ja'})")
  public Stream<Loaded> categories(
      @Name("rows") List<Object> rows,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return load(rows, config, Loader::categories);
  }

  @Procedure(name = "hyper.load.similarity", mode = Mode.WRITE)
  @Description("Loads similar terms. Rows: term, other, similarity.")
  @Usage(
      config = Config.LOAD,
      example = "CALL hyper.load.similarity([['犬', '猫', 0.8]], {lang: 'ja'})")
  public Stream<Loaded> similarity(
      @Name("rows") List<Object> rows,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return load(rows, config, Loader::similarity);
  }

  @Procedure(name = "hyper.load.linkLabels", mode = Mode.WRITE)
  @Description("Loads link labels and redirects. Rows: label, target, count.")
  @Usage(
      config = Config.LOAD,
      example = "CALL hyper.load.linkLabels([['イヌ', '犬', 12]], {lang: 'ja'})")
  public Stream<Loaded> linkLabels(
      @Name("rows") List<Object> rows,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return load(rows, config, Loader::linkLabels);
  }

  @Procedure(name = "hyper.load.evidence", mode = Mode.WRITE)
  @Description("Loads pattern hits. Rows: hyponym, hypernym, pattern, count, examples, documents.")
  @Usage(
      config = Config.LOAD,
      example = "CALL hyper.load.evidence([['犬', '動物', 'などの', 3]], {lang: 'ja'})")
  public Stream<Loaded> evidence(
      @Name("rows") List<Object> rows,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return load(rows, config, Loader::evidence);
  }

  @Procedure(name = "hyper.load.coHyponyms", mode = Mode.WRITE)
  @Description("Loads terms seen in one list. Rows: term, other, count.")
  @Usage(
      config = Config.LOAD,
      example = "CALL hyper.load.coHyponyms([['犬', '猫', 5]], {lang: 'ja'})")
  public Stream<Loaded> coHyponyms(
      @Name("rows") List<Object> rows,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return load(rows, config, Loader::coHyponyms);
  }

  @Procedure(name = "hyper.load.taxonomy", mode = Mode.WRITE)
  @Description("Loads seed is-a pairs. Rows: hyponym, hypernym.")
  @Usage(config = Config.LOAD, example = "CALL hyper.load.taxonomy([['動物', '生物']], {lang: 'ja'})")
  public Stream<Loaded> taxonomy(
      @Name("rows") List<Object> rows,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return load(rows, config, Loader::taxonomy);
  }

  @Procedure(name = "hyper.load.vectors", mode = Mode.WRITE)
  @Description("Loads embeddings. Rows: term, vector.")
  @Usage(
      config = Config.LOAD,
      example = "CALL hyper.load.vectors([['犬', [0.1, 0.7, -0.2]]], {lang: 'ja'})")
  public Stream<Loaded> vectors(
      @Name("rows") List<Object> rows,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return load(rows, config, Loader::vectors);
  }

  @Procedure(name = "hyper.load.decisions", mode = Mode.WRITE)
  @Description("Records curators' decisions at once. Rows: hyponym, hypernym, label, by, at, lang.")
  @Usage(
      config = Config.LOAD,
      example = "CALL hyper.load.decisions([['犬', 'ペット', true]], {lang: 'ja'})")
  public Stream<Loaded> decisions(
      @Name("rows") List<Object> rows,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return call(
        config,
        Config.LOAD,
        (store, settings) ->
            Stream.of(
                new DecisionTable(store)
                    .load(required(rows, "rows"), target(store, settings).lang(), user())));
  }

  @Procedure(name = "hyper.load.patterns", mode = Mode.WRITE)
  @Description("Adds patterns for mining text. Rows: name, template.")
  @Usage(
      config = Config.LOAD,
      example = "CALL hyper.load.patterns([['筆頭', 'list を筆頭とする class']], {lang: 'ja'})")
  public Stream<Loaded> patterns(
      @Name("rows") List<Object> rows,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return load(rows, config, Loader::patterns);
  }

  @Procedure(name = "hyper.load.stopWords", mode = Mode.WRITE)
  @Description("Adds words that are never classes. Rows: term.")
  @Usage(config = Config.LOAD, example = "CALL hyper.load.stopWords(['その他'], {lang: 'ja'})")
  public Stream<Loaded> stopWords(
      @Name("rows") List<Object> rows,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return load(rows, config, Loader::stopWords);
  }

  private Stream<Loaded> load(
      List<Object> rows, Map<String, Object> config, Function<Loader, Loaded> kind) {
    return call(
        config,
        Config.LOAD,
        (store, settings) ->
            Stream.of(kind.apply(new Loader(target(store, settings), required(rows, "rows")))));
  }

  private Target target(Store store, Settings settings) {
    return settings.isGiven(Keys.LOAD)
        ? Target.within(
            tx, store.mapping(), settings.get(Keys.LOAD), Keys.given(settings, Keys.LANG))
        : Target.direct(tx, store.mapping(), Keys.requiredLang(settings));
  }
}
