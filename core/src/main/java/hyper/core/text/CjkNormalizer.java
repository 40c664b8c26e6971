package hyper.core.text;

/** The normalizer of a language that ends its sentences with 。, or with a dot in its place. */
public abstract class CjkNormalizer extends TextNormalizer {
  /**
   * The mark that parts a foreign name, if the dot at this index is one and no full stop; else 0.
   *
   * @param otherStops whether the line ends its sentences with 。
   */
  protected abstract char nameDot(String text, int index, boolean otherStops);

  @Override
  protected final String markSentenceEnds(String text) {
    return FullStops.mend(text, this);
  }
}
