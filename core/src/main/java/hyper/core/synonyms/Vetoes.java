package hyper.core.synonyms;

import hyper.core.backbone.Concept;
import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Relation;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The reasons why two terms must stay apart, whatever matches them. */
record Vetoes(Meanings meanings, Synonyms.Parted parted) {
  private static final List<Relation> RULINGS =
      List.of(Relation.SEED, Relation.ACCEPTED, Relation.REJECTED);

  boolean keepApart(int term, int other) {
    return parted.test(term, other)
        || parted.test(other, term)
        || areRelated(term, other)
        || areDifferentConcepts(term, other)
        || haveDifferentArticles(term, other);
  }

  private boolean areRelated(int term, int other) {
    ArrayGraph graph = meanings.graph();
    return RULINGS.stream()
        .anyMatch(
            relation ->
                graph.links(relation, term).contains(other)
                    || graph.links(relation, other).contains(term));
  }

  private boolean areDifferentConcepts(int term, int other) {
    Optional<Concept> concept = meanings.concept(term);
    Optional<Concept> others = meanings.concept(other);
    return concept.isPresent() && others.isPresent() && !concept.equals(others);
  }

  private boolean haveDifferentArticles(int term, int other) {
    int[] classes = meanings.definedClasses(term);
    int[] others = meanings.definedClasses(other);
    return classes.length > 0
        && others.length > 0
        && Arrays.stream(classes).allMatch(one -> Arrays.binarySearch(others, one) < 0);
  }
}
