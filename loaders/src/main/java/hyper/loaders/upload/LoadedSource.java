package hyper.loaders.upload;

import hyper.core.HyperException;
import hyper.loaders.input.Checksum;
import hyper.loaders.input.FileContent;
import hyper.loaders.input.KnownFiles;
import hyper.loaders.input.Source;
import hyper.readers.Input;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A source in the graph, with the files that it was loaded from. */
record LoadedSource(LoadedSources.Entry entry, List<FileContent> files) {
  String name() {
    return entry.name();
  }

  /** Whether the user chose a source's name, which is otherwise a full path or a pipe's. */
  static boolean isChosen(String name) {
    return !new File(name).isAbsolute() && !name.startsWith(Source.PIPE);
  }

  /** Whether its files still lie where they were loaded from, as they were then. */
  boolean isStillOnDisk() {
    return files.stream()
        .allMatch(
            file ->
                new File(file.path()).isFile()
                    && Checksum.of(Input.of(Path.of(file.path())))
                        .toString()
                        .equals(file.checksum()));
  }

  /**
   * Works out the files of a load that recorded none, as in release 0.1.0. Its fingerprint tells
   * whether the files now at its path are the same, leaving aside any that came later.
   */
  static Optional<List<FileContent>> findOnDisk(
      LoadedSources.Entry entry, boolean byLines, int threads) {
    if (!new File(entry.name()).isAbsolute()) {
      return Optional.empty();
    }
    try {
      Source now = Source.at(entry.name());
      LoadedSources.Load load = entry.loads().get(entry.loads().size() - 1);
      return Stream.of(
              now, now.only(file -> new File(file.path()).lastModified() <= load.loadedAt()))
          .filter(source -> source.isStored() && load.fingerprint().isOf(source))
          .findFirst()
          .map(
              source -> {
                source.identify(new KnownFiles(""), byLines, threads);
                return source.contents();
              });
    } catch (HyperException gone) {
      return Optional.empty();
    }
  }

  /** The same for files that have moved: those of a new source that have its fingerprint. */
  static List<FileContent> findAmong(Source source, LoadedSources.Entry entry) {
    return entry.fingerprints().stream()
        .flatMap(
            fingerprint ->
                Stream.concat(Stream.of(source), source.files().stream().map(source::withOnly))
                    .filter(fingerprint::isOf)
                    .findFirst()
                    .map(same -> same.contents().stream().map(file -> file.at(entry.name())))
                    .orElseGet(() -> Stream.of(FileContent.unknown(entry.name()))))
        .toList();
  }
}
