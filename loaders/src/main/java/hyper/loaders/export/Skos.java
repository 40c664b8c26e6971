package hyper.loaders.export;

import java.io.PrintWriter;
import java.util.Locale;

/** One SKOS concept scheme in Turtle. Its IRIs start with {@code base}. */
record Skos(PrintWriter out, String base) {
  static final String DEFAULT_BASE = "urn:hyper:";

  void write(Concepts concepts) {
    concepts.send(this::open, this::concept);
  }

  private void open() {
    out.print("@prefix skos: <http://www.w3.org/2004/02/skos/core#> .\n\n");
    out.print(iri("taxonomy") + " a skos:ConceptScheme .\n");
  }

  private void concept(Concept concept) {
    out.print("\n" + iri(concept.id()) + " a skos:Concept");
    property("inScheme", iri("taxonomy"));
    property("prefLabel", literal(concept.name(), concept.lang()));
    concept.synonyms().forEach(name -> property("altLabel", literal(name, concept.lang())));
    concept.edges().forEach(edge -> property("broader", iri(edge.id())));
    if (concept.edges().isEmpty()) {
      property("topConceptOf", iri("taxonomy"));
      // Many editors find the roots from the scheme, and infer nothing.
      out.print(" .\n" + iri("taxonomy") + " skos:hasTopConcept " + iri(concept.id()));
    }
    out.print(" .\n");
  }

  private void property(String name, String value) {
    out.print(" ;\n  skos:" + name + " " + value);
  }

  private String iri(String id) {
    return "<" + base + id + ">";
  }

  private static String literal(String text, String lang) {
    StringBuilder literal = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '"' || c == '\\') {
        literal.append('\\').append(c);
      } else if (Character.isISOControl(c)) {
        literal.append(String.format(Locale.ROOT, "\\u%04X", (int) c));
      } else {
        literal.append(c);
      }
    }
    return literal.append("\"@").append(lang).toString();
  }
}
