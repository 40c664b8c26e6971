package hyper.core.text;

/**
 * A word at its place in a sentence.
 *
 * @param text the word as the segmenter saw it
 * @param partOfSpeech the segmenter's own, finer tag
 */
public record Token(int start, String text, Word.Tag tag, String partOfSpeech) {
  public int end() {
    return start + text.length();
  }
}
