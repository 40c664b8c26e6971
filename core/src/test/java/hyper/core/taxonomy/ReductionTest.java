package hyper.core.taxonomy;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Links;
import hyper.core.languages.Languages;
import hyper.core.settings.Settings;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReductionTest {
  @Test
  void everyPairStaysDirectOrComesBackByClosure() {
    Random random = new Random(4);
    Settings settings = Settings.DEFAULTS.with(Closure.MIN_SCORE, 0.8);
    ArrayGraph.Builder builder = ArrayGraph.builder(Languages.of("ja"));
    Stream.of("a", "b", "c", "d", "e", "f").forEach(builder::term);
    ArrayGraph graph = builder.build();
    int dropped = 0;
    for (int round = 0; round < 300; round++) {
      List<IsA> edges = new ArrayList<>();
      for (int from = 0; from < graph.size(); from++) {
        for (int to = from + 1; to < graph.size(); to += 1 + random.nextInt(2)) {
          edges.add(
              new IsA(from, to, 0.85f + 0.15f * random.nextFloat(), 1, IsA.Kind.SUBCLASS, true));
        }
      }
      List<IsA> kept =
          new Reduction(graph, List.of(), term -> Links.NONE, settings, Workers.of(1)).of(edges);
      List<IsA> closure =
          Closure.of(
              IntStream.range(0, graph.size()).toArray(),
              kept,
              term -> Links.NONE,
              settings,
              Workers.of(1));
      assertThat(Stream.concat(kept.stream(), closure.stream()).map(ReductionTest::ends))
          .containsAll(edges.stream().map(ReductionTest::ends).toList());
      dropped += edges.size() - kept.size();
    }
    assertThat(dropped).isGreaterThan(300);
  }

  private static List<Integer> ends(IsA edge) {
    return List.of(edge.hyponym(), edge.hypernym());
  }
}
