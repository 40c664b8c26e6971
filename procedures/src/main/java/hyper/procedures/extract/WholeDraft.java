package hyper.procedures.extract;

import hyper.core.extraction.Eligibility;
import hyper.core.extraction.Extraction;
import hyper.core.extraction.Methods;
import hyper.core.graph.EvidenceGraph;
import hyper.core.review.Review;
import hyper.core.scoring.Method;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.IsA;
import hyper.core.taxonomy.Taxonomy;
import hyper.core.work.Workers;
import hyper.procedures.graph.Origin;
import hyper.procedures.graph.Store;
import hyper.procedures.graph.Terms;
import hyper.procedures.models.Amendments;
import hyper.procedures.models.Inputs;
import hyper.procedures.models.Models;
import hyper.procedures.models.ReviewQueue;
import hyper.procedures.models.Trained;
import hyper.procedures.models.Verdicts;
import hyper.procedures.read.Overlay;
import hyper.procedures.read.Snapshot;
import hyper.procedures.runs.Runs;
import java.util.List;
import java.util.Optional;

/** The extraction of every term, by a model fresh from training. */
final class WholeDraft implements Draft {
  private final Store store;
  private final Settings settings;
  private final int threads;
  private final long inputs;
  private final Snapshot snapshot;
  private final long terms;
  private final long readMillis;
  private final Optional<Trained> trained;
  private final Optional<Review> review;
  private final Taxonomy taxonomy;

  WholeDraft(Store store, String lang, Settings settings, Workers workers) {
    this.store = store;
    threads = workers.concurrency();
    this.settings = Methods.withMinScore(settings);
    Stopwatch watch = new Stopwatch();
    Method method = Methods.of(settings);
    inputs = Inputs.of(store, lang);
    snapshot = Trained.read(store, lang, method, Overlay.NONE, workers);
    terms = snapshot.graph().size();
    readMillis = watch.lap();
    Runs.report(store, "training");
    // Once every source is dropped there is nothing to train on, and only edges to delete.
    trained =
        terms == 0
            ? Optional.empty()
            : Optional.of(Trained.of(method, snapshot, settings, workers));
    Runs.report(store, "scoring");
    review = trained.map(model -> new Review(snapshot.graph(), model.scorer()));
    Eligibility eligibility = Eligible.in(store, snapshot::node);
    taxonomy =
        review
            .map(
                scorer ->
                    new Extraction(snapshot.graph(), scorer, settings, workers, eligibility).run())
            .orElse(Taxonomy.EMPTY);
  }

  long readMillis() {
    return readMillis;
  }

  Optional<Trained> trained() {
    return trained;
  }

  @Override
  public EvidenceGraph graph() {
    return snapshot.graph();
  }

  @Override
  public Method method() {
    return Methods.of(settings);
  }

  @Override
  public long terms() {
    return terms;
  }

  @Override
  public List<String> unknown() {
    return List.of();
  }

  @Override
  public Taxonomy taxonomy() {
    return taxonomy;
  }

  @Override
  public List<IsA> carried() {
    return taxonomy.given().stream().filter(snapshot::isCarried).toList();
  }

  @Override
  public Plan plan() {
    Difference difference = new Difference(store, snapshot.graph(), snapshot::node);
    taxonomy.extracted().forEach(difference::want);
    taxonomy.given().stream()
        .filter(given -> snapshot.isCarried(given) || difference.hasTwins(given.hyponym()))
        .forEach(difference::wantCopies);
    taxonomy.closure().forEach(difference::want);
    StoredEdge.scan(store, threads, snapshot::covers, Origin::isResult, difference::meet);
    return difference.plan();
  }

  @Override
  public void remember() {
    rememberModel(settings);
    Terms.deleteUnused(store, snapshot.lang(), snapshot.unnamedNodes());
  }

  /** For a partial run. The edges outside its scope still follow the earlier limits. */
  void rememberModel() {
    rememberModel(Verdicts.limits(new Models(store, snapshot.lang())).orElse(settings));
  }

  private void rememberModel(Settings limits) {
    trained.ifPresent(model -> model.store(store, inputs));
    Verdicts.write(new Models(store, snapshot.lang()), snapshot.graph(), taxonomy, limits);
    new Amendments(store, snapshot.lang()).dropSeenBy(snapshot);
    review.ifPresent(new ReviewQueue(store, snapshot.lang())::write);
  }
}
