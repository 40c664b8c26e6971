package hyper.readers.table;

import hyper.readers.Place;
import java.util.List;
import java.util.stream.IntStream;

/** One record of a file, not yet checked, with the layout that says what its cells mean. */
record Cells(Layout layout, List<String> values, Place place) {
  /** Follows each item of a cell that the file itself marks as a list, as JSON and Parquet do. */
  static final String ITEM_END = "\u001F";

  /** The text of a cell that holds these items. */
  static String ofItems(List<String> items) {
    return items.size() == 1 ? items.get(0).strip() : String.join(ITEM_END, items) + ITEM_END;
  }

  /** The cell of the kind's column with this index; empty if the file has none. */
  String cell(int column) {
    int at = layout.positions()[column];
    return at >= 0 && at < values.size() ? values.get(at) : "";
  }

  /** The cells that hold the levels of the path, which is the kind's last column. */
  List<String> levels() {
    return IntStream.range(layout.kind().columns().size() - 1, layout.positions().length)
        .mapToObj(this::cell)
        .map(Formulas::unguarded)
        .toList();
  }
}
