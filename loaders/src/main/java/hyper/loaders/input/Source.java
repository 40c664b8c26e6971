package hyper.loaders.input;

import hyper.core.work.Workers;
import hyper.readers.Input;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Files that are loaded, and later replaced, as one. */
public final class Source {
  /** How the name of a pipe's source begins. */
  public static final String PIPE = "pipe ";

  /** A source without a label and a name is a pipe. */
  private final @Nullable String label;

  private final @Nullable String name;
  private final List<SourceFile> files;

  /** The dumps that were given with it, but beside a newer one of the same pages. */
  private final List<SourceFile> outdated;

  private Source(
      @Nullable String label,
      @Nullable String name,
      List<SourceFile> files,
      List<SourceFile> outdated) {
    this.label = label;
    this.name = name;
    this.files = files;
    this.outdated = outdated;
  }

  private static Source of(@Nullable String label, @Nullable String name, List<Input> inputs) {
    return new Source(label, name, inputs.stream().map(SourceFile::new).toList(), List.of());
  }

  public static Source named(String name, List<Input> inputs) {
    return withoutOutdatedDumps(List.of(of(name, name, inputs))).get(0);
  }

  /** The file or folder at this full path. */
  public static Source at(String path) {
    return named(path, Input.find(List.of(path), InputStream.nullInputStream()));
  }

  /** One source for each file, folder or pipe. Files and folders are named by their full path. */
  public static List<Source> each(List<String> arguments, InputStream standardInput) {
    Map<String, Source> sources = new LinkedHashMap<>();
    for (String argument : DumpFolders.gather(arguments)) {
      List<Input> inputs = Input.find(List.of(argument), standardInput);
      boolean piped = inputs.stream().anyMatch(input -> input.path().isEmpty());
      // Links are not followed: a link such as "latest" stays one source when it is pointed anew.
      Path path = Path.of(argument).toAbsolutePath().normalize();
      // hyper.source.drop takes the end of a path, which "." and "a/../b" are not.
      String label =
          path.endsWith(argument.replaceFirst("^(\\.\\.?/)+", "")) ? argument : path.toString();
      sources.putIfAbsent(
          path.toString(), piped ? of(null, null, inputs) : of(label, path.toString(), inputs));
    }
    return withoutOutdatedDumps(List.copyOf(sources.values()));
  }

  private static List<Source> withoutOutdatedDumps(List<Source> sources) {
    // Of two files that are named as the same dump, the one that is given last counts.
    Map<DumpName, String> dumps = new HashMap<>();
    sources.stream()
        .flatMap(source -> source.files.stream().map(SourceFile::path))
        .forEach(path -> DumpName.of(path).ifPresent(dump -> dumps.put(dump, path)));
    Predicate<SourceFile> isOutdated =
        file ->
            DumpName.of(file.path())
                .filter(
                    dump ->
                        !file.path().equals(dumps.get(dump))
                            || dumps.keySet().stream().anyMatch(dump::isOutdatedBy))
                .isPresent();
    return sources.stream()
        .map(
            source ->
                new Source(
                    source.label,
                    source.name,
                    source.files.stream().filter(isOutdated.negate()).toList(),
                    source.files.stream().filter(isOutdated).toList()))
        .toList();
  }

  /** The same source with only some of its files. */
  public Source only(Predicate<SourceFile> wanted) {
    return new Source(label, name, files.stream().filter(wanted).toList(), outdated);
  }

  /** One sheet of it, as a source that no other sheet replaces. */
  public Source inSheet(String sheet) {
    return name == null || sheet.isEmpty()
        ? this
        : new Source(label + "#" + sheet, name + "#" + sheet, files, outdated);
  }

  public Source withOnly(SourceFile file) {
    return new Source(label, name, List.of(file), outdated);
  }

  /** Whether this is one of its files, under whatever name. */
  public boolean includes(Path file) {
    return Stream.concat(files.stream(), outdated.stream())
        .anyMatch(own -> own.isStored() && isSameFile(Path.of(own.path()), file));
  }

  private static boolean isSameFile(Path one, Path other) {
    try {
      return Files.isSameFile(one, other);
    } catch (IOException noFile) {
      return false;
    }
  }

  /** What the user called it, for messages. */
  public String label() {
    return label != null ? label : files.stream().map(SourceFile::name).findFirst().orElse("");
  }

  /** What a summary calls it, which {@code hyper.source.drop} knows too. */
  public String shownName() {
    return label != null ? label : name();
  }

  /** Its label without folders, to fit beside a progress bar. */
  public String shortLabel() {
    return label().replaceFirst("^.*[/\\\\](?=.)", "");
  }

  /** What the graph calls it. A pipe is named after its bytes, so no other pipe replaces it. */
  public String name() {
    return name != null ? name : PIPE + checksum();
  }

  public List<SourceFile> files() {
    return files;
  }

  public List<SourceFile> outdated() {
    return outdated;
  }

  public List<Input> inputs(int threads) {
    return files.stream().map(file -> file.input(threads)).toList();
  }

  /** Whether its content can be known before it is read. */
  public boolean isStored() {
    return files.stream().allMatch(SourceFile::isStored);
  }

  /** Of its stored bytes; for a pipe, of those read so far. Dates of files play no part. */
  public String checksum() {
    return Checksum.combine(files.stream().map(SourceFile::checksum).toList());
  }

  /**
   * Finds out what its files hold, and which known files stand in them.
   *
   * @param byLines false to go by the stored bytes alone, which spares decompressing them
   */
  public void identify(KnownFiles known, boolean byLines, int threads) {
    List<Boolean> read =
        Workers.of(threads).map(files.size(), i -> files.get(i).identify(known, byLines));
    List<SourceFile> stored = files.stream().filter(SourceFile::isStored).toList();
    if (byLines && stored.size() > 1 && read.contains(true)) {
      // A folder may hold its files once more, joined into one.
      stored.stream()
          .max(Comparator.comparingLong(file -> file.content().whole().lines()))
          .orElseThrow()
          .identify(
              known.searchingAlsoFor(stored.stream().map(file -> file.content().whole())), true);
    }
  }

  public List<FileContent> contents() {
    return files.stream().map(SourceFile::content).toList();
  }
}
