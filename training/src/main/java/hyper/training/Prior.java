package hyper.training;

import hyper.core.WordList;
import hyper.core.fusion.Weights;
import hyper.core.fusion.learning.Feature;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The weights that a fit starts from, and that a feature keeps where no label has it. A language
 * with few labels starts from the mean of other languages' weights.
 */
record Prior(Map<Feature, Float> first, Map<Feature, Float> second, Map<Feature, Float> kinds) {
  static final Prior NONE = new Prior(Map.of(), Map.of(), Map.of());

  /** The features whose meaning depends on the script, and the means that each fit works out. */
  private static final Pattern UNSHARED =
      Pattern.compile(".*(length|script|longer).*|" + Weights.USUAL);

  /** The mean of these languages' shipped weights, less those of their own words and patterns. */
  static Prior of(List<String> languages) {
    List<Map<Feature, Float>> stages = List.of(new HashMap<>(), new HashMap<>(), new HashMap<>());
    for (String language : languages) {
      for (String line : WordList.lines(Weights.class, Weights.fileName(language))) {
        String[] fields = line.split("\t", -1);
        if (line.chars().allMatch(c -> c <= '~')
            && !UNSHARED.matcher(fields[0]).matches()
            && !StageFit.LEXICAL.contains(fields[0])) {
          for (int i = 0; i < stages.size(); i++) {
            float share = Float.parseFloat(fields[3 + i]) / languages.size();
            stages.get(i).merge(new Feature(fields[0], fields[1], fields[2]), share, Float::sum);
          }
        }
      }
    }
    return new Prior(stages.get(0), stages.get(1), stages.get(2));
  }
}
