package hyper.procedures.taxonomy;

import hyper.core.methods.Methods;
import hyper.core.settings.Settings;
import hyper.core.work.Workers;
import hyper.procedures.catalogue.CatalogueExtraction;
import hyper.procedures.catalogue.ListingDiff;
import hyper.procedures.journal.Change;
import hyper.procedures.journal.Guard;
import hyper.procedures.read.Snapshot;
import hyper.procedures.read.StoredEdge;
import hyper.procedures.read.StoredGraph;
import hyper.procedures.store.EdgeType;
import hyper.procedures.store.Origin;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All that one extraction would change: the taxonomy's edges, and the listings' types and
 * placements.
 */
final class RunPlan {

  private final ExtractionResult result;
  private final Optional<CatalogueExtraction> catalogue;
  private final WritePlan ofTerms;
  private final WritePlan ofListings;

  RunPlan(ExtractionResult result, Optional<CatalogueExtraction> catalogue) {
    this.result = result;
    this.catalogue = catalogue;
    ofTerms = result.diff().plan();
    ofListings =
        catalogue
            .map(
                found -> {
                  ListingDiff diff = found.diff(result.state().graph());
                  return new WritePlan(diff.changes(), diff.unchanged() + found.upToDateEdges());
                })
            .orElse(new WritePlan(List.of(), 0));
  }

  WritePlan whole() {
    return new WritePlan(
        Stream.of(result.wentWithNodes(), ofTerms.changes(), ofListings.changes())
            .flatMap(List::stream)
            .toList(),
        ofTerms.unchanged() + ofListings.unchanged());
  }

  /**
   * The direct edges that come and go only because training learnt from decisions on other pairs.
   */
  EdgeCounts learnt() {
    return EdgeCounts.of(
        ofTerms.changes().stream()
            .filter(change -> change.action() != Change.Action.UPDATED)
            .filter(result.isLearnt())
            .toList(),
        0);
  }

  /**
   * Why the run must stop, if it must. The taxonomy, the types and the placements are each guarded
   * alone, since a failed load may take all of one and nothing of the others.
   */
  Optional<Guard.Stop> objection(Settings settings, Workers workers) {
    // Before the first extraction, the only edges are the closure of seeds and decisions.
    if (!result.state().isExtracted()) {
      return Optional.empty();
    }
    Optional<Guard.Stop> objection =
        Guard.objection(lostByTerms(), () -> edgesOfTerms(workers), "edges", settings);
    for (EdgeType type : EdgeType.values()) {
      long lost = deleted(ofListings).filter(change -> change.type() == type).count();
      String what = type == EdgeType.IS_A ? "types of products" : "placements";
      objection =
          objection.or(
              () ->
                  catalogue.flatMap(
                      found -> Guard.objection(lost, () -> found.written(type), what, settings)));
    }
    return objection;
  }

  /** Another method may do without the backbone, whose edges and their closure are then no loss. */
  private long lostByTerms() {
    boolean sameMethod = result.state().limits().get(Methods.METHOD).equals(result.method().name());
    return deleted(ofTerms)
        .filter(change -> sameMethod || change.edge().origin() == Origin.EXTRACTED)
        .count();
  }

  /** How many extracted and closure edges the language's terms have. */
  private long edgesOfTerms(Workers workers) {
    StoredGraph view = result.state().graph();
    Snapshot graph =
        view instanceof Snapshot read ? read : ClosureJob.readEdges(view.index(), workers);
    return graph.edges().stream().filter(StoredEdge::ours).count();
  }

  private static Stream<Change> deleted(WritePlan plan) {
    return plan.changes().stream().filter(change -> change.action() == Change.Action.DELETED);
  }
}
