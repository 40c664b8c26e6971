package hyper.loaders.export;

import hyper.loaders.console.Table;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A term of the taxonomy with its other names and its direct edges: a row of hyper.taxonomy. */
record Concept(
    String lang,
    String id,
    String name,
    List<String> synonyms,
    List<Edge> edges,
    @Nullable String nodeId,
    @Nullable String senseOf) {
  /** An edge to a hypernym. */
  record Edge(
      String id, String name, double score, String kind, String origin, @Nullable String nodeId) {
    private static Edge of(String lang, Map<?, ?> edge) {
      return new Edge(
          idOf(lang, String.valueOf(edge.get("key"))),
          String.valueOf(edge.get("term")),
          edge.get("score") instanceof Number score ? score.doubleValue() : 1,
          String.valueOf(edge.get("kind")),
          String.valueOf(edge.get("origin")),
          (String) edge.get("id"));
    }
  }

  static Concept of(Table.Row row) {
    String lang = row.text("lang");
    return new Concept(
        lang,
        idOf(lang, row.text("key")),
        row.text("term"),
        // A further sense also goes by its bare name.
        Stream.concat(row.list("synonyms").stream(), Stream.ofNullable(row.get("senseOf")))
            .map(String::valueOf)
            .toList(),
        row.list("hypernyms").stream().map(edge -> Edge.of(lang, (Map<?, ?>) edge)).toList(),
        (String) row.get("id"),
        (String) row.get("senseOf"));
  }

  /** The same in every export, and fit for both an IRI and an XML attribute. */
  private static String idOf(String lang, String key) {
    StringBuilder id = new StringBuilder(lang).append('-');
    for (int c : key.codePoints().toArray()) {
      if (Character.isLetterOrDigit(c)) {
        id.appendCodePoint(c);
      } else {
        id.append('_').append(Integer.toHexString(c)).append('_');
      }
    }
    return id.toString();
  }
}
