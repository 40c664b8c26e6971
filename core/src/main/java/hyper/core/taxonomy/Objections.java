package hyper.core.taxonomy;

import hyper.core.backbone.Concept;
import hyper.core.backbone.Placement;
import hyper.core.backbone.Placements;
import hyper.core.graph.Evidence;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Relation;
import hyper.core.taxonomy.Proposal.Basis;
import java.util.Optional;
import java.util.stream.IntStream;

/** The reasons why a pair gets no edge although it reaches the least score. */
record Objections(EvidenceGraph graph, Placements placements, TermQuality terms) {
  /** A backbone concept that passes on so many terms and concepts takes no further parent. */
  private static final int SETTLED = 10;

  /** A class with so many members lies under no smaller one, unless that is its head. */
  private static final int LARGE_CLASS = 20;

  /** A class that only neighbours suggest is allowed this share of the usual doubt. */
  private static final double BORROWED_DOUBT = 0.25;

  /** The first objection to a pair that is no seed, in words for a curator. */
  Optional<String> to(Proposal proposal, double least) {
    int term = proposal.hyponym();
    int hypernym = proposal.hypernym();
    Placement placement = placements.of(term);
    Placement above = placements.asClass(hypernym);
    if (placement.excludes(above) || isReversed(placement, above)) {
      return Optional.of("it does not fit what the term is in its main sense");
    }
    if (!isSupported(proposal, placement, least)) {
      return Optional.of("a class needs more evidence the more members it passes on");
    }
    if (terms.isFragment(term)
        || (terms.isFragment(hypernym)
            && !graph.links(Relation.CATEGORY, term).contains(hypernym))) {
      return Optional.of("one of the two is a piece of a sentence, and no name");
    }
    if (proposal.basis() == Basis.STATED) {
      return Optional.empty();
    }
    if (terms.isPassing(term)) {
      return Optional.of("the term was only seen in passing");
    }
    if (proposal.edge().score() < 1 - (1 - least) * BORROWED_DOUBT && isBorrowed(term, hypernym)) {
      return Optional.of("a class that only similar terms suggest needs a higher score");
    }
    return terms.isWholeClass(hypernym)
        ? Optional.empty()
        : Optional.of("the class was only seen as the end of longer names");
  }

  /** Whether the hypernym lies below the term's own concept, as 高等学校 does below 学校. */
  static boolean isReversed(Placement placement, Placement above) {
    return placement.own().filter(above::isA).isPresent();
  }

  /** A wrong parent costs as much as it has members, so a class needs more evidence than a leaf. */
  private boolean isSupported(Proposal proposal, Placement placement, double least) {
    Placement above = placements.asClass(proposal.hypernym());
    float score = proposal.edge().score();
    if (placement.own().isPresent()) {
      Concept own = placement.own().get();
      int passedOn = placement.members() + own.descendants();
      return proposal.basis() == Basis.STATED
          && above.own().filter(own::isA).isEmpty()
          && (!above.tellsKind() || own.lineage().stream().anyMatch(one -> above.isA(one.kind())))
          // Nothing is passed on to a class of classes, but a kind stays a root.
          && (passedOn < SETTLED || (above.isClassOfClasses() && !own.isKind()))
          && score >= Placement.leastScore(least, passedOn);
    }
    if (placement.members() > 0 && placement.concepts().isEmpty() && above.tellsKind()) {
      // Training weighed this parent against the class's members, and did not place it there.
      return proposal.basis() == Basis.STATED && placement.members() == 1;
    }
    return graph.hasHead(proposal.hyponym(), proposal.hypernym())
        || (score >= Placement.leastScore(least, placement.members())
            && (placement.members() < LARGE_CLASS
                || above.own().isPresent()
                || above.members() > placement.members()));
  }

  /** Whether neither the term's name nor a class that is stated for it points to the hypernym. */
  private boolean isBorrowed(int term, int hypernym) {
    IntStream stated =
        IntStream.concat(
            graph.evidence(term).stream().mapToInt(Evidence::hypernym),
            graph.links(Relation.CATEGORY, term).targets());
    return !graph.hasHead(term, hypernym)
        && graph.form(term).implied().stream()
            .noneMatch(name -> graph.language().key(name).equals(graph.key(hypernym)))
        && stated.noneMatch(one -> graph.hasHead(one, hypernym));
  }
}
