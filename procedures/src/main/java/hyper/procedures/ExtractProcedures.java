package hyper.procedures;

import hyper.core.HyperException;
import hyper.core.settings.Settings;
import hyper.core.work.Workers;
import hyper.procedures.curate.Repair;
import hyper.procedures.extract.ClosureJob;
import hyper.procedures.extract.Estimate;
import hyper.procedures.extract.ExtractJob;
import hyper.procedures.extract.ProjectionJob;
import hyper.procedures.extract.PropagateJob;
import hyper.procedures.extract.SimilarityJob;
import hyper.procedures.graph.Revision;
import hyper.procedures.graph.Store;
import hyper.procedures.read.Reading;
import hyper.procedures.read.Within;
import hyper.procedures.runs.Runs;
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
  @Usage(config = Config.EXTRACT, example = "CALL hyper.extract({lang: 'ja', minScore: 0.8})")
  public Stream<ExtractJob.Summary> extract(
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return write(
        "hyper.extract",
        config,
        Config.EXTRACT,
        (store, lang, settings, workers) -> {
          long decisions = Revision.DECISIONS.read(tx, store.mapping(), lang);
          ExtractJob.Summary summary = new ExtractJob(store, lang, settings, workers).write();
          if (!settings.get(ExtractJob.DRY_RUN)
              && Revision.DECISIONS.read(tx, store.mapping(), lang) != decisions) {
            Repair.catchUp(store, lang);
          }
          return Stream.of(summary);
        });
  }

  @Procedure(name = "hyper.extract.stream", mode = Mode.READ)
  @Description("The edges that hyper.extract would write, as rows.")
  @Usage(
      config = Config.EXTRACT,
      example = "CALL hyper.extract.stream() YIELD hyponym, hypernym, score RETURN * LIMIT 20")
  public Stream<ExtractJob.EdgeRow> stream(
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return read(
        config,
        Config.EXTRACT,
        (store, lang, settings, workers) ->
            new ExtractJob(store, lang, settings, workers).stream());
  }

  @Procedure(name = "hyper.extract.estimate", mode = Mode.READ)
  @Description("The heap that hyper.extract needs.")
  @Usage(config = Config.EXTRACT, example = "CALL hyper.extract.estimate()")
  public Stream<Estimate> estimate(
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return read(
        config,
        Config.EXTRACT,
        (store, lang, settings, workers) -> Stream.of(Estimate.of(store, lang, settings)));
  }

  @Procedure(name = "hyper.closure", mode = Mode.WRITE)
  @Description("Writes the transitive closure of the ISA edges as they are.")
  @Usage(config = Config.CLOSURE, example = "CALL hyper.closure()")
  public Stream<ClosureJob.Summary> closure(
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return write(
        "hyper.closure",
        config,
        Config.CLOSURE,
        (store, lang, settings, workers) ->
            Stream.of(new ClosureJob(store, lang, settings, workers).write()));
  }

  @Procedure(name = "hyper.closure.stream", mode = Mode.READ)
  @Description("The edges that hyper.closure would write, as rows.")
  @Usage(
      config = Config.CLOSURE,
      example = "CALL hyper.closure.stream() YIELD hyponym, hypernym, depth RETURN * LIMIT 20")
  public Stream<ExtractJob.EdgeRow> closureStream(
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return read(
        config,
        Config.CLOSURE,
        (store, lang, settings, workers) ->
            new ClosureJob(store, lang, settings, workers).stream());
  }

  @Procedure(name = "hyper.propagate", mode = Mode.READ)
  @Description("Each term's heaviest hypernyms, by Akiba and Sakai's propagated weights.")
  @Usage(config = Config.PROPAGATE, example = "CALL hyper.propagate({topK: 1})")
  public Stream<PropagateJob.WeightRow> propagate(
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return read(
        config,
        Config.PROPAGATE,
        (store, lang, settings, workers) ->
            new PropagateJob(store, lang, settings, workers).stream());
  }

  @Procedure(name = "hyper.projection.train", mode = Mode.WRITE)
  @Description("Trains and stores Wang and He's projection model. One row an iteration.")
  @Usage(config = Config.PROJECTION, example = "CALL hyper.projection.train({iterations: 10})")
  public Stream<ProjectionJob.IterationRow> train(
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return write(
        "hyper.projection.train",
        config,
        Config.PROJECTION,
        (store, lang, settings, workers) ->
            new ProjectionJob(store, lang, settings, workers).write());
  }

  @Procedure(name = "hyper.similarity", mode = Mode.WRITE)
  @Description("Links terms to their nearest neighbours by embedding, in place of the last links.")
  @Usage(config = Config.SIMILARITY, example = "CALL hyper.similarity({topK: 20})")
  public Stream<SimilarityJob.Summary> similarity(
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    List<SimilarityJob.Summary> linked =
        write(
                "hyper.similarity",
                config,
                Config.SIMILARITY,
                (store, lang, settings, workers) ->
                    new SimilarityJob(store, lang, settings, workers).write().stream())
            .toList();
    if (linked.isEmpty()) {
      throw new UserError(
          "No term has a vector: load some with `hyper embed` or `hyper load vectors`.");
    }
    return linked.stream();
  }

  /** The work on one language. Whatever it writes is written before it returns. */
  private interface Job<T> {
    Stream<T> run(Store store, String lang, Settings settings, Workers workers);
  }

  private <T> Stream<T> read(Map<String, Object> config, Config keys, Job<T> job) {
    return callAndHold(
        config, keys, (store, settings) -> each(languages(store, settings), store, settings, job));
  }

  private <T> Stream<T> write(String name, Map<String, Object> config, Config keys, Job<T> job) {
    return call(
        config,
        keys,
        (store, settings) -> {
          List<String> langs = languages(store, settings);
          return Runs.alone(store, name, () -> each(langs, store, settings, job));
        });
  }

  private static List<String> languages(Store store, Settings settings) {
    List<String> langs = Reading.languages(store, Keys.given(settings, Keys.LANG));
    return Keys.given(settings, Within.KEY)
        .map(category -> Within.languages(store, langs, category))
        .orElse(langs);
  }

  private static <T> Stream<T> each(
      List<String> langs, Store store, Settings settings, Job<T> job) {
    Stream<T> rows = Stream.empty();
    for (String lang : langs) {
      try {
        rows = Stream.concat(rows, job.run(store, lang, settings, workers(store, settings)));
      } catch (HyperException e) {
        throw langs.size() == 1
            ? e
            : new HyperException(
                "In '" + lang + "' ('lang' chooses one language): " + e.getMessage(), e);
      }
    }
    return rows;
  }
}
