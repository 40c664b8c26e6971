package hyper.readers.table;

import hyper.readers.Cursor;
import hyper.readers.binary.LocalFile;
import hyper.readers.binary.ParquetFile;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The records of a Parquet file, whose schema is its header. Only the columns in use are read. */
final class ParquetRecords implements Cursor<Cells> {
  private final ParquetFile parquet;
  private final Layout layout;

  ParquetRecords(LocalFile file, HeaderSearch search) throws IOException {
    parquet = file.closing(new ParquetFile(file));
    List<String> names = parquet.columns();
    layout = search.ofFields(names, parquet.place());
    parquet.select(
        Arrays.stream(layout.positions())
            .filter(at -> at >= 0 && at < names.size())
            .mapToObj(names::get)
            .toList());
  }

  @Override
  public @Nullable Cells next() {
    Map<String, List<String>> fields = parquet.next();
    if (fields == null) {
      return null;
    }
    List<String> cells =
        layout.header().stream()
            .map(name -> Cells.ofItems(fields.getOrDefault(name, List.of(""))))
            .toList();
    return new Cells(layout, cells, parquet.place());
  }

  @Override
  public void close() {}
}
