package hyper.training.typing;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.catalogue.typing.ListingReader;
import hyper.core.catalogue.typing.TypeGuess;
import hyper.core.catalogue.typing.Vocabulary;
import hyper.core.evaluation.Calibration;
import hyper.core.evaluation.Outcome;
import hyper.core.languages.Languages;
import hyper.core.text.Language;
import hyper.core.work.Workers;
import hyper.training.DataFolder;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Reads real listings with the shipped weights. They were fitted on these labels, so this only
 * finds that the code, the backbone and the weights have drifted apart: then refit.
 */
@Tag("slow")
@EnabledIfEnvironmentVariable(named = "HYPER_DATA", matches = ".+")
class RealListingsTest {
  @ParameterizedTest
  @CsvSource({"ja", "zh", "en"})
  void typesMostListingsRightly(String code) {
    Language language = Languages.of(code);
    LabelledShop shop = LabelledShop.read(DataFolder.fromEnvironment(), language);
    ListingReader reader =
        ListingReader.learn(language, shop.listings(), shop.categories(), Workers.of(2));
    List<Outcome> outcomes = new ArrayList<>();
    shop.labels()
        .forEach(
            (index, labels) -> {
              List<TypeGuess> types = reader.read(shop.listings().get(index)).types();
              String key = types.isEmpty() ? "" : Vocabulary.of(language).fold(types.get(0).name());
              boolean right = Example.isRight(key, Example.answers(language, labels));
              outcomes.add(new Outcome(types.isEmpty() ? 0 : types.get(0).score(), right));
            });
    List<Outcome> written = outcomes.stream().filter(outcome -> outcome.score() >= 0.8).toList();
    assertThat(RefitTypesCommand.shareRight(outcomes)).isGreaterThan(0.8);
    assertThat(RefitTypesCommand.shareRight(written)).isGreaterThan(0.92);
    assertThat(written).hasSizeGreaterThan(outcomes.size() * 2 / 3);
    assertThat(Calibration.of(outcomes).error()).isLessThan(0.08);
  }
}
