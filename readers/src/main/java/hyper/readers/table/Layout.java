package hyper.readers.table;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Where a file keeps the columns of its kind.
 *
 * @param positions each column's cell, or -1. Further ones are the deeper levels of a path.
 * @param header its cells, or none if the file has no header
 * @param preamble the lines above the header or the first row
 * @param width the most cells that a row may have
 */
record Layout(TableKind kind, int[] positions, List<String> header, int preamble, int width) {
  /** Columns that mark an exported taxonomy, exported decisions, a review sheet and a dry run. */
  private static final List<List<String>> OWN_COLUMNS =
      List.of(
          List.of("hypernym", "score", "origin"),
          List.of("hypernym", "at", "lang"),
          List.of("hypernym", "score", "note"),
          List.of("hypernym", "previousScore"));

  /**
   * The layout under this header, if it names every required column.
   *
   * @param chosen the headers that the user gave for the first columns, in place of their aliases
   */
  static Optional<Layout> headed(
      TableKind kind, List<String> chosen, List<String> header, int preamble) {
    List<String> names = header.stream().map(Column::fold).toList();
    int last = kind.columns().size() - 1;
    int[] positions = new int[Math.max(last + 1, chosen.size())];
    for (int i = 0; i < positions.length; i++) {
      Column column = kind.columns().get(Math.min(i, last));
      boolean isChosen = i < chosen.size() && !chosen.get(i).isEmpty();
      int[] taken = Arrays.copyOf(positions, i);
      positions[i] =
          (isChosen ? List.of(Column.fold(chosen.get(i))) : column.aliases())
              .stream()
                  .mapToInt(names::indexOf)
                  .filter(at -> at >= 0 && Arrays.stream(taken).noneMatch(other -> other == at))
                  .findFirst()
                  .orElse(-1);
      if (column.type() == CellType.PATH && chosen.size() <= last) {
        int[] levels = PathColumns.named(names, positions[i]);
        if (levels.length > 0) {
          int[] all = IntStream.concat(Arrays.stream(taken), Arrays.stream(levels)).toArray();
          return Optional.of(new Layout(kind, all, header, preamble, header.size()));
        }
      }
      if (positions[i] < 0 && (column.required() || isChosen)) {
        return Optional.empty();
      }
    }
    return Optional.of(new Layout(kind, positions, header, preamble, header.size()));
  }

  static Layout headless(TableKind kind, int preamble) {
    int[] positions = IntStream.range(0, kind.columns().size()).toArray();
    return new Layout(kind, positions, List.of(), preamble, positions.length);
  }

  /** The layout that the user gave by numbers from 1. Other cells are ignored. */
  static Layout numbered(TableKind kind, List<String> numbers, List<String> header, int preamble) {
    int[] positions = new int[Math.max(kind.columns().size(), numbers.size())];
    Arrays.setAll(
        positions,
        i ->
            i < numbers.size() && !numbers.get(i).isEmpty()
                ? Integer.parseInt(numbers.get(i)) - 1
                : -1);
    return new Layout(kind, positions, header, preamble, Integer.MAX_VALUE);
  }

  /** Whether this is the header of a table that Hyper wrote, whose cells are single names. */
  boolean isWrittenByHyper() {
    return OWN_COLUMNS.stream().anyMatch(header::containsAll);
  }
}
