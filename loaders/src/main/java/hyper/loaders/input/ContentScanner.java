package hyper.loaders.input;

import hyper.core.ContentHash;
import hyper.readers.wiki.SearchDump;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Takes a file's decompressed bytes, and tells what it holds. */
final class ContentScanner extends OutputStream {
  /** A dump names its wiki within this many bytes. */
  static final int HEAD = 4096;

  /** A line or two may stand in two files by chance, and then count for each. */
  private static final int TELLING_LINES = 3;

  private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};
  private static final Pattern DUMP = Pattern.compile("(?s)[^<]{0,8}<.*?(?<=<)mediawiki[\\s>].*");
  private static final List<Pattern> WIKI_NAMES =
      Stream.of(
              "<dbname>([^<\\s]+)<",
              "<base>(?:\\w+:)?//([^/<\\s]+)",
              "<sitename>([^<\\t]+)<",
              "\"wiki\":\\s*\"(\\w+)\"")
          .map(Pattern::compile)
          .toList();

  /** A place where a known file may begin, with the sum of the hashes of the lines before it. */
  private record Start(long line, long sumBefore, long firstLine) {}

  private final KnownFiles known;
  private final long salt;
  private final ByteArrayOutputStream head = new ByteArrayOutputStream();
  private final ContentHash line = new ContentHash();
  private final Map<Long, List<Start>> startsByEnd = new HashMap<>();
  private final Set<LineRun> found = new LinkedHashSet<>();

  /** The numbers of lines up to which the file consists of known files. */
  private final Set<Long> joints = new HashSet<>(Set.of(0L));

  /** The last of those that two or more files reach. */
  private long lastJoin = -1;

  private boolean inLine;
  private long lines;
  private long sum;
  private long firstLine;

  ContentScanner(KnownFiles known) {
    this.known = known;
    this.salt = ContentHash.of(known.selection());
  }

  @Override
  public void write(int b) {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    head.write(bytes, offset, Math.min(length, HEAD - head.size()));
    int from = offset;
    for (int at = offset; at < offset + length; at++) {
      if (bytes[at] == '\n' || bytes[at] == '\r') {
        extendLine(bytes, from, at);
        endLine();
        from = at + 1;
      }
    }
    extendLine(bytes, from, offset + length);
  }

  private void extendLine(byte[] bytes, int from, int to) {
    int mark = BYTE_ORDER_MARK.length;
    boolean marked =
        !inLine
            && to - from >= mark
            && Arrays.equals(bytes, from, from + mark, BYTE_ORDER_MARK, 0, mark);
    int start = marked ? from + mark : from;
    line.append(bytes, start, to);
    inLine |= start < to;
  }

  private void endLine() {
    if (!inLine) {
      return;
    }
    inLine = false;
    long hash = line.finish() ^ salt;
    for (long length : known.lengthsStartingWith(hash)) {
      startsByEnd
          .computeIfAbsent(lines + length, end -> new ArrayList<>())
          .add(new Start(lines, sum, hash));
    }
    firstLine = lines == 0 ? hash : firstLine;
    lines++;
    sum += hash;
    List<Start> starts = startsByEnd.remove(lines);
    for (Start start : starts == null ? List.<Start>of() : starts) {
      LineRun run = new LineRun(sum - start.sumBefore(), start.firstLine(), lines - start.line());
      if (known.has(run)) {
        found.add(run);
        if (joints.contains(start.line())) {
          joints.add(lines);
          lastJoin = start.line() > 0 ? lines : lastJoin;
        }
      }
    }
  }

  /** What the bytes so far hold. */
  FileContent finish(String path, String checksum) {
    endLine();
    LineRun whole = new LineRun(sum, firstLine, lines);
    boolean isJoined = lastJoin == lines;
    List<LineRun> parts =
        found.stream()
            .filter(run -> !run.equals(whole) && (isJoined || run.lines() >= TELLING_LINES))
            .toList();
    return new FileContent(path, checksum, known.selection(), wiki(), whole, parts, isJoined);
  }

  /** The name of the wiki that the bytes are a dump of, or the empty string. */
  String wiki() {
    String start = head.toString(StandardCharsets.UTF_8);
    if (!DUMP.matcher(start).matches() && !SearchDump.opens(start)) {
      return "";
    }
    return WIKI_NAMES.stream()
        .map(name -> name.matcher(start))
        .filter(Matcher::find)
        .map(name -> name.group(1))
        .findFirst()
        .orElse("a wiki");
  }
}
