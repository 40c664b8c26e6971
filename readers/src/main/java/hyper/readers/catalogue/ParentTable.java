package hyper.readers.catalogue;

import hyper.readers.Place;
import hyper.readers.Tally;
import hyper.readers.table.Row;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** A tree as databases keep it: each row has a name and a parent, which is an id or a name. */
final class ParentTable {
  /** What stands for "no parent", unless a row has it as its id. */
  private static final Set<String> TOP =
      Set.of("", "0", "-1", "-", "null", "\\n", "none", "nan", "root");

  private final Map<String, Row> byKey = new LinkedHashMap<>();
  private final Map<String, List<String>> keysByName = new HashMap<>();
  private final ParentLinks links = new ParentLinks();

  private ParentTable() {}

  static List<CatalogueRow> read(List<Row> rows, Tally tally) {
    ParentTable table = new ParentTable();
    rows.forEach(row -> table.index(row, tally));
    table.byKey.forEach(
        (key, row) ->
            table.links.add(
                key,
                new ParentLinks.Category(
                    row.place(),
                    row.has("id") ? row.text("id") : "",
                    row.text("name"),
                    table.parent(row))));
    return table.links.rows(tally);
  }

  private void index(Row row, Tally tally) {
    // No id has a tab in it.
    String key = row.has("id") ? row.text("id") : row.text("name") + "\t" + row.text("parent");
    Row earlier = byKey.putIfAbsent(key, row);
    if (earlier == null) {
      keysByName.computeIfAbsent(row.text("name"), name -> new ArrayList<>()).add(key);
    } else if (earlier.toMap().equals(row.toMap())) {
      tally.skip(UniqueIds.COPIES, row.place());
    } else {
      throw UniqueIds.repeated(key, earlier.place(), row.place());
    }
  }

  /** The key of a row's parent, if it has one. */
  private List<String> parent(Row row) {
    String parent = row.text("parent");
    // pandas writes a column of numbers that has blanks as 12.0.
    String id = byKey.containsKey(parent) ? parent : parent.replaceFirst("^(-?\\d+)\\.0$", "$1");
    if (byKey.containsKey(id)) {
      return List.of(id);
    }
    List<String> named = keysByName.getOrDefault(parent, List.of());
    if (named.size() > 1) {
      throw row.place()
          .fault(
              "%d categories have the parent's name, %s. Give the rows ids, and name each parent by its id."
                  .formatted(named.size(), Place.quote(parent)));
    }
    if (!named.isEmpty() || TOP.contains(id.toLowerCase(Locale.ROOT))) {
      return named;
    }
    if (row.has("id")) {
      throw row.place()
          .fault(
              "no row has the id or the name of the parent, %s. Add its row, or leave the parent blank for a top category."
                  .formatted(Place.quote(parent)));
    }
    // In pairs of child and parent, a top category has no row of its own.
    links.add(parent + "\t", new ParentLinks.Category(row.place(), "", parent, List.of()));
    return List.of(parent + "\t");
  }
}
