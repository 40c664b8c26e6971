package hyper.loaders.export;

import hyper.core.HyperException;
import hyper.core.backbone.Backbone;
import hyper.core.backbone.ConceptNames;
import hyper.core.languages.Languages;
import hyper.core.text.Language;
import java.io.PrintWriter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The taxonomy as synonym rules for Solr and Elasticsearch, to be applied while indexing. Each rule
 * turns a term's names into all of them and those of its wider classes. So a search for "earphones"
 * finds wireless earphones, and not the reverse.
 */
record SynonymRules(PrintWriter out) {
  /**
   * A class with more concepts of the backbone below it, such as "goods" or "device", would match
   * nearly everything.
   */
  private static final int WIDEST = 300;

  /** A loaded pair stays in the graph however unlikely it is. */
  private static final double LIKELY = 0.5;

  /** What the scores along a chain of edges must multiply to. */
  private static final double SURE = 0.8;

  void write(Concepts concepts) {
    Map<String, Concept> all = new LinkedHashMap<>();
    concepts.send(() -> {}, concept -> all.put(concept.id(), concept));
    List<String> languages = all.values().stream().map(Concept::lang).distinct().toList();
    if (languages.size() > 1) {
      throw new HyperException(
          "A file of synonyms serves one language, and the graph has %s: choose one with --lang."
              .formatted(String.join(", ", languages)));
    }
    Vocabulary vocabulary = new Vocabulary(Languages.of(languages.get(0)), all);
    out.print(
        "# Synonyms and wider classes ("
            + languages.get(0)
            + "). Apply these rules when indexing, and not to queries.\n");
    for (Concept concept : all.values()) {
      // A word in a document is taken in its main sense.
      List<String> own = concept.senseOf() == null ? vocabulary.names(concept) : List.of();
      Set<String> indexed = new LinkedHashSet<>(own);
      widerClasses(concept, all).stream()
          .filter(wider -> !vocabulary.isTooWide(wider))
          .forEach(wider -> indexed.addAll(vocabulary.names(wider)));
      if (!own.isEmpty() && indexed.size() > 1) {
        out.print(joined(own.stream()) + " => " + joined(indexed.stream()) + "\n");
      }
    }
  }

  /**
   * The nearest first. An instance is one of its classes, but not of what those are instances of.
   */
  private static List<Concept> widerClasses(Concept start, Map<String, Concept> all) {
    Map<String, Double> scores = new LinkedHashMap<>();
    start.edges().stream()
        .filter(edge -> edge.score() >= LIKELY)
        .forEach(edge -> scores.put(edge.id(), edge.score()));
    Deque<String> open = new ArrayDeque<>(scores.keySet());
    while (!open.isEmpty()) {
      String id = open.removeFirst();
      for (Concept.Edge edge : Objects.requireNonNull(all.get(id)).edges()) {
        double score = scores.getOrDefault(id, 0.0) * edge.score();
        if (!edge.kind().equals("instance")
            && score >= SURE
            && score > scores.getOrDefault(edge.id(), 0.0)) {
          scores.put(edge.id(), score);
          open.addLast(edge.id());
        }
      }
    }
    return scores.keySet().stream().map(all::get).toList();
  }

  /** A backslash takes the meaning from a comma, an arrow and the sign that begins a comment. */
  private static String joined(Stream<String> names) {
    return names
        .map(
            name ->
                name.replaceAll("[\\p{Cntrl}\\s\\u0085\\u2028\\u2029]+", " ")
                    .strip()
                    .replaceAll("[\\\\,=#]", "\\\\$0"))
        .collect(Collectors.joining(", "));
  }

  /**
   * The words for each concept: the graph's, and the backbone's, which shoppers type though no text
   * may have them.
   */
  private static final class Vocabulary {
    private final Language language;
    private final ConceptNames backbone;
    private final Set<String> keysOfTerms;
    private final Map<String, List<String>> known = new HashMap<>();

    Vocabulary(Language language, Map<String, Concept> all) {
      this.language = language;
      this.backbone = Backbone.shipped().names(language);
      this.keysOfTerms =
          all.values().stream()
              .map(concept -> language.key(concept.name()))
              .collect(Collectors.toSet());
    }

    /**
     * A name of nothing but symbols is left out: a search engine refuses a rule whose word its
     * analyzer drops.
     */
    List<String> names(Concept concept) {
      return known.computeIfAbsent(
          concept.id(),
          id -> {
            List<String> names =
                new ArrayList<>(
                    List.of(Objects.requireNonNullElse(concept.senseOf(), concept.name())));
            names.addAll(concept.synonyms());
            names.addAll(backboneSynonyms(concept));
            return names.stream()
                .filter(name -> name.codePoints().anyMatch(Character::isLetterOrDigit))
                .distinct()
                .toList();
          });
    }

    /**
     * Without a name that the taxonomy keeps as a term of its own, as it does when a curator parts
     * two.
     */
    private List<String> backboneSynonyms(Concept concept) {
      String own = language.key(concept.name());
      boolean agrees =
          concept.edges().isEmpty()
              || concept.edges().stream().anyMatch(edge -> edge.origin().equals("backbone"));
      if (!agrees || backbone.isNearSynonym(own)) {
        return List.of();
      }
      return inBackbone(concept).map(backbone::synonyms).orElse(List.of()).stream()
          .filter(
              name -> {
                String key = language.key(name);
                return !backbone.isNearSynonym(key)
                    && (key.equals(own) || !keysOfTerms.contains(key));
              })
          .toList();
    }

    boolean isTooWide(Concept concept) {
      return inBackbone(concept)
          .filter(found -> found.isKind() || found.isLoose() || found.descendants() > WIDEST)
          .isPresent();
    }

    private Optional<hyper.core.backbone.Concept> inBackbone(Concept concept) {
      return concept.senseOf() == null ? backbone.mainSense(concept.name()) : Optional.empty();
    }
  }
}
