package hyper.readers.mined;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import hyper.readers.Cursor;
import hyper.readers.Input;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** One line of a mined file: a JSON object whose values are strings, numbers or lists of them. */
final class Fields {
  static final JsonFactory JSON = new JsonFactory().setRootValueSeparator(null);

  private final Map<String, List<String>> values = new HashMap<>();

  private Fields() {}

  /** A file's lines. The parser refuses one with an {@link IllegalArgumentException}. */
  static <T> Cursor<T> open(Input input, Function<Fields, T> parser) {
    InputStream in = input.open();
    try {
      return new Parsed<>(input, JSON.createParser(in), parser);
    } catch (IOException e) {
      IOUtils.closeQuietly(in);
      throw input.unreadable(input.name(), e);
    }
  }

  boolean has(String name) {
    return values.containsKey(name);
  }

  List<String> texts(String name) {
    return values.getOrDefault(name, List.of());
  }

  String text(String name) {
    if (texts(name).size() != 1) {
      throw new IllegalArgumentException("a line needs one \"" + name + "\"");
    }
    return texts(name).get(0);
  }

  long number(String name) {
    return Long.parseLong(text(name));
  }

  private record Parsed<T>(Input input, JsonParser json, Function<Fields, T> parser)
      implements Cursor<T> {
    @Override
    public @Nullable T next() {
      try {
        return json.nextToken() == null ? null : parser.apply(object());
      } catch (IOException e) {
        throw input.unreadable(input.name(), e);
      } catch (IllegalArgumentException e) {
        throw input.unreadable(input.name(), new IOException(e.getMessage(), e));
      }
    }

    private Fields object() throws IOException {
      Fields fields = new Fields();
      while (json.nextToken() == JsonToken.FIELD_NAME) {
        String name = json.currentName();
        List<String> texts = new ArrayList<>();
        if (json.nextToken() == JsonToken.START_ARRAY) {
          while (json.nextToken().isScalarValue()) {
            texts.add(json.getText());
          }
        } else {
          texts.add(json.getText());
        }
        fields.values.put(name, texts);
      }
      return fields;
    }

    @Override
    public void close() {
      IOUtils.closeQuietly(json);
    }
  }
}
