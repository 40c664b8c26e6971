package hyper.core.fusion.learning;

import java.util.Locale;

/** The groups of features, by which scores are explained and signals are left out. */
public enum Signal {
  /** What is usual for candidates that were found in this way. */
  PRIOR,
  /** First sentences, title qualifiers and infobox names. */
  DEFINITIONS,
  PATTERNS,
  /** The classes that patterns give to terms with classes like its own. */
  SMOOTHED_PATTERNS,
  CATEGORIES,
  HEAD_WORD,
  SEEDS,
  /** The grammar and the words of the two names. */
  WORDING,
  /** Whether the two name the same sort of thing. */
  NOUN_TYPES,
  /** Whether the graph uses the hypernym as a class or as a topic. */
  CLASS_OR_TOPIC,
  /** The term's other classes, and the paths through them. */
  OTHER_CLASSES,
  PROPAGATION,
  LINK_LABELS,
  PROJECTION,
  /** How near the term's vector is to the hypernym's, and to those of its members. */
  VECTORS,
  CO_HYPONYMY,
  REVERSED_EVIDENCE,
  /** What curators' decisions on other pairs teach. */
  DECISIONS;

  /** The name that users see. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
