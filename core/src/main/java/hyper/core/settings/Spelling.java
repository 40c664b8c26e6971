package hyper.core.settings;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.IntStream;

/** Finds the name that a caller probably meant. */
public final class Spelling {
  private Spelling() {}

  /** A sentence that offers the known name nearest to a wrong one. */
  public static String suggest(String wrong, Collection<String> known) {
    String folded = wrong.toLowerCase(Locale.ROOT);
    return known.stream()
        .sorted()
        .min(Comparator.comparingInt(name -> distance(folded, name.toLowerCase(Locale.ROOT))))
        .map(name -> "Did you mean '" + name + "'?")
        .orElse("This call takes none.");
  }

  /** Levenshtein's distance. */
  public static int distance(String a, String b) {
    int[] row = IntStream.rangeClosed(0, b.length()).toArray();
    for (int i = 1; i <= a.length(); i++) {
      int diagonal = row[0];
      row[0] = i;
      for (int j = 1; j <= b.length(); j++) {
        int replace = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replace, 1 + Math.min(row[j], row[j - 1]));
      }
    }
    return row[b.length()];
  }
}
