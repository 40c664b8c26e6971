package hyper.loaders.upload;

import hyper.loaders.input.FileContent;
import hyper.loaders.input.KnownFiles;
import hyper.loaders.input.Source;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Compares the sources of one command with those of the same kind in the graph. */
final class Overlaps {
  private final Job job;
  private final LoadKind kind;
  private final boolean append;

  /** The files of loads that recorded none, by the source's name. */
  private final Map<String, Optional<List<FileContent>>> foundOnDisk = new HashMap<>();

  /**
   * The titles of this command's dumps by wiki, since its parts together may replace one source.
   */
  private final Map<String, DumpTitles> titlesSoFar = new HashMap<>();

  private final Set<String> dumpsSoFar = new HashSet<>();

  Overlaps(Job job, LoadKind kind, boolean append) {
    this.job = job;
    this.kind = kind;
    this.append = append;
  }

  /** Finds out what the files of a source hold, or prepares that for a pipe. */
  void identify(Source source, LoadedSources loaded) {
    KnownFiles known =
        byLines() ? loaded.knownFiles(job.reading().selection()) : new KnownFiles("");
    for (LoadedSources.Entry entry : loaded.ofKind(kind)) {
      boolean own = !append && source.isStored() && entry.name().equals(source.name());
      // A source's own last version is of no use to find, but the files that it took in are.
      (own ? FileContent.parse(entry.notes()) : filesOf(entry).orElse(List.of()))
          .forEach(file -> (own ? file.parts().stream() : file.runs()).forEach(known::searchFor));
    }
    source.identify(known, byLines(), job.reading().threads());
  }

  LoadPlan plan(Source source, Fingerprint fingerprint, LoadedSources loaded) {
    return new LoadPlan(source, fingerprint, others(source, loaded));
  }

  /** The sources whose pages are mostly in a dump that has just been read. */
  List<String> otherDumps(Source source, DumpTitles titles, LoadedSources loaded) {
    Optional<String> wiki = DumpTitles.wiki(source.contents());
    if (wiki.isEmpty()) {
      return List.of();
    }
    DumpTitles together = titlesSoFar.computeIfAbsent(wiki.get(), any -> new DumpTitles());
    together.addAll(titles);
    dumpsSoFar.add(source.name());
    return others(source, loaded).stream()
        .filter(other -> !other.name().equals(source.name()))
        .filter(other -> DumpTitles.wiki(other.files()).equals(wiki))
        .filter(other -> !(haveDumpNames(other.files()) && haveDumpNames(source.contents())))
        .filter(
            other ->
                (dumpsSoFar.contains(other.name()) ? titles : together).haveMostOf(titlesOf(other)))
        .map(LoadedSource::name)
        .toList();
  }

  private static boolean haveDumpNames(List<FileContent> files) {
    return files.stream().allMatch(file -> file.dumpName().isPresent());
  }

  private DumpTitles titlesOf(LoadedSource other) {
    DumpTitles titles = DumpTitles.parse(other.entry().notes());
    if (other.entry().notes().isEmpty() && filesOf(other.entry()).isPresent()) {
      job.reader(Source.at(other.name())).scan(titles::add);
    }
    return titles;
  }

  private List<LoadedSource> others(Source source, LoadedSources loaded) {
    return loaded.ofKind(kind).stream()
        .filter(entry -> append || !entry.name().equals(source.name()))
        .map(
            entry ->
                new LoadedSource(
                    entry, filesOf(entry).orElseGet(() -> LoadedSource.findAmong(source, entry))))
        .toList();
  }

  private Optional<List<FileContent>> filesOf(LoadedSources.Entry entry) {
    List<FileContent> recorded = FileContent.parse(entry.notes());
    return recorded.isEmpty()
        ? foundOnDisk.computeIfAbsent(
            entry.name(),
            name -> LoadedSource.findOnDisk(entry, byLines(), job.reading().threads()))
        : Optional.of(recorded);
  }

  /** Vectors do not add up, so a copy does no harm that is worth a pass over a large file. */
  private boolean byLines() {
    return kind != LoadKind.VECTORS;
  }
}
