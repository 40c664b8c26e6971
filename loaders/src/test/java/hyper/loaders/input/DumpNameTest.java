package hyper.loaders.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DumpNameTest {
  private static boolean overlap(String one, String other) {
    return DumpName.of(one).orElseThrow().overlaps(DumpName.of(other).orElseThrow());
  }

  @Test
  void partsOverlapTheWholeAndTheirNextEditionOnly() {
    String part = "/dumps/jawiki-20261101-pages-articles-multistream1.xml-p1p500.bz2";
    assertThat(overlap(part, "jawiki-latest-pages-articles.xml")).isTrue();
    assertThat(overlap(part, "jawiki-2026-12-01-p400p900.xml.bz2")).isTrue();
    assertThat(overlap(part, "jawiki-2026-12-01-p501p900.xml.bz2")).isFalse();
    assertThat(overlap(part, "jawiktionary-latest-pages-articles.xml")).isFalse();
    String content = "zhwiki-20261101-cirrussearch-content.json.gz";
    assertThat(overlap(content, "zhwiki-20261201-cirrussearch-content.json.gz")).isTrue();
    assertThat(overlap(content, "zhwiki-20261101-cirrussearch-general.json.gz")).isFalse();
  }

  @Test
  void otherNamesSayNothing() {
    assertThat(Stream.of("jawiki-20261101", "jawiki-20261101-dogs.xml", "jawiki-20261101.json"))
        .allMatch(name -> DumpName.of(name).isEmpty());
  }
}
