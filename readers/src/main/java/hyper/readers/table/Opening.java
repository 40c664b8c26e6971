package hyper.readers.table;

import hyper.readers.Input;
import hyper.readers.Lines;
import hyper.readers.Place;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The first lines of a table, which tell its separator, its title rows and its header. */
final class Opening {
  private static final int SAMPLE = 50;
  private static final int MAX_TITLE_LINES = 12;
  private static final int MAX_SAMPLED_CHARACTERS = 20_000;

  /** On a tie the earlier wins: a file with semicolons may have decimal commas too. */
  private static final String SEPARATORS = "\t;,";

  private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\"?sep=([^\"])\"?[,;\t]*");
  private static final Pattern COLUMN_NAME = Pattern.compile("[A-Za-z][a-z][A-Za-z_ ]*\\d?");

  private final Input input;
  private final List<TableKind> kinds;
  private final List<String> lines = new ArrayList<>();
  private final List<Dialect> dialects;

  Opening(Input input, Lines source, List<TableKind> kinds) {
    this.input = input;
    this.kinds = kinds;
    for (String line; lines.size() < SAMPLE && (line = source.peek(lines.size())) != null; ) {
      lines.add(line.substring(0, Math.min(line.length(), MAX_SAMPLED_CHARACTERS)));
    }
    Matcher declared = SEPARATOR_LINE.matcher(lines.isEmpty() ? "" : lines.get(0));
    String separators = SEPARATORS;
    if (declared.matches()) {
      separators = declared.group(1);
      lines.set(0, "");
    }
    dialects = separators.chars().mapToObj(c -> new Dialect((char) c)).toList();
  }

  Layout layout() {
    return header().orElseGet(this::headless);
  }

  /** Whether the rows are CN-DBpedia's: entity, attribute, value. */
  boolean isTriples() {
    return lines.stream().anyMatch(l -> l.contains("\tBaiduTAG\t") || l.contains("\tBaiduCARD\t"));
  }

  private Optional<Layout> header() {
    for (int line = 0; line < Math.min(lines.size(), MAX_TITLE_LINES); line++) {
      for (TableKind kind : kinds) {
        for (Dialect candidate : dialects) {
          Dialect dialect =
              candidate.cells(lines.get(line)).size() == 1 ? ofOneColumn() : candidate;
          List<String> cells = dialect.cells(lines.get(line));
          Optional<Layout> layout =
              Layout.headed(kind, dialect, cells, line)
                  .filter(found -> found.width() > 1 || isAlone(found))
                  .filter(this::followsTitlesOnly);
          if (layout.isPresent()) {
            return layout;
          }
        }
      }
    }
    return Optional.empty();
  }

  /** Whether no separator splits this header further. */
  private boolean isAlone(Layout layout) {
    return dialects.stream().allMatch(d -> d.cells(lines.get(layout.preamble())).size() <= 1);
  }

  /** Words such as 名称 and 分类 are also terms, so under other rows they are no header. */
  private boolean followsTitlesOnly(Layout layout) {
    Column first = layout.kind().columns().get(0);
    return Column.fold(layout.header().get(layout.positions()[0])).equals(first.name())
        || lines.subList(0, layout.preamble()).stream()
            .allMatch(line -> layout.dialect().cells(line).size() < layout.width());
  }

  /** In a list of terms a comma is part of the term, unless the file is called CSV. */
  private Dialect ofOneColumn() {
    return dialects.get(input.hasExtension("csv") ? dialects.size() - 1 : 0);
  }

  private Layout headless() {
    Dialect dialect = likeliestDialect();
    TableKind kind =
        kinds.stream()
            .filter(k -> 2 * rowsWith(dialect, k.required()) > rowsWith(dialect, 1))
            .findFirst()
            .orElse(kinds.get(kinds.size() - 1));
    int first =
        IntStream.range(0, Math.min(lines.size(), MAX_TITLE_LINES))
            .filter(i -> beginsARow(lines.get(i), dialect, kind))
            .findFirst()
            .orElse(0);
    if (first < lines.size() && looksLikeHeader(dialect, first)) {
      throw Place.line(input.name(), first + 1)
          .fault(
              Place.quote(lines.get(first))
                  + " looks like a header, but does not name the columns "
                  + kinds.stream().map(TableKind::describe).collect(Collectors.joining(" or "))
                  + ". Give the file a header with those names.");
    }
    return Layout.headless(kind, dialect, first);
  }

  /** False for a title. A first cell that goes on in the next line is none. */
  private static boolean beginsARow(String line, Dialect dialect, TableKind kind) {
    return dialect.cells(line).size() >= Math.min(2, kind.required()) || dialect.endsInQuotes(line);
  }

  private Dialect likeliestDialect() {
    Dialect best =
        dialects.stream().max(Comparator.comparingLong(d -> rowsWith(d, 2))).orElseThrow();
    if (kinds.get(0).required() == 1) {
      boolean everyRow = rowsWith(best, 2) > 1 && rowsWith(best, 2) == rowsWith(best, 1);
      return everyRow ? best : ofOneColumn();
    }
    return best;
  }

  private long rowsWith(Dialect dialect, int cells) {
    return lines.stream().filter(line -> dialect.cells(line).size() >= cells).count();
  }

  /** Loading an unknown header as a row would make a wrong edge, and may hide swapped columns. */
  private boolean looksLikeHeader(Dialect dialect, int first) {
    List<String> cells = dialect.cells(lines.get(first));
    if (cells.size() < 2) {
      return false;
    }
    List<String> names = cells.stream().map(Column::fold).toList();
    boolean namesAColumn =
        names.stream().anyMatch(name -> name.matches("[上下]位[語词詞]"))
            || kinds.stream()
                .flatMap(kind -> kind.columns().stream().filter(Column::required))
                .anyMatch(column -> names.contains(column.name()));
    boolean wordsBelow =
        lines.stream().skip(first + 1L).anyMatch(line -> areWords(dialect.cells(line)));
    return namesAColumn || (areWords(cells) && !wordsBelow && rowsWith(dialect, 2) > 1);
  }

  private static boolean areWords(List<String> cells) {
    return cells.size() > 1
        && cells.stream()
            .limit(2)
            .allMatch(c -> c.length() < 40 && COLUMN_NAME.matcher(c).matches());
  }
}
