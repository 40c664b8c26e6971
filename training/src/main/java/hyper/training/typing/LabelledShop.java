package hyper.training.typing;

import static java.nio.charset.StandardCharsets.UTF_8;

import hyper.core.WordList;
import hyper.core.catalogue.typing.Listing;
import hyper.core.text.Language;
import hyper.training.DataFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/**
 * One language's real listings, some of which have labels.
 *
 * @param labels by a listing's index, its right types; none if the listing names no type
 * @param categories the names of the categories in Google's tree
 */
record LabelledShop(
    Language language,
    List<Listing> listings,
    Map<Integer, List<String>> labels,
    List<String> categories) {
  /** The file's first line is its header, and lines are numbered from 1. */
  static final int FIRST_LINE = 2;

  static LabelledShop read(DataFolder data, Language language) {
    String code = language.code();
    List<Listing> listings =
        rows(data, code + "/products.tsv.gz").stream()
            .map(row -> new Listing(row[1], row[2], List.of()))
            .toList();
    Map<Integer, List<String>> labels = new TreeMap<>();
    for (String line : WordList.lines(LabelledShop.class, "types-" + code + ".tsv")) {
      String[] fields = line.split("\t", -1);
      labels.put(
          Integer.parseInt(fields[0]) - FIRST_LINE,
          fields[1].equals("-") ? List.of() : List.of(fields[1].split("\\|", -1)));
    }
    List<String> categories =
        rows(data, code + "/google-tree.tsv.gz").stream()
            .map(row -> row[1].substring(row[1].lastIndexOf('>') + 1).strip())
            .toList();
    return new LabelledShop(language, listings, labels, categories);
  }

  /** The cells as they stand in the file, so that no change to the readers can move a label. */
  private static List<String[]> rows(DataFolder data, String file) {
    try (var in = new GZIPInputStream(Files.newInputStream(data.folder().resolve(file)))) {
      return Stream.of(new String(in.readAllBytes(), UTF_8).split("\n"))
          .skip(1)
          .map(line -> line.split("\t", -1))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
