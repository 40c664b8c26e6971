package hyper.procedures.api;

import hyper.core.HyperException;
import hyper.core.settings.Settings;
import hyper.procedures.curate.DecisionTable;
import hyper.procedures.ingest.CatalogueLoader;
import hyper.procedures.ingest.LoadTarget;
import hyper.procedures.ingest.Loaded;
import hyper.procedures.ingest.PairKind;
import hyper.procedures.ingest.RowLoader;
import hyper.procedures.store.Store;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;

/** {@code hyper.load.*}. They write in the caller's transaction, unless they are told otherwise. */
public final class LoadProcedures extends Procedures {
  @Procedure(name = "hyper.load.terms", mode = Mode.WRITE)
  @Description("Loads a dictionary. Rows: term.")
  @Usage(
      config = AllowedKeys.LOAD_TERMS,
      example = "CALL hyper.load.terms(['犬', '猫'], {lang: 'ja'})")
  public Stream<Loaded> terms(
      @Name("rows") List<Object> rows,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return load(rows, config, AllowedKeys.LOAD_TERMS, RowLoader::new, RowLoader::terms);
  }

  @Procedure(name = "hyper.load.categories", mode = Mode.WRITE)
  @Description("Loads tags. Rows: term, category.")
  @Usage(
      config = AllowedKeys.LOAD_TERMS,
      example = "CALL hyper.load.categories([['犬', 'ペット']], {lang: 'ja'})")
  public Stream<Loaded> categories(
      @Name("rows") List<Object> rows,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return pairs(rows, config, PairKind.CATEGORIES);
  }

  @Procedure(name = "hyper.load.similarity", mode = Mode.WRITE)
  @Description("Loads similar terms. Rows: term, other, similarity.")
  @Usage(
      config = AllowedKeys.LOAD_TERMS,
      example = "CALL hyper.load.similarity([['犬', '猫', 0.8]], {lang: 'ja'})")
  public Stream<Loaded> similarity(
      @Name("rows") List<Object> rows,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return pairs(rows, config, PairKind.SIMILARITY);
  }

  @Procedure(name = "hyper.load.linkLabels", mode = Mode.WRITE)
  @Description("Loads link labels and redirects. Rows: label, target, count.")
  @Usage(
      config = AllowedKeys.LOAD_TERMS,
      example = "CALL hyper.load.linkLabels([['イヌ', '犬', 12]], {lang: 'ja'})")
  public Stream<Loaded> linkLabels(
      @Name("rows") List<Object> rows,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return pairs(rows, config, PairKind.LINK_LABELS);
  }

  @Procedure(name = "hyper.load.evidence", mode = Mode.WRITE)
  @Description("Loads pattern hits. Rows: hyponym, hypernym, pattern, count, examples, documents.")
  @Usage(
      config = AllowedKeys.LOAD_TERMS,
      example = "CALL hyper.load.evidence([['犬', '動物', 'などの', 3]], {lang: 'ja'})")
  public Stream<Loaded> evidence(
      @Name("rows") List<Object> rows,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return pairs(rows, config, PairKind.EVIDENCE);
  }

  @Procedure(name = "hyper.load.coHyponyms", mode = Mode.WRITE)
  @Description("Loads terms seen in one list. Rows: term, other, count.")
  @Usage(
      config = AllowedKeys.LOAD_TERMS,
      example = "CALL hyper.load.coHyponyms([['犬', '猫', 5]], {lang: 'ja'})")
  public Stream<Loaded> coHyponyms(
      @Name("rows") List<Object> rows,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return pairs(rows, config, PairKind.CO_HYPONYMS);
  }

  @Procedure(name = "hyper.load.taxonomy", mode = Mode.WRITE)
  @Description("Loads seed is-a pairs. Rows: hyponym, hypernym.")
  @Usage(
      config = AllowedKeys.LOAD_TERMS,
      example = "CALL hyper.load.taxonomy([['動物', '生物']], {lang: 'ja'})")
  public Stream<Loaded> taxonomy(
      @Name("rows") List<Object> rows,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return pairs(rows, config, PairKind.TAXONOMY);
  }

  @Procedure(name = "hyper.load.vectors", mode = Mode.WRITE)
  @Description("Loads embeddings. Rows: term, vector.")
  @Usage(
      config = AllowedKeys.LOAD_TERMS,
      example = "CALL hyper.load.vectors([['犬', [0.1, 0.7, -0.2]]], {lang: 'ja'})")
  public Stream<Loaded> vectors(
      @Name("rows") List<Object> rows,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return load(rows, config, AllowedKeys.LOAD_TERMS, RowLoader::new, RowLoader::vectors);
  }

  @Procedure(name = "hyper.load.decisions", mode = Mode.WRITE)
  @Description("Records curators' decisions at once. Rows: hyponym, hypernym, label, by, at, lang.")
  @Usage(
      config = AllowedKeys.LOAD,
      example = "CALL hyper.load.decisions([['犬', 'ペット', true]], {lang: 'ja'})")
  public Stream<Loaded> decisions(
      @Name("rows") List<Object> rows,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return write(
        config,
        AllowedKeys.LOAD,
        (store, settings) ->
            Stream.of(
                DecisionTable.load(
                    store, required(rows, "rows"), target(store, settings).lang(), user())));
  }

  @Procedure(name = "hyper.load.patterns", mode = Mode.WRITE)
  @Description("Adds patterns for mining text. Rows: name, template.")
  @Usage(
      config = AllowedKeys.LOAD,
      example = "CALL hyper.load.patterns([['筆頭', 'list を筆頭とする class']], {lang: 'ja'})")
  public Stream<Loaded> patterns(
      @Name("rows") List<Object> rows,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return load(rows, config, AllowedKeys.LOAD, RowLoader::new, RowLoader::patterns);
  }

  @Procedure(name = "hyper.load.stopWords", mode = Mode.WRITE)
  @Description("Adds words that are never classes. Rows: term.")
  @Usage(config = AllowedKeys.LOAD, example = "CALL hyper.load.stopWords(['その他'], {lang: 'ja'})")
  public Stream<Loaded> stopWords(
      @Name("rows") List<Object> rows,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return load(rows, config, AllowedKeys.LOAD, RowLoader::new, RowLoader::stopWords);
  }

  @Procedure(name = "hyper.load.products", mode = Mode.WRITE)
  @Description("Loads a shop's listings. Rows: id, title, description, tags, category.")
  @Usage(
      config = AllowedKeys.LOAD,
      example = "CALL hyper.load.products([['A1', '電気ケトル 1.2L ホワイト 送料無料']], {lang: 'ja'})")
  public Stream<Loaded> products(
      @Name("rows") List<Object> rows,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return load(rows, config, AllowedKeys.LOAD, CatalogueLoader::new, CatalogueLoader::products);
  }

  @Procedure(name = "hyper.load.tree", mode = Mode.WRITE)
  @Description("Loads the categories that products are placed in. Rows: id, path; or a path alone.")
  @Usage(
      config = AllowedKeys.LOAD,
      example = "CALL hyper.load.tree(['家電 > 電気ケトル', '家電 > 炊飯器'], {lang: 'ja'})")
  public Stream<Loaded> tree(
      @Name("rows") List<Object> rows,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return load(rows, config, AllowedKeys.LOAD, CatalogueLoader::new, CatalogueLoader::tree);
  }

  private Stream<Loaded> pairs(List<Object> rows, Map<String, Object> config, PairKind kind) {
    return load(rows, config, AllowedKeys.LOAD_TERMS, RowLoader::new, loader -> loader.pairs(kind));
  }

  private <L> Stream<Loaded> load(
      List<Object> rows,
      Map<String, Object> config,
      AllowedKeys keys,
      BiFunction<LoadTarget, List<?>, L> loader,
      Function<L, Loaded> kind) {
    return write(
        config,
        keys,
        (store, settings) ->
            Stream.of(kind.apply(loader.apply(target(store, settings), required(rows, "rows")))));
  }

  private static LoadTarget target(Store store, Settings settings) {
    boolean inTransactions = settings.get(CallKeys.IN_TRANSACTIONS);
    if (!settings.isGiven(CallKeys.LOAD)) {
      if (inTransactions) {
        throw new HyperException(
            "'inTransactions' needs 'load', so that a call that fails leaves nothing that counts: get one from hyper.source.begin.");
      }
      return LoadTarget.direct(store, CallKeys.requiredLang(settings));
    }
    long load = settings.get(CallKeys.LOAD);
    Optional<String> lang = settings.given(CallKeys.LANG);
    return inTransactions
        ? LoadTarget.inTransactions(store, load, lang, settings.get(CallKeys.CONCURRENCY))
        : LoadTarget.within(store, load, lang);
  }
}
