package hyper.procedures.api;

import hyper.core.settings.Settings;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.ingest.Sources;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.store.Load;
import hyper.procedures.store.Source;
import hyper.procedures.store.StoredLexicon;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;

/** {@code hyper.source.*}. */
public final class SourceProcedures extends Procedures {
  /** The id to pass as {@code load}. */
  public record Begun(long load) {}

  /** One source. */
  public record SourceRow(
      String source,
      String lang,
      String kind,
      String fingerprint,
      List<String> fingerprints,
      long rows,
      ZonedDateTime loadedAt) {
    static SourceRow of(Sources.Summary summary) {
      Source source = summary.source();
      return new SourceRow(
          source.name(),
          source.lang(),
          source.kind(),
          summary.fingerprint(),
          summary.fingerprints(),
          summary.rows(),
          summary.loadedAt());
    }
  }

  /** One load of a source. */
  public record LoadRow(
      String source,
      String lang,
      String kind,
      String fingerprint,
      List<String> contents,
      ZonedDateTime loadedAt) {
    static LoadRow of(Load load) {
      Source source = load.source();
      return new LoadRow(
          source.name(),
          source.lang(),
          source.kind(),
          load.fingerprint(),
          load.contents(),
          load.changedAt());
    }
  }

  /** A term's vector. */
  public record VectorRow(String key, List<Double> vector) {
    static VectorRow of(Map.Entry<String, float[]> entry) {
      float[] numbers = entry.getValue();
      return new VectorRow(
          entry.getKey(),
          IntStream.range(0, numbers.length).mapToObj(i -> (double) numbers[i]).toList());
    }
  }

  /** A term's key. */
  public record KeyRow(String key) {}

  @Procedure(name = "hyper.source.begin", mode = Mode.WRITE)
  @Description("Opens a load of a source. Its rows are not read until it is committed.")
  @Usage(
      config = AllowedKeys.BEGIN,
      example = "CALL hyper.source.begin('tags.csv', {lang: 'ja'}) YIELD load")
  public Stream<Begun> begin(
      @Name("name") String name,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return write(
        config,
        AllowedKeys.BEGIN,
        (store, settings) -> {
          Source source =
              new Source(
                  required(name, "name"),
                  CallKeys.requiredLang(settings),
                  settings.get(CallKeys.KIND),
                  store.mapping().space());
          return Stream.of(
              new Begun(
                  new Sources(store)
                      .begin(
                          source,
                          settings.get(CallKeys.APPEND),
                          settings.get(CallKeys.FINGERPRINT),
                          settings.get(CallKeys.CONTENTS),
                          settings.get(CallKeys.REPLACES))));
        });
  }

  @Procedure(name = "hyper.source.commit", mode = Mode.WRITE)
  @Description("Switches to a load at once, then deletes what it replaces.")
  @Usage(example = "CALL hyper.source.commit($load)")
  public Stream<SourceRow> commit(@Name("load") Long load) {
    return write(store -> SourceRow.of(new Sources(store).commit(required(load, "load"))));
  }

  @Procedure(name = "hyper.source.abort", mode = Mode.WRITE)
  @Description("Deletes an open load, leaving its source as it was.")
  @Usage(example = "CALL hyper.source.abort($load)")
  public Stream<SourceRow> abort(@Name("load") Long load) {
    return write(store -> SourceRow.of(new Sources(store).abort(required(load, "load"))));
  }

  @Procedure(name = "hyper.source.drop", mode = Mode.WRITE)
  @Description("Deletes all that the sources with this name loaded, apart from decisions.")
  @Usage(config = AllowedKeys.SOURCE, example = "CALL hyper.source.drop('tags.csv')")
  public Stream<SourceRow> drop(
      @Name("name") String name,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return write(
        config,
        AllowedKeys.SOURCE,
        (store, settings) ->
            new Sources(store)
                .drop(required(name, "name"), source -> matches(source, settings)).stream()
                    .map(SourceRow::of));
  }

  @Procedure(name = "hyper.source.list", mode = Mode.READ)
  @Description("The committed sources.")
  @Usage(config = AllowedKeys.SOURCE, example = "CALL hyper.source.list()")
  public Stream<SourceRow> list(
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return read(
        config,
        AllowedKeys.SOURCE,
        (store, settings) ->
            new Sources(store)
                .list().stream()
                    .filter(loaded -> matches(loaded.source(), settings))
                    .map(SourceRow::of));
  }

  @Procedure(name = "hyper.source.loads", mode = Mode.READ)
  @Description("The committed loads of the sources, oldest first.")
  @Usage(config = AllowedKeys.SOURCE, example = "CALL hyper.source.loads()")
  public Stream<LoadRow> loads(
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return read(
        config,
        AllowedKeys.SOURCE,
        (store, settings) ->
            new Sources(store)
                .loads().stream()
                    .filter(load -> matches(load.source(), settings))
                    .map(LoadRow::of));
  }

  @Procedure(name = "hyper.source.vectors", mode = Mode.READ)
  @Description("The vectors that one source gave.")
  @Usage(config = AllowedKeys.LANG, example = "CALL hyper.source.vectors('embed', {lang: 'ja'})")
  public Stream<VectorRow> vectors(
      @Name("name") String name,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return stream(
        config,
        AllowedKeys.LANG,
        (store, settings) ->
            new Sources(store)
                .vectors(required(name, "name"), CallKeys.requiredLang(settings))
                .map(VectorRow::of));
  }

  @Procedure(name = "hyper.keys", mode = Mode.READ)
  @Description("The key of every term in one language.")
  @Usage(config = AllowedKeys.LANG, example = "CALL hyper.keys({lang: 'ja'})")
  public Stream<KeyRow> keys(
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return read(
        config,
        AllowedKeys.LANG,
        (store, settings) -> {
          LazyGraph graph = new LazyGraph(TermIndex.of(store, CallKeys.requiredLang(settings)));
          return graph.everyTerm().stream().mapToObj(graph::key).distinct().map(KeyRow::new);
        });
  }

  @Procedure(name = "hyper.lexicon", mode = Mode.READ)
  @Description("The patterns and stop words that were loaded besides Hyper's own.")
  @Usage(config = AllowedKeys.LANG, example = "CALL hyper.lexicon({lang: 'ja'})")
  public Stream<StoredLexicon> lexicon(
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return read(
        config,
        AllowedKeys.LANG,
        (store, settings) ->
            codes(store, settings).stream().map(lang -> StoredLexicon.of(store, lang)));
  }

  private static boolean matches(Source source, Settings settings) {
    return settings.given(CallKeys.LANG).map(source.lang()::equals).orElse(true)
        && settings.given(CallKeys.KIND).map(source.kind()::equals).orElse(true);
  }
}
