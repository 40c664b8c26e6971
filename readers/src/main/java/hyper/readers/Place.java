package hyper.readers;

import hyper.core.HyperException;

/**
 * A spot in a file, for messages.
 *
 * @param unit what the file is counted in: lines, rows or records
 */
public record Place(String file, String unit, long number) {
  private static final int QUOTED_CHARACTERS = 40;

  public static Place line(String file, long number) {
    return new Place(file, "line", number);
  }

  /** The start of a user's text in quotes, fit for a message of one line. */
  public static String quote(String text) {
    StringBuilder start = new StringBuilder("'");
    text.codePoints()
        .limit(QUOTED_CHARACTERS)
        .forEach(c -> start.appendCodePoint(Character.isISOControl(c) ? ' ' : c));
    return start + (start.length() <= text.length() ? "…'" : "'");
  }

  /** How an example cites this spot: without folders, which differ from machine to machine. */
  public String citation() {
    return withoutFolders(file) + ":" + number;
  }

  public static String withoutFolders(String file) {
    return file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1);
  }

  /** The error for a problem here. */
  public HyperException fault(String causeAndRemedy) {
    return new HyperException(this + ": " + causeAndRemedy);
  }

  @Override
  public String toString() {
    return file + ", " + unit + " " + number;
  }
}
