package hyper.loaders.upload;

import hyper.core.HyperException;
import hyper.core.text.Document;
import hyper.loaders.console.Progress;
import hyper.loaders.console.Table;
import hyper.loaders.input.FileContent;
import hyper.loaders.input.Source;
import hyper.loaders.mining.SourceReader;
import hyper.loaders.mining.UserLexicon;
import hyper.readers.Tally;
import java.io.File;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Loads sources of one kind. A source is read to its end before any of it counts in the graph. */
public final class Loader {
  /** Is shown the text as it is mined, which spares reading it again. */
  public interface Listener {
    /** What to show the documents of these files to, on any thread. */
    Consumer<Document> beforeReading(Source source);
  }

  private final Job job;
  private final LoadKind kind;
  private final boolean append;
  private final UserLexicon lexicon;
  private final Overlaps overlaps;
  private final Listener listener;
  private final Set<String> reloaded = new HashSet<>();

  public Loader(Job job, LoadKind kind, boolean append) {
    this(job, kind, append, source -> document -> {});
  }

  public Loader(Job job, LoadKind kind, boolean append, Listener listener) {
    this.job = job;
    this.kind = kind;
    this.append = append;
    this.lexicon = kind == LoadKind.TEXT ? lexicon(job) : UserLexicon.NONE;
    this.overlaps = new Overlaps(job, kind, append);
    this.listener = listener;
  }

  private static UserLexicon lexicon(Job job) {
    Table.Row row = job.database().query("CALL hyper.lexicon($config)", job.parameters()).first();
    return new UserLexicon(
        row.list("patterns").stream().<List<?>>map(List.class::cast).toList(),
        row.list("stopWords").stream().map(String::valueOf).toList());
  }

  public void load(List<Source> sources) {
    if (kind == LoadKind.DECISIONS) {
      sources.forEach(this::loadDecisions);
      return;
    }
    List<Source> shortened = new ArrayList<>();
    for (Source source : sources) {
      if (!load(source)) {
        shortened.add(source);
      }
    }
    // A later source may have given up a file that an earlier one left out because it had it.
    for (Source source : shortened) {
      LoadedSources loaded = LoadedSources.of(job);
      if (!isUnchanged(overlaps.plan(source, fingerprint(source), loaded).kept(), loaded)) {
        load(source);
      }
    }
  }

  private void loadDecisions(Source source) {
    long start = System.nanoTime();
    SourceReader reader = job.reader(source);
    Map<String, Long> written = new RowWriter(job, kind, lexicon).sendDecisions(reader);
    report(source.label(), reader.tally(), written, start);
  }

  /** Says whether the source now holds all of its files itself, or else cannot be read again. */
  private boolean load(Source source) {
    long start = System.nanoTime();
    source
        .outdated()
        .forEach(
            file ->
                job.summary()
                    .note(
                        source.label(),
                        "skipped",
                        file.name(),
                        "another dump of these pages was given"));
    if (source.files().isEmpty()) {
      return true;
    }
    LoadedSources loaded = LoadedSources.of(job);
    overlaps.identify(source, loaded);
    if (!source.isStored()) {
      write(source, Optional.empty(), loaded, start);
      return true;
    }
    LoadPlan plan = overlaps.plan(source, fingerprint(source), loaded);
    if (plan.changedFolder().isPresent()) {
      reload(plan.changedFolder().get(), source);
      return load(source);
    }
    if (isUnchanged(plan.kept(), loaded)) {
      leaveUnchanged(source, plan, loaded);
    } else {
      write(plan.kept(), Optional.of(plan), loaded, start);
    }
    return plan.leftOut().isEmpty();
  }

  /** A file's rows cannot be told from those of the rest of its folder, so all are replaced. */
  private void reload(LoadedSource folder, Source changed) {
    boolean complete = folder.files().stream().allMatch(file -> new File(file.path()).isFile());
    if (!complete || job.reading().isTrial() || append || !reloaded.add(folder.name())) {
      throw new HyperException(
          ("%s: an earlier version of this was loaded with the folder %s, and would count beside it."
                  + " Load that folder again.")
              .formatted(changed.label(), folder.name()));
    }
    load(Source.at(folder.name()));
  }

  /** Reads and writes. A pipe has no plan until it has been read. */
  private void write(Source source, Optional<LoadPlan> planned, LoadedSources loaded, long start) {
    if (job.reading().isTrial()) {
      loaded.requireNotWhole(source.name(), kind);
    }
    SourceReader reader = job.reader(source);
    DumpTitles titles = new DumpTitles();
    boolean mayBeDump = !source.isStored() || DumpTitles.wiki(source.contents()).isPresent();
    RowWriter.Rows rows =
        new RowWriter(job, kind, lexicon)
            .read(
                reader,
                listener.beforeReading(source).andThen(mayBeDump ? titles::add : page -> {}));
    if (reader.skippedAll()) {
      // A scan among the files of a command line is named in the summary, and stops no other.
      report(source.label(), reader.tally(), Map.of(), start);
      return;
    }
    // Piped vectors are still unread here, so nothing is known to compare them by.
    boolean unread = planned.isEmpty() && kind == LoadKind.VECTORS;
    LoadPlan plan =
        planned.orElseGet(
            () ->
                overlaps.plan(
                    source, fingerprint(source), unread ? new LoadedSources(List.of()) : loaded));
    if (planned.isEmpty() && !unread && isUnchanged(plan.kept(), loaded)) {
      leaveUnchanged(source, plan, loaded);
      return;
    }
    if (plan.changedFolder().isPresent() || plan.kept().files().size() < source.files().size()) {
      throw new HyperException(
          source.label()
              + ": some of this is loaded already. Give files instead of a pipe, so that it can be left out.");
    }
    Map<String, String> replaced = new LinkedHashMap<>(plan.replaced());
    overlaps
        .otherDumps(source, titles, loaded)
        .forEach(name -> replaced.putIfAbsent(name, LoadPlan.OTHER_DUMP));
    if (job.reading().isTrial()) {
      replaced.keySet().forEach(name -> loaded.requireNotWhole(name, kind));
    }
    List<String> notes =
        new ArrayList<>(source.contents().stream().map(FileContent::toNote).toList());
    DumpTitles.wiki(source.contents()).ifPresent(wiki -> notes.add(titles.toNote()));
    // The rows of piped vectors change the pipe's name as they are read.
    String shownName = source.shownName();
    Map<String, Long> written;
    try (Upload upload =
        new Upload(
            job,
            source.name(),
            kind,
            fingerprint(source),
            append,
            notes,
            List.copyOf(replaced.keySet()))) {
      written = rows.sendTo(upload);
      Progress.during(job.console(), "Committing", upload::commit);
    }
    reportLeftOut(shownName, plan);
    replaced.forEach((name, reason) -> job.summary().note(shownName, "replaced", name, reason));
    report(shownName, reader.tally(), written, start);
  }

  /** Whether the graph has just these files under this name, or there are none to load. */
  private boolean isUnchanged(Source kept, LoadedSources loaded) {
    return kept.files().isEmpty()
        || loaded
            .find(kept.name(), kind)
            .filter(entry -> !append && entry.fingerprints().equals(List.of(fingerprint(kept))))
            .isPresent();
  }

  private void leaveUnchanged(Source source, LoadPlan plan, LoadedSources loaded) {
    Map<String, String> dropped = new LinkedHashMap<>(plan.replaced());
    if (plan.kept().files().isEmpty()) {
      String holder = plan.leftOut().values().iterator().next();
      job.summary()
          .unchanged(
              source.label(),
              kind.toString(),
              holder.equals(source.name()) ? "already loaded" : "already loaded with " + holder);
      if (!append && loaded.find(source.name(), kind).isPresent()) {
        dropped.put(source.name(), "what it holds now is in " + holder);
      }
    } else {
      job.summary().unchanged(source.shownName(), kind.toString(), "already loaded");
    }
    dropped.forEach(
        (name, reason) -> {
          if (job.reading().isTrial()) {
            loaded.requireNotWhole(name, kind);
          }
          job.database()
              .query(
                  "CALL hyper.source.drop($name, $config)",
                  Map.of("name", name, "config", job.config(Map.of("kind", kind.toString()))));
          job.summary().note(source.label(), "replaced", name, reason);
        });
  }

  private Fingerprint fingerprint(Source source) {
    return Fingerprint.of(List.of(source.checksum()), job.reading(), List.of(lexicon));
  }

  private void reportLeftOut(String step, LoadPlan plan) {
    Tally tally = new Tally();
    plan.leftOut()
        .forEach(
            (file, holder) ->
                tally.skip("files whose data count already", file.name() + ", with " + holder));
    job.summary().read(step, tally);
  }

  private void report(String step, Tally tally, Map<String, Long> written, long start) {
    job.summary().read(step, tally);
    job.summary().wrote(step, written);
    job.summary().took(step, start);
  }
}
