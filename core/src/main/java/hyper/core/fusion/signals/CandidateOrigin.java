package hyper.core.fusion.signals;

import hyper.core.text.Findings;
import java.util.Locale;

/** The ways in which a candidate is found, the most reliable first. */
public enum CandidateOrigin {
  /** An article's opening. */
  DEFINITION,
  CATEGORY,
  /** A title's qualifier, an infobox's name, or the class in a plural category. */
  LABEL,
  /** The term ends with it, at a word boundary. */
  HEAD,
  SEED,
  /** The head of one of the term's categories. */
  CATEGORY_HEAD,
  /** The term's last word ends with it. */
  ENDING,
  /** The term's ending implies it. */
  IMPLIED,
  /** A list under a heading that names the class. */
  HEADING,
  PATTERN,
  /** The head of a class that an article's opening gives. */
  DEFINITION_HEAD,
  /** Only the term's neighbours suggest it. */
  BORROWED;

  private static final CandidateOrigin[] ALL = values();

  /** The name that users see. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  int bit() {
    return 1 << ordinal();
  }

  /** The most reliable of a set of origins. */
  static CandidateOrigin first(int bits) {
    return bits == 0 ? BORROWED : ALL[Integer.numberOfTrailingZeros(bits)];
  }

  static CandidateOrigin ofPattern(String pattern) {
    if (pattern.startsWith(Findings.DEFINITION)) {
      return DEFINITION;
    }
    if (pattern.startsWith(Findings.HEADING)) {
      return HEADING;
    }
    return Findings.LABELS.contains(pattern) ? LABEL : PATTERN;
  }
}
