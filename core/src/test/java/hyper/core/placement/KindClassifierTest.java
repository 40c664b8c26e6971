package hyper.core.placement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hyper.core.backbone.Backbone;
import hyper.core.backbone.Concept;
import hyper.core.placement.KindClassifier.Example;
import hyper.core.scoring.Model;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class KindClassifierTest {
  private static Concept concept(String id) {
    return Backbone.shipped().find(id).orElseThrow();
  }

  private static Signs signs(String trait, float... vector) {
    return new Signs(List.of(), List.of(trait), vector, Signs.Sort.FAMILIAR);
  }

  private static Example example(String id, Signs signs) {
    return new Example(signs, BroadClasses.ALL.indexOf(concept(id)), 1);
  }

  private static KindClassifier trained(List<Example> examples) {
    Map<String, float[]> parameters = new HashMap<>();
    Map<String, float[]> statistics = new HashMap<>();
    KindClassifier.train(examples, () -> {}, parameters, statistics);
    return KindClassifier.of(new Model(parameters, new Model.Table(statistics)));
  }

  @Test
  void aTraitGivesEachClassItsShareAndAWiderClassTheirSum() {
    KindOdds odds =
        trained(
                IntStream.range(0, 4000)
                    .mapToObj(i -> example(i % 4 == 0 ? "bird" : "fish", signs("last 鲛")))
                    .toList())
            .classify(signs("last 鲛"));

    assertThat(odds.of(concept("fish"))).isCloseTo(0.75f, within(0.08f));
    assertThat(odds.narrowest(0.9, any -> true).orElseThrow().concept())
        .isEqualTo(concept("animal"));
    assertThat(odds.fitting(List.of(concept("singer")))).isLessThan(0.05f);
  }

  @Test
  void vectorsTellKindsApart() {
    KindClassifier classifier =
        trained(
            IntStream.range(0, 1000)
                .mapToObj(
                    i -> example(i % 2 == 0 ? "person" : "place", signs("", i % 2, 1 - i % 2)))
                .toList());

    assertThat(classifier.classify(signs("", 0, 1)).of(concept("person"))).isGreaterThan(0.9f);
    assertThat(classifier.classify(signs("", 1, 0)).of(concept("place"))).isGreaterThan(0.9f);
  }

  @Test
  void theSameVectorIsLessSureOfACommonNounThanOfAName() {
    KindClassifier classifier =
        trained(
            IntStream.range(0, 1000)
                .mapToObj(
                    i -> example(i % 2 == 0 ? "person" : "place", signs("", i % 2, 1 - i % 2)))
                .toList());

    assertThat(Stream.of(Signs.Sort.SCRAP, Signs.Sort.PLAIN, Signs.Sort.FAMILIAR))
        .map(sort -> new Signs(List.of(), List.of(), new float[] {0, 1}, sort))
        .map(signs -> classifier.classify(signs).of(concept("person")))
        .isSorted()
        .doesNotHaveDuplicates();
  }

  @Test
  void aFewExamplesTeachNothing() {
    KindOdds odds = trained(List.of(example("person", signs("any")))).classify(signs("any"));

    assertThat(odds.narrowest(0.5, any -> true)).isEmpty();
  }
}
