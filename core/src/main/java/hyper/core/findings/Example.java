package hyper.core.findings;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A sentence that gave evidence, the document that holds it, and its place in the input. */
public record Example(String sentence, String document, long position) implements Serializable {
  private static final int KEPT = 3;
  private static final Comparator<Example> FIRST_SEEN =
      Comparator.comparingLong(Example::position)
          .thenComparing(Example::sentence)
          .thenComparing(Example::document);

  /** The first few different sentences of both lists. */
  static List<Example> merge(List<Example> some, List<Example> others) {
    if (some.isEmpty() || others.isEmpty()) {
      return some.isEmpty() ? others : some;
    }
    List<Example> all = new ArrayList<>(some);
    all.addAll(others);
    all.sort(FIRST_SEEN);
    List<Example> kept = new ArrayList<>();
    for (Example example : all) {
      if (kept.size() < KEPT && kept.stream().noneMatch(e -> e.sentence.equals(example.sentence))) {
        kept.add(example);
      }
    }
    return List.copyOf(kept);
  }
}
