package hyper.loaders.serve.page;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Optional;

/** The only Cypher that the page can run: the named statements of {@code statements.cypher}. */
final class Statements {
  private Statements() {}

  /** The statement between the line {@code // name: NAME} and the next semicolon. */
  static Optional<String> named(String name) {
    String all = read();
    String heading = "// name: " + name + "\n";
    int start = all.indexOf(heading);
    return start < 0 || !name.matches("[a-zA-Z]+")
        ? Optional.empty()
        : Optional.of(all.substring(start + heading.length(), all.indexOf(';', start)));
  }

  private static String read() {
    try (InputStream in = Statements.class.getResourceAsStream("statements.cypher")) {
      return new String(Objects.requireNonNull(in).readAllBytes(), StandardCharsets.UTF_8)
          .replace("\r", "");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
