package hyper.readers.wiki;

import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import hyper.core.HyperException;
import hyper.core.text.Language;
import hyper.readers.Cursor;
import hyper.readers.Limits;
import hyper.readers.Lines;
import hyper.readers.Page;
import hyper.readers.Place;
import hyper.readers.Tally;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** The articles, redirects and category pages of a MediaWiki XML dump, of any schema version. */
public final class Dump implements Cursor<Page> {
  private static final String JAXP = "http://www.oracle.com/xml/jaxp/properties/";
  private static final Set<String> FIELDS = Set.of("title", "ns", "model", "text");

  private final Lines lines;
  private final XmlText source;
  private final XMLStreamReader xml;
  private final Language language;
  private final Tally tally;
  private String lastTitle = "";

  public Dump(Lines lines, Language language, Tally tally) {
    this.lines = lines;
    this.source = new XmlText(lines);
    this.language = language;
    this.tally = tally;
    try {
      xml = factory().createXMLStreamReader(source);
    } catch (XMLStreamException e) {
      throw broken(e);
    }
  }

  private static XMLInputFactory factory() {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    // These count every &lt; of the file, so a real dump passes them. Without a DTD nothing grows.
    factory.setProperty(JAXP + "totalEntitySizeLimit", 0);
    factory.setProperty(JAXP + "maxGeneralEntitySizeLimit", 0);
    factory.setProperty(JAXP + "maxElementDepth", Limits.NESTING);
    return factory;
  }

  @Override
  public @Nullable Page next() {
    try {
      while (xml.hasNext()) {
        source.restart();
        Page page = xml.next() == START_ELEMENT ? element() : null;
        if (page != null) {
          return page;
        }
      }
      return null;
    } catch (XMLStreamException e) {
      throw broken(e);
    }
  }

  @Override
  public void close() {
    lines.close();
  }

  private @Nullable Page element() throws XMLStreamException {
    if (xml.getLocalName().equals("mediawiki")) {
      String code = xml.getAttributeValue(XMLConstants.XML_NS_URI, "lang");
      WikiPage.requireLanguage(code == null ? "" : code, language, place());
    }
    if (!xml.getLocalName().equals("page")) {
      return null;
    }
    Place place = place();
    Map<String, String> fields = fields();
    String title = fields.getOrDefault("title", "").strip();
    String text = fields.getOrDefault("text", "");
    lastTitle = title;
    String number = fields.getOrDefault("ns", "").strip();
    Titles.Namespace namespace =
        number.isEmpty() ? Titles.namespace(title) : Titles.numbered(number);
    String name = namespace == Titles.Namespace.CATEGORY ? Titles.withoutNamespace(title) : title;
    return WikiPage.of(
            place, namespace, name, fields.getOrDefault("model", "").strip(), text, tally)
        .map(page -> new Page(text.length(), () -> page.parse(tally)))
        .orElse(null);
  }

  /** The fields of the page and of its last revision, which is the newest. */
  private Map<String, String> fields() throws XMLStreamException {
    Map<String, String> fields = new HashMap<>();
    while (nextChild()) {
      if (xml.getLocalName().equals("revision")) {
        source.restart();
        while (nextChild()) {
          field(fields);
        }
      } else {
        field(fields);
      }
    }
    return fields;
  }

  private boolean nextChild() throws XMLStreamException {
    int event;
    do {
      event = xml.next();
    } while (event != START_ELEMENT && event != END_ELEMENT);
    return event == START_ELEMENT;
  }

  private void field(Map<String, String> fields) throws XMLStreamException {
    if (FIELDS.contains(xml.getLocalName())) {
      fields.put(xml.getLocalName(), xml.getElementText());
    } else {
      for (int depth = 1; depth > 0; ) {
        depth += nextChild() ? 1 : -1;
      }
    }
  }

  private Place place() {
    return Place.line(lines.place().file(), xml.getLocation().getLineNumber());
  }

  private HyperException broken(XMLStreamException cause) {
    String after = lastTitle.isEmpty() ? "" : " after the page " + Place.quote(lastTitle);
    if (source.endsEarly()) {
      return lines.place().fault("the dump is cut off" + after + ". Download it again.");
    }
    String detail = String.valueOf(cause.getMessage()).replaceFirst("(?s).*?Message: ", "");
    long line = cause.getLocation() == null ? 1 : cause.getLocation().getLineNumber();
    return Place.line(lines.place().file(), line)
        .fault(
            "the XML is broken"
                + after
                + " ("
                + detail.replaceAll("\\s+", " ")
                + "). Use the dump as MediaWiki wrote it.");
  }
}
