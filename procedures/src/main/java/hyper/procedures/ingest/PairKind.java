package hyper.procedures.ingest;

import hyper.procedures.store.LinkType;
import hyper.procedures.store.Mapping;
import java.util.stream.Stream;

/** The kinds of rows that name two terms, by the last part of their load procedure's name. */
public enum PairKind {
  CATEGORIES("categories"),
  SIMILARITY("similarity"),
  LINK_LABELS("linkLabels"),
  CO_HYPONYMS("coHyponyms"),
  EVIDENCE("evidence"),
  TAXONOMY("taxonomy");

  private final String procedure;

  PairKind(String procedure) {
    this.procedure = procedure;
  }

  static PairKind of(String procedure) {
    return Stream.of(values())
        .filter(kind -> kind.procedure.equals(procedure))
        .findFirst()
        .orElseThrow();
  }

  PairLayout<?> layout(Mapping mapping) {
    return switch (this) {
      case CATEGORIES -> new PairLayout.Links(mapping, LinkType.CATEGORY);
      case SIMILARITY -> new PairLayout.Links(mapping, LinkType.SIMILAR);
      case LINK_LABELS -> new PairLayout.Links(mapping, LinkType.LINK_LABEL);
      case CO_HYPONYMS -> new PairLayout.Links(mapping, LinkType.CO_HYPONYM);
      case EVIDENCE -> new PairLayout.Evidence(mapping);
      case TAXONOMY -> new PairLayout.Seeds(mapping);
    };
  }
}
