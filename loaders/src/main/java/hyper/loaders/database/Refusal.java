package hyper.loaders.database;

import hyper.core.HyperException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A statement that Neo4j refused, in one line. */
final class Refusal {
  private static final Pattern WRAPPING =
      Pattern.compile("^Failed to invoke \\w+ `[^`]*`: Caused by: [\\w.]*HyperException: ");

  /** A syntax error ends by quoting the statement over a caret; its position is said before. */
  private static final Pattern QUOTATION = Pattern.compile("\\R\".*\"\\R *\\^\\s*$");

  private Refusal() {}

  static HyperException of(@Nullable String message, Exception cause) {
    String line = WRAPPING.matcher(String.valueOf(message)).replaceFirst("");
    line = QUOTATION.matcher(line).replaceFirst("");
    return new HyperException(line.strip().replaceAll("\\s*\\R\\s*", " "), cause);
  }
}
