package hyper.readers.table;

import static hyper.readers.table.HeaderSearch.rowsWith;

import hyper.core.HyperException;
import hyper.readers.Cursor;
import hyper.readers.Input;
import hyper.readers.Lines;
import hyper.readers.Place;
import hyper.readers.Tally;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The records of a TSV or CSV file. Its first lines tell the separator. */
final class DelimitedText implements Cursor<Cells> {
  private static final int MAX_SAMPLED_CHARACTERS = 20_000;
  private static final int MAX_LINES_IN_CELL = 100;
  private static final int MAX_LINES_IN_DESCRIPTION = 5_000;
  private static final String UNCLOSED =
      "a quote is not closed on its line. Close it, or remove the line break from the term.";

  /** On a tie the earlier wins: a file with semicolons may have decimal commas too. */
  private static final String SEPARATORS = "\t;,";

  private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\"?sep=([^\"])\"?[,;\t]*");

  private final Lines lines;
  private final Tally tally;
  private final List<String> sample = new ArrayList<>();
  private final Dialect dialect;
  private final Layout layout;

  /** Whether the rows are CN-DBpedia's: entity, attribute, value. */
  private final boolean triples;

  DelimitedText(Input input, Lines lines, HeaderSearch search, Tally tally) {
    this.lines = lines;
    this.tally = tally;
    String line;
    while (sample.size() < HeaderSearch.SAMPLE_ROWS && (line = lines.peek(sample.size())) != null) {
      sample.add(line.substring(0, Math.min(line.length(), MAX_SAMPLED_CHARACTERS)));
    }
    triples =
        sample.stream().anyMatch(l -> l.contains("\tBaiduTAG\t") || l.contains("\tBaiduCARD\t"));
    if (triples && !search.kinds().contains(TableKind.CATEGORIES)) {
      throw new HyperException(
          input.name() + ": these are CN-DBpedia triples. Load their tags as 'categories'.");
    }
    dialect = triples ? new Dialect('\t') : dialect(input, search);
    layout = triples ? Layout.headless(TableKind.CATEGORIES, 0) : layout(input, search);
    for (int i = 0; i < layout.preamble(); i++) {
      lines.next();
      if (!dialect.cells(sample.get(i)).isEmpty()) {
        tally.skip("title rows", lines.place());
      }
    }
  }

  private Dialect dialect(Input input, HeaderSearch search) {
    Matcher declared = SEPARATOR_LINE.matcher(sample.isEmpty() ? "" : sample.get(0));
    if (declared.matches()) {
      sample.set(0, "");
      return new Dialect(declared.group(1).charAt(0));
    }
    List<Dialect> dialects = SEPARATORS.chars().mapToObj(c -> new Dialect((char) c)).toList();
    Optional<Dialect> ofHeader =
        dialects.stream()
            .filter(d -> search.headed(split(d)).filter(found -> found.width() > 1).isPresent())
            .findFirst();
    if (ofHeader.isPresent()) {
      return ofHeader.get();
    }
    if (search.isOfTree()) {
      return new Dialect(PathColumns.separator(SEPARATORS, sample));
    }
    Dialect best =
        dialects.stream().max(Comparator.comparingLong(d -> rowsWith(split(d), 2))).orElseThrow();
    long splitRows = rowsWith(split(best), 2);
    if (search.isOfOneColumn() && (splitRows < 2 || splitRows < rowsWith(split(best), 1))) {
      // In a list of terms a comma is part of the term, unless the file is called CSV.
      return new Dialect(input.hasExtension("csv") ? ',' : '\t');
    }
    return best;
  }

  private Layout layout(Input input, HeaderSearch search) {
    // A line whose first cell goes on in the next line is no title.
    int mostTitles =
        IntStream.range(0, sample.size())
            .filter(i -> dialect.endsInQuotes(sample.get(i)))
            .findFirst()
            .orElse(sample.size());
    return search.layout(split(dialect), mostTitles, i -> Place.line(input.name(), i + 1L));
  }

  private List<List<String>> split(Dialect candidate) {
    return sample.stream().map(candidate::cells).toList();
  }

  @Override
  public @Nullable Cells next() {
    for (String line = lines.next(); line != null; line = lines.next()) {
      Place place = lines.place();
      List<String> cells = triples ? tag(line, place) : cells(line, place);
      // Files that were joined repeat their header.
      if (!cells.isEmpty() && !cells.equals(layout.header())) {
        return new Cells(layout, cells, place);
      }
    }
    return null;
  }

  @Override
  public void close() {
    lines.close();
  }

  private List<String> tag(String triple, Place place) {
    List<String> cells = dialect.literal(triple);
    if (cells.size() == 3 && cells.get(1).equals("BaiduTAG")) {
      return List.of(cells.get(0), cells.get(2));
    }
    tally.skip("triples that are not tags", place);
    return List.of();
  }

  private List<String> cells(String line, Place place) {
    if (dialect.endsInQuotes(line)) {
      List<String> joined = overSeveralLines(line);
      if (joined != null) {
        return joined;
      }
      if (!dialect.isTabs()) {
        throw place.fault(UNCLOSED);
      }
    }
    List<String> cells = dialect.cells(line);
    return dialect.isTabs()
            && cells.size() < layout.kind().required()
            && cells.stream().anyMatch(cell -> cell.indexOf('\t') >= 0)
        ? dialect.literal(line)
        : cells;
  }

  /** The record whose quoted cell holds line breaks, or null if its quote is a stray one. */
  private @Nullable List<String> overSeveralLines(String first) {
    StringBuilder text = new StringBuilder(first);
    String line;
    int most = layout.kind().has(CellType.PROSE) ? MAX_LINES_IN_DESCRIPTION : MAX_LINES_IN_CELL;
    for (int more = 0; more < most && (line = lines.peek(more)) != null; more++) {
      text.append('\n').append(line);
      if (line.indexOf('"') >= 0 && !dialect.endsInQuotes(text.toString())) {
        List<String> cells = dialect.quoted(text.toString());
        if (cells == null || cells.size() > layout.width() || aTermHolds('\t', cells)) {
          return null;
        }
        if (aTermHolds('\n', cells)) {
          // In a list of terms, two stray quotes look just the same.
          if (layout.width() > 1) {
            throw lines.place().fault(UNCLOSED);
          }
          return null;
        }
        if (swallowARow(cells)) {
          return null;
        }
        for (int i = 0; i <= more; i++) {
          lines.next();
        }
        return cells;
      }
    }
    return null;
  }

  /**
   * Whether two stray quotes made one cell of several rows. Hyper's own tables have no stray
   * quotes, and a curator's name in them may hold both tabs and line breaks.
   */
  private boolean swallowARow(List<String> cells) {
    if (layout.kind().has(CellType.PROSE) && !dialect.isTabs()) {
      // A description in HTML has tabs and line breaks, but a title has no further row in it.
      Cells record = new Cells(layout, cells, lines.place());
      return IntStream.range(0, layout.kind().columns().size())
          .filter(i -> layout.kind().columns().get(i).type() == CellType.TITLE)
          .anyMatch(
              i ->
                  record
                      .cell(i)
                      .lines()
                      .skip(1)
                      .anyMatch(line -> dialect.literal(line).size() > 1));
    }
    return !layout.isWrittenByHyper()
        && cells.stream().anyMatch(cell -> cell.contains("\t") && cell.contains("\n"));
  }

  private boolean aTermHolds(char character, List<String> values) {
    Cells cells = new Cells(layout, values, lines.place());
    return IntStream.range(0, layout.kind().columns().size())
        .filter(i -> layout.kind().columns().get(i).type().isName())
        .anyMatch(i -> cells.cell(i).indexOf(character) >= 0);
  }
}
