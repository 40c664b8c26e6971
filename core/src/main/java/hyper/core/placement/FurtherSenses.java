package hyper.core.placement;

import hyper.core.backbone.Backbone;
import hyper.core.backbone.Concept;
import hyper.core.backbone.Placement;
import hyper.core.backbone.Placements.FurtherSense;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import hyper.core.scoring.Candidate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * Finds the other things that a name means. A wrong hypernym looks much like another sense, so only
 * works and firms count, which often borrow a word as their name, and their hypernyms must be sure.
 */
record FurtherSenses(EvidenceGraph graph, IntFunction<Placement> placed) {
  private static final float SURE = 0.9f;

  private static final Concept WORK = Backbone.shipped().find("work").orElseThrow();
  private static final Concept FIRM = Backbone.shipped().find("enterprise").orElseThrow();

  private static final List<Concept> MAKERS =
      List.of(Backbone.shipped().find("person").orElseThrow(), FIRM.kind());

  List<FurtherSense> of(int term, Placement main, Links hypernyms) {
    if (hypernyms.max() < SURE
        || graph.form(term).qualified()
        || !canLendName(term, main, hypernyms)) {
      return List.of();
    }
    return Stream.of(WORK, FIRM)
        .filter(sort -> !main.isA(sort.kind()) && Concept.exclude(main.concepts(), List.of(sort)))
        .flatMap(sort -> sense(term, sort, hypernyms).stream())
        .toList();
  }

  /**
   * Whether a main sense is sure enough to have another beside it. One that rests on the name's
   * last word is not: a 殺人事件 (murder case) that a text calls a novel is only that. Nor does a
   * maker's name count, since text lets it stand for the works: 国芳などの浮世絵.
   */
  private boolean canLendName(int term, Placement main, Links hypernyms) {
    return main.tellsKind()
        && (main.own().isPresent()
            || (MAKERS.stream().noneMatch(main::isA)
                && hypernyms
                    .targets()
                    .filter(to -> Statements.describes(graph, term, to))
                    .anyMatch(to -> concepts(to).stream().anyMatch(main::isA))));
  }

  /** The sense of one sort: the strongest hypernym of that sort, with those that agree with it. */
  private Optional<FurtherSense> sense(int term, Concept sort, Links hypernyms) {
    List<Candidate> ofSort =
        hypernyms
            .targets()
            .filter(to -> hypernyms.valueOf(to) >= Placer.LIKELY && placed.apply(to).isA(sort))
            .filter(to -> !graph.links(Relation.REJECTED, term).contains(to))
            .mapToObj(to -> new Candidate(to, hypernyms.valueOf(to)))
            .sorted(Candidate.bestFirst(graph))
            .toList();
    List<Integer> agreeing = new ArrayList<>();
    List<Concept> taken = new ArrayList<>();
    int sure = 0;
    for (Candidate candidate : ofSort) {
      int hypernym = candidate.hypernym();
      if (!Concept.exclude(concepts(hypernym), taken)) {
        agreeing.add(hypernym);
        taken.addAll(concepts(hypernym));
        sure += candidate.score() >= SURE && Statements.states(graph, term, hypernym) ? 1 : 0;
      }
    }
    // 钢铁等企业 (firms such as steel) names a trade and no firm, so one statement is not enough.
    return sure < (sort == FIRM ? 2 : 1)
        ? Optional.empty()
        : taken.stream()
            .filter(concept -> concept.isA(sort))
            .findFirst()
            .map(concept -> new FurtherSense(concept, agreeing));
  }

  private List<Concept> concepts(int hypernym) {
    return placed.apply(hypernym).concepts().stream().filter(Concept::tellsKind).toList();
  }
}
