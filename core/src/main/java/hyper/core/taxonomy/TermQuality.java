package hyper.core.taxonomy;

import hyper.core.WordList;
import hyper.core.backbone.Backbone;
import hyper.core.backbone.Concept;
import hyper.core.backbone.ConceptNames;
import hyper.core.backbone.Placement;
import hyper.core.backbone.Placements;
import hyper.core.graph.Evidence;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Relation;
import hyper.core.text.Form;
import hyper.core.text.Word;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * Tells the terms that are worth having from the pieces of text that mining also picks up. A user's
 * own terms are all worth having.
 */
record TermQuality(EvidenceGraph graph, Placements placements, Eligibility eligibility) {
  static final Concept PERSON = Backbone.shipped().find("person").orElseThrow();

  private static final Map<String, Set<String>> LISTS = new ConcurrentHashMap<>();

  /** The most characters of a given name that follows a listed surname. */
  private static final int GIVEN_NAME = 2;

  /** A longer word is a full name, or a foreign one that stands for one famous person. */
  private static final int SHORT_NAME = 3;

  /** Whether only text has the term, and it starts as no name does: 各社 (each firm), 次列车. */
  boolean isFragment(int term) {
    String key = graph.key(term);
    return list("false-starts").stream().anyMatch(start -> startsWithWord(term, key, start))
        && !isVouchedFor(term);
  }

  /**
   * Whether the term is a description that the graph has seen once at most, and not as a class. A
   * vector or a similar term shows that text has it more often, which does not help a clause.
   */
  boolean isPassing(int term) {
    Form form = graph.form(term);
    boolean isClause = form.clause() && form.words() > 2 && form.firstTag() != Word.Tag.UNKNOWN;
    boolean recurs = graph.vector(term) != null || graph.links(Relation.SIMILAR, term).size() > 0;
    return isOnlyMentioned(term)
        && (!form.proper() || (isClause && form.firstTag() == Word.Tag.VERB))
        && (isClause || !recurs)
        && graph.links(Relation.CO_HYPONYM, term).max() <= 1
        && graph.evidence(term).stream().mapToDouble(Evidence::count).sum() <= 1;
  }

  /**
   * Whether the term, as a person's name, is less or more than a whole one: a lone family or given
   * name (上田), which many people share, or a name after a description (左大臣源高明).
   */
  boolean isNoWholeName(int term) {
    Form form = graph.form(term);
    if (isNamed(term) || placements.asClass(term).members() > 0 || hasSurname(term)) {
      return false;
    }
    if (form.words() == 1) {
      // The words of vectors are in lower case, where a surname looks like any other word.
      return graph.language().hasSpaces()
          ? form.implied().isEmpty()
          : form.proper() && form.length() <= SHORT_NAME;
    }
    // The segmenter cuts a given name that it lacks into its two characters.
    return form.length() == 2
        || (form.lastTag() == Word.Tag.PERSON && !isVouchedFor(term) && holdsPersonNoun(term));
  }

  /** Whether the term is several words that no one chose as a title, an item or a link's target. */
  boolean isLoosePhrase(int term) {
    return graph.form(term).words() > 1
        && !isNamed(term)
        && placements.asClass(term).members() <= 1;
  }

  /**
   * Whether a class stands on its own. One that only ever ends longer names is mostly a piece of
   * them, as 黨籍政治人物 is. So is one character that the backbone does not know as a word.
   */
  boolean isWholeClass(int term) {
    Placement placement = placements.asClass(term);
    return placement.own().isPresent()
        || graph.hasArticle(term)
        || !eligibility.otherClasses()
        || (placement.stated() && graph.form(term).length() > 1);
  }

  private boolean isOnlyMentioned(int term) {
    return !isVouchedFor(term) && placements.asClass(term).members() == 0;
  }

  /** Whether the term is named, or is the label of a link. */
  private boolean isVouchedFor(int term) {
    return isNamed(term) || graph.links(Relation.LINK_TARGET, term).size() > 0;
  }

  /**
   * Whether a person chose the term as a title, an item or a link's target, or the backbone has it.
   */
  private boolean isNamed(int term) {
    return !eligibility.otherClasses()
        || placements.asClass(term).own().isPresent()
        || graph.hasArticle(term)
        || graph.links(Relation.CATEGORY, term).size() > 0
        || graph.links(Relation.SEED, term).size() > 0
        || graph.links(Relation.LINK_LABEL, term).size() > 0;
  }

  private boolean hasSurname(int term) {
    String key = graph.key(term);
    Set<String> surnames = list("surnames");
    return IntStream.range(Math.max(1, key.length() - GIVEN_NAME), key.length())
        .anyMatch(end -> surnames.contains(key.substring(0, end)));
  }

  /** Whether one of the term's words is a common noun for a person. */
  private boolean holdsPersonNoun(int term) {
    ConceptNames names = Backbone.shipped().names(graph.language());
    List<Word> words = graph.language().phrase(graph.name(term)).words();
    return words.stream()
        .takeWhile(word -> word.tag() != Word.Tag.PUNCTUATION)
        .filter(word -> !word.tag().isProper())
        .flatMap(word -> names.mainSense(word.text()).stream())
        .anyMatch(concept -> concept.isA(PERSON));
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

  /** The language's list in a folder. It may have none. */
  private Set<String> list(String folder) {
    return LISTS.computeIfAbsent(
        folder + "/" + graph.language().code() + ".txt",
        file ->
            TermQuality.class.getResource(file) == null
                ? Set.of()
                : WordList.words(TermQuality.class, file));
  }
}
