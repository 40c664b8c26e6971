package hyper.loaders.input;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Files that were met before, arranged for finding them again in others. */
public final class KnownFiles {
  private final Map<String, FileContent> byChecksum = new HashMap<>();
  private final Map<Long, Set<Long>> lengthsByFirstLine = new HashMap<>();
  private final Set<LineRun> runs = new HashSet<>();

  private final String selection;

  /** Another sheet or other columns of a file are other data, so all is for one such selection. */
  public KnownFiles(String selection) {
    this.selection = selection;
  }

  String selection() {
    return selection;
  }

  /** Spares reading a file whose stored bytes are those of this one. */
  public void remember(FileContent file) {
    if (file.selection().equals(selection)) {
      byChecksum.put(file.checksum(), file);
    }
  }

  /** Has other files searched for these lines. */
  public void searchFor(LineRun run) {
    if (run.lines() > 0) {
      runs.add(run);
      lengthsByFirstLine.computeIfAbsent(run.firstLine(), line -> new HashSet<>()).add(run.lines());
    }
  }

  KnownFiles searchingAlsoFor(Stream<LineRun> more) {
    KnownFiles wider = new KnownFiles(selection);
    Stream.concat(runs.stream(), more).forEach(wider::searchFor);
    return wider;
  }

  Optional<FileContent> withChecksum(String checksum) {
    return Optional.ofNullable(byChecksum.get(checksum));
  }

  Set<Long> lengthsStartingWith(long line) {
    return lengthsByFirstLine.getOrDefault(line, Set.of());
  }

  boolean has(LineRun run) {
    return runs.contains(run);
  }
}
