package hyper.loaders.load;

import hyper.core.vectors.skipgram.SkipGram;
import hyper.loaders.console.Progress;
import hyper.loaders.console.Table;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** The main job. The graph itself tells which steps are done, so a stopped build can go on. */
public record Build(Job job, List<Source> sources) {
  /** The source under which the plugin keeps the links that it finds between vectors. */
  public static final String SIMILARITY = "hyper.similarity";

  /** Loads the text and no more. */
  public void load() {
    Loader loader = new Loader(job, false);
    sources.forEach(source -> loader.load(LoadKind.TEXT, source));
  }

  /** Loads the text and trains vectors on it, reading each source once at most. */
  public void loadAndEmbed(SkipGram skipGram) {
    Optional<Catalog.Entry> given =
        job.catalog().entries().stream().filter(entry -> entry.isOf(LoadKind.VECTORS) && !entry.name().equals(Embedding.SOURCE)).findFirst();
    if (given.isPresent()) {
      load();
      job.summary().unchanged(Embedding.SOURCE, "vectors", "using those of " + given.get().name());
      return;
    }
    Loader loader = new Loader(job, false);
    try (Embedding embedding = new Embedding(job, sources, skipGram)) {
      List<Source> loaded =
          sources.stream().filter(source -> loader.isLoaded(LoadKind.TEXT, source)).toList();
      sources.forEach(source -> loader.load(LoadKind.TEXT, source, embedding::add));
      if (loaded.size() == sources.size() && embedding.isCurrent()) {
        embedding.reportUnchanged();
      } else {
        loaded.forEach(embedding::read);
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
    Table.Row row = call("Linking similar terms", "CALL hyper.similarity($config)", Map.of());
    report("similarity", "SIMILAR", row, List.of("created", "unchanged"), start);
  }

  /** Always runs, since decisions and settings count too; it writes only what differs. */
  public void extract(Map<String, Object> settings) {
    long start = System.nanoTime();
    Table.Row row = call("Extracting", "CALL hyper.extract($config)", settings);
    report("extract", "ISA", row, List.of("created", "updated", "deleted", "unchanged"), start);
  }

  private void report(String step, String type, Table.Row row, List<String> actions, long start) {
    actions.forEach(action -> job.summary().add(step, action, type, row.integer(action)));
    job.summary().took(step, start);
  }

  private Table.Row call(String task, String cypher, Map<String, Object> settings) {
    Map<String, Object> config = new HashMap<>(settings);
    config.put("lang", job.language().code());
    return Progress.during(
        job.console(), task, () -> job.database().query(cypher, Map.of("config", config)).first());
  }
}
