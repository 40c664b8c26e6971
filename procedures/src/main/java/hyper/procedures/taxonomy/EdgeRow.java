package hyper.procedures.taxonomy;

import hyper.procedures.identity.EdgeEnd;
import hyper.procedures.journal.Change;
import hyper.procedures.store.EdgeProperties;
import hyper.procedures.store.EdgeState;
import org.jspecify.annotations.Nullable;

/** One edge that a job would write. The ids are values of the mapping's id property. */
public record EdgeRow(
    String hyponym,
    String hypernym,
    double score,
    long depth,
    String origin,
    String kind,
    boolean transitive,
    String lang,
    @Nullable String hyponymId,
    @Nullable String hypernymId) {

  static EdgeRow of(EdgeEnd hyponym, EdgeEnd hypernym, EdgeState edge, String lang) {
    return new EdgeRow(
        hyponym.name(),
        hypernym.name(),
        EdgeProperties.score(edge.score()),
        edge.depth(),
        edge.origin().stored(),
        Change.kind(hypernym, edge),
        edge.transitive(),
        lang,
        hyponym.idOrNull(),
        hypernym.idOrNull());
  }
}
