package hyper.readers.binary;

import hyper.readers.Cursor;
import hyper.readers.Limits;
import hyper.readers.Place;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.impl.ColumnReadStoreImpl;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.example.DummyRecordConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.io.LocalInputFile;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a Parquet file. Each maps the selected columns to their values as text: one value, or
 * the items of a list. A null is the empty string.
 */
public final class ParquetFile implements Cursor<Map<String, List<String>>> {
  /** A group of rows is read at once, and may take one part in this many of the heap. */
  private static final int HEAP_SHARES = 3;

  private final LocalFile file;
  private final ParquetFileReader reader;
  private MessageType schema;
  private List<ColumnReader> columns = List.of();
  private long row;
  private long rowsInGroup;

  public ParquetFile(LocalFile file) throws IOException {
    this.file = file;
    ParquetReadOptions options =
        ParquetReadOptions.builder(new PlainParquetConfiguration())
            .withCodecFactory(new ParquetCodecs(file))
            .build();
    reader = ParquetFileReader.open(new LocalInputFile(file.path()), options);
    schema = reader.getFileMetaData().getSchema();
  }

  /** The names of the columns that hold single values or lists of them. */
  public List<String> columns() {
    List<String> names = schema.getColumns().stream().map(ParquetFile::name).toList();
    return names.stream().filter(name -> names.indexOf(name) == names.lastIndexOf(name)).toList();
  }

  /** Chooses the columns to read, before the first row. */
  public void select(Collection<String> names) {
    schema =
        new MessageType(
            schema.getName(),
            schema.getFields().stream().filter(field -> names.contains(field.getName())).toList());
    reader.setRequestedSchema(schema);
    for (BlockMetaData group : reader.getRowGroups()) {
      long bytes =
          group.getColumns().stream()
              .filter(chunk -> names.contains(chunk.getPath().toArray()[0]))
              .mapToLong(ColumnChunkMetaData::getTotalSize)
              .sum();
      if (bytes > Runtime.getRuntime().maxMemory() / HEAP_SHARES) {
        throw file.fault(
            "a row group of %d bytes does not fit the heap. Write smaller row groups, or raise HYPER_HEAP."
                .formatted(bytes));
      }
    }
  }

  /** Where the row that {@link #next} last gave stands. */
  public Place place() {
    return new Place(file.name(), "row", Math.max(1, row));
  }

  @Override
  public @Nullable Map<String, List<String>> next() {
    while (rowsInGroup == 0) {
      if (!openNextGroup()) {
        return null;
      }
    }
    rowsInGroup--;
    row++;
    Map<String, List<String>> fields = new HashMap<>();
    columns.forEach(column -> fields.put(name(column.getDescriptor()), values(column)));
    return fields;
  }

  private boolean openNextGroup() {
    try {
      PageReadStore group = reader.readNextRowGroup();
      if (group == null) {
        return false;
      }
      ColumnReadStoreImpl store =
          new ColumnReadStoreImpl(
              group,
              new DummyRecordConverter(schema).getRootConverter(),
              schema,
              reader.getFileMetaData().getCreatedBy());
      columns = schema.getColumns().stream().map(store::getColumnReader).toList();
      rowsInGroup = group.getRowCount();
      return true;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The values of one row. A repetition level of 0 begins the next. */
  private List<String> values(ColumnReader column) {
    ColumnDescriptor descriptor = column.getDescriptor();
    List<String> values = new ArrayList<>();
    long characters = 0;
    do {
      if (column.getCurrentDefinitionLevel() == descriptor.getMaxDefinitionLevel()) {
        String value = text(column);
        characters += value.length();
        values.add(value);
      } else if (descriptor.getMaxRepetitionLevel() == 0) {
        values.add("");
      }
      if (characters > Limits.LINE || values.size() > Limits.VALUES_IN_ROW) {
        throw place()
            .fault(
                "%s holds more than %d characters or %d values. Split the row."
                    .formatted(Place.quote(name(descriptor)), Limits.LINE, Limits.VALUES_IN_ROW));
      }
      column.consume();
    } while (column.getCurrentRepetitionLevel() > 0);
    return values;
  }

  private static String text(ColumnReader column) {
    PrimitiveType type = column.getDescriptor().getPrimitiveType();
    return switch (type.getPrimitiveTypeName()) {
      case BINARY -> column.getBinary().toStringUsingUTF8();
      case BOOLEAN -> type.stringifier().stringify(column.getBoolean());
      case INT32 -> type.stringifier().stringify(column.getInteger());
      case INT64 -> type.stringifier().stringify(column.getLong()).replace("+0000", "Z");
      case FLOAT -> type.stringifier().stringify(column.getFloat());
      case DOUBLE -> type.stringifier().stringify(column.getDouble());
      case INT96, FIXED_LEN_BYTE_ARRAY -> type.stringifier().stringify(column.getBinary());
    };
  }

  private static String name(ColumnDescriptor column) {
    return column.getPath()[0];
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(reader);
  }
}
