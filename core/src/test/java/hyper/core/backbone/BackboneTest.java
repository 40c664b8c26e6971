package hyper.core.backbone;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.languages.Languages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BackboneTest {
  private final Backbone backbone = Backbone.shipped();

  @Test
  void hasTwentyKindsAndNoCycle() {
    assertThat(backbone.kinds()).hasSize(20);
    assertThat(backbone.concepts())
        .hasSizeGreaterThan(6000)
        .noneMatch(concept -> concept.parents().stream().anyMatch(parent -> parent.isA(concept)));
  }

  @Test
  void noConceptLiesUnderTwoThatExcludeEachOther() {
    List<String> contradictions = new ArrayList<>();
    for (Concept concept : backbone.concepts()) {
      for (Concept one : concept.parents()) {
        concept.parents().stream()
            .filter(one::excludes)
            .forEach(other -> contradictions.add(concept + ": " + one + " and " + other));
      }
    }
    assertThat(contradictions).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"ja", "zh", "en"})
  void everyKindIsNamedAndNoNameHasTwoMainSenses(String code) {
    ConceptNames names = backbone.names(Languages.of(code));
    Map<String, Concept> seen = new HashMap<>();
    List<String> twice = new ArrayList<>();
    for (Concept concept : backbone.concepts()) {
      names.synonyms(concept).stream()
          .filter(name -> seen.put(name, concept) != null)
          .forEach(twice::add);
    }
    assertThat(twice).isEmpty();
    assertThat(backbone.kinds()).noneMatch(kind -> names.synonyms(kind).isEmpty());
  }

  @ParameterizedTest
  @CsvSource({
    "犬, 哺乳類, true, false",
    "犬, 鳥類, false, true",
    "無脊椎動物, 脊椎動物, false, true",
    "医師, 植物, false, true",
    "屋形船, 乗り物, true, false",
    "焼き鳥, 鳥類, false, true",
    "歌手, 俳優, false, false",
    "りんご, 植物, true, false",
    "サケ, 食品, false, false",
    "医師, 職業, false, false",
    "ソフトウェア, 製品, false, false"
  })
  void knowsWhatIsAndWhatCannotBe(String word, String other, boolean isA, boolean excludes) {
    ConceptNames names = backbone.names(Languages.of("ja"));
    Concept concept = names.mainSense(word).orElseThrow();
    assertThat(concept.isA(names.mainSense(other).orElseThrow())).isEqualTo(isA);
    assertThat(concept.excludes(names.mainSense(other).orElseThrow())).isEqualTo(excludes);
  }

  @Test
  void findsAChineseNameInEitherScript() {
    ConceptNames names = backbone.names(Languages.of("zh"));
    assertThat(names.mainSense("動物")).isEqualTo(backbone.find("animal")).isPresent();
  }
}
