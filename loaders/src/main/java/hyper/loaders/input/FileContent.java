package hyper.loaders.input;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a file holds. A load records this for each of its files, to recognise the same data later.
 *
 * @param path its full path, or the empty string for a pipe
 * @param checksum of its stored bytes
 * @param selection which of its data were read, as {@link Reading#selection} gives it
 * @param wiki the wiki that it is a dump of, or the empty string
 * @param parts the other files that stand in it whole, as after {@code cat a b}
 * @param isJoined whether it has nothing but those parts
 */
public record FileContent(
    String path,
    String checksum,
    String selection,
    String wiki,
    LineRun whole,
    List<LineRun> parts,
    boolean isJoined) {
  private static final String TAG = "file\t";

  /** A file of which nothing is known but its path. */
  public static FileContent unknown(String path) {
    return new FileContent(path, "", "", "", LineRun.ofUnreadFile(path), List.of(), false);
  }

  /** The files among the notes of a load. */
  public static List<FileContent> parse(List<String> notes) {
    return notes.stream()
        .filter(note -> note.startsWith(TAG))
        .map(note -> note.substring(TAG.length()).split("\t", 7))
        .map(
            fields ->
                new FileContent(
                    fields[6],
                    fields[0],
                    fields[5],
                    fields[1],
                    LineRun.parse(fields[2]),
                    Stream.of(fields[3].split(" "))
                        .filter(run -> !run.isEmpty())
                        .map(LineRun::parse)
                        .toList(),
                    Boolean.parseBoolean(fields[4])))
        .toList();
  }

  public String toNote() {
    String runs = parts.stream().map(LineRun::toString).collect(Collectors.joining(" "));
    return TAG
        + String.join("\t", checksum, wiki, whole.toString(), runs, "" + isJoined, selection, path);
  }

  /** The whole and its parts. */
  public Stream<LineRun> runs() {
    return Stream.concat(Stream.of(whole), parts.stream());
  }

  /** Whether these runs hold all of it. An empty file is never held, so it is still refused. */
  public boolean isWithin(Set<LineRun> held) {
    return whole.lines() != 0 && (held.contains(whole) || (isJoined && held.containsAll(parts)));
  }

  public FileContent at(String otherPath) {
    return new FileContent(otherPath, checksum, selection, wiki, whole, parts, isJoined);
  }

  /** What its name says, if Wikimedia gave it that name. */
  public Optional<DumpName> dumpName() {
    return DumpName.of(path);
  }
}
