package hyper.core.fusion;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.WordList;
import hyper.core.fusion.vectors.SmoothedCounts;
import hyper.core.graph.ArrayGraph;
import hyper.core.languages.Languages;
import hyper.core.scoring.Model;
import hyper.core.work.Workers;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class SmoothedCountsTest {
  private static final int TOPICS = 30;
  private static final int CLASSES = 20;

  private final ArrayGraph graph = graph();

  /** Each topic has its own classes, and each term has six of them. Term 0 never has class 0. */
  private static ArrayGraph graph() {
    Random random = new Random(1);
    ArrayGraph.Builder graph = ArrayGraph.builder(Languages.of("en"));
    for (int topic = 0; topic < TOPICS; topic++) {
      for (int member = 0; member < 40; member++) {
        int term = graph.term("term " + topic + " " + member);
        for (int i = 0; i < 6; i++) {
          int number = member == 0 ? 1 + random.nextInt(CLASSES - 1) : random.nextInt(CLASSES);
          graph.evidence(term, graph.term("class " + topic + " " + number), "such-as", 1);
        }
      }
    }
    return graph
        .evidence(graph.term("class 0 1"), graph.term("class 0 2"), "such-as", 1)
        .evidence(graph.term("class 0 2"), graph.term("class 0 3"), "such-as", 1)
        .build();
  }

  private Map<String, Double> features(SmoothedCounts smoothed, String hyponym, String hypernym) {
    Map<String, Double> features = new HashMap<>();
    smoothed.describe(
        graph.find(hyponym),
        graph.find(hypernym),
        "BORROWED",
        (signal, name, first, second, value) -> features.put(name, value));
    return features;
  }

  @Test
  void aTermScoresForTheClassesThatGoWithItsOwn() {
    Map<String, float[]> statistics = new HashMap<>();
    Map<String, float[]> parameters = new HashMap<>();
    SmoothedCounts.train(graph, parameters, statistics, 1, Workers.of(1));
    SmoothedCounts smoothed =
        new SmoothedCounts(graph, new Model(parameters, new Model.Table(statistics)));

    assertThat(features(smoothed, "term 0 0", "class 0 0").get("smoothed")).isGreaterThan(1.5);
    assertThat(features(smoothed, "term 0 0", "class 1 0").getOrDefault("smoothed", 0.0))
        .isLessThan(1.5);
    assertThat(features(smoothed, "class 0 1", "class 0 2").keySet())
        .isEqualTo(
            WordList.lines(Weights.class, Weights.fileName("en")).stream()
                .map(line -> line.substring(0, line.indexOf('\t')))
                .filter(name -> name.startsWith("smoothed"))
                .collect(Collectors.toSet()));
  }
}
