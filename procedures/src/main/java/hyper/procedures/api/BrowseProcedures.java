package hyper.procedures.api;

import hyper.core.HyperException;
import hyper.core.settings.Settings;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.query.ChildRow;
import hyper.procedures.query.ExplanationRow;
import hyper.procedures.query.HistoryRow;
import hyper.procedures.query.OpenQuestions;
import hyper.procedures.query.PairVerdict;
import hyper.procedures.query.Phrases;
import hyper.procedures.query.SearchRow;
import hyper.procedures.query.TaxonomyListing;
import hyper.procedures.query.TermDetails;
import hyper.procedures.query.TreeDrawing;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.read.Within;
import hyper.procedures.store.Store;
import hyper.procedures.taxonomy.Branches;
import hyper.procedures.taxonomy.LanguageLookup;
import hyper.procedures.taxonomy.StoredTaxonomy;
import hyper.procedures.taxonomy.Subtree;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;
import org.neo4j.procedure.UserFunction;

/** The calls with which a curator reads the taxonomy. */
public final class BrowseProcedures extends Procedures {
  @Procedure(name = "hyper.children", mode = Mode.READ)
  @Description("A page of the classes and members directly under a term, or of the roots.")
  @Usage(config = AllowedKeys.CHILDREN, example = "CALL hyper.children('動物', {limit: 10})")
  public Stream<ChildRow> children(
      @Name(value = "term", defaultValue = "null") @Nullable String term,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    if (term != null) {
      return about(term, config, AllowedKeys.CHILDREN, ChildRow::of);
    }
    return read(
        config,
        AllowedKeys.CHILDREN,
        (store, settings) ->
            languages(store, settings).stream()
                .filter(index -> !index.isEmpty())
                .flatMap(index -> ChildRow.of(new LazyGraph(index), Branches.TOP, settings)));
  }

  @Procedure(name = "hyper.search", mode = Mode.READ)
  @Description("The terms that have a text in their name or in a synonym, the largest first.")
  @Usage(config = AllowedKeys.SEARCH, example = "CALL hyper.search('動物')")
  public Stream<SearchRow> search(
      @Name("text") String text,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return read(
        config,
        AllowedKeys.SEARCH,
        (store, settings) ->
            languages(store, settings).stream()
                .filter(index -> !index.isEmpty())
                .flatMap(index -> SearchRow.of(index, required(text, "text"), settings)));
  }

  @Procedure(name = "hyper.term", mode = Mode.READ)
  @Description("A term's parents, synonyms, senses, tags and evidence, in one row.")
  @Usage(config = AllowedKeys.LANG, example = "CALL hyper.term('小型動物')")
  public Stream<TermDetails.DetailsRow> term(
      @Name("term") String term,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return about(
        term,
        config,
        AllowedKeys.LANG,
        (graph, concept, settings) ->
            Stream.of(new TermDetails(graph, new StoredTaxonomy(graph), concept).row()));
  }

  @Procedure(name = "hyper.history", mode = Mode.READ)
  @Description("The decisions about a term, and what runs did to its direct edges, newest first.")
  @Usage(config = AllowedKeys.HISTORY, example = "CALL hyper.history('小型動物')")
  public Stream<HistoryRow> history(
      @Name("term") String term,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return about(term, config, AllowedKeys.HISTORY, HistoryRow::of);
  }

  @Procedure(name = "hyper.hypernyms", mode = Mode.READ)
  @Description("The direct edges above a term, as paths that Browser draws.")
  @Usage(config = AllowedKeys.DRAWING, example = "CALL hyper.hypernyms('小型動物')")
  public Stream<TreeDrawing.Step> hypernyms(
      @Name("term") String term,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return about(term, config, AllowedKeys.DRAWING, TreeDrawing::above);
  }

  @Procedure(name = "hyper.hyponyms", mode = Mode.READ)
  @Description("The direct edges below a term, classes first, as paths that Browser draws.")
  @Usage(config = AllowedKeys.DRAWING, example = "CALL hyper.hyponyms('動物', {depth: 2, limit: 30})")
  public Stream<TreeDrawing.Step> hyponyms(
      @Name("term") String term,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return about(term, config, AllowedKeys.DRAWING, TreeDrawing::below);
  }

  @UserFunction("hyper.isA")
  @Description(
      "Whether a direct edge leads from one term to another, or a path that closure follows.")
  @Usage(config = AllowedKeys.IS_A, example = "RETURN hyper.isA('小型動物', '動物')")
  public @Nullable Boolean isA(
      @Name("hyponym") @Nullable String hyponym,
      @Name("hypernym") @Nullable String hypernym,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    if (hyponym == null || hypernym == null) {
      return null;
    }
    return read(
            config,
            AllowedKeys.IS_A,
            (store, settings) ->
                Stream.of(PairVerdict.holds(lookup(store, settings), hyponym, hypernym, settings)))
        .toList()
        .contains(true);
  }

  @Procedure(name = "hyper.explain", mode = Mode.READ)
  @Description("Why a pair was or was not written: a verdict, reasons, signals and sentences.")
  @Usage(config = AllowedKeys.EXPLAIN, example = "CALL hyper.explain('小型動物', '動物')")
  public Stream<ExplanationRow> explain(
      @Name("hyponym") String hyponym,
      @Name("hypernym") String hypernym,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return read(
        config,
        AllowedKeys.EXPLAIN,
        (store, settings) ->
            ExplanationRow.of(
                lookup(store, settings),
                required(hyponym, "hyponym"),
                required(hypernym, "hypernym"),
                Phrases.of(settings))
                .stream());
  }

  @Procedure(name = "hyper.review", mode = Mode.READ)
  @Description("Open questions about pairs, categories, merges, senses or disputed seeds.")
  @Usage(config = AllowedKeys.REVIEW, example = "CALL hyper.review({limit: 50})")
  public Stream<OpenQuestions.QuestionRow> review(
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return read(
        config,
        AllowedKeys.REVIEW,
        (store, settings) -> {
          List<List<OpenQuestions.QuestionRow>> lists =
              languagesOfPart(store, settings).stream()
                  .flatMap(index -> OpenQuestions.of(index, settings).stream())
                  .toList();
          if (lists.isEmpty()) {
            throw new HyperException("There are no questions yet: run CALL hyper.extract() first.");
          }
          return lists.stream().flatMap(List::stream);
        });
  }

  @Procedure(name = "hyper.taxonomy", mode = Mode.READ)
  @Description("Each term of the taxonomy with its synonyms and the direct edges that stand.")
  @Usage(config = AllowedKeys.TAXONOMY, example = "CALL hyper.taxonomy({classesOnly: true})")
  public Stream<TaxonomyListing.TermRow> taxonomy(
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return read(
        config,
        AllowedKeys.TAXONOMY,
        (store, settings) ->
            languagesOfPart(store, settings).stream()
                .flatMap(index -> new TaxonomyListing(index, settings).rows()));
  }

  private interface ConceptQuery<T> {
    Stream<T> rows(LazyGraph graph, int concept, Settings settings);
  }

  /** Asks about a term in each language that has it. One must. */
  private <T> Stream<T> about(
      String term, Map<String, Object> config, AllowedKeys keys, ConceptQuery<T> query) {
    return read(
        config,
        keys,
        (store, settings) ->
            lookup(store, settings).require(required(term, "term")).stream()
                .map(LazyGraph::new)
                .flatMap(graph -> query.rows(graph, graph.survivor(term).orElseThrow(), settings)));
  }

  /** The languages that have the terms which {@code within} and {@code under} name. */
  private static List<TermIndex> languagesOfPart(Store store, Settings settings) {
    List<TermIndex> found = Within.languages(languages(store, settings), settings);
    return settings.given(Subtree.KEY).map(new LanguageLookup(found)::require).orElse(found);
  }

  private static LanguageLookup lookup(Store store, Settings settings) {
    return new LanguageLookup(languages(store, settings));
  }
}
