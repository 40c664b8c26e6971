package hyper.core.synonyms;

import hyper.core.backbone.Concept;
import hyper.core.graph.ArrayGraph;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The terms whose main sense is one concept of the backbone. */
final class BackboneMatches {
  private BackboneMatches() {}

  static List<Match> find(Meanings meanings) {
    ArrayGraph graph = meanings.graph();
    Map<Concept, List<Integer>> terms = new LinkedHashMap<>();
    for (int term = 0; term < graph.size(); term++) {
      Concept concept = meanings.concept(term).orElse(null);
      if (concept != null && isTrueName(meanings, term, concept)) {
        terms.computeIfAbsent(concept, any -> new ArrayList<>()).add(term);
      }
    }
    List<Match> matches = new ArrayList<>();
    for (Map.Entry<Concept, List<Integer>> entry : terms.entrySet()) {
      String reason = "In the backbone, both names mean '" + entry.getKey().id() + "'.";
      List<Integer> named = entry.getValue();
      for (int i = 1; i < named.size(); i++) {
        for (int earlier : named.subList(0, Math.min(i, Synonyms.MAX_NAMES))) {
          matches.add(new Match(named.get(i), earlier, Synonym.Origin.BACKBONE, reason));
        }
      }
    }
    return matches;
  }

  private static boolean isTrueName(Meanings meanings, int term, Concept concept) {
    // A merge would take the members of an ambiguous word's other senses along.
    return !meanings.isAmbiguous(term)
        && !meanings.names().isNearSynonym(meanings.graph().key(term))
        && !meanings.isNamesake(term, concept);
  }
}
