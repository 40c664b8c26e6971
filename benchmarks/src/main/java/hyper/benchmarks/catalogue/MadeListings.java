package hyper.benchmarks.catalogue;

import hyper.readers.Input;
import hyper.readers.Tally;
import hyper.readers.catalogue.ProductFile;
import hyper.readers.table.TableOptions;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Any number of different listings, made from real ones. Each has the words of one real title, less
 * one, with a word of another title and a model number of its own.
 */
public final class MadeListings {
  private static final int LONGEST_BORROWED = 8;

  private final List<List<String>> titles = new ArrayList<>();

  public MadeListings(Input real) {
    new ProductFile(real, TableOptions.DEFAULTS, new Tally())
        .forEach(row -> titles.add(List.of(row.name().replace('"', ' ').strip().split("[ 　]+"))));
  }

  static String id(int number) {
    return "M" + number;
  }

  public String title(int number) {
    SplittableRandom random = new SplittableRandom(number);
    List<String> words = new ArrayList<>(titles.get(random.nextInt(titles.size())));
    if (words.size() > 3) {
      words.remove(random.nextInt(words.size()));
    }
    List<String> other = titles.get(random.nextInt(titles.size()));
    String borrowed = other.get(random.nextInt(other.size()));
    if (borrowed.length() <= LONGEST_BORROWED) {
      words.add(borrowed);
    }
    words.add(
        random.nextInt(words.size() + 1),
        "%c%c-%d".formatted('A' + random.nextInt(26), 'A' + random.nextInt(26), number));
    return String.join(" ", words);
  }

  /** Writes the listings with these numbers as a table. */
  public Path write(Path file, int from, int to) throws IOException {
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write("id\ttitle\n");
      for (int number = from; number < to; number++) {
        out.write(id(number) + "\t" + title(number) + "\n");
      }
    }
    return file;
  }
}
