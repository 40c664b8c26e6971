package hyper.readers.document;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import hyper.core.findings.FindingCollector;
import hyper.core.text.Document;
import hyper.readers.Limits;
import hyper.readers.Place;
import hyper.readers.Tally;
import hyper.readers.wiki.Extract;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Parses one line of a JSON lines file. */
final class JsonLine {
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxNestingDepth(Limits.NESTING).build())
          .build();

  static final List<String> TEXT = List.of("text", "content", "body");
  static final Set<String> FIELDS = Set.of("text", "content", "body", "title", "url", "categories");

  private static final Pattern CONTROLS = Pattern.compile("\\p{Cntrl}+");

  private JsonLine() {}

  static Optional<Document> parse(String line, Place place, Tally tally) {
    return document(fields(line, place), place, tally);
  }

  /** The document with these fields, whose names are in lower case and whose values not blank. */
  static Optional<Document> document(Map<String, List<String>> fields, Place place, Tally tally) {
    String textField =
        TEXT.stream()
            .filter(fields::containsKey)
            .findFirst()
            .orElseThrow(
                () -> place.fault("the object has no \"text\". Put the text in that field."));
    String title = oneLine(joined(fields, "title"));
    List<String> categories =
        fields.getOrDefault("categories", List.of()).stream().map(JsonLine::oneLine).toList();
    if (title.length() > Limits.TERM
        || categories.stream().anyMatch(c -> c.length() > Limits.TERM)) {
      throw place.fault(
          "a title or category is longer than " + Limits.TERM + " characters. Shorten it.");
    }
    if (title.length() > FindingCollector.MAX_TERM) {
      tally.skip("titles of over " + FindingCollector.MAX_TERM + " characters", place);
    }
    String text = joined(fields, textField);
    if (text.isEmpty() && categories.isEmpty()) {
      tally.skip("documents without text", place);
      return Optional.empty();
    }
    String url = joined(fields, "url");
    tally.read("documents");
    return Optional.of(
        Extract.document(url.isEmpty() ? place.citation() : url, title, text, categories));
  }

  /** Scraped names hold line breaks and tabs, which no term may. */
  private static String oneLine(String name) {
    return CONTROLS.matcher(name).replaceAll(" ").strip();
  }

  private static String joined(Map<String, List<String>> fields, String name) {
    return String.join("\n", fields.getOrDefault(name, List.of()));
  }

  private static Map<String, List<String>> fields(String line, Place place) {
    Map<String, List<String>> fields = new HashMap<>();
    try (JsonParser json = JSON.createParser(line)) {
      if (json.nextToken() != JsonToken.START_OBJECT) {
        throw place.fault("this is not a JSON object. Write one {\"text\": …} on each line.");
      }
      while (json.nextToken() == JsonToken.FIELD_NAME) {
        String name = json.currentName().toLowerCase(Locale.ROOT);
        json.nextToken();
        if (FIELDS.contains(name)) {
          fields.put(name, strings(json, name, place));
        } else {
          json.skipChildren();
        }
      }
      if (json.nextToken() != null) {
        throw place.fault("the line holds several JSON values. Put each on a line of its own.");
      }
      return fields;
    } catch (StreamConstraintsException e) {
      throw place.fault(
          "a JSON value is too long, or nested deeper than " + Limits.NESTING + ". Remove it.");
    } catch (IOException e) {
      throw place.fault(
          "this is not valid JSON, or is cut off. Write one whole object on each line, as 'jq -c' does.");
    }
  }

  /** The value or the list of values that begins here, without blank ones. */
  private static List<String> strings(JsonParser json, String name, Place place)
      throws IOException {
    List<String> values = new ArrayList<>();
    boolean list = json.hasToken(JsonToken.START_ARRAY);
    JsonToken token = list ? json.nextToken() : json.currentToken();
    for (; token != JsonToken.END_ARRAY; token = json.nextToken()) {
      if (token.isStructStart()) {
        throw place.fault("\"" + name + "\" is not text. Make it a string or a list of strings.");
      }
      if (token != JsonToken.VALUE_NULL && !json.getText().isBlank()) {
        values.add(json.getText().strip());
      }
      if (!list) {
        break;
      }
    }
    return values;
  }
}
