package hyper.core.fusion.learning;

import com.carrotsearch.hppc.FloatArrayList;
import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.ObjectIntHashMap;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;

/** Labelled pairs, described by named features, to which coefficients are fitted. */
public final class Examples {
  private final ObjectIntHashMap<Feature> columns = new ObjectIntHashMap<>();
  private final List<Feature> features = new ArrayList<>();
  private final List<LogisticRegression.Row> rows = new ArrayList<>();

  /** Adds the example whose features the description reports. */
  public void add(Consumer<Features> description, double offset, double label, double weight) {
    IntArrayList used = new IntArrayList();
    FloatArrayList values = new FloatArrayList();
    description.accept(
        (signal, name, first, second, value) -> {
          Feature feature = new Feature(name, first, second);
          if (columns.putIfAbsent(feature, features.size())) {
            features.add(feature);
          }
          used.add(columns.get(feature));
          values.add((float) value);
        });
    rows.add(new LogisticRegression.Row(used.toArray(), values.toArray(), offset, label, weight));
  }

  /** The most probable weights, given the standard deviation of each one's prior. */
  public Map<Feature, Float> fit(
      ToDoubleFunction<Feature> deviation, int iterations, Runnable checkpoint) {
    double[] deviations = features.stream().mapToDouble(deviation).toArray();
    double[] fitted = LogisticRegression.fit(rows, deviations, iterations, checkpoint);
    Map<Feature, Float> weights = new LinkedHashMap<>();
    for (int i = 0; i < fitted.length; i++) {
      weights.put(features.get(i), (float) fitted[i]);
    }
    return weights;
  }
}
