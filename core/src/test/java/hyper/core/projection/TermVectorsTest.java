package hyper.core.projection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hyper.core.graph.ArrayGraph;
import hyper.core.languages.Languages;
import hyper.core.settings.Settings;
import hyper.core.vectors.Kernels;
import hyper.core.work.Workers;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TermVectorsTest {
  @ParameterizedTest
  @CsvSource({
    "技術, OWN, ''", // technology
    "水星 (惑星), NAME, 水星", // Mercury (planet)
    "日本の情報技術, HEAD, 情報技術", // Japan's information technology
    "水星技術会議, PARTS, 水星 技術", // Mercury technology conference
    "馬肉, HEAD, 肉", // horse meat, whose own vector is all zeros
    "音楽, NONE, ''" // music
  })
  void aTermWithoutAVectorBorrowsAndSaysSo(String name, TermVector.Source source, String lenders) {
    ArrayGraph.Builder builder = ArrayGraph.builder(Languages.of("ja"));
    for (String known : List.of("技術", "情報技術", "水星", "肉")) {
      builder.vector(builder.term(known), new float[] {3, known.length()});
    }
    ArrayGraph graph = builder.vector(builder.term("馬肉"), new float[2]).build();
    VectorSpace space = VectorSpace.learn(graph, Settings.DEFAULTS, Workers.of(1));

    TermVector vector = new TermVectors(graph, space).of(graph.intern(name));

    assertThat(vector.source()).isEqualTo(source);
    assertThat(String.join(" ", vector.lenders())).isEqualTo(lenders);
    assertThat(Kernels.dot(vector.values(), vector.values()))
        .isCloseTo(vector.isPresent() ? 1 : 0, within(1e-5f));
  }
}
