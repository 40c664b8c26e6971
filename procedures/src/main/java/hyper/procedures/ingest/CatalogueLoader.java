package hyper.procedures.ingest;

import hyper.core.catalogue.CategoryPath;
import hyper.core.catalogue.Tags;
import hyper.procedures.store.Property;
import hyper.procedures.store.RowKind;
import hyper.procedures.store.RowNodes;
import hyper.procedures.store.Schema;
import hyper.procedures.store.Values;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Writes one call's listings, or categories of the tree. */
public final class CatalogueLoader {

  /** Characters in a description. */
  private static final int MAX_DESCRIPTION = 1_000_000;

  private final LoadTarget target;
  private final List<?> rows;

  private record Entry(InputRow row, String id, Map<String, Object> properties) {}

  public CatalogueLoader(LoadTarget target, List<?> rows) {
    this.target = target;
    this.rows = rows;
    Schema.requireRowIndex(target.tx());
    target.count(rows.size());
  }

  public Loaded products() {
    return write(
        RowKind.LISTING,
        InputRow.of(
                rows,
                Property.ID,
                Property.TITLE,
                Property.DESCRIPTION,
                Property.TAGS,
                Property.CATEGORY)
            .stream()
            .map(CatalogueLoader::listing)
            .toList());
  }

  /** A row may be a path alone. */
  public Loaded tree() {
    List<?> withIds =
        rows.stream()
            .map(
                row ->
                    row instanceof Map || Values.items(row).size() != 1
                        ? row
                        : List.of("", Values.items(row).get(0)))
            .toList();
    return write(
        RowKind.CATEGORY,
        InputRow.of(withIds, Property.ID, Property.PATH).stream()
            .map(CatalogueLoader::category)
            .toList());
  }

  private static Entry listing(InputRow row) {
    Map<String, Object> properties = new HashMap<>();
    properties.put(Property.TITLE, filled(row, Property.TITLE));
    String description = row.text(Property.DESCRIPTION, "");
    if (description.length() > MAX_DESCRIPTION) {
      throw row.fault("'description' must be at most " + MAX_DESCRIPTION + " characters long");
    }
    if (!description.isEmpty()) {
      properties.put(Property.DESCRIPTION, description);
    }
    String[] tags =
        row.texts(Property.TAGS).stream()
            .flatMap(tag -> row.isList(Property.TAGS) ? Stream.of(tag) : Tags.split(tag).stream())
            .map(String::strip)
            .filter(tag -> !tag.isEmpty())
            .distinct()
            .toArray(String[]::new);
    if (tags.length > 0) {
      properties.put(Property.TAGS, tags);
    }
    CategoryPath category = path(row, Property.CATEGORY);
    if (!category.isEmpty()) {
      properties.put(Property.CATEGORY, category.toString());
    }
    return new Entry(row, filled(row, Property.ID), properties);
  }

  private static Entry category(InputRow row) {
    CategoryPath path = path(row, Property.PATH);
    if (path.isEmpty()) {
      throw row.fault("'path' is empty; write the names from the top down, as in a > b > c");
    }
    return new Entry(
        row,
        row.text(Property.ID, "").isEmpty() ? path.toString() : filled(row, Property.ID),
        Map.of(Property.NAME, path.name(), Property.PATH, path.toString()));
  }

  /** A path in one text, or as a list of names. */
  private static CategoryPath path(InputRow row, String column) {
    CategoryPath path =
        row.isList(column)
            ? CategoryPath.of(row.texts(column))
            : CategoryPath.of(row.text(column, ""));
    if (path.toString().length() > RowNodes.MAX_ID) {
      throw row.fault("'" + column + "' must be at most " + RowNodes.MAX_ID + " characters long");
    }
    return path;
  }

  private static String filled(InputRow row, String column) {
    String text = row.term(column).strip();
    if (text.isEmpty()) {
      throw row.fault("'" + column + "' is empty; fill it in, or leave the row out");
    }
    return text;
  }

  private Loaded write(RowKind kind, List<Entry> entries) {
    RowNodes nodes = new RowNodes(target.tx(), target.mapping(), target.lang(), kind);
    Map<RowNodes.Written, Long> counts = new EnumMap<>(RowNodes.Written.class);
    Set<String> seen = new HashSet<>();
    for (Entry entry : entries) {
      RowNodes.Written written =
          nodes.write(entry.id, entry.properties, target.id(), !seen.add(entry.id));
      if (written == RowNodes.Written.CONFLICTING) {
        throw entry.row.fault(
            "the id '%s' is also that of an earlier, different row; give each an id of its own"
                .formatted(entry.id));
      }
      counts.merge(written, 1L, Long::sum);
    }
    return new Loaded(
        entries.size(),
        0,
        counts.getOrDefault(RowNodes.Written.CREATED, 0L),
        counts.getOrDefault(RowNodes.Written.UPDATED, 0L),
        counts.getOrDefault(RowNodes.Written.REPEATED, 0L));
  }
}
