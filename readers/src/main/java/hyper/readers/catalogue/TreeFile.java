package hyper.readers.catalogue;

import hyper.readers.Compression;
import hyper.readers.Cursor;
import hyper.readers.Input;
import hyper.readers.Place;
import hyper.readers.Tally;
import hyper.readers.table.Row;
import hyper.readers.table.TableKind;
import hyper.readers.table.TableOptions;
import hyper.readers.table.Tables;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a tree of categories in any of its forms, which it knows by the content. */
public final class TreeFile {
  private static final int HEAD_BYTES = 1 << 15;

  /** How a line of Google's file begins, "3237 - ", or one of Shopify's, "gid://… : ". */
  private static final Pattern ID_FIRST =
      Pattern.compile("(\\d+(?= +- )|gid://\\S+(?= +: )) +[-:] +(.+)");

  private static final Pattern SLASH = Pattern.compile("[/／|｜:：]");

  private TreeFile() {}

  /** The categories of one file. The language's code chooses among the labels of SKOS. */
  public static Cursor<CatalogueRow> open(
      Input input, String lang, TableOptions options, Tally tally) {
    try (BufferedInputStream in = input.open()) {
      Optional<SkosTree> skos = SkosTree.of(Compression.peek(in, HEAD_BYTES), input.name(), lang);
      if (skos.isPresent()) {
        return Cursor.of(skos.get().read(in, tally));
      }
      List<TableKind> kinds =
          options.columns().isEmpty()
              ? List.of(TableKind.TREE_PARENTS, TableKind.TREE_PATHS)
              : List.of(TableKind.TREE_PATHS);
      List<Row> rows = new ArrayList<>();
      Tables.open(input, in, kinds, options, tally).forEach(rows::add);
      return Cursor.of(
          !rows.isEmpty() && rows.get(0).kind().equals(TableKind.TREE_PARENTS)
              ? ParentTable.read(rows, tally)
              : ofPaths(rows, options, tally));
    } catch (IOException e) {
      throw input.unreadable(input.name(), e);
    }
  }

  private static List<CatalogueRow> ofPaths(List<Row> rows, TableOptions options, Tally tally) {
    // In a plain list, "0 - 3 months" is a name.
    boolean idsFirst =
        2 * rows.stream().filter(row -> idFirst(row).isPresent()).count() > rows.size();
    List<CatalogueRow> categories = new ArrayList<>();
    for (Row row : rows) {
      List<String> names = new ArrayList<>(row.list("path"));
      String id = row.has("id") ? row.text("id") : "";
      Optional<Matcher> line = idFirst(row).filter(match -> idsFirst);
      if (line.isPresent()) {
        id = line.get().group(1);
        names.set(0, line.get().group(2));
      }
      if (id.isEmpty() && Tables.isComment(names.get(0))) {
        tally.skip("comments", row.place());
      } else {
        categories.add(CatalogueRow.category(row.place(), id, names));
      }
    }
    if (options.pathSeparator().isEmpty()) {
      requireKnownSeparator(categories);
    }
    return categories;
  }

  private static Optional<Matcher> idFirst(Row row) {
    return Optional.of(ID_FIRST.matcher(row.list("path").get(0)))
        .filter(match -> !row.has("id") && match.matches());
  }

  /**
   * A tree of one level whose names mostly have a slash or the like is likelier a tree of paths.
   */
  private static void requireKnownSeparator(List<CatalogueRow> categories) {
    List<CatalogueRow> marked =
        categories.stream().filter(row -> SLASH.matcher(row.name()).find()).toList();
    if (2 * marked.size() > categories.size()
        && categories.stream().noneMatch(row -> row.name().contains(">"))) {
      CatalogueRow first = marked.get(0);
      throw first
          .place()
          .fault(
              "%s may be one name or a path. Add --path-separator '%s' if it is a path, or --path-separator none."
                  .formatted(
                      Place.quote(first.name()),
                      SLASH.matcher(first.name()).results().findFirst().orElseThrow().group()));
    }
  }
}
