package hyper.readers.table;

import hyper.core.HyperException;
import hyper.readers.Cursor;
import hyper.readers.Input;
import hyper.readers.Lines;
import hyper.readers.Tally;
import hyper.readers.binary.BinaryFormat;
import hyper.readers.binary.LocalFile;
import java.io.BufferedInputStream;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.IOUtils;

/** Opens a table of any format, which it knows by its content, as checked rows. */
public final class Tables {
  private Tables() {}

  public static Cursor<Row> open(Input input, TableKind kind, Tally tally) {
    return open(input, List.of(kind), TableOptions.DEFAULTS, tally);
  }

  /** Reads the table as the first of these kinds that it fits. List wider kinds first. */
  public static Cursor<Row> open(
      Input input, List<TableKind> kinds, TableOptions options, Tally tally) {
    return open(input, input.open(), kinds, options, tally);
  }

  /** The same for an input that is open already. */
  public static Cursor<Row> open(
      Input input,
      BufferedInputStream in,
      List<TableKind> kinds,
      TableOptions options,
      Tally tally) {
    try {
      if (options.columns().size() > kinds.get(0).columns().size()
          && !kinds.get(0).endsWithPath()) {
        throw new HyperException(
            "--columns names too many: the columns are " + kinds.get(0).describe() + ".");
      }
      return new RowReader(
          records(input, in, new HeaderSearch(kinds, options), tally), options, tally);
    } catch (RuntimeException e) {
      IOUtils.closeQuietly(in);
      throw e;
    }
  }

  /**
   * Whether a line of a tree's file is a comment, like those that Google's and Shopify's begin
   * with. A name such as "#1 Sellers" is none, and neither is a spreadsheet's error.
   */
  public static boolean isComment(String line) {
    return line.startsWith("#") && !line.matches("#(\\d|N/A|[A-Z/0]+[!?]).*");
  }

  private static Cursor<Cells> records(
      Input input, BufferedInputStream in, HeaderSearch search, Tally tally) {
    Optional<BinaryFormat> format = BinaryFormat.of(input, in);
    if (format.isEmpty()) {
      Lines lines = new Lines(input, in);
      return JsonRecords.areIn(lines)
          ? new JsonRecords(lines, search)
          : new DelimitedText(input, lines, search, tally);
    }
    return switch (format.get()) {
      case ZIP ->
          LocalFile.read(
              input, in, file -> new Worksheet(file, XlsxSheets.of(file), search, tally));
      case OLD_OFFICE ->
          LocalFile.read(input, in, file -> new Worksheet(file, XlsSheets.of(file), search, tally));
      case PARQUET -> LocalFile.read(input, in, file -> new ParquetRecords(file, search));
      default -> throw format.get().refusal(input, "a table");
    };
  }
}
