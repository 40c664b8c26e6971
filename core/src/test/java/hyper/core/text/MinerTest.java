package hyper.core.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hyper.core.HyperException;
import hyper.core.languages.Languages;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MinerTest {
  private static final Language JAPANESE = Languages.of("ja");

  private static Found mine(Language language, Document document) {
    Found found = new Found();
    new Miner(language).mine(document, found);
    return found;
  }

  private static Document page(Document.Kind kind, String title, String text) {
    // In the category "Japanese films", with a link labelled "director" and an infobox "work".
    List<Document.Link> links = List.of(new Document.Link("監督", "映画監督"));
    return new Document("1", kind, title, text, List.of("日本の映画"), links, List.of("作品"));
  }

  @Test
  void anArticleGivesItsDefinitionQualifierAndInfobox() {
    // "Kō (1998 film)": "Kō is a Japanese comedy."
    Found found = mine(JAPANESE, page(Document.Kind.ARTICLE, "甲 (1998年の映画)", "『甲』は、日本の喜劇。"));

    assertThat(found.terms).containsExactly("甲 (1998年の映画)");
    assertThat(found.evidence)
        .containsExactly(
            "甲 (1998年の映画)>喜劇 definition", "甲 (1998年の映画)>映画 qualifier", "甲 (1998年の映画)>作品 infobox");
    assertThat(found.categories).containsExactly("甲 (1998年の映画)>日本の映画");
    assertThat(found.labels).containsExactly("監督>映画監督");
  }

  @ParameterizedTest
  @ValueSource(strings = {"法輪寺 (京都市西京区)", "甲 (1998年)", "甲 (3代目)", "甲 (曖昧さ回避)"})
  void placesDatesAndCountsAreNoClasses(String title) {
    assertThat(mine(JAPANESE, Document.of("1", title, "")).evidence).isEmpty();
  }

  @Test
  void otherPagesDefineNothing() {
    Found found = mine(JAPANESE, page(Document.Kind.TEXT, "甲 (映画)", "甲は、日本の喜劇。"));

    assertThat(found.terms).isEmpty();
    assertThat(found.evidence).isEmpty();
  }

  @Test
  void aUsersPatternsAndStopWordsApplyToTheCopyAlone() {
    // "Animals led by the dog. Tools such as saws."
    Document text = Document.of("1", "", "犬を筆頭とする動物。鋸などの道具。");
    Language own =
        JAPANESE.with(List.of(LexicalPattern.parse("筆頭", "list　を筆頭とする class")), List.of("道具"));

    assertThat(mine(own, text).evidence).containsExactly("犬>動物 筆頭");
    assertThat(mine(JAPANESE, text).pairs).containsExactly("鋸>道具");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "AなどのB", "list など", "class など class", "term など list", "list a| class"})
  void aMalformedPatternIsRefusedWithAnExample(String template) {
    assertThatThrownBy(() -> LexicalPattern.parse("mine", template))
        .isInstanceOf(HyperException.class)
        .hasMessageContaining("list などの class");
  }
}
