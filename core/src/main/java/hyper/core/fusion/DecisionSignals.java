package hyper.core.fusion;

import static hyper.core.fusion.learning.Signal.DECISIONS;

import hyper.core.fusion.learning.Coefficients;
import hyper.core.fusion.learning.Feature;
import hyper.core.fusion.learning.Features;
import hyper.core.fusion.learning.Signal;
import hyper.core.fusion.signals.CandidatePair;
import hyper.core.fusion.vectors.PairVector;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import hyper.core.graph.TermCache;
import hyper.core.projection.TermVector;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Closure;
import hyper.core.text.Form;

/**
 * The features through which a decision on one pair bears on other pairs. None of them looks at the
 * decision on the pair that it describes.
 */
final class DecisionSignals {
  /** The feature that every pair of one origin has. */
  static final String ORIGIN = "origin";

  /** The features that are the entries of a pair's {@link #vector}. */
  static final String DIMENSION = "dimension";

  private static final Signal[] SIGNALS = Signal.values();

  private final EvidenceGraph graph;
  private final FeatureExtractor features;

  /** Each term's ancestors by accepted pairs, with the length of the path. */
  private final TermCache<Links> accepted;

  DecisionSignals(EvidenceGraph graph, FeatureExtractor features) {
    this.graph = graph;
    this.features = features;
    Closure closure =
        new Closure(
            term -> graph.links(Relation.ACCEPTED, term),
            term -> Links.NONE,
            Settings.DEFAULTS.with(Closure.MAX_DEPTH, 3));
    accepted =
        new TermCache<>(
            graph,
            term -> {
              Links.Sum ancestors = new Links.Sum();
              closure
                  .ancestors(term)
                  .forEach(ancestor -> ancestors.add(ancestor.term(), ancestor.depth()));
              return ancestors.build();
            });
  }

  /** The pairs that share a feature, and that its weight therefore reaches. */
  enum Reach {
    CLASS,
    LIKE_CLASSES,
    GRAPH
  }

  static Reach reach(Feature feature) {
    return switch (feature.name()) {
      case "hypernym", "hypernym for type", "hypernym for ending" -> Reach.CLASS;
      case "hypernym word", "hypernym ending" -> Reach.LIKE_CLASSES;
      default -> Reach.GRAPH;
    };
  }

  /** How far ample decisions may move a feature's weight: the standard deviation of its prior. */
  static double deviation(Feature feature) {
    return switch (feature.name()) {
      case "hypernym", "other decisions" -> 1.6;
      case "signal" -> 0.25;
      case DIMENSION -> 1;
      default -> 0.7;
    };
  }

  void describe(CandidatePair pair, Coefficients.Odds uncorrected, Features out) {
    Form hyponym = features.finder().form(pair.hyponym());
    Form hypernym = features.finder().form(pair.hypernym());
    String key = graph.key(pair.hypernym());
    String origin = pair.origin().name();
    out.flag(DECISIONS, ORIGIN, origin);
    out.flag(DECISIONS, "hypernym", key);
    out.flag(DECISIONS, "hypernym for type", key, hyponym.type().name());
    out.flag(DECISIONS, "hypernym for ending", key, hyponym.ending());
    out.flag(DECISIONS, "hypernym word", hypernym.lastWord());
    out.flag(DECISIONS, "hypernym ending", hypernym.ending());
    out.flag(DECISIONS, "hypernym type", hypernym.type().name());
    out.flag(DECISIONS, "types", hyponym.type().name(), hypernym.type().name());
    out.flag(DECISIONS, "hyponym", graph.key(pair.hyponym()));
    out.flag(DECISIONS, "hyponym for type", graph.key(pair.hyponym()), hypernym.type().name());
    out.add(DECISIONS, "signal", "", origin, uncorrected.total() / 2);
    for (Signal signal : SIGNALS) {
      out.add(DECISIONS, "signal", signal.name(), uncorrected.share(signal));
    }
    otherDecisions(pair.hyponym(), pair.hypernym(), out);
  }

  /** The pair as a vector, which is empty if the hypernym has none. */
  float[] vector(CandidatePair pair) {
    TermVector hypernym = features.vectors().of(pair.hypernym());
    return PairVector.of(
        hypernym.isPresent() ? features.vectors().of(pair.hyponym()).values() : new float[0],
        hypernym.values());
  }

  private void otherDecisions(int hyponym, int hypernym, Features out) {
    Links classes = graph.links(Relation.ACCEPTED, hyponym);
    Links refused = graph.links(Relation.REJECTED, hyponym);
    Links above = accepted.get(hypernym);
    boolean path = false;
    boolean shared = false;
    boolean refusedForClass = false;
    for (int i = 0; i < classes.size(); i++) {
      int other = classes.target(i);
      if (other != hypernym) {
        path |= accepted.get(other).contains(hypernym);
        shared |= above.contains(other);
        refusedForClass |= graph.links(Relation.REJECTED, other).contains(hypernym);
      }
    }
    boolean refusedAbove = false;
    for (int i = 0; i < refused.size(); i++) {
      refusedAbove |= above.contains(refused.target(i));
    }
    flag(out, "accepted path", path);
    flag(out, "shared class", shared);
    flag(out, "rejected for its class", refusedForClass);
    flag(out, "rejected above", refusedAbove);
    flag(out, "accepted reversed", above.contains(hyponym));
    flag(out, "rejected reversed", graph.links(Relation.REJECTED, hypernym).contains(hyponym));
  }

  private static void flag(Features out, String name, boolean holds) {
    if (holds) {
      out.flag(DECISIONS, "other decisions", name);
    }
  }
}
