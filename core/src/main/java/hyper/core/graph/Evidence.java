package hyper.core.graph;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** How often one pattern gave a term one candidate hypernym: c(T → L, Pᵢ) in Akiba and Sakai. */
public record Evidence(int hypernym, String pattern, float count) {
  /** The order of a term's evidence, which keeps each hypernym's patterns together. */
  private static final Comparator<Evidence> ORDER =
      Comparator.comparingInt(Evidence::hypernym).thenComparing(Evidence::pattern);

  /** Counts are added in the order of their size, so that the order of reading changes no sum. */
  private static final Comparator<Evidence> SUMMING_ORDER =
      ORDER.thenComparingDouble(Evidence::count);

  /** A term's evidence in order, with the counts of one hypernym and pattern added up. */
  public static List<Evidence> combine(List<Evidence> found) {
    Evidence[] sorted = found.toArray(Evidence[]::new);
    Arrays.sort(sorted, SUMMING_ORDER);
    int size = 0;
    for (Evidence next : sorted) {
      if (size > 0 && ORDER.compare(sorted[size - 1], next) == 0) {
        sorted[size - 1] =
            new Evidence(next.hypernym, next.pattern, sorted[size - 1].count + next.count);
      } else {
        sorted[size++] = next;
      }
    }
    return List.of(Arrays.copyOf(sorted, size));
  }

  /** The sum of one hypernym's counts in a term's ordered evidence. */
  public static double countFor(List<Evidence> ordered, int hypernym) {
    int found = Collections.binarySearch(ordered, new Evidence(hypernym, "", 0), ORDER);
    double count = 0;
    for (int i = found < 0 ? -found - 1 : found;
        i < ordered.size() && ordered.get(i).hypernym == hypernym;
        i++) {
      count += ordered.get(i).count;
    }
    return count;
  }
}
