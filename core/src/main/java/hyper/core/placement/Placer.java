package hyper.core.placement;

import hyper.core.backbone.Backbone;
import hyper.core.backbone.Concept;
import hyper.core.backbone.ConceptNames;
import hyper.core.backbone.Placement;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import hyper.core.scoring.Candidate;
import hyper.core.scoring.Scorer;
import hyper.core.text.Form;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;

/** Works out one term's {@link Placement} from its name and the placements of its hypernyms. */
final class Placer {
  /** A hypernym with this score is likely enough to place a term, and to count it as a member. */
  static final float LIKELY = 0.8f;

  /** A broad class with this probability is taken for a term's kind. */
  static final double SURE = 0.9;

  /** A word with so many members is used as a common noun, whatever its article is about. */
  private static final int COMMON_NOUN_MEMBERS = 3;

  /**
   * A stated hypernym keeps its whole score while the term's sort fits it with this probability.
   */
  static final double PLAUSIBLE = 0.2;

  private static final double LEAST_FACTOR = 0.05;

  /** That the backbone knows a word in some sense multiplies the odds of that sense by this. */
  private static final double KNOWN_SENSE = 20;

  private final EvidenceGraph graph;
  private final ConceptNames names;
  private final IntFunction<Placement> placed;

  /** A placer that takes other terms to stand where {@code placed} has them. */
  Placer(EvidenceGraph graph, IntFunction<Placement> placed) {
    this.graph = graph;
    this.placed = placed;
    names = Backbone.shipped().names(graph.language());
  }

  /** What a name alone says: the concept that it names, or else that which its head names. */
  static Placement byName(EvidenceGraph graph, int term) {
    ConceptNames names = Backbone.shipped().names(graph.language());
    Optional<Concept> own = names.mainSense(graph.name(term), graph.key(term));
    Form form = graph.form(term);
    List<Concept> heads =
        form.heads().stream()
            .limit(own.isEmpty() ? form.wordHeads() : 0)
            .flatMap(head -> names.mainSense(head).stream())
            .limit(1)
            .toList();
    return own.isEmpty() && heads.isEmpty()
        ? Placement.NONE
        : new Placement(own, heads, Optional.empty(), 0, false);
  }

  /** By how much a term's probable sort multiplies the odds of a hypernym. At most 1. */
  double factor(int term, int hypernym, KindOdds odds) {
    Placement above = placed.apply(hypernym);
    float fitting = odds.fitting(above.concepts());
    // 硅酸盐 is a salt in the chemist's sense, which excludes no seasoning and yet is none.
    for (Concept sense : names.senses(graph.key(hypernym))) {
      if (above.own().isPresent() && sense.tellsKind() && !above.isA(sense.kind())) {
        fitting = Math.min(fitting, 1 - odds.of(sense.kind()));
      }
    }
    if (fitting >= Scorer.EVEN) {
      return 1;
    }
    double enough = Statements.states(graph, term, hypernym) ? PLAUSIBLE : Scorer.EVEN;
    return Math.max(LEAST_FACTOR, Math.min(1, fitting / enough));
  }

  /** A probability whose odds are multiplied by a factor. */
  static double scaled(double score, double factor) {
    return factor == 1 ? score : score * factor / (score * factor + 1 - score);
  }

  /** The concept that a term is a name of, unless it is a title that only shares the name. */
  Optional<Concept> own(int term, Links hypernyms) {
    return names
        .mainSense(graph.name(term), graph.key(term))
        .filter(concept -> !isNamesake(term, concept, hypernyms));
  }

  /** A term's placement by its likely hypernyms alone. */
  Placement byHypernyms(int term, Links hypernyms) {
    Optional<Concept> own = own(term, hypernyms);
    List<Concept> classes = own.isEmpty() ? classes(term, hypernyms, any -> 1) : List.of();
    return placement(term, own, classes, Optional.empty());
  }

  /** The placement of a term that names no concept, by all its signs. */
  Placement bySigns(int term, Links hypernyms, KindOdds odds) {
    List<Concept> classes = classes(term, hypernyms, hypernym -> factor(term, hypernym, odds));
    // A guess gives way to any seed.
    List<Concept> known = new ArrayList<>(classes);
    graph
        .links(Relation.SEED, term)
        .targets()
        .forEach(to -> known.addAll(placed.apply(to).concepts()));
    Predicate<Concept> allowed =
        concept -> !names.synonyms(concept).isEmpty() && !Concept.exclude(List.of(concept), known);
    Optional<Placement.Guess> kind =
        lesserSense(term, odds, allowed)
            .or(() -> odds.narrowest(SURE, allowed).map(guess -> byHead(term, guess, allowed)))
            // The signs of a class of classes are those of its members' members.
            .filter(guess -> guess.concept().isClassOfClasses() || !graph.isClassOfClasses(term));
    return placement(term, Optional.empty(), classes, kind);
  }

  /** The concept of a term's last words, if it lies in the guessed class, and else that class. */
  private Placement.Guess byHead(int term, Placement.Guess guess, Predicate<Concept> allowed) {
    Form form = graph.form(term);
    return form.heads().stream()
        .limit(form.qualified() ? 0 : form.wordHeads())
        .filter(head -> head.length() > 1)
        .flatMap(head -> names.mainSense(head).stream())
        .findFirst()
        .filter(head -> head.tellsKind() && head.isA(guess.concept()) && allowed.test(head))
        .map(head -> new Placement.Guess(head, guess.score()))
        .orElse(guess);
  }

  /**
   * For a class whose name the backbone has only in a lesser sense, such as 集团 for a company: the
   * parent of that sense, if the signs point that way.
   */
  private Optional<Placement.Guess> lesserSense(
      int term, KindOdds odds, Predicate<Concept> allowed) {
    // One character ends too many sorts of names.
    if (placed.apply(term).members() < COMMON_NOUN_MEMBERS || graph.form(term).length() == 1) {
      return Optional.empty();
    }
    return names.senses(graph.key(term)).stream()
        .flatMap(sense -> sense.lineage().stream().skip(1).filter(allowed).limit(1))
        .filter(concept -> odds.of(concept.kind()) >= Scorer.EVEN)
        .max(Comparator.comparingDouble(concept -> odds.of(BroadClasses.nearest(concept))))
        .map(
            concept ->
                new Placement.Guess(concept, (float) scaled(odds.of(concept.kind()), KNOWN_SENSE)));
  }

  private Placement placement(
      int term, Optional<Concept> own, List<Concept> classes, Optional<Placement.Guess> kind) {
    Placement before = placed.apply(term);
    return new Placement(own, classes, kind, before.members(), before.stated());
  }

  /** The concepts of the likely hypernyms, the strongest first, less those that they exclude. */
  private List<Concept> classes(int term, Links hypernyms, IntToDoubleFunction factor) {
    Links rejected = graph.links(Relation.REJECTED, term);
    double least = Placement.leastScore(LIKELY, placed.apply(term).members());
    List<Candidate> likely = new ArrayList<>();
    graph.links(Relation.ACCEPTED, term).targets().forEach(to -> likely.add(new Candidate(to, 1)));
    for (int i = 0; i < hypernyms.size(); i++) {
      int hypernym = hypernyms.target(i);
      if (rejected.contains(hypernym)) {
        continue;
      }
      if (hypernyms.value(i) >= Scorer.EVEN
          && graph.links(Relation.SEED, term).contains(hypernym)) {
        likely.add(new Candidate(hypernym, hypernyms.value(i)));
      } else if (hypernyms.value(i) >= LIKELY) {
        double score = scaled(hypernyms.value(i), factor.applyAsDouble(hypernym));
        if (score >= (Statements.isHead(graph, term, hypernym) ? LIKELY : least)) {
          likely.add(new Candidate(hypernym, score));
        }
      }
    }
    List<Concept> classes = new ArrayList<>();
    for (Candidate candidate : Candidate.ranked(graph, likely)) {
      Placement above = placed.apply(candidate.hypernym());
      List<Concept> concepts = above.concepts();
      // 漫画家 is one occupation, but only 専門職 is a class of occupations.
      boolean isOneOfThem =
          above.isClassOfClasses() && !Statements.isHead(graph, term, candidate.hypernym());
      if (!isOneOfThem && !Concept.exclude(concepts, classes)) {
        for (Concept concept : concepts) {
          if (classes.stream().noneMatch(known -> known.isA(concept))) {
            classes.add(concept);
          }
        }
      }
    }
    return List.copyOf(classes);
  }

  /**
   * Whether the term's own article or tags put it in another kind than the common noun's, nothing
   * speaks for that noun, and the graph does not use it as a class: a novel called 鼻 (nose).
   */
  private boolean isNamesake(int term, Concept concept, Links hypernyms) {
    if (placed.apply(term).members() >= COMMON_NOUN_MEMBERS) {
      return false;
    }
    boolean contradicted = false;
    for (int i = 0; i < hypernyms.size(); i++) {
      int hypernym = hypernyms.target(i);
      for (Concept other : placed.apply(hypernym).concepts()) {
        if (!other.tellsKind() || hypernyms.value(i) < Scorer.EVEN) {
          continue;
        }
        if (!other.kind().excludes(concept.kind())) {
          return false;
        }
        contradicted |= Statements.describes(graph, term, hypernym);
      }
    }
    return contradicted;
  }
}
