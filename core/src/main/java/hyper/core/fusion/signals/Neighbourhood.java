package hyper.core.fusion.signals;

import static hyper.core.fusion.learning.Features.digit;
import static hyper.core.fusion.learning.Signal.CO_HYPONYMY;
import static hyper.core.fusion.learning.Signal.LINK_LABELS;
import static hyper.core.fusion.learning.Signal.PROPAGATION;

import hyper.core.fusion.learning.Features;
import hyper.core.fusion.learning.Signal;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import hyper.core.propagation.Lending;
import hyper.core.propagation.LinkLabels;
import hyper.core.text.Form;
import hyper.core.text.NounType;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * What one term borrows from similar terms, link labels and co-hyponyms. This is Eq. 7 of Akiba and
 * Sakai with first-stage scores for weights: they are bounded, so they need no scaling, and a
 * definition outweighs any number of doubtful matches.
 */
public final class Neighbourhood {
  private static final int MAX_SIMILAR = 20;
  private static final int NEAREST = 3;
  private static final int MAX_LINKED = 10;
  private static final int BORROWED_FROM_SIMILAR = 5;
  private static final int BORROWED_FROM_OTHERS = 3;
  private static final double LEAST_BORROWED = 0.2;

  private final EvidenceGraph graph;
  private final FirstStageScores firstStage;
  private final TermStatistics termStatistics;
  private final Source similar;
  private final Source linked;
  private final Source listed;
  private final Links borrowedFromNearest;
  private final int similarTerms;
  private final NounType ownType;
  private final double purity;

  /** For each noun type, the share of the similar terms and co-hyponyms that are of it. */
  private final float[] types = new float[NounType.values().length];

  /** Lenders of one kind, and the weight that they give each hypernym. */
  private record Source(Signal signal, String name, Links lenders, Links weights, double total) {}

  public Neighbourhood(
      EvidenceGraph graph,
      LinkLabels linkLabels,
      FirstStageScores firstStage,
      TermStatistics termStatistics,
      int term) {
    this.graph = graph;
    this.firstStage = firstStage;
    this.termStatistics = termStatistics;
    Links nearest =
        graph.links(Relation.SIMILAR, term).strongest(MAX_SIMILAR, Float.MIN_VALUE, graph);
    similar = source(PROPAGATION, "similar terms", term, sharpened(nearest));
    Links.Sum labels = new Links.Sum();
    linkLabels.add(term, 1, LinkLabels.Direction.BOTH, labels);
    linked = source(LINK_LABELS, "link labels", term, labels.strongest(MAX_LINKED, 0, graph));
    Links coHyponyms = graph.links(Relation.CO_HYPONYM, term).strongest(MAX_LINKED, 0, graph);
    listed =
        source(
            CO_HYPONYMY, "co-hyponyms", term, coHyponyms.times(1 / Math.max(1, coHyponyms.max())));
    for (Source source : List.of(similar, listed)) {
      for (int i = 0; i < source.lenders.size(); i++) {
        Links classes = firstStage.classes(source.lenders.target(i)).strongest(1, 0.6, graph);
        Form form = graph.form(classes.size() > 0 ? classes.target(0) : source.lenders.target(i));
        types[form.type().ordinal()] +=
            (float) (source.lenders.value(i) / (1 + similar.total + listed.total));
      }
    }
    double commonest = 0;
    for (int type = 0; type < NounType.UNKNOWN.ordinal(); type++) {
      commonest = Math.max(commonest, types[type]);
    }
    purity = commonest;
    ownType = graph.form(term).type();
    similarTerms = graph.links(Relation.SIMILAR, term).size();
    borrowedFromNearest =
        Lending.borrow(term, similar.lenders.strongest(NEAREST, 0, graph), firstStage::reached)
            .build();
  }

  /** Similarities relative to the nearest, cubed: vectors of every make then lend alike. */
  private static Links sharpened(Links similar) {
    Links.Sum lenders = new Links.Sum(similar.size());
    double nearest = similar.max();
    for (int i = 0; i < similar.size(); i++) {
      double relative = similar.value(i) / nearest;
      lenders.add(similar.target(i), relative * relative * relative);
    }
    return lenders.build();
  }

  private Source source(Signal signal, String name, int term, Links lenders) {
    Links weights = Lending.borrow(term, lenders, firstStage::reached).build();
    return new Source(signal, name, lenders, weights, lenders.total());
  }

  /**
   * Offers the classes that the lenders favour, and the similar terms that are classes themselves.
   */
  public void offer(IntConsumer candidates) {
    Links.Sum classes = new Links.Sum(similar.lenders.size());
    for (int i = 0; i < similar.lenders.size(); i++) {
      int other = similar.lenders.target(i);
      classes.add(
          other, similar.lenders.value(i) * Math.log(1.0 + termStatistics.expectedHyponyms(other)));
    }
    for (Links offered :
        List.of(
            similar.weights.strongest(BORROWED_FROM_SIMILAR, LEAST_BORROWED, graph),
            linked.weights.strongest(BORROWED_FROM_OTHERS, LEAST_BORROWED, graph),
            listed.weights.strongest(BORROWED_FROM_OTHERS, LEAST_BORROWED, graph),
            classes.strongest(BORROWED_FROM_OTHERS, 2 * LEAST_BORROWED, graph))) {
      for (int i = 0; i < offered.size(); i++) {
        candidates.accept(offered.target(i));
      }
    }
  }

  void describe(int hypernym, NounType type, String origin, Features out) {
    if (similar.total > 0) {
      agreement(hypernym, type, origin, out);
    }
    describe(similar, hypernym, origin, out);
    describe(linked, hypernym, origin, out);
    describe(listed, hypernym, origin, out);
    out.slope(PROPAGATION, "hypernym is similar", origin, similar.lenders.valueOf(hypernym));
    if (type != NounType.UNKNOWN && similar.total + listed.total > 0) {
      out.slope(
          PROPAGATION,
          "neighbours of its type",
          origin,
          2 * Math.sqrt(types[type.ordinal()]) - 0.6);
    }
  }

  /**
   * Whether the neighbours agree among themselves, as those of a rare word's poor vector do not.
   */
  private void agreement(int hypernym, NounType type, String origin, Features out) {
    String share =
        digit((int) Math.ceil(6 * similar.weights.valueOf(hypernym) / (similar.total + 0.5)));
    out.flag(PROPAGATION, "share by fit", share, ownType.fit(type).name());
    out.flag(PROPAGATION, "share by type", share, type.name());
    out.flag(
        PROPAGATION,
        "share by breadth",
        share,
        digit((int) Math.log(1.0 + termStatistics.expectedHyponyms(hypernym))));
    out.slope(PROPAGATION, "best share", origin, 2 * similar.weights.max() / (similar.total + 0.5));
    out.slope(PROPAGATION, "neighbours of one type", origin, 2 * purity);
    out.count(PROPAGATION, "number of similar terms", origin, similarTerms / 4.0);
    if (similar.weights.valueOf(hypernym) > 0) {
      out.slope(
          PROPAGATION, "nearest lend it", origin, borrowedFromNearest.valueOf(hypernym) / NEAREST);
      int sources =
          1
              + (listed.weights.contains(hypernym) ? 1 : 0)
              + (linked.weights.contains(hypernym) ? 1 : 0);
      out.slope(PROPAGATION, "kinds of lender", origin, sources - 1);
    }
  }

  private static void describe(Source source, int hypernym, String origin, Features out) {
    if (source.total > 0) {
      double weight = source.weights.valueOf(hypernym);
      double share = weight / (source.total + 0.5);
      out.add(source.signal, source.name, "share", "", 2 * Math.sqrt(share));
      out.add(source.signal, source.name, "share", origin, 2 * Math.sqrt(share));
      out.add(
          source.signal,
          source.name,
          "of the best",
          origin,
          weight == 0 ? 0 : weight / source.weights.max());
      out.flag(
          source.signal, source.name, origin, digit(Math.min(5, (int) Math.ceil(weight * 1.3))));
    }
  }

  /** The terms that lent most to a hypernym under one signal. */
  public List<String> lenders(Signal signal, int hypernym) {
    for (Source source : List.of(similar, linked, listed)) {
      if (source.signal == signal) {
        return Lending.mainLenders(graph, source.lenders, firstStage::reached, hypernym);
      }
    }
    return List.of();
  }
}
