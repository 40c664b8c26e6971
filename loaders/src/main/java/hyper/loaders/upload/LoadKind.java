package hyper.loaders.upload;

import hyper.core.findings.Finding;
import java.util.EnumSet;
import java.util.Locale;

/** What {@code hyper load} can be told that a file holds. */
public enum LoadKind {
  TEXT(""),
  TERMS("terms"),
  CATEGORIES("categories"),
  SIMILARITY("similarity"),
  LINK_LABELS("linkLabels"),
  EVIDENCE("evidence"),
  CO_HYPONYMS("coHyponyms"),
  TAXONOMY("taxonomy"),
  PRODUCTS("products"),
  TREE("tree"),
  VECTORS("vectors"),
  DECISIONS("decisions"),
  PATTERNS("patterns"),
  STOP_WORDS("stopWords");

  private final String procedure;
  private final String spelling = name().toLowerCase(Locale.ROOT).replace('_', '-');

  LoadKind(String procedure) {
    this.procedure = procedure;
  }

  static LoadKind of(Finding.Kind kind) {
    return switch (kind) {
      case SPELLING, TERM -> TERMS;
      case CATEGORY_REDIRECT, CATEGORY -> CATEGORIES;
      case TAXONOMY -> TAXONOMY;
      case EVIDENCE -> EVIDENCE;
      case LINK_LABEL -> LINK_LABELS;
      case CO_HYPONYM -> CO_HYPONYMS;
      case SIMILARITY -> SIMILARITY;
    };
  }

  /** What the rows of a table of this kind are. */
  Finding.Kind findings() {
    return switch (this) {
      case TERMS -> Finding.Kind.TERM;
      case CATEGORIES -> Finding.Kind.CATEGORY;
      case TAXONOMY -> Finding.Kind.TAXONOMY;
      case EVIDENCE -> Finding.Kind.EVIDENCE;
      case LINK_LABELS -> Finding.Kind.LINK_LABEL;
      case CO_HYPONYMS -> Finding.Kind.CO_HYPONYM;
      case SIMILARITY -> Finding.Kind.SIMILARITY;
      default -> throw new IllegalStateException(this + " is no table of findings.");
    };
  }

  /** Whether its rows are about terms, which several threads can write. */
  boolean namesTerms() {
    return !EnumSet.of(PRODUCTS, TREE, DECISIONS, PATTERNS, STOP_WORDS).contains(this);
  }

  /** The last part of the name of the procedure that takes its rows. */
  String procedure() {
    return procedure;
  }

  @Override
  public String toString() {
    return spelling;
  }
}
