package hyper.readers.catalogue;

import hyper.readers.Cursor;
import hyper.readers.Input;
import hyper.readers.Place;
import hyper.readers.Tally;
import hyper.readers.table.Row;
import hyper.readers.table.TableKind;
import hyper.readers.table.TableOptions;
import hyper.readers.table.Tables;
import java.util.List;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jspecify.annotations.Nullable;

/** The products of a table, one at a time. */
public final class ProductFile implements Cursor<CatalogueRow> {
  private static final Pattern HTML =
      Pattern.compile("(?i)</[a-z][a-z0-9]*>|<(br|p|img|li)\\b[^<>]*>");

  /** What shop systems write for a product that has no category yet. */
  private static final Pattern UNCATEGORIZED = Pattern.compile("(?i)uncategori[sz]ed|未分[類类]");

  private final Cursor<Row> rows;
  private final Tally tally;
  private String lastId = "";

  public ProductFile(Input input, TableOptions options, Tally tally) {
    this.rows = Tables.open(input, List.of(TableKind.PRODUCTS), options, tally);
    this.tally = tally;
  }

  @Override
  public @Nullable CatalogueRow next() {
    for (Row row = rows.next(); row != null; row = rows.next()) {
      String id = row.text("id");
      if (!row.text("title").isEmpty()) {
        lastId = id;
        return product(row);
      }
      // Shopify and Rakuten list a product's sizes and pictures in rows below it, without a title.
      if (!id.equals(lastId)) {
        throw row.place()
            .fault(
                "the product %s has no title. Fill it in or delete the row; the columns are %s."
                    .formatted(Place.quote(id), TableKind.PRODUCTS.describe()));
      }
      tally.skip("variants of the product above", row.place());
    }
    return null;
  }

  private static CatalogueRow product(Row row) {
    String description = row.has("description") ? row.text("description") : "";
    String category = row.has("category") ? CatalogueRow.path(row.list("category")) : "";
    return new CatalogueRow(
        row.place(),
        row.text("id"),
        row.text("title"),
        List.of(
            row.text("id"),
            row.text("title"),
            HTML.matcher(description).find()
                ? Jsoup.parseBodyFragment(description).text()
                : description,
            row.has("tags") ? row.list("tags") : List.of(),
            UNCATEGORIZED.matcher(category).matches() ? "" : category));
  }

  @Override
  public void close() {
    rows.close();
  }
}
