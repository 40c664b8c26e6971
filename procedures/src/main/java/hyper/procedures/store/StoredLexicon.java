package hyper.procedures.store;

import hyper.core.languages.Languages;
import hyper.core.text.Language;
import hyper.core.text.LexicalPattern;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * A user's own patterns and stop words. They are kept on the nodes of their loads, and so come and
 * go with them.
 *
 * @param patterns each a name and a template
 */
public record StoredLexicon(String lang, List<List<String>> patterns, List<String> stopWords) {
  private static final String PATTERNS = "patterns";
  private static final String STOP_WORDS = "stopWords";

  /** Parts a pattern's name from its template, in which it is mere white space. */
  private static final String SEPARATOR = "\t";

  public static StoredLexicon of(Store store, String lang) {
    List<Load> loads =
        Load.all(store.tx()).stream()
            .filter(
                load -> load.counts(lang) && load.source().space().equals(store.mapping().space()))
            .toList();
    return new StoredLexicon(
        lang,
        entries(loads, PATTERNS).stream().map(entry -> List.of(entry.split(SEPARATOR, 2))).toList(),
        entries(loads, STOP_WORDS));
  }

  /** Adds patterns, each a name and a template, to a load. Counts those that it lacked. */
  public static int addPatterns(Load load, Collection<List<String>> patterns) {
    return add(
        load,
        PATTERNS,
        patterns.stream()
            .map(pattern -> pattern.get(0).replace(SEPARATOR, " ") + SEPARATOR + pattern.get(1))
            .toList());
  }

  /** Adds stop words to a load. Counts those that it lacked. */
  public static int addStopWords(Load load, Collection<String> words) {
    return add(load, STOP_WORDS, words);
  }

  /** The language with these additions. */
  public Language language() {
    if (patterns.isEmpty() && stopWords.isEmpty()) {
      return Languages.of(lang);
    }
    return Languages.of(lang)
        .with(
            patterns.stream()
                .map(pattern -> LexicalPattern.parse(pattern.get(0), pattern.get(1)))
                .toList(),
            stopWords);
  }

  private static int add(Load load, String property, Collection<String> entries) {
    Set<String> all = new TreeSet<>(Values.texts(load.node(), property));
    int before = all.size();
    all.addAll(entries);
    load.node().setProperty(property, all.toArray(String[]::new));
    return all.size() - before;
  }

  private static List<String> entries(List<Load> loads, String property) {
    return loads.stream()
        .flatMap(load -> Values.texts(load.node(), property).stream())
        .distinct()
        .sorted()
        .toList();
  }
}
