package hyper.loaders.build;

import hyper.core.vectors.skipgram.SkipGram;
import hyper.loaders.console.Progress;
import hyper.loaders.console.Table;
import hyper.loaders.input.Source;
import hyper.loaders.upload.Job;
import hyper.loaders.upload.LoadKind;
import hyper.loaders.upload.LoadedSources;
import hyper.loaders.upload.Loader;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The main job. The graph itself tells which steps are done, so a stopped build can go on. */
public record Build(Job job, List<Source> sources) {
  /** The source under which the plugin keeps the links that it finds between vectors. */
  public static final String SIMILARITY = "hyper.similarity";

  /** Loads the text and no more. */
  public void load() {
    new Loader(job, LoadKind.TEXT, false).load(sources);
  }

  /** Loads the text and trains vectors on it, reading each source once at most. */
  public void loadAndEmbed(SkipGram skipGram) {
    Optional<String> given = givenVectors();
    if (given.isPresent()) {
      load();
      job.summary().unchanged(Embedding.SOURCE, "vectors", "using those of " + given.get());
      return;
    }
    try (Embedding embedding = new Embedding(job, sources, skipGram)) {
      new Loader(job, LoadKind.TEXT, false, embedding::listenTo).load(sources);
      if (embedding.isCurrent()) {
        embedding.reportUnchanged();
      } else {
        embedding.train();
      }
    }
  }

  /** Where the user's own vectors are, with which trained ones could not be compared. */
  private Optional<String> givenVectors() {
    String mapped =
        """
        CALL hyper.profiles() YIELD profile, config
        WHERE profile = $profile AND config.embeddingProperty IS NOT NULL
        RETURN profile""";
    return LoadedSources.of(job).ofKind(LoadKind.VECTORS).stream()
        .map(LoadedSources.Entry::name)
        .filter(name -> !name.equals(Embedding.SOURCE))
        .findFirst()
        .or(
            () ->
                job.profile()
                    .filter(
                        name ->
                            !job.database()
                                .query(mapped, Map.of("profile", name))
                                .rows()
                                .isEmpty()));
  }

  /** Links each term to its nearest neighbours. The plugin itself skips unchanged vectors. */
  public void linkSimilarTerms() {
    if (LoadedSources.of(job).ofKind(LoadKind.VECTORS).isEmpty() && givenVectors().isEmpty()) {
      return;
    }
    long start = System.nanoTime();
    Table linked =
        Progress.during(
            job.console(),
            "Linking similar terms",
            () -> job.database().query("CALL hyper.similarity($config)", job.parameters()));
    for (Table.Row row : linked.rows()) {
      String action = row.flag("changed") ? "wrote" : "unchanged";
      job.summary().add("similarity", action, "SIMILAR", row.integer("relationships"));
    }
    job.summary().took("similarity", start);
  }

  /** Always runs, since decisions and settings count too; it writes only what differs. */
  public void extract(Map<String, Object> settings) {
    long start = System.nanoTime();
    Table.Row row = ExtractCall.run(job.database(), job.console(), job.config(settings)).first();
    if (row.integer("products") > 0) {
      job.summary().add("extract", "read", "products", row.integer("products"));
    }
    for (String action : List.of("created", "updated", "deleted", "unchanged")) {
      job.summary().add("extract", action, "ISA", row.integer(action));
    }
    job.summary().took("extract", start);
  }
}
