package hyper.procedures.api;

import hyper.core.HyperException;
import hyper.core.settings.Settings;
import hyper.procedures.query.ExplanationRow;
import hyper.procedures.query.OpenQuestions;
import hyper.procedures.query.PairVerdict;
import hyper.procedures.query.TaxonomyListing;
import hyper.procedures.query.TreeDrawing;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.read.Within;
import hyper.procedures.store.Store;
import hyper.procedures.taxonomy.LanguageLookup;
import hyper.procedures.taxonomy.StoredTaxonomy;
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
  @Procedure(name = "hyper.hypernyms", mode = Mode.READ)
  @Description("The direct edges above a term, as paths that Browser draws.")
  @Usage(config = AllowedKeys.TREE, example = "CALL hyper.hypernyms('小型動物')")
  public Stream<TreeDrawing.Step> hypernyms(
      @Name("term") String term,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return tree(term, config, TreeDrawing::above);
  }

  @Procedure(name = "hyper.hyponyms", mode = Mode.READ)
  @Description("The direct edges below a term, classes first, as paths that Browser draws.")
  @Usage(config = AllowedKeys.TREE, example = "CALL hyper.hyponyms('動物', {depth: 2, limit: 30})")
  public Stream<TreeDrawing.Step> hyponyms(
      @Name("term") String term,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return tree(term, config, TreeDrawing::below);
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
                lookup(store, settings).knowing(hyponym, hypernym).stream()
                    .map(LazyGraph::new)
                    .map(
                        graph ->
                            new PairVerdict(
                                    new StoredTaxonomy(graph),
                                    graph.survivor(hyponym).orElseThrow(),
                                    graph.survivor(hypernym).orElseThrow())
                                .inSomeSense(settings)
                                .isPresent())
                    .filter(holds -> holds)
                    .limit(1))
        .toList()
        .contains(true);
  }

  @Procedure(name = "hyper.explain", mode = Mode.READ)
  @Description("Why a pair was or was not written: a verdict, then signals and sentences.")
  @Usage(config = AllowedKeys.LANG, example = "CALL hyper.explain('小型動物', '動物')")
  public Stream<ExplanationRow> explain(
      @Name("hyponym") String hyponym,
      @Name("hypernym") String hypernym,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return read(
        config,
        AllowedKeys.LANG,
        (store, settings) ->
            ExplanationRow.of(
                lookup(store, settings),
                required(hyponym, "hyponym"),
                required(hypernym, "hypernym"))
                .stream());
  }

  @Procedure(name = "hyper.review", mode = Mode.READ)
  @Description("The pairs, or whole categories, whose answer would teach most.")
  @Usage(config = AllowedKeys.REVIEW, example = "CALL hyper.review({limit: 50})")
  public Stream<OpenQuestions.QuestionRow> review(
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return read(
        config,
        AllowedKeys.REVIEW,
        (store, settings) -> {
          List<List<OpenQuestions.QuestionRow>> lists =
              Within.languages(languages(store, settings), settings).stream()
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
            Within.languages(languages(store, settings), settings).stream()
                .flatMap(index -> new TaxonomyListing(index, settings).rows()));
  }

  private interface Drawing {
    List<TreeDrawing.Step> of(StoredTaxonomy taxonomy, int term, Settings settings);
  }

  private Stream<TreeDrawing.Step> tree(String term, Map<String, Object> config, Drawing drawing) {
    return read(
        config,
        AllowedKeys.TREE,
        (store, settings) ->
            lookup(store, settings).require(required(term, "term")).stream()
                .map(LazyGraph::new)
                .flatMap(
                    graph ->
                        drawing
                            .of(
                                new StoredTaxonomy(graph),
                                graph.survivor(term).orElseThrow(),
                                settings)
                            .stream()));
  }

  private static LanguageLookup lookup(Store store, Settings settings) {
    return new LanguageLookup(languages(store, settings));
  }
}
