package hyper.readers;

import static hyper.readers.Samples.all;
import static hyper.readers.Samples.documents;
import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.text.Document;
import hyper.readers.table.TableKind;
import hyper.readers.table.Tables;
import hyper.readers.vectors.VectorFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
@EnabledIfEnvironmentVariable(named = "HYPER_DATA", matches = ".+")
class RealFilesTest {
  private static final Pattern MARKUP =
      Pattern.compile("\\{\\{|}}|\\[\\[|]]|''|<[a-z/]|\\||^[=*:]");

  private static Input data(String name) {
    return Input.of(Path.of(System.getenv("HYPER_DATA"), name)).withThreads(2);
  }

  @ParameterizedTest
  @CsvSource({"ja,660", "zh,100"})
  void accountsForEveryPageAndLeavesNoMarkupInALead(String lang, long pages) {
    Tally tally = new Tally();
    List<String> leads =
        documents(data(lang + "/" + lang + "wiki-sample.xml.bz2"), lang, tally).stream()
            .filter(document -> document.kind() == Document.Kind.ARTICLE)
            .map(document -> document.text().lines().findFirst().orElse(""))
            .toList();
    long skipped = tally.skipped().stream().mapToLong(Tally.Skipped::count).sum();
    assertThat(tally.counts().values().stream().reduce(skipped, Long::sum)).isEqualTo(pages);
    assertThat(leads).noneMatch(lead -> lead.isEmpty() || MARKUP.matcher(lead).find());
    assertThat(leads.stream().filter(lead -> lead.contains("。")).count())
        .isGreaterThan(leads.size() * 97L / 100);
  }

  @ParameterizedTest
  @ValueSource(strings = {"formats/whirlwind.warc.gz", "formats/whirlwind.warc.wet.gz"})
  void leavesOutCommonCrawlsAragonesePage(String name) {
    Tally tally = new Tally();
    assertThat(documents(data(name), "ja", tally)).isEmpty();
    assertThat(tally.skipped())
        .extracting(Tally.Skipped::reason)
        .containsExactly("pages in another language");
  }

  @ParameterizedTest
  @CsvSource({
    "control-byte-in-url.warc,2",
    "stale-content-encoding.warc,2",
    "with-dictionary.warc.zst,1",
    "long-window.jsonl.zst,1"
  })
  void readsEveryPageOfAQuirkyFile(String name, int pages) {
    assertThat(documents(data("formats/" + name)))
        .hasSize(pages)
        .allMatch(page -> page.text().endsWith("。"));
  }

  @Test
  void readsWikiExtractorsLinks() {
    List<Document> documents = documents(data("formats/wikiextractor-links-ja.jsonl"));
    assertThat(documents).hasSize(11).noneMatch(document -> document.text().contains("href="));
    assertThat(documents).flatMap(Document::links).hasSizeGreaterThan(300);
  }

  @Test
  void readsTagsAndVectors() {
    assertThat(
            all(
                Tables.open(
                    data("formats/cn-dbpedia-triples.txt"), TableKind.CATEGORIES, new Tally())))
        .hasSize(14);
    assertThat(all(VectorFiles.open(data("zh/bk-vectors.txt"), new Tally())))
        .hasSize(4770)
        .allMatch(row -> row.vector().length == 50);
  }
}
