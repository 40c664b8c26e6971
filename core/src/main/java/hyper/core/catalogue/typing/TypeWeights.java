package hyper.core.catalogue.typing;

import com.carrotsearch.hppc.LongFloatHashMap;
import hyper.core.WordList;
import hyper.core.fusion.learning.Feature;
import hyper.core.text.Language;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** The weights of one language's features, which training/refit-types fits. Thread-safe. */
public final class TypeWeights {
  private static final Map<String, TypeWeights> SHIPPED = new ConcurrentHashMap<>();

  /** The uses of a feature's weights, in the order of the file's columns. */
  public enum Stage {
    /** Ranks mentions when only the counts of the shop's phrases are known. */
    FIRST_READING,
    SECOND_READING,
    /** Turns the ranking into the probability that a type is right. */
    CONFIDENCE
  }

  private final Map<Stage, LongFloatHashMap> byStage = new EnumMap<>(Stage.class);

  /** The weights of these stages. Those of other stages are 0. */
  public TypeWeights(Map<Stage, Map<Feature, Float>> weights) {
    for (Stage stage : Stage.values()) {
      LongFloatHashMap byHash = new LongFloatHashMap();
      weights.getOrDefault(stage, Map.of()).forEach((key, value) -> byHash.put(key.hash(), value));
      byStage.put(stage, byHash);
    }
  }

  public static TypeWeights of(Language language) {
    return SHIPPED.computeIfAbsent(language.code(), TypeWeights::read);
  }

  public static String fileName(String language) {
    return "weights-" + language + ".tsv";
  }

  private static TypeWeights read(String language) {
    Map<Stage, Map<Feature, Float>> weights = new EnumMap<>(Stage.class);
    for (String line : WordList.lines(TypeWeights.class, fileName(language))) {
      String[] fields = line.split("\t", -1);
      Feature feature = new Feature(fields[0], fields[1], fields[2]);
      for (Stage stage : Stage.values()) {
        weights
            .computeIfAbsent(stage, key -> new HashMap<>())
            .put(feature, Float.parseFloat(fields[3 + stage.ordinal()]));
      }
    }
    return new TypeWeights(weights);
  }

  double sum(Stage stage, List<Feature> features) {
    LongFloatHashMap weights = Objects.requireNonNull(byStage.get(stage));
    double sum = 0;
    for (Feature feature : features) {
      sum += weights.get(feature.hash());
    }
    return sum;
  }
}
