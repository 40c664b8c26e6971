package hyper.readers.table;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import hyper.readers.Cursor;
import hyper.readers.Limits;
import hyper.readers.Lines;
import hyper.readers.Place;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The records of a JSON lines file. An object's keys are its header, and an array has none. */
final class JsonRecords implements Cursor<Cells> {
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .streamReadConstraints(
              StreamReadConstraints.builder().maxNestingDepth(Limits.NESTING).build())
          .build();

  /**
   * An object, a list of objects or of lists, a list that begins with a string, or a lone bracket.
   */
  private static final Pattern START =
      Pattern.compile(
          "\\s*(\\[\\s*)?(\\{\\s*\"[^\"]*\"\\s*:|\\[\\s*\"[^\"]*\"\\s*[,\\]]|[\\[{]\\s*$)");

  /** Stands for a nested value. No type of cell takes it, so it matters only in a column in use. */
  private static final String NESTED = "{…}\0";

  private final Lines lines;
  private final HeaderSearch search;
  private @Nullable Layout layout;

  JsonRecords(Lines lines, HeaderSearch search) {
    this.lines = lines;
    this.search = search;
  }

  static boolean begin(Lines lines) {
    String line = lines.peek(0);
    for (int i = 1; line != null && line.isBlank() && i < HeaderSearch.SAMPLE_ROWS; i++) {
      line = lines.peek(i);
    }
    return line != null && START.matcher(line).lookingAt();
  }

  @Override
  public @Nullable Cells next() {
    String line = lines.next();
    while (line != null && line.isBlank()) {
      line = lines.next();
    }
    if (line == null) {
      return null;
    }
    try (JsonParser json = JSON.createParser(line)) {
      return cells(json, lines.place());
    } catch (IOException e) {
      throw lines
          .place()
          .fault(
              "this is not one whole JSON object, or is nested deeper than %d. Write one on each line, as 'jq -c' does, or jq -c '.[]' for an array."
                  .formatted(Limits.NESTING));
    }
  }

  private Cells cells(JsonParser json, Place place) throws IOException {
    JsonToken start = json.nextToken();
    if (start == null || !start.isStructStart()) {
      throw new IOException("No object.");
    }
    List<String> names = new ArrayList<>();
    List<String> values = new ArrayList<>();
    while (!json.nextToken().isStructEnd()) {
      if (json.hasToken(JsonToken.FIELD_NAME)) {
        names.add(json.currentName());
      } else if (names.isEmpty() && values.isEmpty() && json.currentToken().isStructStart()) {
        throw new IOException("An array of records.");
      } else {
        values.add(json.isExpectedStartArrayToken() ? items(json) : scalar(json));
      }
    }
    if (json.nextToken() != null) {
      throw new IOException("Several values.");
    }
    if (layout == null || !layout.header().equals(names)) {
      layout =
          names.isEmpty() && search.options().columns().isEmpty()
              ? Layout.headless(search.kinds().get(0), 0)
              : search.ofFields(names, place);
    }
    return new Cells(layout, values, place);
  }

  private static String items(JsonParser json) throws IOException {
    List<String> items = new ArrayList<>();
    while (json.nextToken() != JsonToken.END_ARRAY) {
      items.add(scalar(json));
    }
    return Cells.ofItems(items);
  }

  private static String scalar(JsonParser json) throws IOException {
    if (json.currentToken().isStructStart()) {
      json.skipChildren();
      return NESTED;
    }
    return json.hasToken(JsonToken.VALUE_NULL) ? "" : json.getText().strip();
  }

  @Override
  public void close() {
    lines.close();
  }
}
