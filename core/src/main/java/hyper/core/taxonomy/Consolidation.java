package hyper.core.taxonomy;

import hyper.core.backbone.Concept;
import hyper.core.backbone.Placement;
import hyper.core.backbone.Placements;
import hyper.core.backbone.Placements.FurtherSense;
import hyper.core.graph.EvidenceGraph;
import hyper.core.taxonomy.Proposal.Basis;
import hyper.core.text.Findings;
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
          || Objections.isReversed(placement, above)
          || (proposal.isGiven() && placement.doubtsSeed(proposal.edge().score()))) {
        contradicted(proposal, placement).ifPresent(one -> drafts.put(proposal.hypernym(), one));
      } else if (proposal.isGiven() || objection(proposal, least).isEmpty()) {
        taken.addAll(above.concepts());
        boolean open = proposal.isGiven() || placements.passesOn(term, proposal.hypernym());
        drafts.put(proposal.hypernym(), Draft.of(open ? proposal : proposal.intransitive()));
      }
    }

    if (placement.own().isPresent()) {
      addBackbone(term, placement.own().get(), drafts);
    } else if (graph.form(term).nounPhrase()
        && !terms().isFragment(term)
        && !(drafts.isEmpty() && terms().isPassing(term))) {
      placement
          .kind()
          .filter(kind -> kind.score() >= least)
          .ifPresent(kind -> addKind(term, kind, least, steady, drafts));
      // A kind that was sure stays for as long as its edge keeps its score.
      for (Placement.Guess kind : placements.doubtfulKinds(term)) {
        termFor(kind.concept())
            .filter(hypernym -> !drafts.containsKey(hypernym))
            .filter(any -> !Concept.exclude(taken, List.of(kind.concept())))
            .filter(hypernym -> steady.score(hypernym, kind.score()) > kind.score())
            .ifPresent(any -> addKind(term, kind, least, steady, drafts));
      }
    }
    return List.copyOf(drafts.values());
  }

  /** Why a pair gets no edge although it reaches the least score, in words for a curator. */
  public Optional<String> objection(Proposal proposal, double least) {
    return objections().to(proposal, least);
  }

  private Objections objections() {
    return new Objections(graph, placements, terms());
  }

  private TermQuality terms() {
    return new TermQuality(graph, placements, eligibility);
  }

  /** For a title with a qualifier, the term with its bare name, if that is another thing. */
  Optional<Integer> bareTerm(int title) {
    if (!graph.form(title).qualified() || !graph.hasArticle(title) || !eligibility.allows(title)) {
      return Optional.empty();
    }
    return Optional.of(graph.find(graph.language().key(Title.of(graph.name(title)).name())))
        .filter(bare -> bare != EvidenceGraph.ABSENT && eligibility.subjects().test(bare))
        .filter(bare -> differ(defined(bare), defined(title)));
  }

  private static boolean differ(List<Concept> some, List<Concept> others) {
    return some.stream()
        .anyMatch(
            one ->
                others.stream()
                    .anyMatch(other -> one.kind() != other.kind() && one.excludes(other)));
  }

  /**
   * What the backbone or a term's own opening says that it is. Its last word or its qualifier may
   * mislead: a 殺人事件 (murder case) may be a novel, and 監督 (テレビアニメ) is no anime.
   */
  private List<Concept> defined(int term) {
    Placement placement = placements.of(term);
    return placement
        .own()
        .map(List::of)
        .orElseGet(
            () ->
                graph.evidence(term).stream()
                    .filter(one -> one.pattern().startsWith(Findings.DEFINITION))
                    .flatMap(one -> placements.asClass(one.hypernym()).concepts().stream())
                    .filter(concept -> placement.isA(concept.kind()))
                    .toList());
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

  private void addKind(
      int term, Placement.Guess kind, double least, Steady steady, Map<Integer, Draft> drafts) {
    float score =
        termFor(kind.concept())
            .map(hypernym -> steady.score(hypernym, kind.score()))
            .orElse(kind.score());
    if (objections().allowsKind(term, kind.concept(), Math.max(score, kind.score()), least)) {
      addNearest(term, List.of(kind.concept()), score, Basis.KIND, drafts);
    }
  }

  /** Adds the edges that the backbone has for a term that names one of its concepts. */
  private void addBackbone(int term, Concept own, Map<Integer, Draft> drafts) {
    addNearest(term, own.parents(), 1, Basis.BACKBONE, drafts);
    placements
        .widerName(term)
        .flatMap(this::termNamed)
        .ifPresent(wider -> add(Proposal.of(term, wider, 1, Basis.BACKBONE), drafts));
    for (Concept classOfClasses : own.instanceOf()) {
      termFor(classOfClasses)
          .map(hypernym -> new IsA(term, hypernym, 1, 1, IsA.Kind.INSTANCE, false))
          .ifPresent(edge -> add(new Proposal(edge, Basis.BACKBONE, true), drafts));
    }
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
      float known =
          Optional.ofNullable(drafts.get(found.get()))
              .map(one -> one.proposal().edge().score())
              .orElse(0f);
      add(Proposal.of(term, found.get(), Math.max(score, known), basis), drafts);
    }
  }

  /** Puts a proposal in the place of any other of its pair, except a seed. */
  private static void add(Proposal proposal, Map<Integer, Draft> drafts) {
    drafts.merge(
        proposal.hypernym(),
        Draft.of(proposal),
        (known, added) -> known.proposal().isGiven() ? known : added);
  }

  private Optional<Integer> termFor(Concept concept) {
    return placements.names(concept).stream().flatMap(name -> termNamed(name).stream()).findFirst();
  }

  private Optional<Integer> termNamed(String name) {
    int term =
        eligibility.otherClasses() ? graph.intern(name) : graph.find(graph.language().key(name));
    return Optional.of(term)
        .filter(any -> term != EvidenceGraph.ABSENT && eligibility.allows(term));
  }
}
