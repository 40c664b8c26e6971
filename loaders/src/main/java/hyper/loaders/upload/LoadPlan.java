package hyper.loaders.upload;

import hyper.core.HyperException;
import hyper.loaders.input.DumpName;
import hyper.loaders.input.FileContent;
import hyper.loaders.input.LineRun;
import hyper.loaders.input.Source;
import hyper.loaders.input.SourceFile;
import java.io.File;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How to load a source so that nothing counts twice. A source whose data are all in the new one
 * gives way to it. Of any other source, the files stay where they are, and the new one leaves them
 * out.
 */
final class LoadPlan {
  static final String OTHER_DUMP = "another dump of the same wiki";

  private final Source source;
  private final Fingerprint fingerprint;
  private final List<FileContent> files;
  private final Set<LineRun> runs;
  private final Set<String> places;
  private final Map<String, String> replaced = new LinkedHashMap<>();
  private final Map<SourceFile, String> leftOut = new LinkedHashMap<>();

  /** The sources that stay, by the data that they hold. */
  private final Map<LineRun, LoadedSource> holders = new HashMap<>();

  private final Map<String, LoadedSource> holdersByPlace = new HashMap<>();
  private final Map<DumpName, LoadedSource> holdersByDump = new HashMap<>();
  private @Nullable LoadedSource changedFolder;

  /**
   * Plans the load of a source whose files are identified.
   *
   * @param others the sources of its kind, with its own earlier loads if it is to be appended to
   *     them
   */
  LoadPlan(Source source, Fingerprint fingerprint, List<LoadedSource> others) {
    this.source = source;
    this.fingerprint = fingerprint;
    files = source.contents();
    runs = files.stream().flatMap(FileContent::runs).collect(Collectors.toSet());
    places =
        files.stream()
            .map(file -> place(file))
            .filter(place -> !place.isEmpty())
            .collect(Collectors.toSet());
    for (LoadedSource other : others) {
      reasonToReplace(other)
          .ifPresentOrElse(reason -> replaced.put(other.name(), reason), () -> keep(other));
    }
    // The longest come first, so that a file that was joined from others stands for them.
    Map<LineRun, String> taken = new HashMap<>();
    source.files().stream()
        .sorted(Comparator.comparingLong(file -> -file.content().whole().lines()))
        .forEach(file -> choose(file, taken));
    // The output of a Spark job can only be read whole.
    if (!leftOut.isEmpty()
        && files.size() > leftOut.size()
        && source.files().stream().anyMatch(SourceFile::isSparkOutput)) {
      leftOut.clear();
    }
  }

  /** The source without the files that are left out. */
  Source kept() {
    return source.only(file -> !leftOut.containsKey(file));
  }

  /** The files that are left out, each with the file or source that has its data. */
  Map<SourceFile, String> leftOut() {
    return leftOut;
  }

  /** The names of the sources that give way, each with the reason. */
  Map<String, String> replaced() {
    return replaced;
  }

  /** The source of several files that holds an earlier version of one of these. */
  Optional<LoadedSource> changedFolder() {
    return Optional.ofNullable(changedFolder);
  }

  private Optional<String> reasonToReplace(LoadedSource other) {
    if (other.name().equals(source.name())) {
      return Optional.empty();
    }
    if (other.files().stream().anyMatch(this::hasOtherEditionOf)
        && other.files().stream().allMatch(file -> file.dumpName().isPresent() || covers(file))) {
      return Optional.of(OTHER_DUMP);
    }
    // A trial gives way to any whole load of its data, and never replaces one.
    boolean covered =
        (other.entry().isTrial() && !fingerprint.isTrial())
            ? other.files().stream().anyMatch(this::covers)
            : (other.entry().isTrial() == fingerprint.isTrial()
                && other.files().stream().allMatch(this::covers));
    return covered && !LoadedSource.isChosen(other.name()) && isPreferredTo(other)
        ? Optional.of("its data are in this source")
        : Optional.empty();
  }

  private boolean covers(FileContent old) {
    String place = place(old);
    return old.isWithin(runs)
        || places.contains(place)
        || (old.checksum().isEmpty()
            && places.stream().anyMatch(own -> own.startsWith(place + File.separator)));
  }

  /** A mere copy leaves the original in place, unless that is gone or the user names the copy. */
  private boolean isPreferredTo(LoadedSource other) {
    Set<LineRun> theirs =
        other.files().stream().flatMap(FileContent::runs).collect(Collectors.toSet());
    return !files.stream().allMatch(file -> file.isWithin(theirs))
        || other.entry().isTrial()
        || LoadedSource.isChosen(source.name())
        || (source.isStored() && !other.isStillOnDisk());
  }

  private boolean hasOtherEditionOf(FileContent old) {
    return old.dumpName().isPresent()
        && !old.isWithin(runs)
        && files.stream()
            .flatMap(file -> file.dumpName().stream())
            .anyMatch(
                dump ->
                    dump.overlaps(old.dumpName().get()) && !dump.isPartOf(old.dumpName().get()));
  }

  private void keep(LoadedSource other) {
    if (other.entry().isTrial() && !fingerprint.isTrial()) {
      return;
    }
    for (FileContent file : other.files()) {
      file.runs().forEach(run -> holders.putIfAbsent(run, other));
      file.dumpName().ifPresent(dump -> holdersByDump.put(dump, other));
      if (!LoadedSource.isChosen(other.name())
          && !other.name().equals(source.name())
          && !file.path().isEmpty()) {
        holdersByPlace.put(place(file), other);
      }
    }
  }

  private void choose(SourceFile file, Map<LineRun, String> taken) {
    FileContent content = file.content();
    Optional<LoadedSource> holder =
        content.isWithin(holders.keySet())
            ? content.runs().map(holders::get).filter(Objects::nonNull).findFirst()
            : holderOfDump(content, DumpName::isPartOf);
    if (holder.isPresent() || content.isWithin(taken.keySet())) {
      leftOut.put(
          file,
          holder
              .map(LoadedSource::name)
              .orElseGet(
                  () ->
                      content
                          .runs()
                          .map(taken::get)
                          .filter(Objects::nonNull)
                          .findFirst()
                          .orElseThrow()));
      return;
    }
    if (holdersByPlace.containsKey(place(content))) {
      changedFolder = holdersByPlace.get(place(content));
      return;
    }
    Optional<LoadedSource> overlapping =
        content.parts().stream()
            .map(holders::get)
            .filter(Objects::nonNull)
            .findFirst()
            .or(() -> holderOfDump(content, DumpName::overlaps));
    if (overlapping.isPresent()) {
      throw new HyperException(
          ("%s: this repeats a file of the source '%s', which would count twice. Put it in that"
                  + " file's place and load that source again, or load only what is new.")
              .formatted(file.name(), overlapping.get().name()));
    }
    content.runs().forEach(run -> taken.putIfAbsent(run, file.name()));
  }

  private Optional<LoadedSource> holderOfDump(
      FileContent file, BiPredicate<DumpName, DumpName> test) {
    return file.dumpName()
        .flatMap(
            dump -> holdersByDump.keySet().stream().filter(old -> test.test(dump, old)).findFirst())
        .map(holdersByDump::get);
  }

  /** A file's path, the same by whichever links its folder is reached, and what is read of it. */
  private static String place(FileContent content) {
    String path = content.path();
    File file = new File(path);
    File folder = file.getParentFile();
    try {
      return folder == null
          ? path
          : new File(folder.getCanonicalFile(), file.getName()).getPath() + content.selection();
    } catch (IOException unreachable) {
      return path;
    }
  }
}
