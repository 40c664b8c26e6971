package hyper.core.text.en;

import hyper.core.WordList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The lists of words.txt, which says what each is for. */
final class WordLists {
  private static final Map<String, Set<String>> LISTS = read();

  static final Set<String> DETERMINERS = named("determiner");
  static final Set<String> POINTERS = named("pointer");
  static final Set<String> PREPOSITIONS = named("preposition");
  static final Set<String> AUXILIARIES = named("auxiliary");
  static final Set<String> NEGATIONS = named("negation");
  static final Set<String> ADVERBS = named("adverb");
  static final Set<String> OTHER_FUNCTION_WORDS = named("function");
  static final Set<String> NUMBERS = named("number");
  static final Set<String> ACRONYMS = named("acronym");
  static final Set<String> ABBREVIATIONS = named("abbreviation");
  static final Set<String> NAME_LINKS = named("name-link");
  static final Set<String> PARTICIPLES = named("participle");
  static final Set<String> NOUNS_IN_ING = named("noun");
  static final Set<String> EPITHETS = named("epithet");
  static final Set<String> CLASSIFIERS = named("classifier");
  static final Set<String> KIND_WORDS = named("kind");
  static final Set<String> GROUP_WORDS = named("group");
  static final Set<String> RELATIONS = named("relation");
  static final Set<String> NAME_ENDS = named("name-end");
  static final Set<String> NAME_STARTS = named("name-start");
  static final Set<String> INFOBOX_CLASSES = named("infobox");
  static final Set<String> PREFIXES = named("prefix");
  static final Set<String> WORD_ENDS = named("word-end");
  static final Set<String> COMPOUNDS = named("compound");

  private WordLists() {}

  private static Set<String> named(String name) {
    return Set.copyOf(LISTS.getOrDefault(name, Set.of()));
  }

  private static Map<String, Set<String>> read() {
    Map<String, Set<String>> lists = new HashMap<>();
    for (String line : WordList.lines(WordLists.class, "words.txt")) {
      List<String> fields = List.of(line.split("\\s+"));
      Set<String> list = lists.computeIfAbsent(fields.get(0), name -> new HashSet<>());
      fields.stream().skip(1).forEach(word -> list.add(word.replace('_', ' ')));
    }
    return lists;
  }
}
