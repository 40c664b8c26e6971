package hyper.training;

import hyper.core.fusion.learning.Feature;
import hyper.core.fusion.learning.Features;
import hyper.core.fusion.learning.Signal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A labelled pair's features in one graph. */
record LabelledFeatures(
    Label label, boolean truth, String origin, double weight, List<Entry> entries) {
  /** One feature and its value. */
  record Entry(Signal signal, Feature feature, double value) {}

  static LabelledFeatures of(
      Label label, boolean truth, String origin, double weight, Consumer<Features> description) {
    List<Entry> entries = new ArrayList<>();
    description.accept(
        (signal, name, first, second, value) ->
            entries.add(new Entry(signal, new Feature(name, first, second), value)));
    return new LabelledFeatures(label, truth, origin, weight, entries);
  }
}
