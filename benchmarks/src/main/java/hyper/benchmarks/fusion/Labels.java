package hyper.benchmarks.fusion;

import hyper.benchmarks.DataFolder;
import hyper.core.languages.Languages;
import hyper.core.text.WordList;
import hyper.readers.Tally;
import hyper.readers.table.TableKind;
import hyper.readers.table.Tables;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Reads the resources labels-CODE.tsv. A pair that is a row of a data file stands there as the
 * file's name and the row's line number, since those files may not be passed on.
 */
final class Labels {
  private static final String FILE_MARK = "@";

  private final DataFolder data;
  private final Map<String, Map<Long, List<String>>> files = new HashMap<>();

  Labels(DataFolder data) {
    this.data = data;
  }

  List<Label> read() {
    List<Label> labels = new ArrayList<>();
    for (String language : Languages.CODES) {
      for (String line : WordList.lines(Labels.class, "labels-" + language + ".tsv")) {
        String[] fields = line.split("\t", -1);
        List<String> pair =
            fields[1].startsWith(FILE_MARK)
                ? row(fields[1].substring(1), Long.parseLong(fields[2]))
                : List.of(fields[1], fields[2]);
        labels.add(
            new Label(
                language,
                pair.get(0),
                pair.get(1),
                fields[0].charAt(0),
                Label.Source.of(fields[0])));
      }
    }
    return labels;
  }

  private List<String> row(String file, long line) {
    return Objects.requireNonNull(
        files.computeIfAbsent(file, this::pairs).get(line), file + " has no line " + line);
  }

  private Map<Long, List<String>> pairs(String file) {
    Map<Long, List<String>> pairs = new HashMap<>();
    boolean tags = file.contains("categor");
    Tables.open(data.file(file), tags ? TableKind.CATEGORIES : TableKind.TAXONOMY, new Tally())
        .forEach(
            row ->
                pairs.put(
                    row.place().number(),
                    List.of(
                        row.text(tags ? "term" : "hyponym"),
                        row.text(tags ? "category" : "hypernym"))));
    return pairs;
  }
}
