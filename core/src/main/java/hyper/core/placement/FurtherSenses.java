package hyper.core.placement;

import hyper.core.backbone.Concept;
import hyper.core.backbone.Placement;
import hyper.core.backbone.Placements.FurtherSense;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import hyper.core.scoring.Candidate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Finds the other things that a name means. A wrong hypernym looks much like another sense, so it
 * takes hypernyms of another kind, from the term's own article or tags, that bear each other out.
 */
record FurtherSenses(EvidenceGraph graph, IntFunction<Placement> placed) {
  private static final float SURE = 0.9f;

  List<FurtherSense> of(int term, Placement main, Links hypernyms) {
    if (graph.form(term).qualified() || main.concepts().isEmpty()) {
      return List.of();
    }
    List<Candidate> others = new ArrayList<>();
    for (int i = 0; i < hypernyms.size(); i++) {
      int hypernym = hypernyms.target(i);
      if (hypernyms.value(i) >= Placer.LIKELY
          && !graph.links(Relation.REJECTED, term).contains(hypernym)
          && differInKind(main.concepts(), concepts(hypernym))) {
        others.add(new Candidate(hypernym, hypernyms.value(i)));
      }
    }
    List<Candidate> left = Candidate.ranked(graph, others);
    List<FurtherSense> senses = new ArrayList<>();
    while (!left.isEmpty()) {
      Concept concept = concepts(left.get(0).hypernym()).get(0);
      List<Candidate> same = new ArrayList<>();
      List<Concept> taken = new ArrayList<>();
      for (Candidate other : left) {
        List<Concept> concepts = concepts(other.hypernym());
        if (concepts.get(0).kind() == concept.kind() && !Concept.exclude(concepts, taken)) {
          same.add(other);
          taken.addAll(concepts);
        }
      }
      if (isBorneOut(term, same)) {
        senses.add(new FurtherSense(concept, same.stream().map(Candidate::hypernym).toList()));
      }
      left.removeIf(
          other ->
              same.contains(other) || concepts(other.hypernym()).get(0).kind() == concept.kind());
    }
    return senses;
  }

  private boolean isBorneOut(int term, List<Candidate> hypernyms) {
    List<Candidate> stated =
        hypernyms.stream().filter(one -> Statements.states(graph, term, one.hypernym())).toList();
    return stated.size() >= 2
        && stated.stream()
            .anyMatch(
                one -> one.score() >= SURE && Statements.describes(graph, term, one.hypernym()));
  }

  private List<Concept> concepts(int hypernym) {
    return placed.apply(hypernym).concepts().stream().filter(Concept::tellsKind).toList();
  }

  private static boolean differInKind(List<Concept> main, List<Concept> other) {
    return !other.isEmpty()
        && Concept.exclude(main, other)
        && main.stream().noneMatch(concept -> concept.kind() == other.get(0).kind());
  }
}
