package hyper.readers.wiki;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import hyper.core.text.Document;
import hyper.core.text.Language;
import hyper.readers.Limits;
import hyper.readers.Place;
import hyper.readers.Tally;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Parses the lines of a CirrusSearch dump, which is a wiki's search index as JSON. Unlike the XML,
 * it has the categories that templates add.
 */
public final class SearchDump {
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .streamReadConstraints(
              StreamReadConstraints.builder().maxNestingDepth(Limits.NESTING).build())
          .build();

  /** The line before each page, which tells a search server to index it. */
  private static final Pattern ACTION = Pattern.compile("\\{\\s*\"index\"\\s*:\\s*\\{[^{}]*}\\s*}");

  private static final Set<String> FIELDS =
      Set.of(
          "title", "namespace", "language", "content_model", "source_text", "text", "opening_text");

  private final Map<String, String> fields = new HashMap<>();
  private final List<String> categories = new ArrayList<>();
  private final List<String> redirects = new ArrayList<>();

  private SearchDump() {}

  /** Whether a file that starts with this text is such a dump. */
  public static boolean opens(String head) {
    return ACTION.matcher(head).lookingAt();
  }

  /** The page on this line, if it is an article or a category. */
  public static Optional<Document> parse(String line, Place place, Language language, Tally tally) {
    if (opens(line)) {
      return Optional.empty();
    }
    SearchDump page = new SearchDump();
    try (JsonParser json = JSON.createParser(line)) {
      page.read(json);
    } catch (StreamConstraintsException e) {
      throw place.fault(
          "a JSON value is too long, or nested deeper than " + Limits.NESTING + ". Remove it.");
    } catch (IOException e) {
      throw place.fault(
          "this is not a page of a CirrusSearch dump, or is cut off. Download the dump again.");
    }
    WikiPage.requireLanguage(page.field("language"), language, place);
    Titles.Namespace namespace = Titles.numbered(page.field("namespace"));
    return WikiPage.of(
            place,
            namespace,
            page.field("title"),
            page.field("content_model"),
            page.wikitext(),
            tally)
        .flatMap(wiki -> wiki.with(page.categories, page.redirects).parse(tally));
  }

  /** The source has links and lists. The plain text, on one line, stands in where it is missing. */
  private String wikitext() {
    String source = field("source_text");
    String opening = field("opening_text");
    return source.isBlank() ? opening + "\n\n" + field("text").replace(opening, "") : source;
  }

  private String field(String name) {
    return fields.getOrDefault(name, "");
  }

  private void read(JsonParser json) throws IOException {
    if (json.nextToken() != JsonToken.START_OBJECT) {
      throw new IOException("no object");
    }
    while (json.nextToken() == JsonToken.FIELD_NAME) {
      String name = json.currentName();
      boolean list = json.nextToken() == JsonToken.START_ARRAY;
      if (list && name.equals("category")) {
        while (json.nextToken() != JsonToken.END_ARRAY) {
          categories.add(text(json));
        }
      } else if (list && name.equals("redirect")) {
        while (json.nextToken() != JsonToken.END_ARRAY) {
          readRedirect(json);
        }
      } else if (FIELDS.contains(name)) {
        fields.put(name, text(json));
      } else {
        json.skipChildren();
      }
    }
  }

  private void readRedirect(JsonParser json) throws IOException {
    if (!json.hasToken(JsonToken.START_OBJECT)) {
      throw new IOException("a redirect that is no object");
    }
    Map<String, String> redirect = new HashMap<>();
    while (json.nextToken() == JsonToken.FIELD_NAME) {
      String name = json.currentName();
      json.nextToken();
      redirect.put(name, text(json));
    }
    if (Titles.numbered(redirect.getOrDefault("namespace", "")) == Titles.Namespace.MAIN) {
      redirects.add(redirect.getOrDefault("title", ""));
    }
  }

  /** The string or number that begins here; empty for null, a list or an object. */
  private static String text(JsonParser json) throws IOException {
    String text = json.getValueAsString("");
    json.skipChildren();
    return text;
  }
}
