package hyper.procedures.taxonomy;

import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.work.Workers;
import hyper.procedures.catalogue.CatalogueExtraction;
import hyper.procedures.catalogue.Listings;
import hyper.procedures.catalogue.TypeClasses;
import hyper.procedures.identity.Term;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.ingest.MineJob;
import hyper.procedures.journal.ChangeRow;
import hyper.procedures.journal.Guard;
import hyper.procedures.journal.Journal;
import hyper.procedures.journal.Run;
import hyper.procedures.read.ConsistentRead;
import hyper.procedures.read.StoredGraph;
import hyper.procedures.store.Ids;
import hyper.procedures.store.Revision;
import hyper.procedures.store.RunningJob;
import hyper.procedures.store.Scans;
import hyper.procedures.store.Stopwatch;
import hyper.procedures.store.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The extraction of one language: score, update, compare, and write the difference. */
public record ExtractJob(TermIndex index, Settings settings, Workers workers) {
  public static final Key<Boolean> DRY_RUN =
      Key.flag("dryRun", false, "Write nothing, and list what would change in the column changes.");
  public static final Key<Boolean> RETRAIN =
      Key.flag(
          "retrain", true, "With false, use the stored model and the settings that it ran with.");
  public static final Key<List<String>> TERMS =
      Key.texts("terms", "Only the terms with these names get new edges. All other edges stay.");

  /**
   * What an extraction did, or in a dry run would do.
   *
   * @param run its id; null in a dry run
   * @param direct and {@code closure} count the edges that it wants
   * @param createdByDecisions and {@code deletedByDecisions} count the direct edges that came and
   *     went only because training learnt from decisions on other pairs
   * @param unknown those of {@code terms} that the graph does not have
   * @param blocked in a dry run, whether the guard would stop it
   * @param changes in a dry run, the edges
   * @param products the listings that it typed and placed
   * @param warnings what is wrong with some of the listings
   */
  public record Summary(
      String lang,
      @Nullable Long run,
      String method,
      long terms,
      long direct,
      long closure,
      long created,
      long updated,
      long deleted,
      long unchanged,
      long readMillis,
      long computeMillis,
      long writeMillis,
      List<String> unknown,
      boolean blocked,
      List<Map<String, Object>> changes,
      long createdByDecisions,
      long deletedByDecisions,
      long products,
      List<String> warnings) {}

  private record Computed(
      ExtractionResult result, Optional<CatalogueExtraction> catalogue, long readMillis) {}

  public Summary write() {
    return settings.get(DRY_RUN)
        ? write(OptionalLong.empty())
        : new Journal(index.store(), index.lang())
            .record("hyper.extract", run -> write(OptionalLong.of(run)));
  }

  /** The same edges as rows. The work is done before the first, so nothing is left running. */
  public Stream<EdgeRow> stream() {
    Computed computed = extract(new Listings(index));
    StoredGraph graph = computed.result().state().graph();
    return Stream.concat(
            computed.result().diff().wanted(),
            computed.catalogue().map(found -> found.edges(graph)).orElse(Stream.empty()))
        .map(edge -> EdgeRow.of(edge.hyponym(), edge.hypernym(), edge.edge(), index.lang()));
  }

  /** Listings come first, since their types are among the terms that need classes. */
  private Computed extract(Listings listings) {
    Store store = index.store();
    MineJob.requireMined(index);
    Optional<CatalogueExtraction> catalogue = catalogue(listings);
    TypeClasses types = catalogue.map(CatalogueExtraction::types).orElse(TypeClasses.NONE);
    if (settings.get(RETRAIN)) {
      FullExtraction full = new FullExtraction(index, settings, workers, types);
      return new Computed(
          Selection.isPartial(settings) ? full.ofSelected(types) : full.ofAll(),
          catalogue,
          full.readMillis());
    }
    if (!Selection.isPartial(settings)) {
      store.reserve(MemoryEstimate.of(index, settings).bytes());
    }
    RunningJob.report(store, "scoring");
    return new Computed(
        ConsistentRead.of(store, () -> ScopedExtraction.withStoredModel(index, settings, types)),
        catalogue,
        0);
  }

  private Optional<CatalogueExtraction> catalogue(Listings listings) {
    if (listings.isEmpty()) {
      return Optional.empty();
    }
    index.store().reserve(MemoryEstimate.ofListings(index));
    Optional<Set<Long>> selected =
        Optional.of(settings)
            .filter(Selection::isPartial)
            .map(
                any ->
                    settings.get(TERMS).stream()
                        .flatMap(name -> listings.named(name).stream())
                        .map(listing -> listing.end().node())
                        .collect(Collectors.toSet()));
    return Optional.of(
        CatalogueExtraction.of(index, settings, workers, settings.get(RETRAIN), selected));
  }

  private Summary write(OptionalLong run) {
    Store store = index.store();
    Stopwatch watch = new Stopwatch();
    long othersWrites = store.othersWrites(store.tx());
    long decisions = Revision.DECISIONS.read(store.tx(), store.mapping(), index.lang());
    Listings listings = new Listings(index);
    Computed computed = extract(listings);
    ExtractionResult result = computed.result();
    long computeMillis = watch.lap() - computed.readMillis();
    RunPlan parts = new RunPlan(result, computed.catalogue());
    Optional<Guard.Stop> objection = parts.objection(settings, workers);
    WritePlan plan = parts.whole();
    EdgeCounts written = plan.counts();
    EdgeCounts learnt = parts.learnt();
    List<String> unknown =
        result.unknown().stream().filter(name -> listings.named(name).isEmpty()).toList();
    List<String> warnings =
        computed.catalogue().map(CatalogueExtraction::warnings).orElse(List.of());
    if (run.isPresent()) {
      if (objection.isPresent()) {
        throw objection.get();
      }
      store.change(tx -> Run.of(tx, run.getAsLong()).save(result.state().limits()));
      written = new EdgeWriter(store, index.lang(), othersWrites, run).apply(plan);
      RunningJob.report(store, "storing the model");
      result.writeConcepts().accept(run.getAsLong());
      result.remember().run();
      computed.catalogue().ifPresent(CatalogueExtraction::remember);
      if (Revision.DECISIONS.read(store.tx(), store.mapping(), index.lang()) != decisions) {
        followDecisions(result);
      }
      if (Selection.isPartial(settings)) {
        new OutlineUpkeep(index).tidy();
      } else {
        new OutlineUpkeep(index).rebuild();
      }
    }
    return new Summary(
        index.lang(),
        run.isPresent() ? run.getAsLong() : null,
        result.method().name(),
        result.terms(),
        result.taxonomy().extracted().size(),
        result.taxonomy().closure().size(),
        written.created(),
        written.updated(),
        written.deleted(),
        written.unchanged(),
        computed.readMillis(),
        computeMillis,
        watch.lap(),
        unknown,
        objection.isPresent(),
        run.isPresent()
            ? List.of()
            : plan.changes().stream().map(change -> ChangeRow.of(change).toMap()).toList(),
        learnt.created(),
        learnt.deleted(),
        computed.catalogue().map(CatalogueExtraction::judged).orElse(0L),
        warnings);
  }

  /** Curators have decided something since the graph was read, so the edges may not obey it. */
  private void followDecisions(ExtractionResult result) {
    RunningJob.report(index.store(), "following decisions");
    StoredGraph graph = result.state().graph();
    List<Long> nodes = new ArrayList<>();
    if (Selection.isPartial(settings)) {
      result.taxonomy().scope().stream()
          .forEach(term -> graph.term(term).map(Term::node).ifPresent(nodes::add));
    } else {
      index.scan(new Scans(index.store(), 1), Ids::of, nodes::add);
    }
    IncrementalUpdate.catchUp(index, nodes);
    new ListingUpdate(index).ofDecided();
  }
}
