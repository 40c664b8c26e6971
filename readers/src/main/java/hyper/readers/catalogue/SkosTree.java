package hyper.readers.catalogue;

import hyper.core.HyperException;
import hyper.readers.Place;
import hyper.readers.Tally;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.eclipse.rdf4j.model.IRI;
import org.eclipse.rdf4j.model.Literal;
import org.eclipse.rdf4j.model.Statement;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.model.vocabulary.RDF;
import org.eclipse.rdf4j.model.vocabulary.RDFS;
import org.eclipse.rdf4j.model.vocabulary.SKOS;
import org.eclipse.rdf4j.rio.RDFParseException;
import org.eclipse.rdf4j.rio.RDFParser;
import org.eclipse.rdf4j.rio.helpers.AbstractRDFHandler;
import org.eclipse.rdf4j.rio.rdfxml.RDFXMLParser;
import org.eclipse.rdf4j.rio.turtle.TurtleParser;

/** The concepts of a SKOS file in Turtle or RDF/XML, as a tree. A concept's id is its IRI. */
final class SkosTree extends AbstractRDFHandler {
  private static final String BOM = "(?:\357\273\277)?";
  private static final Pattern XML = Pattern.compile(BOM + "\\s*<(\\?xml|!|(\\w+:)?RDF\\s)");
  private static final Pattern TURTLE =
      Pattern.compile(
          BOM
              + "(?:\\s++|#[^\\r\\n]*+)*+(@prefix|@base|(?i:prefix\\s+\\S*:|base)\\s*<|<[^\\s>]*>\\s+[<a])");

  /** What relative IRIs are resolved against. It is taken off again. */
  private static final String BASE = "file:/tree/";

  private final RDFParser parser;
  private final String file;
  private final String lang;
  private final Map<Value, Resource> resources = new LinkedHashMap<>();
  private long line = 1;

  /** What the file says of one subject. */
  private static final class Resource {
    final List<Statement> labels = new ArrayList<>();
    final Set<Value> broader = new LinkedHashSet<>();
    final Place place;
    boolean isConcept;

    Resource(Place place) {
      this.place = place;
    }
  }

  private SkosTree(RDFParser parser, String file, String lang) {
    this.parser = parser;
    this.file = file;
    this.lang = lang;
  }

  /** A reader for a file that begins with these bytes, if it is RDF. */
  static Optional<SkosTree> of(String head, String file, String lang) {
    if (XML.matcher(head).lookingAt()) {
      return Optional.of(new SkosTree(new RDFXMLParser(), file, lang));
    }
    return TURTLE.matcher(head).lookingAt()
        ? Optional.of(new SkosTree(new TurtleParser(), file, lang))
        : Optional.empty();
  }

  List<CatalogueRow> read(InputStream in, Tally tally) throws IOException {
    parse(in);
    resources.values().removeIf(resource -> !resource.isConcept);
    Set<Value> wanted = inLanguage();
    if (wanted.isEmpty()) {
      throw new HyperException(
          "%s: no skos:Concept has a label in the language '%s'. Check the file, and --lang."
              .formatted(file, lang));
    }
    ParentLinks links = new ParentLinks();
    resources.forEach(
        (iri, concept) -> {
          if (wanted.contains(iri)) {
            tally.read("concepts");
            List<String> parents =
                concept.broader.stream().filter(wanted::contains).map(Value::toString).toList();
            String id = iri.isIRI() ? iri.stringValue().replace(BASE, "") : "";
            links.add(
                iri.toString(),
                new ParentLinks.Category(concept.place, id, name(concept, tally), parents));
          } else {
            tally.skip("concepts without a label in the language", concept.place);
          }
        });
    return links.rows(tally);
  }

  private void parse(InputStream in) throws IOException {
    parser
        .setRDFHandler(this)
        .setParseLocationListener((number, column) -> line = Math.max(1, number));
    try {
      parser.parse(in, BASE);
    } catch (RDFParseException e) {
      throw Place.line(file, Math.max(line, e.getLineNumber()))
          .fault(
              "this is not valid %s (%s). Mend it, or export the tree again."
                  .formatted(
                      parser.getRDFFormat().getName(),
                      String.valueOf(e.getMessage()).replaceAll("\\s*\\[line.*|\\R", "")));
    } catch (StackOverflowError e) {
      throw Place.line(file, line).fault("the file is nested too deeply. Export the tree again.");
    }
  }

  @Override
  public void handleStatement(Statement statement) {
    IRI predicate = statement.getPredicate();
    Value subject = statement.getSubject();
    Value object = statement.getObject();
    if (object.isLiteral()) {
      if ((predicate.equals(SKOS.PREF_LABEL) || predicate.equals(RDFS.LABEL))
          && !object.stringValue().isBlank()) {
        resource(subject).labels.add(statement);
      }
    } else if (predicate.equals(SKOS.BROADER)) {
      concept(subject).broader.add(object);
      concept(object);
    } else if (predicate.equals(SKOS.NARROWER)) {
      concept(subject);
      concept(object).broader.add(subject);
    } else if (predicate.equals(SKOS.TOP_CONCEPT_OF)
        || (predicate.equals(RDF.TYPE) && object.equals(SKOS.CONCEPT))) {
      concept(subject);
    }
  }

  private Resource resource(Value iri) {
    return resources.computeIfAbsent(iri, absent -> new Resource(Place.line(file, line)));
  }

  private Resource concept(Value iri) {
    Resource resource = resource(iri);
    resource.isConcept = true;
    return resource;
  }

  /** The concepts with a label in the language, and the labelled ones that are linked to them. */
  private Set<Value> inLanguage() {
    Set<Value> wanted = new LinkedHashSet<>();
    Map<Value, List<Value>> neighbours = new LinkedHashMap<>();
    resources.forEach(
        (iri, concept) -> {
          if (concept.labels.stream().anyMatch(label -> distance(label).isInLanguage())) {
            wanted.add(iri);
          }
          for (Value parent : concept.broader) {
            neighbours.computeIfAbsent(iri, absent -> new ArrayList<>()).add(parent);
            neighbours.computeIfAbsent(parent, absent -> new ArrayList<>()).add(iri);
          }
        });
    List<Value> reached = new ArrayList<>(wanted);
    for (int i = 0; i < reached.size(); i++) {
      for (Value next : neighbours.getOrDefault(reached.get(i), List.of())) {
        if (!resource(next).labels.isEmpty() && wanted.add(next)) {
          reached.add(next);
        }
      }
    }
    return wanted;
  }

  private String name(Resource concept, Tally tally) {
    Statement best =
        concept.labels.stream()
            .min(
                Comparator.comparing(this::distance)
                    .thenComparing(label -> label.getPredicate().equals(RDFS.LABEL)))
            .orElseThrow();
    if (!distance(best).isInLanguage()) {
      tally.read("concepts that are named in another language");
    }
    return best.getObject().stringValue().replaceAll("[\\s\\p{Cntrl}]+", " ").strip();
  }

  /** How far a label's language is from the one that was asked for, the nearest first. */
  private enum Distance {
    SAME,
    VARIANT,
    UNTAGGED,
    READING,
    ENGLISH,
    OTHER;

    boolean isInLanguage() {
      return this != ENGLISH && this != OTHER;
    }
  }

  private Distance distance(Statement label) {
    String tag = ((Literal) label.getObject()).getLanguage().orElse("").toLowerCase(Locale.ROOT);
    if (tag.matches(lang + "(-(hans|cn|jp|us).*)?")) {
      return Distance.SAME;
    }
    if (tag.startsWith(lang + "-")) {
      return tag.matches(".*-(latn|kana|hira|hrkt).*") ? Distance.READING : Distance.VARIANT;
    }
    if (tag.isEmpty()) {
      return Distance.UNTAGGED;
    }
    return tag.matches("en(-.*)?") ? Distance.ENGLISH : Distance.OTHER;
  }
}
