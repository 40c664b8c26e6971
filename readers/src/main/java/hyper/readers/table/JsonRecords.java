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
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The records of a JSON lines file. An object's keys are its header, and an array has none. */
final class JsonRecords implements Cursor<Cells> {
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .streamReadConstraints(
              StreamReadConstraints.builder().maxNestingDepth(Limits.NESTING).build())
          .build();

  private static final Pattern OBJECT = Pattern.compile("\\s*(\\[\\s*)?\\{\\s*\"[^\"]*\"\\s*:");

  /** A list that begins with a string, or the lone bracket that opens indented JSON. */
  private static final Pattern OTHER_START =
      Pattern.compile("\\s*(\\[[\\s\\[]*\"[^\"]*\"\\s*[,\\]]|[\\[{]\\s*$)");

  private final Lines lines;
  private final HeaderSearch search;
  private @Nullable Layout layout;

  JsonRecords(Lines lines, HeaderSearch search) {
    this.lines = lines;
    this.search = search;
  }

  /** Whether these lines are JSON, even under a comment, which must not make them pass for CSV. */
  static boolean areIn(Lines lines) {
    List<String> head =
        IntStream.range(0, HeaderSearch.MAX_TITLE_ROWS)
            .mapToObj(i -> Objects.requireNonNullElse(lines.peek(i), ""))
            .filter(line -> !line.isBlank())
            .toList();
    return head.stream().anyMatch(line -> OBJECT.matcher(line).lookingAt())
        || head.stream().limit(1).anyMatch(line -> OTHER_START.matcher(line).lookingAt());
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
              ? Layout.headless(search.usualKind(), 0)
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
      return CellType.unusable("{…}");
    }
    return json.hasToken(JsonToken.VALUE_NULL) ? "" : json.getText().strip();
  }

  @Override
  public void close() {
    lines.close();
  }
}
