package hyper.spark;

import hyper.core.text.Language;
import hyper.core.text.LexicalPattern;
import hyper.readers.Tally;
import hyper.readers.table.Row;
import hyper.readers.table.TableKind;
import hyper.readers.table.Tables;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The user's own patterns and stop words, from the files that {@code hyper load} takes. */
record OwnLexicon(List<Pattern> patterns, List<String> stopWords) implements Serializable {
  record Pattern(String name, String template) implements Serializable {
    Pattern {
      LexicalPattern.parse(name, template);
    }
  }

  /** Patterns are sorted as the graph sorts them, since the first that fits a trigger wins. */
  static OwnLexicon read(List<String> patternFiles, List<String> stopWordFiles, Storage storage) {
    return new OwnLexicon(
        rows(patternFiles, TableKind.PATTERNS, storage).stream()
            .map(row -> new Pattern(row.text("name"), row.text("template")))
            .distinct()
            .sorted(Comparator.comparing(Pattern::name).thenComparing(Pattern::template))
            .toList(),
        rows(stopWordFiles, TableKind.STOP_WORDS, storage).stream()
            .map(row -> row.text("word"))
            .toList());
  }

  Language extend(Language language) {
    return language.with(
        patterns.stream().map(own -> LexicalPattern.parse(own.name, own.template)).toList(),
        stopWords);
  }

  List<String> templates() {
    return patterns.stream().map(Pattern::template).toList();
  }

  private static List<Row> rows(List<String> paths, TableKind kind, Storage storage) {
    List<Row> rows = new ArrayList<>();
    for (Storage.File file : storage.find(paths)) {
      Tables.open(storage.input(file), kind, new Tally()).forEach(rows::add);
    }
    return rows;
  }
}
