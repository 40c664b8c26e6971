package hyper.core.text;

/** One segmented word, folded like a key. */
public record Word(String text, Tag tag) {
  /** Parts of speech, as coarse as all languages share. */
  public enum Tag {
    NOUN,
    /** A noun that names an action (研究, 开发). */
    VERBAL_NOUN,
    PERSON,
    PLACE,
    ORGANIZATION,
    /** Any other proper noun. */
    NAME,
    /** A noun that only ends compounds (家, 県, 者). */
    SUFFIX,
    /** Latin letters, or a word that the dictionary lacks. */
    UNKNOWN,
    NUMBER,
    VERB,
    /** Adjectives and prefixes. */
    MODIFIER,
    /** Particles, pronouns, adverbs and the like. */
    FUNCTION,
    PUNCTUATION;

    public boolean isNoun() {
      return compareTo(UNKNOWN) <= 0;
    }

    public boolean isProper() {
      return compareTo(PERSON) >= 0 && compareTo(NAME) <= 0;
    }
  }
}
