package hyper.core.placement;

import hyper.core.backbone.Backbone;
import hyper.core.backbone.Concept;
import hyper.core.backbone.ConceptNames;
import hyper.core.fusion.signals.CandidateFinder;
import hyper.core.graph.ArrayGraph;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.graph.TermCache;
import hyper.core.scoring.Method;
import hyper.core.scoring.Model;
import hyper.core.scoring.Scorer;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.work.Workers;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * A method that the backbone guides, if the key {@code backbone} says so.
 *
 * @param byDefault whether it does so when that key is not given
 */
public record WithBackbone(Method method, boolean byDefault) implements Method {

  /** The key {@code backbone}, with this method's default. */
  public Key<Boolean> key() {
    return Key.flag(
            "backbone",
            byDefault,
            "Root the taxonomy in Hyper's common concepts, and let them guide scores.")
        .withDefaultText("true under fusion, and otherwise false");
  }

  @Override
  public String name() {
    return method.name();
  }

  @Override
  public List<Key<?>> keys() {
    return Stream.concat(method.keys().stream(), Stream.of(key())).toList();
  }

  @Override
  public double minScore() {
    return method.minScore();
  }

  @Override
  public double minMentionScore() {
    return method.minMentionScore();
  }

  @Override
  public Model train(ArrayGraph graph, Settings settings, Workers workers) {
    return settings.get(key())
        ? fit(graph, settings, workers).model()
        : method.train(graph, settings, workers);
  }

  @Override
  public Fit fit(ArrayGraph graph, Settings settings, Workers workers) {
    Fit fit = method.fit(graph, settings, workers);
    if (!settings.get(key())) {
      return fit;
    }
    CandidateFinder.internHeads(graph, workers);
    IntFunction<Links> hypernyms = remembered(graph, fit.scorer());
    Model model =
        new PlacementTraining(graph, hypernyms, workers)
            .train(fit.model(), settings.get(RANDOM_SEED));
    internConcepts(graph, workers);
    GraphPlacements placements = new GraphPlacements(graph, model, hypernyms);
    return new Fit(model, new BackboneScorer(graph, fit.scorer(), placements));
  }

  @Override
  public Scorer scorer(EvidenceGraph graph, Model model, Settings settings) {
    Scorer scorer = method.scorer(graph, model, settings);
    return settings.get(key())
        ? new BackboneScorer(
            graph, scorer, new GraphPlacements(graph, model, remembered(graph, scorer)))
        : scorer;
  }

  /** Each term's candidates, scored once for both placing and extraction. */
  private static IntFunction<Links> remembered(EvidenceGraph graph, Scorer scorer) {
    return new TermCache<>(
            graph,
            term -> {
              Links.Sum scores = new Links.Sum();
              scorer.unranked(term).forEach(one -> scores.raise(one.hypernym(), one.score()));
              return scores.build();
            })
        ::get;
  }

  /** Gives a number to every name that an edge may lead to, so that threads only read the graph. */
  private static void internConcepts(ArrayGraph graph, Workers workers) {
    ConceptNames names = Backbone.shipped().names(graph.language());
    Set<Concept> interned = new LinkedHashSet<>();
    Set<Concept> needed = new LinkedHashSet<>();
    BroadClasses.ALL.forEach(broad -> needed.addAll(broad.lineage()));
    for (int done = 0; done < graph.size(); ) {
      for (; done < graph.size(); done++) {
        names.senses(graph.key(done)).stream()
            .flatMap(concept -> Stream.concat(Stream.of(concept), concept.instanceOf().stream()))
            .forEach(concept -> needed.addAll(concept.lineage()));
      }
      needed.stream()
          .filter(interned::add)
          .forEach(concept -> names.synonyms(concept).forEach(graph::intern));
      CandidateFinder.internHeads(graph, workers);
    }
  }
}
