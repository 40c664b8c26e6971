package hyper.loaders.load;

import hyper.core.vectors.skipgram.SkipGram;
import hyper.loaders.console.Progress;
import hyper.loaders.console.Table;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The main job. The graph itself tells which steps are done, so a stopped build can go on. */
public record Build(Job job, List<Source> sources) {
  /** The source under which the plugin keeps the links that it finds between vectors. */
  public static final String SIMILARITY = "hyper.similarity";

  /** Loads the text and no more. */
  public void load() {
    sources.forEach(new Loader(job, LoadKind.TEXT, false)::load);
  }

  /** Loads the text and trains vectors on it, reading each source once at most. */
  public void loadAndEmbed(SkipGram skipGram) {
    Optional<Catalog.Entry> given =
        job.catalog().entries().stream()
            .filter(entry -> entry.isOf(LoadKind.VECTORS) && !entry.name().equals(Embedding.SOURCE))
            .findFirst();
    if (given.isPresent()) {
      load();
      job.summary().unchanged(Embedding.SOURCE, "vectors", "using those of " + given.get().name());
      return;
    }
    Loader loader = new Loader(job, LoadKind.TEXT, false);
    try (Embedding embedding = new Embedding(job, sources, skipGram)) {
      List<Source> loaded = sources.stream().filter(loader::isLoaded).toList();
      sources.forEach(source -> loader.load(source, embedding::add));
      if (loaded.size() == sources.size() && embedding.isCurrent()) {
        embedding.reportUnchanged();
      } else {
        sources.stream()
            .filter(source -> loaded.contains(source) || Mined.of(job, source).isPresent())
            .forEach(embedding::read);
        embedding.train();
      }
    }
  }

  /** Links each term to its nearest neighbours. The plugin itself skips unchanged vectors. */
  public void linkSimilarTerms() {
    if (job.catalog().entries().stream().noneMatch(entry -> entry.isOf(LoadKind.VECTORS))) {
      return;
    }
    long start = System.nanoTime();
    Table.Row row =
        Progress.during(
            job.console(),
            "Linking similar terms",
            () ->
                job.database()
                    .query("CALL hyper.similarity($config)", Map.of("config", config(Map.of())))
                    .first());
    String action = row.flag("changed") ? "wrote" : "unchanged";
    job.summary().add("similarity", action, "SIMILAR", row.integer("relationships"));
    job.summary().took("similarity", start);
  }

  /** Always runs, since decisions and settings count too; it writes only what differs. */
  public void extract(Map<String, Object> settings) {
    long start = System.nanoTime();
    Table.Row row = ExtractCall.run(job.database(), job.console(), config(settings)).first();
    for (String action : List.of("created", "updated", "deleted", "unchanged")) {
      job.summary().add("extract", action, "ISA", row.integer(action));
    }
    job.summary().took("extract", start);
  }

  private Map<String, Object> config(Map<String, Object> settings) {
    Map<String, Object> config = new HashMap<>(settings);
    config.put("lang", job.language().code());
    return config;
  }
}
