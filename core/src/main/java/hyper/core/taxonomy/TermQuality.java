package hyper.core.taxonomy;

import hyper.core.WordList;
import hyper.core.backbone.Placement;
import hyper.core.backbone.Placements;
import hyper.core.graph.Evidence;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Relation;
import hyper.core.text.Form;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Tells the terms that are worth having from the pieces of text that mining also picks up. A user's
 * own terms are all worth having.
 */
record TermQuality(EvidenceGraph graph, Placements placements, Eligibility eligibility) {
  private static final Map<String, Set<String>> FALSE_STARTS = new ConcurrentHashMap<>();

  /** Whether only text has the term, and it starts as no name does: 各社 (each firm), 次列车. */
  boolean isFragment(int term) {
    String key = graph.key(term);
    return falseStarts().stream().anyMatch(start -> startsWithWord(term, key, start))
        && !isVouchedFor(term);
  }

  /** Whether the term is a description that the graph has seen once at most, and not as a class. */
  boolean isPassing(int term) {
    return !isVouchedFor(term)
        && placements.asClass(term).members() == 0
        && graph.vector(term) == null
        && !graph.form(term).proper()
        && graph.links(Relation.SIMILAR, term).size() == 0
        && graph.links(Relation.CO_HYPONYM, term).max() <= 1
        && graph.evidence(term).stream().mapToDouble(Evidence::count).sum() <= 1;
  }

  /**
   * Whether a class stands on its own. One that only ever ends longer names is mostly a piece of
   * them, as 黨籍政治人物 is. So is one character that the backbone does not know as a word.
   */
  boolean isWholeClass(int term) {
    Placement placement = placements.asClass(term);
    Form form = graph.form(term);
    boolean isWord = form.words() == 1 && graph.vector(term) != null;
    return placement.own().isPresent()
        || graph.hasArticle(term)
        || !eligibility.otherClasses()
        || ((placement.stated() || isWord) && form.length() > 1);
  }

  /** Whether a person chose the term as a title, an item or a link, or the backbone has it. */
  private boolean isVouchedFor(int term) {
    return !eligibility.otherClasses()
        || placements.asClass(term).own().isPresent()
        || graph.hasArticle(term)
        || graph.links(Relation.CATEGORY, term).size() > 0
        || graph.links(Relation.SEED, term).size() > 0
        || graph.links(Relation.LINK_TARGET, term).size() > 0
        || graph.links(Relation.LINK_LABEL, term).size() > 0;
  }

  /** Whether a noun follows the start. The segmenter keeps two characters together regardless. */
  private boolean startsWithWord(int term, String key, String start) {
    if (graph.language().hasSpaces()) {
      return key.startsWith(start)
          && key.startsWith(" ", start.length())
          && !graph.form(term).proper();
    }
    return key.startsWith(start)
        && (key.length() <= 2
            || graph.form(term).heads().stream()
                .anyMatch(
                    head -> graph.language().key(head).equals(key.substring(start.length()))));
  }

  private Set<String> falseStarts() {
    return FALSE_STARTS.computeIfAbsent(
        graph.language().code(),
        code -> {
          String file = "false-starts/" + code + ".txt";
          return TermQuality.class.getResource(file) == null
              ? Set.of()
              : WordList.words(TermQuality.class, file);
        });
  }
}
