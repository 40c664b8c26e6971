package hyper.core.text;

/**
 * A title, split at its closing brackets: 法輪寺 (京都市西京区).
 *
 * @param qualifier the text in the brackets, or the empty string
 */
public record Title(String name, String qualifier) {
  public static Title of(String title) {
    String whole = title.strip();
    if (whole.endsWith(")") || whole.endsWith("）")) {
      int open = Math.max(whole.lastIndexOf('('), whole.lastIndexOf('（'));
      if (open > 0) {
        String qualifier = whole.substring(open + 1, whole.length() - 1).strip();
        return new Title(whole.substring(0, open).strip(), qualifier);
      }
    }
    return new Title(whole, "");
  }
}
