package hyper.core.synonyms;

import hyper.core.backbone.Concept;
import hyper.core.backbone.ConceptNames;
import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Evidence;
import hyper.core.text.Findings;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** What the backbone and a term's own article say that the term means. */
record Meanings(ArrayGraph graph, ConceptNames names) {
  /** The backbone concept that the term's name mostly means. */
  Optional<Concept> concept(int term) {
    return names.mainSense(graph.name(term), graph.key(term));
  }

  /** Whether the backbone has the term's name, in any sense. */
  boolean isCommonNoun(int term) {
    return !names.senses(graph.key(term)).isEmpty();
  }

  /** Whether the backbone has a sense of the name that is not its main one. */
  boolean isAmbiguous(int term) {
    return names.senses(graph.key(term)).size() > (concept(term).isPresent() ? 1 : 0);
  }

  /** The classes that the opening of the term's article gives it. */
  int[] definedClasses(int term) {
    return graph.evidence(term).stream()
        .filter(evidence -> evidence.pattern().startsWith(Findings.DEFINITION))
        .mapToInt(Evidence::hypernym)
        .distinct()
        .toArray();
  }

  /** Whether the term's article is about something else than the concept, such as a film. */
  boolean isNamesake(int term, Concept concept) {
    List<Concept> classes =
        Arrays.stream(definedClasses(term))
            .mapToObj(this::nearestConcept)
            .flatMap(Optional::stream)
            .filter(Concept::tellsKind)
            .toList();
    return !classes.isEmpty() && classes.stream().allMatch(concept::excludes);
  }

  /** The concept of a class, or else of its longest head that has one. */
  private Optional<Concept> nearestConcept(int term) {
    return concept(term)
        .or(
            () ->
                graph.form(term).heads().stream()
                    .flatMap(head -> names.mainSense(head).stream())
                    .findFirst());
  }
}
