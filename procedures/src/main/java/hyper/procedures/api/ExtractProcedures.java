package hyper.procedures.api;

import hyper.core.HyperException;
import hyper.core.settings.Settings;
import hyper.core.work.Workers;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.ingest.SimilarityJob;
import hyper.procedures.read.Within;
import hyper.procedures.store.RunningJob;
import hyper.procedures.store.Store;
import hyper.procedures.taxonomy.ClosureJob;
import hyper.procedures.taxonomy.EdgeRow;
import hyper.procedures.taxonomy.ExtractJob;
import hyper.procedures.taxonomy.MemoryEstimate;
import hyper.procedures.taxonomy.ProjectionJob;
import hyper.procedures.taxonomy.PropagateJob;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;

/** The procedures that work on whole languages. */
public final class ExtractProcedures extends Procedures {
  @Procedure(name = "hyper.extract", mode = Mode.WRITE)
  @Description("Trains a model and writes the ISA edges that it trusts, closure included.")
  @Usage(config = AllowedKeys.EXTRACT, example = "CALL hyper.extract({lang: 'ja', minScore: 0.8})")
  public Stream<ExtractJob.Summary> extract(
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return write(
        "hyper.extract",
        config,
        AllowedKeys.EXTRACT,
        (index, settings, workers) -> Stream.of(new ExtractJob(index, settings, workers).write()));
  }

  @Procedure(name = "hyper.extract.stream", mode = Mode.READ)
  @Description("The edges that hyper.extract would write, as rows.")
  @Usage(
      config = AllowedKeys.EXTRACT,
      example = "CALL hyper.extract.stream() YIELD hyponym, hypernym, score RETURN * LIMIT 20")
  public Stream<EdgeRow> stream(
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return compute(
        config,
        AllowedKeys.EXTRACT,
        (index, settings, workers) -> new ExtractJob(index, settings, workers).stream());
  }

  @Procedure(name = "hyper.extract.estimate", mode = Mode.READ)
  @Description("The heap that hyper.extract needs.")
  @Usage(config = AllowedKeys.EXTRACT, example = "CALL hyper.extract.estimate()")
  public Stream<MemoryEstimate> estimate(
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return compute(
        config,
        AllowedKeys.EXTRACT,
        (index, settings, workers) -> Stream.of(MemoryEstimate.of(index, settings)));
  }

  @Procedure(name = "hyper.closure", mode = Mode.WRITE)
  @Description("Writes the transitive closure of the ISA edges as they are.")
  @Usage(config = AllowedKeys.CLOSURE, example = "CALL hyper.closure()")
  public Stream<ClosureJob.Summary> closure(
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return write(
        "hyper.closure",
        config,
        AllowedKeys.CLOSURE,
        (index, settings, workers) -> Stream.of(new ClosureJob(index, settings, workers).write()));
  }

  @Procedure(name = "hyper.closure.stream", mode = Mode.READ)
  @Description("The edges that hyper.closure would write, as rows.")
  @Usage(
      config = AllowedKeys.CLOSURE,
      example = "CALL hyper.closure.stream() YIELD hyponym, hypernym, depth RETURN * LIMIT 20")
  public Stream<EdgeRow> closureStream(
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return compute(
        config,
        AllowedKeys.CLOSURE,
        (index, settings, workers) -> new ClosureJob(index, settings, workers).stream());
  }

  @Procedure(name = "hyper.propagate", mode = Mode.READ)
  @Description("Each term's heaviest hypernyms, by Akiba and Sakai's propagated weights.")
  @Usage(config = AllowedKeys.PROPAGATE, example = "CALL hyper.propagate({topK: 1})")
  public Stream<PropagateJob.WeightRow> propagate(
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return compute(
        config,
        AllowedKeys.PROPAGATE,
        (index, settings, workers) -> new PropagateJob(index, settings, workers).stream());
  }

  @Procedure(name = "hyper.projection.train", mode = Mode.WRITE)
  @Description("Trains and stores Wang and He's projection model. One row an iteration.")
  @Usage(config = AllowedKeys.PROJECTION, example = "CALL hyper.projection.train({iterations: 10})")
  public Stream<ProjectionJob.IterationRow> train(
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return write(
        "hyper.projection.train",
        config,
        AllowedKeys.PROJECTION,
        (index, settings, workers) -> new ProjectionJob(index, settings, workers).write());
  }

  @Procedure(name = "hyper.similarity", mode = Mode.WRITE)
  @Description("Links terms to their nearest neighbours by embedding, in place of the last links.")
  @Usage(config = AllowedKeys.SIMILARITY, example = "CALL hyper.similarity({topK: 20})")
  public Stream<SimilarityJob.Summary> similarity(
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    List<SimilarityJob.Summary> linked =
        write(
                "hyper.similarity",
                config,
                AllowedKeys.SIMILARITY,
                (index, settings, workers) ->
                    new SimilarityJob(index, settings, workers).write().stream())
            .toList();
    if (linked.isEmpty()) {
      throw new UserError(
          "No term has a vector: load some with `hyper embed` or `hyper load vectors`.");
    }
    return linked.stream();
  }

  /** The work on one language. Whatever it writes is written before it returns. */
  private interface Job<T> {
    Stream<T> run(TermIndex index, Settings settings, Workers workers);
  }

  private <T> Stream<T> compute(Map<String, Object> config, AllowedKeys keys, Job<T> job) {
    return stream(config, keys, (store, settings) -> each(chosen(store, settings), settings, job));
  }

  private <T> Stream<T> write(
      String name, Map<String, Object> config, AllowedKeys keys, Job<T> job) {
    return write(
        config,
        keys,
        (store, settings) -> {
          List<TermIndex> languages = chosen(store, settings);
          return RunningJob.alone(store, name, () -> each(languages, settings, job));
        });
  }

  private static List<TermIndex> chosen(Store store, Settings settings) {
    return Within.languages(languagesWithTerms(store, settings), settings);
  }

  private static <T> Stream<T> each(List<TermIndex> languages, Settings settings, Job<T> job) {
    Stream<T> rows = Stream.empty();
    for (TermIndex index : languages) {
      try {
        rows = Stream.concat(rows, job.run(index, settings, workers(index.store(), settings)));
      } catch (HyperException e) {
        throw languages.size() == 1
            ? e
            : new HyperException(
                "In '" + index.lang() + "' ('lang' chooses one language): " + e.getMessage(), e);
      }
    }
    return rows;
  }
}
