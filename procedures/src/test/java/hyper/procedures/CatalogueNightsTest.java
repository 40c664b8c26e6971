package hyper.procedures;

import static hyper.procedures.Database.column;
import static hyper.procedures.Database.run;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real listings arrive over three nights, both through the loaders and as a user's own nodes. */
@Tag("slow")
@EnabledIfEnvironmentVariable(named = "HYPER_DATA", matches = ".+")
@ExtendWith(Database.class)
class CatalogueNightsTest {

  /** Every so many listings of the file are taken. */
  private static final int STEP = 6;

  private static final String ROWS = "YIELD id, type, category RETURN [id, type, category]";

  /** The files have no tags, so a title's first and last words stand in for them. */
  private static List<List<Object>> listings(String lang) throws IOException {
    List<List<String>> rows = table(lang, "products");
    return IntStream.range(0, rows.size() / STEP)
        .mapToObj(i -> rows.get(i * STEP))
        .map(
            row -> {
              List<String> words = List.of(row.get(1).strip().split("\\s+"));
              List<String> tags =
                  Stream.of(words.get(0), words.get(words.size() - 1))
                      .filter(word -> word.matches("\\p{L}{2,8}") && words.size() > 1)
                      .distinct()
                      .toList();
              return List.<Object>of(row.get(0), row.get(1), row.get(2), tags);
            })
        .toList();
  }

  private static List<List<String>> table(String lang, String name) throws IOException {
    Path file = Path.of(System.getenv("HYPER_DATA"), lang, name + ".tsv.gz");
    try (BufferedReader lines =
        new BufferedReader(
            new InputStreamReader(
                new GZIPInputStream(Files.newInputStream(file)), StandardCharsets.UTF_8))) {
      return lines.lines().skip(1).map(line -> List.of(line.split("\t", -1))).toList();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"ja", "zh"})
  void bothWaysGiveTheSameTypesAndPlaces(String lang) throws IOException {
    List<List<Object>> all = listings(lang);
    run("CALL hyper.load.tree($0, {lang: $1})", table(lang, "google-tree"), lang);
    Map<String, Object> mapping = Shop.mapping(Map.of("lang", lang, "createClasses", true));

    for (int night = 0; night < 3; night++) {
      int tonight = night;
      List<List<Object>> arrived =
          IntStream.range(0, all.size())
              .filter(i -> Math.max(0, i % 10 - 7) == tonight)
              .mapToObj(all::get)
              .toList();
      run("CALL hyper.load.products($0, {lang: $1})", arrived, lang);
      run(
          "UNWIND $0 AS row CREATE (p:Product {sku: row[0], title: row[1], description: row[2]})"
              + " WITH p, row UNWIND row[3] AS name MERGE (t:Tag {name: name}) CREATE (p)-[:TAGGED]->(t)",
          arrived);
      if (night == 0) {
        run("CALL hyper.configure('shop', $0)", mapping);
        run("CALL hyper.load.tree($0, {profile: 'shop'})", table(lang, "google-tree"));
      }

      assertThat(run("CALL hyper.extract({retrain: $0})", night == 0).get(0))
          .containsEntry("products", (long) arrived.size());
      assertThat(Shop.extract("retrain: " + (night == 0)))
          .containsEntry("products", (long) arrived.size());
    }

    assertThat(column("CALL hyper.products({profile: 'shop'}) " + ROWS))
        .hasSameSizeAs(all)
        .isEqualTo(column("CALL hyper.products() " + ROWS));
    assertThat(column("MATCH (p:Product)-[:PLACED_IN]->(c) RETURN [p.sku, c.id] ORDER BY p.sku"))
        .hasSizeGreaterThan(all.size() / 2)
        .isEqualTo(column("MATCH (p:Listing)-[:PLACED_IN]->(c) RETURN [p.id, c.id] ORDER BY p.id"));
    assertThat(column("MATCH (p:Product)-[:ISA]->() RETURN p.sku ORDER BY p.sku"))
        .hasSizeGreaterThan(all.size() / 2)
        .isEqualTo(column("MATCH (p:Listing)-[:ISA]->() RETURN p.id ORDER BY p.id"));
    assertThat(column("MATCH (p:Product|Listing)<-[:ISA]-() RETURN p")).isEmpty();
    assertThat(
            column(
                "MATCH (c:HyperTreeCategory|TreeCategory)-[r]-() WHERE type(r) <> 'PLACED_IN' RETURN c"))
        .isEmpty();
  }
}
