package hyper.loaders.load;

import hyper.core.HyperException;
import hyper.loaders.console.Table;
import hyper.loaders.database.Database;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The sources that the graph holds in one language. */
record Catalog(Database database, String lang) {
  /** A source, with the fingerprints of its loads. */
  record Entry(String name, String kind, List<String> fingerprints) {
    boolean is(String otherName, LoadKind otherKind) {
      return name.equals(otherName) && isOf(otherKind);
    }

    boolean isOf(LoadKind other) {
      return kind.equals(other.toString());
    }
  }

  List<Entry> entries() {
    Table sources =
        database.query(
            """
            CALL hyper.source.list() YIELD source, lang, kind, fingerprints
            WHERE lang = $lang
            RETURN source, kind, fingerprints""",
            Map.of("lang", lang));
    return sources.rows().stream()
        .map(
            row ->
                new Entry(
                    row.text("source"),
                    row.text("kind"),
                    row.list("fingerprints").stream().map(String::valueOf).toList()))
        .toList();
  }

  /** Whether this load would change nothing. Data that were appended once are never added again. */
  boolean holds(String name, LoadKind kind, Fingerprint fingerprint, boolean append) {
    return entries().stream()
        .filter(entry -> entry.is(name, kind))
        .anyMatch(
            entry ->
                append
                    ? entry.fingerprints().stream().anyMatch(fingerprint::hasDataOf)
                    : entry.fingerprints().equals(List.of(fingerprint.toString())));
  }

  /** Keeps a trial from replacing a whole load, which may have taken hours. */
  void requireNotWhole(String name, LoadKind kind) {
    if (entries().stream()
        .filter(entry -> entry.is(name, kind))
        .anyMatch(entry -> !entry.fingerprints().stream().allMatch(Fingerprint::isTrial))) {
      throw new HyperException(
          "The graph holds the whole of '%s' (%s), and --limit would put a part in its place: run the trial with another --db."
              .formatted(name, kind));
    }
  }

  Upload begin(String name, LoadKind kind, Fingerprint fingerprint, boolean append) {
    return new Upload(
        database,
        name,
        Map.of(
            "lang",
            lang,
            "kind",
            kind.toString(),
            "append",
            append,
            "fingerprint",
            fingerprint.toString()));
  }

  /** Drops what a file loaded from its old path, so that moving it does not double its counts. */
  void forgetMoved(String name, LoadKind kind, Fingerprint fingerprint) {
    for (Entry entry : entries()) {
      File old = new File(entry.name());
      if (entry.isOf(kind)
          && !entry.name().equals(name)
          && entry.fingerprints().stream().allMatch(fingerprint::hasDataOf)
          && old.isAbsolute()
          && (!old.exists() || Source.isSameFile(old.toPath(), Path.of(name)))) {
        database.query(
            "CALL hyper.source.drop($name, {lang: $lang, kind: $kind})",
            Map.of("name", entry.name(), "lang", lang, "kind", entry.kind()));
      }
    }
  }
}
