package hyper.core.catalogue.typing;

import com.carrotsearch.hppc.LongIntHashMap;
import hyper.core.WordList;
import hyper.core.backbone.Backbone;
import hyper.core.backbone.Concept;
import hyper.core.text.Language;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The words of listings that ship with Hyper for one language: the backbone's goods, the word lists
 * and the implied types. Thread-safe.
 */
public final class Vocabulary {
  private static final String ENGLISH = "en";
  private static final Set<String> KINDS_OF_GOODS =
      Set.of("artefact", "food", "substance", "living thing", "creation (thing made)");
  private static final Map<String, Vocabulary> SHIPPED = new ConcurrentHashMap<>();

  private final Language language;

  /** A trie: from a node's number and a character to the next node's number. */
  private final LongIntHashMap branches = new LongIntHashMap();

  private final List<@Nullable Entry> nodes = new ArrayList<>();
  private final List<Implication> implications = new ArrayList<>();
  private final NameEndings endings = new NameEndings();

  /** A word of the vocabulary at its place in a folded text. */
  record Match(int start, int end, Entry entry) {
    int length() {
      return end - start;
    }

    boolean covers(int from, int to) {
      return start <= from && to <= end;
    }
  }

  /** A vocabulary with only some of the backbone's goods, to measure how others are learnt. */
  public Vocabulary(Language language, Predicate<Concept> known) {
    this.language = language;
    nodes.add(null);
    Backbone.shipped().concepts().stream()
        .filter(Vocabulary::isGoods)
        .filter(known)
        .forEach(this::addGoods);
    Map<String, Set<Entry>> lists = new HashMap<>();
    for (String code : Stream.of(ENGLISH, language.code()).distinct().toList()) {
      WordList.lines(Vocabulary.class, "words-" + code + ".txt").forEach(this::addWords);
      for (String line : WordList.lines(Vocabulary.class, "implied-" + code + ".txt")) {
        if (line.startsWith("@") || code.equals(language.code())) {
          addImplication(line, lists);
        }
      }
    }
  }

  public static Vocabulary of(Language language) {
    return SHIPPED.computeIfAbsent(
        language.code(), code -> new Vocabulary(language, concept -> true));
  }

  static boolean isGoods(Concept concept) {
    return KINDS_OF_GOODS.contains(concept.kind().id());
  }

  private void addGoods(Concept concept) {
    List<Concept.Name> names = concept.names(language.code());
    if (names.isEmpty()) {
      return;
    }
    String usual = usualName(concept, names);
    for (Concept.Name name : names) {
      KnownType.Basis basis =
          name.main() ? KnownType.Basis.MAIN_SENSE : KnownType.Basis.MINOR_SENSE;
      addType(name.text(), new KnownType(name.exact() ? usual : name.text(), concept, basis));
      endings.add(fold(name.text()));
    }
    for (Concept.Name name : concept.names(ENGLISH)) {
      addType(name.text(), new KnownType(usual, concept, KnownType.Basis.ENGLISH));
    }
  }

  /** The concept's first exact name, or its fuller form if it has one: 曲奇饼干 for 曲奇. */
  private String usualName(Concept concept, List<Concept.Name> names) {
    List<String> exact =
        names.stream().filter(name -> name.main() && name.exact()).map(Concept.Name::text).toList();
    if (exact.isEmpty()) {
      return names.get(0).text();
    }
    String first = exact.get(0);
    Set<String> fuller =
        concept.lineage().stream()
            .skip(1)
            .flatMap(wider -> wider.names(language.code()).stream())
            .map(wider -> first + wider.text())
            .collect(Collectors.toSet());
    return exact.stream()
        .filter(
            name ->
                fuller.contains(name)
                    || (first.length() == 1 && name.length() == 2 && name.startsWith(first)))
        .findFirst()
        .orElse(first);
  }

  private void addType(String word, KnownType type) {
    Entry entry = entry(word);
    if (entry.type == null || type.basis().compareTo(entry.type.basis()) < 0) {
      entry.type = type;
    }
  }

  private void addWords(String line) {
    String[] fields = line.split("\\s+", -1);
    WordClass wordClass = WordClass.valueOf(fields[0].toUpperCase(Locale.ROOT));
    for (int i = 1; i < fields.length; i++) {
      Entry entry = entry(fields[i]);
      if (wordClass == WordClass.ACCESSORY) {
        entry.accessory = true;
      } else if (wordClass.isUnit()) {
        entry.unit = wordClass;
      } else {
        entry.wordClass = wordClass;
      }
    }
  }

  private void addImplication(String line, Map<String, Set<Entry>> lists) {
    String[] parts = line.split(" ?[:+] ", -1);
    Set<Entry> heads = cues(parts[parts.length - 1], lists);
    if (line.startsWith("@")) {
      lists.put(parts[0], heads);
      return;
    }
    KnownType type = typeNamed(parts[0]);
    if (type != null) {
      Set<Entry> context = parts.length > 2 ? cues(parts[1], lists) : Set.of();
      implications.add(new Implication(type.name(), context, heads));
    }
  }

  private Set<Entry> cues(String words, Map<String, Set<Entry>> lists) {
    Set<Entry> cues = new HashSet<>();
    for (String word : words.split(" ", -1)) {
      cues.addAll(
          word.startsWith("@")
              ? Objects.requireNonNull(lists.get(word), word)
              : Set.of(entry(word)));
    }
    cues.forEach(entry -> entry.cue = true);
    return cues;
  }

  /** The word's entry, which is made if it is new. */
  private Entry entry(String word) {
    int node = 0;
    for (char c : fold(word).toCharArray()) {
      if (branches.putIfAbsent(branch(node, c), nodes.size())) {
        nodes.add(null);
      }
      node = branches.get(branch(node, c));
    }
    Entry entry = Objects.requireNonNullElseGet(nodes.get(node), Entry::new);
    nodes.set(node, entry);
    return entry;
  }

  private static long branch(int node, char c) {
    return (long) node << Character.SIZE | c;
  }

  /** Every word in a text, by start and then by end. A word may span spaces, but no punctuation. */
  List<Match> matches(FoldedText text) {
    List<Match> matches = new ArrayList<>();
    for (int start = 0; start < text.length(); start++) {
      int node = 0;
      for (int end = start + 1; !text.isInsideLatinWord(start) && end <= text.length(); end++) {
        node = branches.get(branch(node, text.text().charAt(end - 1)));
        Entry entry = nodes.get(node);
        if (node != 0 && entry != null && !text.isInsideLatinWord(end)) {
          matches.add(new Match(start, end, entry));
        }
        if (node == 0 || text.gap(end) == FoldedText.Gap.PUNCTUATION) {
          break;
        }
      }
    }
    return matches;
  }

  /** The type of goods that has this name, if the backbone knows one. */
  public @Nullable KnownType typeNamed(String name) {
    return typeOfKey(fold(name));
  }

  @Nullable KnownType typeOfKey(String key) {
    int node = 0;
    for (int i = 0; i < key.length() && (i == 0 || node != 0); i++) {
      node = branches.get(branch(node, key.charAt(i)));
    }
    Entry entry = nodes.get(node);
    return entry == null ? null : entry.type;
  }

  /** The form under which the spellings of a name meet in listings. */
  public String fold(String name) {
    return FoldedText.fold(language, name);
  }

  public Language language() {
    return language;
  }

  NameEndings endings() {
    return endings;
  }

  List<Implication> implications() {
    return implications;
  }
}
