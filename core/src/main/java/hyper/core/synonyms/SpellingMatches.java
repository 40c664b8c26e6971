package hyper.core.synonyms;

import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Evidence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The terms that differ only in their kana or in the dots between words. */
final class SpellingMatches {
  /** Shorter words often meet by chance: バランス and ヴァランス, たんご and タンゴ. */
  private static final int DISTINCTIVE_LENGTH = 5;

  private static final String REASON = "%s and %s are spellings of one word.";

  private SpellingMatches() {}

  static List<Match> find(ArrayGraph graph, Usage usage) {
    Map<String, Integer> firstBySpelling = new HashMap<>();
    List<Match> matches = new ArrayList<>();
    for (int term = 0; term < graph.size(); term++) {
      if (usage.isInTaxonomy(term)) {
        String plain = Spelling.plain(graph.key(term));
        Integer first = firstBySpelling.putIfAbsent(plain, term);
        if (first != null
            && (plain.length() >= DISTINCTIVE_LENGTH || isConfirmed(graph, term, first))) {
          matches.add(Match.extracted(graph, term, first, REASON));
        }
      }
    }
    return matches;
  }

  /** Whether two short words differ only in the kind of kana, and text gives them one class. */
  private static boolean isConfirmed(ArrayGraph graph, int term, int other) {
    List<Evidence> others = graph.evidence(other);
    return Spelling.inKatakana(graph.key(term)).equals(Spelling.inKatakana(graph.key(other)))
        && graph.evidence(term).stream()
            .anyMatch(evidence -> Evidence.countFor(others, evidence.hypernym()) > 0);
  }
}
