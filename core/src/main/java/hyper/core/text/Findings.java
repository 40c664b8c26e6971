package hyper.core.text;

import java.util.Set;

/** Receives what mining finds in one document. Terms are spelt as in the text. */
public interface Findings {
  /** The pattern of an article's first sentence; its variants add a dash and a suffix. */
  String DEFINITION = "definition";

  /** The pattern of the qualifier in a title. */
  String QUALIFIER = "qualifier";

  /** The pattern of the name of an article's infobox. */
  String INFOBOX = "infobox";

  /** The pattern of a category whose name is a plural. */
  String PLURAL_CATEGORY = "plural-category";

  /** The patterns of what labels an article, and is no sentence of it. */
  Set<String> LABELS = Set.of(QUALIFIER, INFOBOX, PLURAL_CATEGORY);

  /** The pattern of a list's items under a heading; its variants add a dash and a suffix. */
  String HEADING = "heading";

  /** The sentence of running text that the next findings come from. */
  default void sentence(String text) {}

  /** A term that has an article. */
  void term(String name);

  /** One match of a pattern. The sentence is empty for evidence that no sentence gave. */
  void evidence(String hyponym, String hypernym, String pattern, String sentence);

  void coHyponyms(String term, String other);

  void category(String term, String category);

  /** A category whose members belong to the target, or to none if that is the empty string. */
  default void categoryRedirect(String category, String target) {}

  void linkLabel(String label, String target);
}
