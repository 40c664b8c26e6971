package hyper.core.synonyms;

import hyper.core.graph.EvidenceGraph;

/** Two terms that one source takes for synonyms, before the checks of {@link Vetoes}. */
record Match(int term, int other, Synonym.Origin origin, String reason) {
  /** An extracted match, whose reason is a template for the two names. */
  static Match extracted(EvidenceGraph graph, int term, int other, String reason) {
    return new Match(
        term,
        other,
        Synonym.Origin.EXTRACTED,
        reason.formatted(graph.name(term), graph.name(other)));
  }
}
