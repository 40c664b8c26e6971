package hyper.procedures.ingest;

import hyper.core.text.Language;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads rows that are each about one term, which is in their first column. */
final class TermRows {
  /** That column's name. */
  static final String TERM = "term";

  private TermRows() {}

  /** The first row of each term that is not blank, by its number among the terms. */
  static Map<Integer, InputRow> read(List<InputRow> rows, Language language, RowTerms terms) {
    Map<Integer, InputRow> first = new LinkedHashMap<>();
    for (InputRow row : rows) {
      String name = row.term(TERM);
      String key = language.key(name);
      if (!key.isEmpty()) {
        first.putIfAbsent(terms.number(name, key), row);
      }
    }
    return first;
  }
}
