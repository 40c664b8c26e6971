package hyper.loaders.upload;

import hyper.core.HyperException;
import hyper.loaders.console.Table;
import hyper.loaders.input.FileContent;
import hyper.loaders.input.KnownFiles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The sources that the graph holds in one language, as they were when it was asked. */
public record LoadedSources(List<Entry> entries) {
  /**
   * One load of a source.
   *
   * @param notes on its input, which the plugin keeps as its {@code contents}
   * @param loadedAt in milliseconds since 1970
   */
  public record Load(Fingerprint fingerprint, List<String> notes, long loadedAt) {}

  /** A source with its loads, oldest first. */
  public record Entry(String name, String kind, List<Load> loads) {
    public boolean isOf(LoadKind other) {
      return kind.equals(other.toString());
    }

    public List<Fingerprint> fingerprints() {
      return loads.stream().map(Load::fingerprint).toList();
    }

    public List<String> notes() {
      return loads.stream().flatMap(load -> load.notes().stream()).toList();
    }

    boolean isTrial() {
      return fingerprints().stream().allMatch(Fingerprint::isTrial);
    }
  }

  public static LoadedSources of(Job job) {
    Table loads =
        job.database()
            .query(
                """
                CALL hyper.source.loads($config) YIELD source, kind, fingerprint, contents, loadedAt
                RETURN source, kind, fingerprint, contents, loadedAt.epochMillis AS loadedAt""",
                job.parameters());
    Map<List<String>, Entry> entries = new LinkedHashMap<>();
    for (Table.Row row : loads.rows()) {
      entries
          .computeIfAbsent(
              List.of(row.text("source"), row.text("kind")),
              key -> new Entry(key.get(0), key.get(1), new ArrayList<>()))
          .loads()
          .add(
              new Load(
                  Fingerprint.parse(row.text("fingerprint")),
                  row.list("contents").stream().map(String::valueOf).toList(),
                  row.integer("loadedAt")));
    }
    return new LoadedSources(List.copyOf(entries.values()));
  }

  public List<Entry> ofKind(LoadKind kind) {
    return entries.stream().filter(entry -> entry.isOf(kind)).toList();
  }

  public Optional<Entry> find(String name, LoadKind kind) {
    return ofKind(kind).stream().filter(entry -> entry.name().equals(name)).findFirst();
  }

  /** Every file that was loaded as text or as a table, by its checksum. */
  public KnownFiles knownFiles(String selection) {
    KnownFiles known = new KnownFiles(selection);
    entries.stream()
        .filter(entry -> !entry.isOf(LoadKind.VECTORS))
        .forEach(entry -> FileContent.parse(entry.notes()).forEach(known::remember));
    return known;
  }

  /** Keeps a trial from replacing a whole load, which may have taken hours. */
  public void requireNotWhole(String name, LoadKind kind) {
    if (find(name, kind).filter(entry -> !entry.isTrial()).isPresent()) {
      throw new HyperException(
          "The graph holds the whole of '%s' (%s), and --limit would put a part in its place: run the trial with another --db."
              .formatted(name, kind));
    }
  }
}
