package hyper.core.findings;

import java.io.Serializable;
import java.util.Comparator;
import java.util.List;

/**
 * One thing that a source says, once or many times. {@link #merge} is associative and commutative,
 * so the total does not depend on how the work was split.
 *
 * @param first the first term, spelt as at {@code position}
 * @param second the second term, or the empty string
 * @param position where the source first says it; any numbering in the order of the input will do
 * @param value a count or a similarity
 */
public record Finding(
    Key key, String first, String second, long position, double value, List<Example> examples)
    implements Serializable {

  /** What a finding can be about, in the order in which kinds are written. */
  public enum Kind {
    /** A term's first spelling. Its value is 2 if the source has other spellings, and else 1. */
    SPELLING,
    TERM,
    /** A category and the one that takes its members; a hidden one has none. It is not stored. */
    CATEGORY_REDIRECT,
    CATEGORY,
    TAXONOMY,
    EVIDENCE,
    LINK_LABEL,
    CO_HYPONYM,
    SIMILARITY;

    boolean isSymmetric() {
      return this == CO_HYPONYM || this == SIMILARITY;
    }
  }

  /**
   * What makes two findings the same.
   *
   * @param first the key of the first term
   * @param second the key of the second term, or the empty string
   * @param pattern of evidence, or the empty string
   * @param passage a hash of the site and the sentence, for a finding from a web page; else 0
   */
  public record Key(Kind kind, String first, String second, String pattern, long passage)
      implements Comparable<Key>, Serializable {
    private static final int KIND_BITS = 4;

    @Override
    public int compareTo(Key other) {
      int order = kind.compareTo(other.kind);
      order = order != 0 ? order : first.compareTo(other.first);
      order = order != 0 ? order : second.compareTo(other.second);
      order = order != 0 ? order : pattern.compareTo(other.pattern);
      return order != 0 ? order : Long.compare(passage, other.passage);
    }

    /** The kind and the first three characters. No key has a smaller one than a key before it. */
    public long start() {
      long start = kind.ordinal();
      for (int i = 0; i < 3; i++) {
        start = start << Character.SIZE | (i < first.length() ? first.charAt(i) : 0);
      }
      return start << (Character.SIZE - KIND_BITS - 1);
    }

    /** Unlike the default, this is the same in every JVM, as a shuffle needs. */
    @Override
    public int hashCode() {
      int hash = kind.ordinal();
      for (String part : new String[] {first, second, pattern}) {
        hash = hash * 0x9E3779B1 + part.hashCode();
      }
      return hash + Long.hashCode(passage);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Key key && compareTo(key) == 0;
    }

    public boolean isSamePair(Key other) {
      return kind == other.kind && first.equals(other.first) && second.equals(other.second);
    }
  }

  private static final Comparator<Finding> FIRST_SEEN =
      Comparator.comparingLong(Finding::position)
          .thenComparing(Finding::first)
          .thenComparing(Finding::second);

  /** This finding together with another that has the same key. */
  public Finding merge(Finding other) {
    Finding earlier = FIRST_SEEN.compare(this, other) <= 0 ? this : other;
    return new Finding(
        key,
        earlier.first,
        earlier.second,
        earlier.position,
        mergedValue(other),
        Example.merge(examples, other.examples));
  }

  private double mergedValue(Finding other) {
    return switch (key.kind()) {
      case SPELLING -> first.equals(other.first) ? Math.max(value, other.value) : 2;
      case SIMILARITY -> Math.max(value, other.value);
      default -> key.passage() == 0 ? value + other.value : 1;
    };
  }

  /** Once repeats of a passage are merged, this lets different passages add up. */
  public Finding withoutPassage() {
    if (key.passage() == 0) {
      return this;
    }
    Key anywhere = new Key(key.kind(), key.first(), key.second(), key.pattern(), 0);
    return new Finding(anywhere, first, second, position, value, examples);
  }
}
