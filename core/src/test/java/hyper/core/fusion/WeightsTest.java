package hyper.core.fusion;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.WordList;
import hyper.core.fusion.learning.Features;
import hyper.core.fusion.signals.CandidatePair;
import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Relation;
import hyper.core.languages.Languages;
import hyper.core.scoring.Model;
import hyper.core.settings.Settings;
import hyper.core.text.Findings;
import hyper.core.work.Workers;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * A feature without a weight counts for nothing, so one that is added or renamed without refitting
 * would go unnoticed, and so would a weight whose feature is gone.
 */
class WeightsTest {
  /** Temple, painter, company, tea, city, animal, film, occupation, and some less usual forms. */
  private static final List<String> CLASSES =
      List.of("寺院", "画家", "会社", "茶", "都市", "動物", "映画", "職業", "日本の画家", "京都", "茶 (飲料)", "走る");

  /** Kyoto, ancient, Hokusai, green, mountain, and "that runs". */
  private static final List<String> MODIFIERS = List.of("京都", "古代", "北斎", "緑", "山", "走る");

  @Test
  void theFeaturesThatAreEmittedAreThoseThatHaveWeights() {
    Set<String> weighted = new TreeSet<>();
    for (String language : Languages.CODES) {
      WordList.lines(Weights.class, Weights.fileName(language))
          .forEach(line -> weighted.add(line.substring(0, line.indexOf('\t'))));
    }
    weighted.remove(Weights.USUAL);
    // These need a far larger graph, which SmoothedCountsTest has.
    weighted.removeIf(name -> name.startsWith("smoothed"));
    assertThat(emitted(randomGraph())).containsExactlyInAnyOrderElementsOf(weighted);
  }

  private static Set<String> emitted(ArrayGraph graph) {
    Set<String> names = new TreeSet<>();
    Features out = (signal, name, first, second, value) -> names.add(name);
    Model model = new Fusion().train(graph, Settings.DEFAULTS, Workers.of(1));
    FeatureExtractor features = new FeatureExtractor(graph, model, Weights.shipped("ja").first());
    Kinds kinds = new Kinds(graph);
    for (int term = 0; term < graph.size(); term++) {
      FeatureExtractor.HyponymFeatures hyponym = features.of(term);
      for (CandidatePair pair : hyponym.candidates()) {
        hyponym.describe(pair, out);
        kinds.describe(term, pair.hypernym(), 1, out);
      }
    }
    return names;
  }

  /** Terms that are linked in every way, at random. Most of them have a vector. */
  private static ArrayGraph randomGraph() {
    Random random = new Random(1);
    ArrayGraph.Builder graph = ArrayGraph.builder(Languages.of("ja"));
    Stream<String> compounds =
        MODIFIERS.stream().flatMap(first -> CLASSES.stream().map(last -> first + last));
    int[] terms = Stream.concat(CLASSES.stream(), compounds).mapToInt(graph::term).toArray();
    for (int term : terms) {
      int[] classes = random.ints(4, 0, CLASSES.size()).map(i -> terms[i]).toArray();
      graph.listed(term).evidence(term, classes[0], Findings.DEFINITION, 1);
      graph.evidence(term, classes[1], "AなどのB", 3).link(Relation.SEED, term, classes[2], 1);
      graph.link(Relation.CATEGORY, term, classes[3], 1);
      for (Relation relation :
          List.of(Relation.SIMILAR, Relation.LINK_TARGET, Relation.CO_HYPONYM, Relation.CATEGORY)) {
        graph.link(relation, term, terms[random.nextInt(terms.length)], 1);
      }
      if (random.nextInt(10) > 0) {
        float[] vector = new float[4];
        IntStream.range(0, vector.length).forEach(i -> vector[i] = (float) random.nextGaussian());
        graph.vector(term, vector);
      }
    }
    return graph.build();
  }
}
