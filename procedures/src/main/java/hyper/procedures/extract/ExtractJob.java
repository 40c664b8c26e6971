package hyper.procedures.extract;

import hyper.core.extraction.Extraction;
import hyper.core.extraction.Methods;
import hyper.core.graph.ArrayGraph;
import hyper.core.review.Review;
import hyper.core.scoring.Method;
import hyper.core.scoring.Scorer;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.IsA;
import hyper.core.taxonomy.Taxonomy;
import hyper.core.work.Workers;
import hyper.procedures.graph.Origin;
import hyper.procedures.graph.Store;
import hyper.procedures.models.Amendments;
import hyper.procedures.models.Models;
import hyper.procedures.models.ReviewQueue;
import hyper.procedures.models.Trained;
import hyper.procedures.models.Verdicts;
import hyper.procedures.read.Overlay;
import hyper.procedures.read.Snapshot;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The extraction of one language. */
public record ExtractJob(Store store, String lang, Settings settings, Workers workers) {
  public ExtractJob {
    settings = Methods.withMinScore(settings);
  }

  /** What an extraction did. {@code direct} and {@code closure} count the edges that it wants. */
  public record Summary(
      String lang,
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
      long writeMillis) {}

  /** One edge that an extraction would write. */
  public record EdgeRow(
      String hyponym,
      String hypernym,
      double score,
      long depth,
      String origin,
      String kind,
      boolean transitive,
      String lang) {}

  /** Reads, trains, extracts, and writes the difference and the model. */
  public Summary write() {
    Stopwatch watch = new Stopwatch();
    Snapshot snapshot = read();
    long terms = snapshot.graph().size();
    long readMillis = watch.lap();
    Optional<Trained> trained = train(snapshot);
    Optional<Review> review = trained.map(t -> new Review(snapshot.graph(), t.scorer()));
    Taxonomy taxonomy = extract(snapshot, review);
    long computeMillis = watch.lap();
    Difference difference =
        Difference.between(store, snapshot, edges(snapshot, taxonomy).toList(), Origin::isResult);
    Written written = new EdgeWriter(store, snapshot).apply(difference);
    trained.ifPresent(model -> model.store(store));
    Verdicts.write(new Models(store, lang), snapshot.graph(), taxonomy, settings);
    review.ifPresent(new ReviewQueue(store, lang)::write);
    new Amendments(store, lang).dropSeenBy(snapshot);
    return new Summary(
        lang,
        method().name(),
        terms,
        taxonomy.extracted().size(),
        taxonomy.closure().size(),
        written.created(),
        written.updated(),
        written.deleted(),
        written.unchanged(),
        readMillis,
        computeMillis,
        watch.lap());
  }

  /** The same edges as rows. The work is done before the first, so nothing is left running. */
  public Stream<EdgeRow> stream() {
    Snapshot snapshot = read();
    ArrayGraph graph = snapshot.graph();
    return edges(snapshot, extract(snapshot, train(snapshot).map(Trained::scorer)))
        .map(
            edge ->
                new EdgeRow(
                    graph.name(edge.hyponym()),
                    graph.name(edge.hypernym()),
                    Edge.score(edge.score()),
                    edge.depth(),
                    Edge.origin(edge).stored(),
                    Edge.kind(edge),
                    edge.transitive(),
                    lang));
  }

  private Method method() {
    return Methods.of(settings);
  }

  private Snapshot read() {
    return Trained.read(store, lang, method(), Overlay.NONE);
  }

  /** Once every source is dropped there is nothing to train on, and only edges to delete. */
  private Optional<Trained> train(Snapshot snapshot) {
    return snapshot.graph().size() == 0
        ? Optional.empty()
        : Optional.of(Trained.of(method(), snapshot, settings, workers));
  }

  private Taxonomy extract(Snapshot snapshot, Optional<? extends Scorer> trained) {
    return trained
        .map(scorer -> new Extraction(snapshot.graph(), scorer, settings, workers).run())
        .orElseGet(() -> new Taxonomy(List.of(), List.of(), List.of(), List.of()));
  }

  private static Stream<IsA> edges(Snapshot snapshot, Taxonomy taxonomy) {
    List<IsA> copies = taxonomy.given().stream().filter(snapshot::isCarried).toList();
    return Stream.of(taxonomy.extracted(), copies, taxonomy.closure()).flatMap(List::stream);
  }
}
