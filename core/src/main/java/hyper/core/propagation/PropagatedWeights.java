package hyper.core.propagation;

import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Edges;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import hyper.core.graph.TermCache;
import hyper.core.scoring.Candidate;
import hyper.core.scoring.Model;
import hyper.core.scoring.Scorer;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * Evidence propagation: Eq. 5 to 7. A pair's score is its share of the term's propagated weight,
 * which ranks as the weight does but is no probability.
 */
public final class PropagatedWeights implements Scorer {
  public static final Key<Boolean> SCALING =
      Key.flag("scaling", true, "Scale each term's weights to the logarithm of their total.");
  public static final Key<Boolean> SIMILARITY_GRAPH =
      Key.flag("similarityGraph", true, "Borrow evidence from similar terms.");
  public static final Key<Boolean> LINK_LABEL_GRAPH =
      Key.flag("linkLabelGraph", true, "Borrow evidence along link labels.");
  public static final Key<Double> MU = Key.number("mu", 0.1, 0, 1000, "The propagation factor μ.");
  public static final Key<Double> LINK_LABEL_SIMILARITY =
      Key.number("linkLabelSimilarity", 1, 0, 1000, "The similarity that a link label stands for.");
  public static final Key<String> LINK_LABEL_LENDING =
      Key.choice(
          "linkLabelLending",
          "both",
          List.of("directed", "shared", "both"),
          "Whether targets lend to a label in full, share the constant, or also borrow from it.");

  static final List<Key<?>> KEYS =
      List.of(
          SCALING,
          SIMILARITY_GRAPH,
          LINK_LABEL_GRAPH,
          MU,
          LINK_LABEL_SIMILARITY,
          LINK_LABEL_LENDING);

  /** Stands in for the logarithm in Eq. 6, which is not positive for a total of 1 or less. */
  private static final double LEAST_TOTAL = 0.01;

  private final EvidenceGraph graph;
  private final Model model;
  private final IntFunction<Links> own;
  private final double similarFactor;
  private final double linkLabelFactor;
  private final LinkLabels labels;
  private final LinkLabels.Direction direction;

  private PropagatedWeights(
      EvidenceGraph graph, Model model, Settings settings, IntFunction<Links> own) {
    this.model = model;
    this.graph = graph;
    this.own = own;
    double mu = settings.get(MU);
    similarFactor = settings.get(SIMILARITY_GRAPH) ? mu : 0;
    linkLabelFactor = settings.get(LINK_LABEL_GRAPH) ? mu * settings.get(LINK_LABEL_SIMILARITY) : 0;
    labels = new LinkLabels(graph);
    direction =
        LinkLabels.Direction.valueOf(settings.get(LINK_LABEL_LENDING).toUpperCase(Locale.ROOT));
  }

  /** For a few terms. It works out each term's own weights when they are first needed. */
  static PropagatedWeights lazy(EvidenceGraph graph, Model model, Settings settings) {
    return new PropagatedWeights(
        graph, model, settings, new TermCache<>(graph, own(graph, model, settings))::get);
  }

  /** For every term. All own weights lie in one array, so that borrowing misses the cache less. */
  static PropagatedWeights whole(
      ArrayGraph graph, Model model, Settings settings, Workers workers) {
    Edges own = Edges.ofRows(workers.map(graph.size(), own(graph, model, settings)));
    return new PropagatedWeights(graph, model, settings, own::from);
  }

  Model model() {
    return model;
  }

  private static IntFunction<Links> own(EvidenceGraph graph, Model model, Settings settings) {
    float terms = model.parameter(Propagation.TERMS)[0];
    TermCache<Double> idf =
        new TermCache<>(
            graph,
            hypernym -> {
              float[] hyponyms = model.statistics().of(graph.key(hypernym));
              return PatternWeights.idf(terms, hyponyms == null ? 1 : hyponyms[0]);
            });
    PatternWeights weights = new PatternWeights(graph, settings);
    boolean scaling = settings.get(SCALING);
    return term -> {
      Links unscaled = weights.of(term, idf::get);
      return scaling ? scaled(unscaled) : unscaled;
    };
  }

  /** Eq. 6: frequent terms count for more than rare ones, but only by a logarithm. */
  private static Links scaled(Links weights) {
    double total = weights.total();
    return total == 0 ? weights : weights.times(Math.max(Math.log(total), LEAST_TOTAL) / total);
  }

  /** w′(T → L) for every L: Eq. 7, or Eq. 5 without scaling. */
  public Links weights(int term) {
    return sum(term).build();
  }

  private Links.Sum sum(int term) {
    Links.Sum sum = Lending.borrow(term, lenders(term), own);
    Links mine = own.apply(term);
    for (int i = 0; i < mine.size(); i++) {
      sum.add(mine.target(i), mine.value(i));
    }
    return sum;
  }

  /** The term's heaviest candidates, best first, each with its weight in place of a score. */
  public List<Candidate> heaviest(int term, int count) {
    Links weights = sum(term).strongest(count, 0, graph);
    return Candidate.ranked(
        graph, listOf(weights.size(), i -> new Candidate(weights.target(i), weights.value(i))));
  }

  @Override
  public List<Candidate> candidates(int term) {
    return Candidate.ranked(graph, unranked(term));
  }

  @Override
  public List<Candidate> unranked(int term) {
    Links.Sum weights = sum(term);
    double all = divisor(weights.total());
    return listOf(weights.size(), i -> new Candidate(weights.target(i), weights.value(i) / all));
  }

  private static List<Candidate> listOf(int size, IntFunction<Candidate> candidate) {
    List<Candidate> candidates = new ArrayList<>(size);
    for (int i = 0; i < size; i++) {
      candidates.add(candidate.apply(i));
    }
    return candidates;
  }

  @Override
  public double score(int hyponym, int hypernym) {
    Links weights = weights(hyponym);
    return weights.valueOf(hypernym) / divisor(weights.total());
  }

  @Override
  public List<Share> explain(int hyponym, int hypernym) {
    Links weights = weights(hyponym);
    double mine = own.apply(hyponym).valueOf(hypernym);
    double borrowed = weights.valueOf(hypernym) - mine;
    double all = divisor(weights.total());
    List<String> lenders = Lending.mainLenders(graph, lenders(hyponym), own, hypernym);
    return Stream.of(
            new Share("patterns", mine / all, List.of()),
            new Share("propagation", borrowed / all, lenders))
        .filter(share -> share.share() > 0)
        .sorted(Comparator.comparingDouble(Share::share).reversed())
        .toList();
  }

  /** One more than the total, so that a faint weight has a small share even when it is alone. */
  private static double divisor(double total) {
    return 1 + total;
  }

  /** μ · Sim(T, T₁) for every T₁. */
  private Links lenders(int term) {
    Links similar = similarFactor > 0 ? graph.links(Relation.SIMILAR, term) : Links.NONE;
    Links.Sum lenders = new Links.Sum(similar.size());
    for (int i = 0; i < similar.size(); i++) {
      if (similar.value(i) > 0) {
        lenders.add(similar.target(i), similarFactor * similar.value(i));
      }
    }
    if (linkLabelFactor > 0) {
      labels.add(term, linkLabelFactor, direction, lenders);
    }
    return lenders.build();
  }
}
