package hyper.readers.table;

import java.util.regex.Pattern;

/**
 * Keeps a spreadsheet from running a text as a formula, by an apostrophe before it. A text that
 * already looks guarded gets one more, so every text comes back as it was.
 */
public final class Formulas {
  private static final Pattern START = Pattern.compile("'*\\s*[-+=@－＋＝＠]");

  private Formulas() {}

  public static String guarded(String text) {
    return START.matcher(text).lookingAt() ? "'" + text : text;
  }

  static String unguarded(String cell) {
    return cell.startsWith("'") && START.matcher(cell).lookingAt() ? cell.substring(1) : cell;
  }
}
