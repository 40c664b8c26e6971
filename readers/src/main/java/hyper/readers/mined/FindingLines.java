package hyper.readers.mined;

import hyper.core.findings.Example;
import hyper.core.findings.Finding;
import hyper.core.findings.Finding.Kind;
import hyper.core.text.Language;
import hyper.readers.Cursor;
import hyper.readers.Input;
import java.util.List;
import java.util.stream.IntStream;

/** Findings that are added up, one a line. Each key is in the folder once, so none has a place. */
public final class FindingLines {
  private FindingLines() {}

  public static void write(Finding sum, LineWriter out) {
    out.text("kind", sum.key().kind().name())
        .text("first", sum.first())
        .text("second", sum.second())
        .number("count", (long) sum.value());
    if (sum.key().kind() == Kind.EVIDENCE) {
      out.text("pattern", sum.key().pattern())
          .texts("examples", sum.examples().stream().map(Example::sentence).toList())
          .texts("documents", sum.examples().stream().map(Example::document).toList());
    }
    out.endLine();
  }

  public static Cursor<Finding> open(Input input, Language language) {
    return Fields.open(input, line -> finding(line, language));
  }

  private static Finding finding(Fields line, Language language) {
    Kind kind = Kind.valueOf(line.text("kind"));
    String first = line.text("first");
    String second = line.text("second");
    String pattern = kind == Kind.EVIDENCE ? line.text("pattern") : "";
    List<String> sentences = line.texts("examples");
    List<String> documents = line.texts("documents");
    return new Finding(
        new Finding.Key(kind, language.key(first), language.key(second), pattern, 0),
        first,
        second,
        0,
        (double) line.number("count"),
        IntStream.range(0, Math.min(sentences.size(), documents.size()))
            .mapToObj(i -> new Example(sentences.get(i), documents.get(i), i))
            .toList());
  }
}
