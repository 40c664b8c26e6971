package hyper.readers.document;

import hyper.readers.Cursor;
import hyper.readers.Page;
import hyper.readers.Place;
import hyper.readers.Tally;
import hyper.readers.binary.LocalFile;
import hyper.readers.binary.ParquetFile;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A Parquet file with a document in each row, whose columns are the fields of a JSON line. */
final class ParquetPages implements Cursor<Page> {
  private final ParquetFile parquet;
  private final Tally tally;

  ParquetPages(LocalFile file, Tally tally) throws IOException {
    this.parquet = file.closing(new ParquetFile(file));
    this.tally = tally;
    List<String> columns = parquet.columns();
    if (columns.stream().noneMatch(name -> JsonLine.TEXT.contains(lowerCase(name)))) {
      throw file.fault(
          "the columns %s include no \"text\". Rename the one that holds the text, or load the file as a table."
              .formatted(Place.quote(String.join(",", columns))));
    }
    parquet.select(
        columns.stream().filter(name -> JsonLine.FIELDS.contains(lowerCase(name))).toList());
  }

  @Override
  public @Nullable Page next() {
    Map<String, List<String>> row = parquet.next();
    if (row == null) {
      return null;
    }
    Map<String, List<String>> fields = new HashMap<>();
    row.forEach(
        (name, values) ->
            fields.put(
                lowerCase(name),
                values.stream().map(String::strip).filter(value -> !value.isEmpty()).toList()));
    Place place = parquet.place();
    int size = fields.values().stream().flatMap(List::stream).mapToInt(String::length).sum();
    return new Page(size, () -> JsonLine.document(fields, place, tally));
  }

  private static String lowerCase(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  @Override
  public void close() {}
}
