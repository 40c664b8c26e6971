package hyper.core.taxonomy;

import hyper.core.backbone.Backbone;
import hyper.core.backbone.Concept;
import hyper.core.backbone.ConceptNames;
import hyper.core.backbone.Placement;
import hyper.core.backbone.Placements;
import hyper.core.graph.Evidence;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Relation;
import hyper.core.taxonomy.Proposal.Basis;
import hyper.core.text.Form;
import hyper.core.text.Word;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The reasons why a pair gets no edge although it reaches the least score. */
record Objections(EvidenceGraph graph, Placements placements, TermQuality terms) {
  /** A backbone concept that passes on so many terms and concepts takes no further parent. */
  private static final int SETTLED = 10;

  /** A class with so many members lies under no smaller one, unless that is its head. */
  private static final int LARGE_CLASS = 20;

  /** The share of the usual doubt that is allowed where a name only hints at a class. */
  private static final double HINTED_DOUBT = 0.5;

  /** The same where nothing in the name or a statement points to the class. */
  private static final double GUESSED_DOUBT = 0.25;

  /** The kinds whose names take any form, so that guesses at them are wrong most often. */
  private static final Set<String> VAGUE_KINDS =
      Set.of(
          "activity",
          "artefact",
          "attribute",
          "creation (thing made)",
          "product of the mind",
          "social institution");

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
    if (above.isA(TermQuality.PERSON) && terms.isNoWholeName(term)) {
      return Optional.of("the term is not one person's whole name");
    }
    if (isOverruledByHead(term, hypernym)) {
      return Optional.of("a longer word at the end of the name says what the term is");
    }
    if (proposal.edge().score() < 1 - (1 - least) * doubt(term, hypernym)) {
      return Optional.of("a class that is only guessed needs a higher score");
    }
    return terms.isWholeClass(hypernym)
        ? Optional.empty()
        : Optional.of("the class was only seen as the end of longer names");
  }

  /** Whether a term gets an edge to the kind that its signs point to with this score. */
  boolean allowsKind(int term, Concept kind, float score, double least) {
    boolean isLoose = terms.isLoosePhrase(term) && graph.form(term).firstTag() != Word.Tag.PERSON;
    boolean isVague = VAGUE_KINDS.contains(kind.kind().id()) && !graph.hasArticle(term);
    boolean isGuess = (isLoose || isVague) && heads(term).noneMatch(head -> head.isA(kind));
    return score >= (isGuess ? 1 - (1 - least) * GUESSED_DOUBT : least)
        && !(kind.isA(TermQuality.PERSON) && terms.isNoWholeName(term));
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

  /** The share of the usual doubt that a pair is allowed if nothing states it. */
  private double doubt(int term, int hypernym) {
    if (graph.hasHead(term, hypernym)) {
      // One character ends many common words by chance, but says what a named place is.
      boolean isWord = graph.form(hypernym).length() > 1 || graph.form(term).proper();
      return isWord && placements.asClass(hypernym).own().isPresent() ? 1 : HINTED_DOUBT;
    }
    IntStream stated =
        IntStream.concat(
            graph.evidence(term).stream().mapToInt(Evidence::hypernym),
            graph.links(Relation.CATEGORY, term).targets());
    return isImplied(term, hypernym) || stated.anyMatch(one -> graph.hasHead(one, hypernym))
        ? HINTED_DOUBT
        : GUESSED_DOUBT;
  }

  /**
   * Whether the class rests on the end of the name, and a longer word there is a concept that does
   * not lie under it: 环形山 (crater) is no 山 (mountain).
   */
  private boolean isOverruledByHead(int term, int hypernym) {
    boolean isHead = graph.hasHead(term, hypernym);
    if (!isHead && !isImplied(term, hypernym)) {
      return false;
    }
    int length = isHead ? graph.name(hypernym).length() : 1;
    Optional<Concept> above = placements.asClass(hypernym).own();
    return concepts(graph.form(term).heads().stream().filter(head -> head.length() > length))
        .limit(1)
        .anyMatch(head -> above.filter(head::isA).isEmpty());
  }

  private boolean isImplied(int term, int hypernym) {
    return graph.form(term).implied().stream()
        .anyMatch(name -> graph.language().key(name).equals(graph.key(hypernym)));
  }

  /** The concepts that the end of the term's name stands for or implies. */
  private Stream<Concept> heads(int term) {
    Form form = graph.form(term);
    return concepts(Stream.concat(form.heads().stream(), form.implied().stream()));
  }

  private Stream<Concept> concepts(Stream<String> words) {
    ConceptNames names = Backbone.shipped().names(graph.language());
    return words.flatMap(word -> names.mainSense(word).stream());
  }
}
