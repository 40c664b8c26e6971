package hyper.training;

import hyper.core.HyperException;
import hyper.core.WordList;
import hyper.core.text.Language;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/**
 * Reads and writes one language's labels as lines of an answer, a hyponym and a hypernym, between
 * tabs. The data files may not be passed on, so a pair that is a row of one stands as "@file" and
 * the row's line number.
 */
public final class LabelFormat {
  private static final String FILE_MARK = "@";

  private final DataFolder data;
  private final Language language;
  private final Map<String, List<String>> linesOfFile = new HashMap<>();

  public LabelFormat(DataFolder data, Language language) {
    this.data = data;
    this.language = language;
  }

  /** The labels that the shipped weights are fitted on. */
  public List<Label> shipped() {
    return parse(WordList.lines(LabelFormat.class, "labels-" + language.code() + ".tsv"));
  }

  /** Skips comments and blank lines, and ignores any column after the third. */
  public List<Label> parse(List<String> lines) {
    return lines.stream()
        .filter(line -> !line.isBlank() && !line.startsWith("#"))
        .map(this::label)
        .toList();
  }

  /** The lines that {@link #parse} reads back. None repeats a row of the language's tables. */
  public List<String> format(List<Label> labels) {
    Map<List<String>, String> places = new HashMap<>();
    for (String file : tables()) {
      List<String> lines = lines(file);
      for (int i = 0; i < lines.size(); i++) {
        String[] row = lines.get(i).split("\t", -1);
        if (row.length >= 2) {
          places.putIfAbsent(keys(row[0], row[1]), FILE_MARK + file + "\t" + (i + 1));
        }
      }
    }
    return labels.stream()
        .map(
            label ->
                label.answer()
                    + label.source().mark()
                    + "\t"
                    + places.getOrDefault(
                        keys(label.hyponym(), label.hypernym()),
                        label.hyponym() + "\t" + label.hypernym()))
        .toList();
  }

  private Label label(String line) {
    String[] fields = line.split("\t", -1);
    if (fields.length < 3 || !fields[0].matches("[isn][*+]?")) {
      throw new HyperException("A label is i, s or n, a hyponym and a hypernym, not: " + line);
    }
    String[] pair =
        fields[1].startsWith(FILE_MARK + language.code() + "/")
            ? row(fields[1].substring(FILE_MARK.length()), Integer.parseInt(fields[2]))
            : new String[] {fields[1], fields[2]};
    return new Label(
        language.code(), pair[0], pair[1], fields[0].charAt(0), Label.Source.of(fields[0]));
  }

  /** The cells as they stand in the file, so that no change to the readers can move a label. */
  private String[] row(String file, int number) {
    List<String> lines = lines(file);
    if (number < 1 || number > lines.size()) {
      throw new HyperException(file + " has no line " + number + ": check HYPER_DATA.");
    }
    return lines.get(number - 1).split("\t", -1);
  }

  private List<String> keys(String hyponym, String hypernym) {
    return List.of(language.key(hyponym), language.key(hypernym));
  }

  private List<String> tables() {
    try (Stream<Path> files = Files.list(data.folder().resolve(language.code()))) {
      return files
          .map(file -> language.code() + "/" + file.getFileName())
          .filter(name -> name.endsWith(".tsv") || name.endsWith("-counts.tsv.gz"))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private List<String> lines(String file) {
    return linesOfFile.computeIfAbsent(
        file,
        name -> {
          try (InputStream stored = Files.newInputStream(data.folder().resolve(name));
              InputStream in = name.endsWith(".gz") ? new GZIPInputStream(stored) : stored) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }
}
