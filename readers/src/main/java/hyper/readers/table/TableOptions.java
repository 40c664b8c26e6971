package hyper.readers.table;

import java.util.List;

/**
 * What the user says about a table that cannot be told from the file. Empty values leave it to
 * Hyper.
 *
 * @param columns the file's columns in the order of the kind's, by header or by number from 1
 * @param sheet the name of a workbook's sheet
 * @param listSeparator what stands between several values in one cell, or {@link #NONE}
 * @param pathSeparator what stands between the levels of a path of categories, or {@link #NONE}
 */
public record TableOptions(
    List<String> columns, String sheet, String listSeparator, String pathSeparator) {
  public static final String NONE = "none";
  public static final TableOptions DEFAULTS = new TableOptions(List.of(), "", "", "");

  boolean numbersColumns() {
    return !columns.isEmpty() && columns.stream().allMatch(c -> c.matches("([1-9]\\d{0,4})?"));
  }

  boolean namesColumns() {
    return !columns.isEmpty() && !numbersColumns();
  }
}
