package hyper.readers.mined;

import hyper.core.HyperException;
import hyper.readers.Cursor;
import hyper.readers.Input;
import hyper.readers.Tally;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a job made. It is written last, and only the files that it lists count: each attempt at a
 * task writes under a name of its own, so nothing has to be renamed and nothing is read twice.
 *
 * @param files their names and bytes, in the order of the input
 * @param templates of the user's own patterns that the job knew
 * @param stopWords the user's own that the job knew
 * @param damaged what is wrong with each file that was skipped
 */
public record Manifest(
    String lang,
    Map<String, Long> files,
    List<String> templates,
    List<String> stopWords,
    List<String> damaged,
    Tally tally) {

  public static final String NAME = "hyper-manifest.jsonl";

  /** Rises whenever a line changes its meaning, as when word tags are reordered. */
  private static final long FORMAT = 1;

  private static final String EXTENSION = ".jsonl.zst";

  /** What a file of the folder holds. */
  public enum Content {
    FINDINGS("hyper-findings-"),
    WORDS("hyper-words-");

    private final String prefix;

    Content(String prefix) {
      this.prefix = prefix;
    }

    public String fileName(int task, long attempt) {
      return prefix + task + "-" + attempt + EXTENSION;
    }

    boolean isIn(String fileName) {
      return fileName.startsWith(prefix) && fileName.endsWith(EXTENSION);
    }
  }

  /** Whether a job gives its files such a name. */
  public static boolean isOutput(String fileName) {
    return fileName.equals(NAME)
        || Stream.of(Content.values()).anyMatch(content -> content.isIn(fileName));
  }

  /** The line about the job comes last, so a manifest that is cut off lacks it. */
  public void write(OutputStream file) throws IOException {
    try (LineWriter out = new LineWriter(file)) {
      files.forEach((name, bytes) -> out.text("file", name).number("bytes", bytes).endLine());
      tally.counts().forEach((what, n) -> out.text("read", what).number("count", n).endLine());
      for (Tally.Skipped skipped : tally.skipped()) {
        out.text("skipped", skipped.reason())
            .number("count", skipped.count())
            .text("first", skipped.firstPlace())
            .endLine();
      }
      out.number("format", FORMAT)
          .text("lang", lang)
          .texts("patterns", templates)
          .texts("stopWords", stopWords)
          .texts("damaged", damaged)
          .endLine();
    }
  }

  static Manifest read(Input input) {
    Map<String, Long> files = new LinkedHashMap<>();
    Tally tally = new Tally();
    try (Cursor<Fields> lines = Fields.open(input, line -> line)) {
      for (Fields line = lines.next(); line != null; line = lines.next()) {
        if (line.has("file")) {
          files.put(line.text("file"), line.number("bytes"));
        } else if (line.has("read")) {
          tally.add(Map.of(line.text("read"), line.number("count")), List.of());
        } else if (line.has("skipped")) {
          tally.add(Map.of(), List.of(skipped(line)));
        } else {
          return end(line, files, tally, input);
        }
      }
    } catch (IllegalArgumentException e) {
      throw input.unreadable(input.name(), new IOException(e.getMessage(), e));
    }
    throw input.unreadable(input.name(), new EOFException());
  }

  private static Tally.Skipped skipped(Fields line) {
    return new Tally.Skipped(line.text("skipped"), line.number("count"), line.text("first"));
  }

  private static Manifest end(Fields line, Map<String, Long> files, Tally tally, Input input) {
    if (line.number("format") != FORMAT) {
      throw new HyperException(
          input.name() + ": another version of Hyper wrote this. Load it with that version.");
    }
    return new Manifest(
        line.text("lang"),
        files,
        line.texts("patterns"),
        line.texts("stopWords"),
        line.texts("damaged"),
        tally);
  }
}
