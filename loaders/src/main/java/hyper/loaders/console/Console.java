package hyper.loaders.console;

import java.io.InputStream;
import java.io.PrintWriter;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * A command's surroundings.
 *
 * @param out for results
 * @param err for messages and progress
 * @param terminalWidth the width of the terminal that shows {@code err}, or 0 if none does
 */
public record Console(
    InputStream in,
    PrintWriter out,
    PrintWriter err,
    Map<String, String> environment,
    int terminalWidth) {
  private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

  /** Prints one line on standard error. */
  public void say(String message) {
    err.println((terminalWidth > 0 ? Progress.CLEAR_LINE : "") + printable(message));
    err.flush();
  }

  /** Users' text on one line, unable to command the terminal. */
  public static String printable(String text) {
    return CONTROL.matcher(text).replaceAll(" ");
  }
}
