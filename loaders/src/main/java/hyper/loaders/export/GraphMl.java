package hyper.loaders.export;

import hyper.loaders.command.Scratch;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** A directed GraphML graph, whose edges lead from hyponyms to hypernyms. */
record GraphMl(PrintWriter out) {
  private static final String OPENING =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <graphml xmlns="http://graphml.graphdrawing.org/xmlns">
      <key id="label" for="node" attr.name="label" attr.type="string"/>
      <key id="lang" for="node" attr.name="lang" attr.type="string"/>
      <key id="score" for="edge" attr.name="score" attr.type="double"/>
      <key id="kind" for="edge" attr.name="kind" attr.type="string"/>
      <key id="origin" for="edge" attr.name="origin" attr.type="string"/>
      <graph id="taxonomy" edgedefault="directed">
      """;

  /** What XML 1.0 cannot hold, not even as a reference. */
  private static final Pattern FORBIDDEN =
      Pattern.compile("[^\\t\\n\\r\\x20-\\uD7FF\\uE000-\\uFFFD\\x{10000}-\\x{10FFFF}]");

  /** Some importers need every node before the first edge, so the edges wait on disk. */
  void write(Concepts concepts) {
    try (Scratch scratch = new Scratch()) {
      Path waiting = scratch.folder().resolve("edges");
      try (PrintWriter edges = new PrintWriter(Files.newBufferedWriter(waiting))) {
        concepts.send(() -> out.print(OPENING), concept -> concept(concept, edges));
        if (edges.checkError()) {
          throw new IOException(waiting + " could not be written");
        }
      }
      try (BufferedReader edges = Files.newBufferedReader(waiting)) {
        edges.transferTo(out);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    out.print("</graph>\n</graphml>\n");
  }

  private void concept(Concept concept, PrintWriter edges) {
    out.print("<node id=\"" + concept.id() + "\">");
    out.print(data("label", concept.name()) + data("lang", concept.lang()) + "</node>\n");
    for (Concept.Edge edge : concept.edges()) {
      edges.print("<edge source=\"" + concept.id() + "\" target=\"" + edge.id() + "\">");
      edges.print(data("score", String.valueOf(edge.score())) + data("kind", edge.kind()));
      edges.print(data("origin", edge.origin()) + "</edge>\n");
    }
  }

  private static String data(String key, String text) {
    String escaped =
        FORBIDDEN
            .matcher(text)
            .replaceAll("\uFFFD")
            .replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace(">", "&gt;")
            .replace("\r", "&#13;");
    return "<data key=\"" + key + "\">" + escaped + "</data>";
  }
}
