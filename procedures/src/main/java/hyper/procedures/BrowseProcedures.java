package hyper.procedures;

import hyper.core.HyperException;
import hyper.core.languages.Languages;
import hyper.core.settings.Settings;
import hyper.procedures.browse.Explanation;
import hyper.procedures.browse.Tree;
import hyper.procedures.browse.Verdict;
import hyper.procedures.browse.Worklist;
import hyper.procedures.curate.DirectEdges;
import hyper.procedures.curate.Lookup;
import hyper.procedures.models.ReviewQueue;
import hyper.procedures.read.Reading;
import hyper.procedures.read.Within;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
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
  @Usage(config = Config.TREE, example = "CALL hyper.hypernyms('小型動物')")
  public Stream<Tree.Step> hypernyms(
      @Name("term") String term,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return tree(term, config, Tree::above);
  }

  @Procedure(name = "hyper.hyponyms", mode = Mode.READ)
  @Description("The direct edges below a term, classes first, as paths that Browser draws.")
  @Usage(config = Config.TREE, example = "CALL hyper.hyponyms('動物', {depth: 2, limit: 30})")
  public Stream<Tree.Step> hyponyms(
      @Name("term") String term,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return tree(term, config, Tree::below);
  }

  @UserFunction("hyper.isA")
  @Description(
      "Whether a direct edge leads from one term to another, or a path that closure follows.")
  @Usage(config = Config.IS_A, example = "RETURN hyper.isA('小型動物', '動物')")
  public @Nullable Boolean isA(
      @Name("hyponym") @Nullable String hyponym,
      @Name("hypernym") @Nullable String hypernym,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    if (hyponym == null || hypernym == null) {
      return null;
    }
    return read(
            config,
            Config.IS_A,
            (lookup, settings) ->
                lookup.knowing(hyponym, hypernym).stream()
                    .map(
                        edges ->
                            new Verdict(
                                    edges,
                                    edges.find(hyponym).orElseThrow(),
                                    edges.find(hypernym).orElseThrow())
                                .holds(settings)))
        .anyMatch(holds -> holds);
  }

  @Procedure(name = "hyper.explain", mode = Mode.READ)
  @Description("Why a pair was or was not written: a verdict, then signals and sentences.")
  @Usage(config = Config.LANG, example = "CALL hyper.explain('小型動物', '動物')")
  public Stream<Explanation> explain(
      @Name("hyponym") String hyponym,
      @Name("hypernym") String hypernym,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return read(
        config,
        Config.LANG,
        (lookup, settings) ->
            Explanation.of(lookup, required(hyponym, "hyponym"), required(hypernym, "hypernym"))
                .stream());
  }

  @Procedure(name = "hyper.review", mode = Mode.READ)
  @Description("The pairs, or whole categories, whose answer would teach most.")
  @Usage(config = Config.REVIEW, example = "CALL hyper.review({limit: 50})")
  public Stream<Worklist.Item> review(
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return read(
        config,
        Config.REVIEW,
        (lookup, settings) -> {
          List<List<Worklist.Item>> lists = new ArrayList<>();
          for (DirectEdges edges :
              settings.isGiven(Within.KEY)
                  ? lookup.require(settings.get(Within.KEY))
                  : lookup.knowing()) {
            new ReviewQueue(edges.store(), edges.lang())
                .read(settings.get(Worklist.MODE))
                .map(
                    queue ->
                        new Worklist(edges, scope(edges, settings))
                            .items(queue, settings.get(Worklist.LIMIT)))
                .ifPresent(lists::add);
          }
          if (lists.isEmpty()) {
            throw new HyperException("There are no questions yet: run CALL hyper.extract() first.");
          }
          return lists.stream().flatMap(List::stream);
        });
  }

  private static Predicate<Integer> scope(DirectEdges edges, Settings settings) {
    return settings.isGiven(Within.KEY)
        ? new Within(edges.store(), edges.graph(), settings)::contains
        : term -> true;
  }

  private interface Drawing {
    List<Tree.Step> of(DirectEdges edges, int term, Settings settings);
  }

  private Stream<Tree.Step> tree(String term, Map<String, Object> config, Drawing drawing) {
    return read(
        config,
        Config.TREE,
        (lookup, settings) ->
            lookup.require(required(term, "term")).stream()
                .flatMap(
                    edges -> drawing.of(edges, edges.find(term).orElseThrow(), settings).stream()));
  }

  private <T> Stream<T> read(
      Map<String, Object> config, Config keys, BiFunction<Lookup, Settings, Stream<T>> rows) {
    return call(
        config,
        keys,
        (store, settings) -> {
          Optional<String> lang = Keys.given(settings, Keys.LANG);
          return Reading.consistently(
              store,
              lang.map(List::of).orElse(Languages.CODES),
              () -> rows.apply(new Lookup(store, lang), settings).toList())
              .stream();
        });
  }
}
