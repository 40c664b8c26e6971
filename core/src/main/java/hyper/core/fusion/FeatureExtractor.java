package hyper.core.fusion;

import hyper.core.fusion.learning.Coefficients;
import hyper.core.fusion.learning.Features;
import hyper.core.fusion.learning.Signal;
import hyper.core.fusion.signals.CandidateFinder;
import hyper.core.fusion.signals.CandidatePair;
import hyper.core.fusion.signals.ClassSignals;
import hyper.core.fusion.signals.FirstStageScores;
import hyper.core.fusion.signals.Neighbourhood;
import hyper.core.fusion.signals.OwnSignals;
import hyper.core.fusion.signals.TermStatistics;
import hyper.core.fusion.vectors.SmoothedCounts;
import hyper.core.fusion.vectors.VectorSignals;
import hyper.core.graph.EvidenceGraph;
import hyper.core.projection.TermVectors;
import hyper.core.projection.VectorSpace;
import hyper.core.propagation.LinkLabels;
import hyper.core.scoring.Model;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;

/** Finds a term's candidate pairs, and reports each pair's features, for one graph and model. */
public final class FeatureExtractor {
  private final EvidenceGraph graph;
  private final CandidateFinder finder;
  private final LinkLabels linkLabels;
  private final TermStatistics termStatistics;
  private final OwnSignals own;
  private final FirstStageScores firstStage;
  private final ClassSignals classes;
  private final TermVectors vectors;
  private final VectorSignals vectorSignals;
  private final SmoothedCounts smoothed;

  /** An extractor for a stored model, which works out first-stage scores as it needs them. */
  public FeatureExtractor(EvidenceGraph graph, Model model, Coefficients first) {
    this(
        graph,
        model,
        new FirstStageScores(graph, new CandidateFinder(graph), model.statistics(), first),
        new TermVectors(graph, VectorSpace.of(model)));
  }

  /** An extractor that reuses the first-stage scores and vectors that training worked out. */
  FeatureExtractor(
      EvidenceGraph graph, Model model, FirstStageScores firstStage, TermVectors vectors) {
    this.graph = graph;
    this.firstStage = firstStage;
    this.vectors = vectors;
    finder = firstStage.finder();
    own = firstStage.signals();
    linkLabels = new LinkLabels(graph);
    // Not the first stage's own instance, which cached counts before its scores were added.
    termStatistics = new TermStatistics(graph, model.statistics());
    classes = new ClassSignals(finder, firstStage, termStatistics);
    vectorSignals = new VectorSignals(graph, firstStage, vectors, model);
    smoothed = new SmoothedCounts(graph, model);
  }

  public CandidateFinder finder() {
    return finder;
  }

  TermStatistics termStatistics() {
    return termStatistics;
  }

  TermVectors vectors() {
    return vectors;
  }

  /** Reports the features of the first stage alone. */
  public void describeOwn(CandidatePair pair, Features out) {
    own.describe(pair, out);
  }

  public HyponymFeatures of(int term) {
    return new HyponymFeatures(term);
  }

  /** What all pairs of one hyponym share. Not thread-safe. */
  public final class HyponymFeatures {
    private final int term;
    private final Neighbourhood neighbourhood;
    private final VectorSignals.ProjectedHyponym vector;

    private HyponymFeatures(int term) {
      this.term = term;
      neighbourhood = new Neighbourhood(graph, linkLabels, firstStage, termStatistics, term);
      vector = vectorSignals.of(term);
    }

    /**
     * The pairs that the term's own data gives, and the classes that its neighbours offer. With
     * smoothed counts, also the classes of its classes.
     */
    public List<CandidatePair> candidates() {
      Map<Integer, CandidatePair> candidates = new LinkedHashMap<>();
      finder.of(term).forEach(pair -> candidates.put(pair.hypernym(), pair));
      IntConsumer offer =
          hypernym -> {
            CandidatePair bare = CandidatePair.bare(term, hypernym);
            if (finder.isAllowed(bare)) {
              candidates.putIfAbsent(hypernym, bare);
            }
          };
      neighbourhood.offer(offer);
      if (smoothed.isTrained()) {
        firstStage.reached(term).targets().forEach(offer);
      }
      return List.copyOf(candidates.values());
    }

    /** Reports every feature of one of the term's pairs. */
    public void describe(CandidatePair pair, Features out) {
      own.describe(pair, out);
      classes.describe(pair, neighbourhood, out);
      smoothed.describe(term, pair.hypernym(), pair.origin().name(), out);
      vector.describe(pair.hypernym(), pair.origin().name(), out);
    }

    List<String> lenders(Signal signal, int hypernym) {
      return neighbourhood.lenders(signal, hypernym);
    }
  }
}
