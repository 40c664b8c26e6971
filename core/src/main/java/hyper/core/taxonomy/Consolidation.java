package hyper.core.taxonomy;

import hyper.core.backbone.Concept;
import hyper.core.backbone.Placement;
import hyper.core.backbone.Placements;
import hyper.core.backbone.Placements.FurtherSense;
import hyper.core.graph.Evidence;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Relation;
import hyper.core.scoring.Scorer;
import hyper.core.taxonomy.Proposal.Basis;
import hyper.core.text.Title;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Makes one term's proposals fit the backbone and each other. It adds the backbone's own edges and
 * the term's kind, and drops, closes or moves to another sense what would not fit.
 */
public record Consolidation(EvidenceGraph graph, Placements placements, Eligibility eligibility) {
  /** A backbone concept that passes on so many terms and concepts takes no further parent. */
  private static final int SETTLED = 10;

  /** A class with so many members lies under no smaller one, unless that is its head. */
  private static final int LARGE_CLASS = 20;

  /** A seed must score this much to give a large backbone concept a further parent. */
  private static final double LIKELY_SEED = 0.8;

  /**
   * A proposal whose ends may be further senses of its terms. Those have no number yet, since only
   * one thread may add terms to a graph.
   */
  record Draft(Proposal proposal, Optional<Concept> hyponymSense, Optional<Concept> hypernymSense) {
    static Draft of(Proposal proposal) {
      return new Draft(proposal, Optional.empty(), Optional.empty());
    }
  }

  /** The score that a pair of the term keeps from an earlier extraction, or else its new one. */
  interface Steady {
    float score(int hypernym, float now);
  }

  /**
   * A term's consolidated proposals.
   *
   * @param scored its seeds and the candidates that reach the least score, the best first
   */
  List<Draft> of(int term, List<Proposal> scored, double least, Steady steady) {
    Placement placement = placements.of(term);
    Map<Integer, Draft> drafts = new LinkedHashMap<>();
    List<Concept> taken = new ArrayList<>(placement.concepts());
    for (Proposal proposal : scored) {
      Placement above = placements.asClass(proposal.hypernym());
      if (Concept.exclude(taken, above.concepts())
          || isReversed(placement, above)
          || isDoubted(proposal, placement)) {
        contradicted(proposal, placement).ifPresent(one -> drafts.put(proposal.hypernym(), one));
      } else if (proposal.isGiven() || objection(proposal, least).isEmpty()) {
        taken.addAll(above.concepts());
        boolean open = proposal.isGiven() || placements.passesOn(term, proposal.hypernym());
        drafts.put(proposal.hypernym(), Draft.of(open ? proposal : proposal.intransitive()));
      }
    }

    if (placement.own().isPresent()) {
      addNearest(term, placement.own().get().parents(), 1, Basis.BACKBONE, drafts);
    } else if (graph.form(term).nounPhrase() && !(drafts.isEmpty() && isPassing(term, placement))) {
      placement
          .kind()
          .filter(kind -> kind.score() >= least)
          .ifPresent(
              kind -> addNearest(term, List.of(kind.concept()), kind.score(), Basis.KIND, drafts));
      // A kind that was sure stays for as long as its edge keeps its score.
      for (Placement.Guess kind : placements.doubtfulKinds(term)) {
        List<Concept> concept = List.of(kind.concept());
        termFor(kind.concept())
            .filter(hypernym -> !drafts.containsKey(hypernym) && !Concept.exclude(taken, concept))
            .map(hypernym -> steady.score(hypernym, kind.score()))
            .filter(kept -> kept > kind.score())
            .ifPresent(kept -> addNearest(term, concept, kept, Basis.KIND, drafts));
      }
    }
    return List.copyOf(drafts.values());
  }

  /** Why a pair gets no edge although it reaches the least score, in words for a curator. */
  public Optional<String> objection(Proposal proposal, double least) {
    Placement placement = placements.of(proposal.hyponym());
    Placement above = placements.asClass(proposal.hypernym());
    if (placement.excludes(above) || isReversed(placement, above)) {
      return Optional.of("it does not fit what the term is in its main sense");
    }
    if (!isSupported(proposal, placement, least)) {
      return Optional.of("a class needs more evidence the more members it passes on");
    }
    if (proposal.basis() == Basis.STATED) {
      return Optional.empty();
    }
    if (isPassing(proposal.hyponym(), placement)) {
      return Optional.of("the term was only seen in passing");
    }
    return isWhole(proposal.hypernym())
        ? Optional.empty()
        : Optional.of("the class was only seen as the end of longer names");
  }

  /** For a title with a qualifier, the term with its bare name, if that is another thing. */
  Optional<Integer> bareTerm(int title) {
    if (!graph.form(title).qualified() || !graph.hasArticle(title) || !eligibility.allows(title)) {
      return Optional.empty();
    }
    return Optional.of(graph.find(graph.language().key(Title.of(graph.name(title)).name())))
        .filter(bare -> bare != EvidenceGraph.ABSENT && eligibility.subjects().test(bare))
        .filter(bare -> graph.hasArticle(bare) || placements.of(bare).own().isPresent())
        .filter(bare -> placements.of(bare).excludes(placements.of(title)));
  }

  /** The term for a further sense: a title that has it already, or else a new one. */
  int senseTerm(int term, Concept sense) {
    List<String> names =
        sense.lineage().stream()
            .flatMap(concept -> placements.names(concept).stream())
            .map(name -> graph.name(term) + " (" + name + ")")
            .toList();
    return names.stream()
        .map(name -> graph.find(graph.language().key(name)))
        .filter(title -> title != EvidenceGraph.ABSENT && graph.hasArticle(title))
        .findFirst()
        .orElseGet(() -> graph.intern(names.get(0)));
  }

  /** What becomes of a proposal that the term's placement or a stronger proposal excludes. */
  private Optional<Draft> contradicted(Proposal proposal, Placement placement) {
    if (proposal.isGiven()) {
      return Optional.of(Draft.of(new Proposal(proposal.edge(), Basis.DISPUTED, true)));
    }
    if (!eligibility.otherClasses()) {
      return Optional.empty();
    }
    Optional<Concept> own =
        placements.furtherSenses(proposal.hyponym()).stream()
            .filter(sense -> sense.hypernyms().contains(proposal.hypernym()))
            .map(FurtherSense::concept)
            .findFirst();
    if (own.isPresent()) {
      return Optional.of(new Draft(proposal, own, Optional.empty()));
    }
    return placements
        .fittingSense(placement, proposal.hypernym())
        .filter(any -> proposal.basis() == Basis.STATED && placement.members() == 0)
        .map(sense -> new Draft(proposal, Optional.empty(), Optional.of(sense)));
  }

  /** Whether the hypernym lies below the term's own concept, as 高等学校 does below 学校. */
  private static boolean isReversed(Placement placement, Placement above) {
    return placement.own().filter(above::isA).isPresent();
  }

  /**
   * Whether a seed gives a concept a parent that neither the backbone nor the evidence bears out.
   */
  private static boolean isDoubted(Proposal proposal, Placement placement) {
    double least = placement.members() < LARGE_CLASS ? Scorer.EVEN : LIKELY_SEED;
    return placement.own().isPresent() && proposal.isGiven() && proposal.edge().score() < least;
  }

  /** A wrong parent costs as much as it has members, so a class needs more evidence than a leaf. */
  private boolean isSupported(Proposal proposal, Placement placement, double least) {
    Placement above = placements.asClass(proposal.hypernym());
    float score = proposal.edge().score();
    if (placement.own().isPresent()) {
      Concept own = placement.own().get();
      // Nothing is passed on to a class of classes, but a kind stays a root.
      int passedOn =
          above.isClassOfClasses() && !own.isKind() ? 0 : placement.members() + own.descendants();
      return proposal.basis() == Basis.STATED
          && above.own().filter(own::isA).isEmpty()
          && passedOn < SETTLED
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

  /**
   * A class that only ever ends longer names is mostly a fragment of them, as 黨籍政治人物 is. So is one
   * character that the backbone does not know as a word.
   */
  private boolean isWhole(int hypernym) {
    Placement above = placements.asClass(hypernym);
    boolean standsAlone = above.stated() || graph.vector(hypernym) != null;
    return above.own().isPresent()
        || graph.hasArticle(hypernym)
        || !eligibility.otherClasses()
        || (standsAlone && graph.form(hypernym).length() > 1);
  }

  /** Whether the graph has seen a term once at most, and never as a title, a class or tagged. */
  private boolean isPassing(int term, Placement placement) {
    return placement.own().isEmpty()
        && placement.members() == 0
        && eligibility.otherClasses()
        && !graph.hasArticle(term)
        && graph.vector(term) == null
        && graph.links(Relation.CATEGORY, term).size() == 0
        && graph.links(Relation.SEED, term).size() == 0
        && graph.links(Relation.SIMILAR, term).size() == 0
        && graph.links(Relation.LINK_TARGET, term).size() == 0
        && graph.links(Relation.CO_HYPONYM, term).max() <= 1
        && graph.evidence(term).stream().mapToDouble(Evidence::count).sum() <= 1;
  }

  /** Adds edges to some concepts, going up from each that no allowed term stands for. */
  private void addNearest(
      int term, List<Concept> concepts, float score, Basis basis, Map<Integer, Draft> drafts) {
    for (Concept concept : concepts) {
      Optional<Integer> found = termFor(concept).filter(hypernym -> hypernym != term);
      if (found.isEmpty()) {
        addNearest(term, concept.parents(), score, basis, drafts);
        continue;
      }
      Optional<Proposal> known = Optional.ofNullable(drafts.get(found.get())).map(Draft::proposal);
      if (known.filter(Proposal::isGiven).isEmpty()) {
        float best = Math.max(score, known.map(one -> one.edge().score()).orElse(0f));
        drafts.put(found.get(), Draft.of(Proposal.of(term, found.get(), best, basis)));
      }
    }
  }

  private Optional<Integer> termFor(Concept concept) {
    return placements.names(concept).stream()
        .map(
            name ->
                eligibility.otherClasses()
                    ? graph.intern(name)
                    : graph.find(graph.language().key(name)))
        .filter(term -> term != EvidenceGraph.ABSENT && eligibility.allows(term))
        .findFirst();
  }
}
