package hyper.core.propagation;

import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import hyper.core.graph.TermCache;

/**
 * The link-label graph as lenders. A label borrows from its targets, which share a constant by
 * their counts; if lending goes both ways, a target borrows from each label at that label's share.
 */
public final class LinkLabels {
  private final EvidenceGraph graph;

  /** A label such as "here" has thousands of targets, and each of them asks for its total. */
  private final TermCache<Double> totals;

  public LinkLabels(EvidenceGraph graph) {
    this.graph = graph;
    totals = new TermCache<>(graph, label -> graph.links(Relation.LINK_TARGET, label).total());
  }

  /** Adds the terms that lend to this one, each with its part of the constant. */
  public void add(int term, double constant, Direction direction, Links.Sum lenders) {
    Links targets = graph.links(Relation.LINK_TARGET, term);
    double total = targets.total();
    for (int i = 0; i < targets.size(); i++) {
      lenders.add(
          targets.target(i),
          direction == Direction.DIRECTED ? constant : constant * targets.value(i) / total);
    }
    if (direction == Direction.BOTH) {
      Links labels = graph.links(Relation.LINK_LABEL, term);
      for (int i = 0; i < labels.size(); i++) {
        double all = totals.get(labels.target(i));
        lenders.add(labels.target(i), constant * labels.value(i) / all);
      }
    }
  }

  /** Which way, and how much, link labels lend. */
  public enum Direction {
    /** As in the paper: from each target to its label, at the full constant. */
    DIRECTED,
    /** From targets to their label, and less when it has many. */
    SHARED,
    /** Shared, and from labels to their targets too. */
    BOTH
  }
}
