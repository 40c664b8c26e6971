package hyper.core.text;

/**
 * A sentence as mining reads it, and as its author wrote it.
 *
 * @param text what {@link TextNormalizer} made of it
 * @param original the stretch of the document that it comes from
 */
public record NormalizedSentence(String text, String original) {
  private static final int MAX_EXAMPLE = 200;

  /** The original, cut down around this index of the text if it is too long to keep. */
  public String example(int index) {
    if (original.length() <= MAX_EXAMPLE) {
      return original;
    }
    int around = (int) ((long) index * original.length() / text.length());
    int from = Math.max(0, Math.min(around - MAX_EXAMPLE / 2, original.length() - MAX_EXAMPLE));
    int to = wholeCharacter(original, from + MAX_EXAMPLE);
    return (from > 0 ? "…" : "")
        + original.substring(wholeCharacter(original, from), to)
        + (to < original.length() ? "…" : "");
  }

  /** This index, or the next if this one would cut a surrogate pair. */
  static int wholeCharacter(String text, int index) {
    boolean inside = index < text.length() && Character.isLowSurrogate(text.charAt(index));
    return inside ? index + 1 : index;
  }
}
