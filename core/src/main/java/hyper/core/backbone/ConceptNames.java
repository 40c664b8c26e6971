package hyper.core.backbone;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The backbone's concepts by their names in one language. Thread-safe. */
public final class ConceptNames {
  private final Spelling language;
  private final Map<String, List<Sense>> byKey = new HashMap<>();
  private final List<Concept> concepts = new ArrayList<>();

  private record Sense(Concept concept, Concept.Name name) {}

  /** An everyday word counts only if no line has it as a main sense. */
  ConceptNames(Spelling language, Collection<Concept> lines, List<Concept> everydayWords) {
    this.language = language;
    lines.forEach(this::add);
    everydayWords.stream().filter(word -> mainSense(word.id()).isEmpty()).forEach(this::add);
  }

  private void add(Concept concept) {
    concepts.add(concept);
    for (Concept.Name name : concept.names(language.code())) {
      byKey
          .computeIfAbsent(language.key(name.text()), key -> new ArrayList<>(1))
          .add(new Sense(concept, name));
    }
  }

  /** All of the backbone's lines, and then this language's everyday words. */
  public List<Concept> concepts() {
    return Collections.unmodifiableList(concepts);
  }

  /** The concept that a word mostly means, if the backbone has that sense. */
  public Optional<Concept> mainSense(String name) {
    return mainSense(name, language.key(name));
  }

  /** The same for a word whose key is at hand. Of words with one key, the exact spelling wins. */
  public Optional<Concept> mainSense(String name, String key) {
    List<Sense> senses = byKey.get(key);
    if (senses == null) {
      return Optional.empty();
    }
    boolean spelt = senses.stream().anyMatch(sense -> sense.name().text().equals(name));
    return senses.stream()
        .filter(sense -> sense.name().main() && (!spelt || sense.name().text().equals(name)))
        .map(Sense::concept)
        .findFirst();
  }

  /** The main sense of the word with this key or, if the backbone lacks that, its first sense. */
  public Optional<Concept> likeliestSense(String key) {
    return mainSense(key, key).or(() -> senses(key).stream().findFirst());
  }

  /** Every concept that has a name with this key, as its main sense or not. */
  public List<Concept> senses(String key) {
    List<Sense> senses = byKey.get(key);
    return senses == null ? List.of() : senses.stream().map(Sense::concept).distinct().toList();
  }

  /** Whether a name with this key is only a near-synonym of its concept's other names. */
  public boolean isNearSynonym(String key) {
    return byKey.getOrDefault(key, List.of()).stream().anyMatch(sense -> !sense.name().exact());
  }

  /**
   * The names whose main sense is this concept, the usual one first. Some are only near-synonyms.
   */
  public List<String> synonyms(Concept concept) {
    return concept.names(language.code()).stream()
        .filter(Concept.Name::main)
        .map(Concept.Name::text)
        .toList();
  }

  /** The concept's parents, with each that has no synonyms replaced by its own named parents. */
  public List<Concept> namedParents(Concept concept) {
    List<Concept> named = new ArrayList<>();
    for (Concept parent : concept.parents()) {
      named.addAll(synonyms(parent).isEmpty() ? namedParents(parent) : List.of(parent));
    }
    return named.stream().distinct().toList();
  }
}
