package hyper.readers;

import static java.nio.charset.StandardCharsets.UTF_8;

import blue.strategic.parquet.ParquetWriter;
import blue.strategic.parquet.ValueWriter;
import hyper.core.HyperException;
import hyper.core.languages.Languages;
import hyper.core.text.Document;
import hyper.readers.document.Documents;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.parquet.schema.MessageTypeParser;
import org.assertj.core.api.Assertions;

/** Builds the files that tests read. */
public final class Samples {
  private Samples() {}

  public static Input input(String name, byte[] bytes) {
    return Input.of(name, bytes.length, () -> new ByteArrayInputStream(bytes));
  }

  public static Input input(String name, String text) {
    return input(name, text.getBytes(UTF_8));
  }

  public static <T> List<T> all(Cursor<T> cursor) {
    List<T> items = new ArrayList<>();
    cursor.forEach(items::add);
    return items;
  }

  public static List<Document> documents(Input input, String lang, Tally tally) {
    return all(Documents.open(input, Languages.of(lang), tally)).stream()
        .flatMap(page -> page.parse().stream())
        .toList();
  }

  public static List<Document> documents(Input input) {
    return documents(input, "ja", new Tally());
  }

  /** Each part as a stream of its own. */
  public static byte[] compressed(String format, List<byte[]> parts) {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    for (byte[] part : parts) {
      try (OutputStream out =
          new CompressorStreamFactory().createCompressorOutputStream(format, file)) {
        out.write(part);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return file.toByteArray();
  }

  public static List<byte[]> utf8(List<String> parts) {
    return parts.stream().map(part -> part.getBytes(UTF_8)).toList();
  }

  public static String page(String title, int namespace, String wikitext) {
    return "<page>\n<title>%s</title><ns>%d</ns><revision><text>%s</text></revision>\n</page>\n"
        .formatted(
            title,
            namespace,
            wikitext.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"));
  }

  public static Input dump(String... pages) {
    return input("dump.xml", "<mediawiki>\n" + String.join("", pages) + "</mediawiki>\n");
  }

  /** A Parquet file of one row of text. */
  public static Path parquet(Path folder, List<String> columns, List<String> row)
      throws IOException {
    String fields =
        columns.stream().map("required binary %s (UTF8);"::formatted).collect(Collectors.joining());
    Path file = folder.resolve("t.parquet");
    try (ParquetWriter<List<String>> writer =
        ParquetWriter.writeFile(
            MessageTypeParser.parseMessageType("message m {" + fields + "}"),
            file.toFile(),
            (List<String> values, ValueWriter out) ->
                columns.forEach(name -> out.write(name, values.get(columns.indexOf(name)))))) {
      writer.write(row);
    }
    return file;
  }

  /** Damages the file in many ways: each must be read, or refused in one line that names it. */
  public static void fuzz(byte[] file, Consumer<Input> reader) {
    Random random = new Random(7);
    for (int round = 0; round < 400; round++) {
      byte[] bytes =
          Arrays.copyOf(file, round % 4 == 0 ? 1 + random.nextInt(file.length) : file.length);
      for (int edits = random.nextInt(4); edits > 0; edits--) {
        bytes[random.nextInt(bytes.length)] =
            random.nextBoolean() ? file[random.nextInt(file.length)] : (byte) random.nextInt(256);
      }
      if (round % 4 == 1) {
        bytes = spliced(bytes, random);
      }
      try {
        reader.accept(input("damaged", bytes));
      } catch (HyperException refusal) {
        Assertions.assertThat(refusal.getMessage()).startsWith("damaged").doesNotContain("\n");
      }
    }
  }

  /** With a short run of its bytes dropped or repeated, which unbalances brackets and quotes. */
  private static byte[] spliced(byte[] file, Random random) {
    int start = random.nextInt(file.length);
    int length = Math.min(1 + random.nextInt(8), file.length - start);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.write(file, 0, start);
    for (int copies = random.nextBoolean() ? 0 : random.nextInt(300); copies > 0; copies--) {
      out.write(file, start, length);
    }
    out.write(file, start + length, file.length - start - length);
    return out.toByteArray();
  }
}
