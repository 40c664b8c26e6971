package hyper.core.catalogue.placing;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.catalogue.placing.Shop.Trained;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real shops' own shelves, of which a fifth is hidden. */
@Tag("slow")
@EnabledIfEnvironmentVariable(named = "HYPER_DATA", matches = ".+")
class RealShelvesTest {
  @ParameterizedTest
  @CsvSource({"zh, 5, 0.55", "zh, 100000, 0.87", "ja, 5, 0.78", "ja, 100000, 0.84"})
  void findsTheHiddenShelves(String language, int examplesEach, double least) throws IOException {
    List<String[]> rows = rows(language + "/gold/shelves.tsv.gz");
    Collections.shuffle(rows, new Random(1));
    List<String[]> hidden = rows.subList(0, rows.size() / 5);
    Shop shop = new Shop(language, rows.stream().map(row -> row[1]).toArray(String[]::new));
    Map<String, Integer> seen = new HashMap<>();
    for (String[] row : rows.subList(hidden.size(), rows.size())) {
      if (seen.merge(row[1], 1, Integer::sum) <= examplesEach) {
        shop.shelves(row[1], row[0]);
      }
    }
    hidden.forEach(row -> shop.sells(row[0]));
    Trained trained = shop.learn();
    long right = hidden.stream().filter(row -> trained.best(row[0]).equals(row[1])).count();
    assertThat((double) right / hidden.size()).isGreaterThan(least);
  }

  private static List<String[]> rows(String file) throws IOException {
    try (var in =
            new GZIPInputStream(Files.newInputStream(Path.of(System.getenv("HYPER_DATA"), file)));
        var reader = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8))) {
      return new ArrayList<>(reader.lines().skip(1).map(line -> line.split("\t", -1)).toList());
    }
  }
}
