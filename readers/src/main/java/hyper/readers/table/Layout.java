package hyper.readers.table;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Where a file keeps the columns of its kind.
 *
 * @param positions each column's cell, or -1
 * @param header its cells, or none if the file has no header
 * @param preamble the lines above the header or the first row
 */
record Layout(TableKind kind, Dialect dialect, int[] positions, List<String> header, int preamble) {

  /** The layout under this header, if it names every required column. */
  static Optional<Layout> headed(
      TableKind kind, Dialect dialect, List<String> header, int preamble) {
    List<String> names = header.stream().map(Column::fold).toList();
    int[] positions = new int[kind.columns().size()];
    for (int i = 0; i < positions.length; i++) {
      Column column = kind.columns().get(i);
      int[] taken = Arrays.copyOf(positions, i);
      positions[i] =
          column.aliases().stream()
              .mapToInt(names::indexOf)
              .filter(at -> at >= 0 && Arrays.stream(taken).noneMatch(other -> other == at))
              .findFirst()
              .orElse(-1);
      if (positions[i] < 0 && column.required()) {
        return Optional.empty();
      }
    }
    return Optional.of(new Layout(kind, dialect, positions, header, preamble));
  }

  static Layout headless(TableKind kind, Dialect dialect, int preamble) {
    int[] positions = IntStream.range(0, kind.columns().size()).toArray();
    return new Layout(kind, dialect, positions, List.of(), preamble);
  }

  /** The most cells that a row may have. */
  int width() {
    return header.isEmpty() ? positions.length : header.size();
  }
}
