package hyper.procedures.query;

import hyper.core.HyperException;
import hyper.core.methods.Methods;
import hyper.core.placement.WithBackbone;
import hyper.core.scoring.Method;
import hyper.core.scoring.Scorer;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Closure;
import hyper.core.work.Workers;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.read.NamePair;
import hyper.procedures.read.Overlay;
import hyper.procedures.read.Snapshot;
import hyper.procedures.state.MethodModel;
import hyper.procedures.state.ModelStore;
import hyper.procedures.taxonomy.Training;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** One call's questions, each put to the language that knows its terms. */
public final class ScoreQuery {
  private final List<LazyGraph> languages;
  private final Settings settings;
  private final Optional<Retraining> retraining;
  private final Map<LazyGraph, Optional<LanguageScorer>> scorers = new HashMap<>();

  /** Training on the whole graph for this call, with a model that is not stored. */
  public record Retraining(Overlay overlay, Workers workers) {}

  public ScoreQuery(List<TermIndex> indexes, Settings settings, Optional<Retraining> retraining) {
    this.settings = settings;
    this.retraining = retraining;
    languages = indexes.stream().map(LazyGraph::new).toList();
    if (retraining.isEmpty()
        && languages.stream().allMatch(graph -> storedMethod(graph).isEmpty())) {
      throw untrained(languages.get(0));
    }
  }

  /** The pair's score. Of languages that know it equally well, the one that scores it highest. */
  public ScoreRow score(NamePair pair) {
    return scorers(knowing(knowing(languages, pair.hyponym()), pair.hypernym()))
        .map(scorer -> scorer.score(pair))
        .max(Comparator.comparingDouble(ScoreRow::score))
        .orElseThrow();
  }

  /** The guesses of each language that knows the term, or else those of the most confident. */
  public List<SuggestionRow> suggest(String term, int limit) {
    List<LazyGraph> knowing = knowing(languages, term);
    Stream<List<SuggestionRow>> guesses =
        scorers(knowing).map(scorer -> scorer.suggest(term, limit)).filter(rows -> !rows.isEmpty());
    return knowing.size() == 1 || knowing.get(0).knows(term)
        ? guesses.flatMap(Collection::stream).toList()
        : guesses.max(Comparator.comparingDouble(rows -> rows.get(0).score())).orElse(List.of());
  }

  /** Those of the languages that know a term; all of them if none does. */
  private static List<LazyGraph> knowing(List<LazyGraph> graphs, String term) {
    graphs.get(0).store().check();
    List<LazyGraph> knowing =
        graphs.size() == 1 ? graphs : graphs.stream().filter(graph -> graph.knows(term)).toList();
    return knowing.isEmpty() ? graphs : knowing;
  }

  private Stream<LanguageScorer> scorers(List<LazyGraph> graphs) {
    List<LanguageScorer> able =
        graphs.stream()
            .flatMap(graph -> scorers.computeIfAbsent(graph, this::scorer).stream())
            .toList();
    if (able.isEmpty()) {
      throw untrained(graphs.get(0));
    }
    return able.stream();
  }

  private Optional<LanguageScorer> scorer(LazyGraph graph) {
    if (retraining.isPresent()) {
      Method method = Methods.of(settings);
      Snapshot whole = Training.read(graph.index(), method, settings, retraining.get().workers());
      retraining.get().overlay().applyTo(whole.graph());
      Scorer scorer = method.fit(whole.graph(), settings, retraining.get().workers()).scorer();
      return Optional.of(new LanguageScorer(whole, scorer, settings.get(Closure.MIN_SCORE)));
    }
    // A pair is is-a if it is more likely than not, or if the extraction asked for even less.
    return storedMethod(graph)
        .flatMap(method -> MethodModel.read(graph, method))
        .map(
            model ->
                new LanguageScorer(
                    graph,
                    model.scorer(),
                    settings
                        .given(Closure.MIN_SCORE)
                        .orElse(Math.min(Scorer.EVEN, model.settings().get(Closure.MIN_SCORE)))));
  }

  /** The chosen method, or else the first that has a model, which the default is if it has. */
  private Optional<WithBackbone> storedMethod(LazyGraph graph) {
    ModelStore models = new ModelStore(graph.store(), graph.lang());
    return (settings.isGiven(Methods.METHOD) ? List.of(Methods.of(settings)) : Methods.ALL)
        .stream().filter(method -> models.header(method.name()).isPresent()).findFirst();
  }

  private HyperException untrained(LazyGraph graph) {
    String config =
        settings.given(Methods.METHOD).map(method -> "{method: '" + method + "'}").orElse("");
    return new HyperException(
        "There is no model for '%s' yet: run CALL hyper.extract(%s) first."
            .formatted(graph.lang(), config));
  }
}
