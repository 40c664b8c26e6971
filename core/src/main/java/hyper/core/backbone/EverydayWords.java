package hyper.core.backbone;

import hyper.core.WordList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Reads one language's list of everyday nouns that have no line of their own. Each line of it gives
 * a concept's id and, after a colon, words that name kinds of that concept.
 */
final class EverydayWords {
  private EverydayWords() {}

  /** A concept for each word, with no name in another language. A language may have no list. */
  static List<Concept> read(Backbone backbone, String language) {
    String file = "words/" + language + ".txt";
    if (Backbone.class.getResource(file) == null) {
      return List.of();
    }
    List<Concept> concepts = new ArrayList<>();
    for (String line : WordList.lines(Backbone.class, file)) {
      String[] fields = line.split(": ", 2);
      Concept parent =
          backbone
              .find(fields[0])
              .orElseThrow(() -> new IllegalStateException("No backbone concept " + fields[0]));
      for (String word : fields[1].split(" ", -1)) {
        Map<String, List<Concept.Name>> names =
            Map.of(language, List.of(new Concept.Name(word, true, true)));
        concepts.add(
            new Concept(
                new Concept.Line(word, names, false, false, false), List.of(parent), List.of()));
      }
    }
    return concepts;
  }
}
