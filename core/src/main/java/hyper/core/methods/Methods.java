package hyper.core.methods;

import hyper.core.fusion.Fusion;
import hyper.core.fusion.Kinds;
import hyper.core.graph.ArrayGraph;
import hyper.core.placement.WithBackbone;
import hyper.core.projection.Projection;
import hyper.core.propagation.Propagation;
import hyper.core.scoring.Method;
import hyper.core.scoring.Scorer;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Closure;
import hyper.core.taxonomy.EarlierScores;
import hyper.core.taxonomy.Eligibility;
import hyper.core.taxonomy.Extraction;
import hyper.core.taxonomy.Proposals;
import hyper.core.taxonomy.Taxonomy;
import hyper.core.taxonomy.TaxonomyUpdate;
import hyper.core.work.Workers;
import java.util.List;

/** The methods that a caller can choose from. */
public final class Methods {
  /** Every method, the default first. */
  public static final List<WithBackbone> ALL =
      List.of(
          new WithBackbone(new Fusion(), true),
          new WithBackbone(new Propagation(), false),
          new WithBackbone(new Projection(), false));

  public static final Key<String> METHOD =
      Key.choice(
          "method",
          ALL.get(0).name(),
          ALL.stream().map(Method::name).toList(),
          "How pairs are scored.");

  private Methods() {}

  /** The method that the settings choose. */
  public static WithBackbone of(Settings settings) {
    String name = settings.get(METHOD);
    return ALL.stream().filter(method -> method.name().equals(name)).findFirst().orElseThrow();
  }

  public static boolean usesBackbone(Settings settings) {
    return settings.get(of(settings).key());
  }

  /** The settings, with the chosen method's defaults where they give no least score or synonyms. */
  public static Settings withMinScore(Settings settings) {
    Method method = of(settings);
    double mentions = settings.given(Closure.MIN_SCORE).orElse(method.minMentionScore());
    return Settings.DEFAULTS
        .with(Closure.MIN_SCORE, method.minScore())
        .with(Extraction.MIN_MENTION_SCORE, mentions)
        .with(Extraction.SYNONYMS, usesBackbone(settings))
        .with(settings);
  }

  /** The taxonomy of a graph in memory, under a scorer that was trained on it. */
  public static Taxonomy extract(
      ArrayGraph graph, Scorer scorer, Settings settings, Workers workers) {
    Settings limits = withMinScore(settings);
    TaxonomyUpdate update = new TaxonomyUpdate(graph, new Kinds(graph), limits, workers);
    Proposals proposals =
        new Extraction(graph, scorer, limits, workers, Eligibility.of(graph), EarlierScores.NONE)
            .ofTrainedGraph(update);
    return update.run(proposals.scope(), proposals, edges -> {});
  }
}
