package hyper.core.text;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.backbone.Backbone;
import hyper.core.languages.Languages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NounTypesTest {
  @Test
  void everyConceptOfTheBackboneHasAType() {
    Backbone backbone = Backbone.shipped();
    for (NounType type : NounType.values()) {
      type.concepts().forEach(id -> assertThat(backbone.find(id).map(NounType::of)).contains(type));
    }
    assertThat(backbone.concepts()).noneMatch(one -> NounType.of(one) == NounType.UNKNOWN);
  }

  @ParameterizedTest
  @CsvSource({
    "ja, 家, FACILITY, house: a whole word has its main sense",
    "ja, 冒険愛好家, PERSON, lover of adventure: the same character as an ending",
    "ja, 京都の河川, LANDFORM, rivers of Kyoto",
    "zh, 熊猫, ANIMAL, panda",
    "zh, 酱油, FOOD, soy sauce: a word goes before its last character",
    "en, old cargo ships, VEHICLE, by its main word",
    "en, xyzzy, UNKNOWN, no word"
  })
  void aNameHasTheTypeOfItsLongestKnownEnding(
      String code, String name, NounType type, String gloss) {
    Language language = Languages.of(code);
    assertThat(NounTypes.of(language).type(language.key(name))).as(gloss).isEqualTo(type);
  }

  @ParameterizedTest
  @CsvSource({
    "ja, 職業, true, occupation",
    "ja, 目, true, an order of animals where it ends a name",
    "ja, 医師, false, doctor",
    "zh, 成语, true, idiom",
    "zh, 水果, false, fruit",
    "en, profession, true, an everyday word",
    "en, particle, false, only a further sense is a sort of word"
  })
  void classesOfClassesAreTheBackbones(String code, String name, boolean expected, String gloss) {
    Language language = Languages.of(code);
    assertThat(language.isClassOfClasses(language.key(name))).as(gloss).isEqualTo(expected);
  }
}
