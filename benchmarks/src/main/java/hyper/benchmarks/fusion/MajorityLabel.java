package hyper.benchmarks.fusion;

import hyper.core.evaluation.GoldPair;
import hyper.core.text.Language;
import hyper.training.DataFolder;
import hyper.training.Label;
import hyper.training.LabelFormat;
import java.util.HashMap;
import java.util.Map;

/**
 * The baseline that knows only the labels that fusion's weights were fitted on. It says yes if at
 * least half of a category's labelled pairs are is-a, and no for a category that no label names.
 */
final class MajorityLabel {
  private final Language language;

  /** By category, its is-a labels less its others. */
  private final Map<String, Integer> lead = new HashMap<>();

  MajorityLabel(DataFolder data, Language language) {
    this.language = language;
    for (Label label : new LabelFormat(data, language).shipped()) {
      lead.merge(language.key(label.hypernym()), label.isA() ? 1 : -1, Integer::sum);
    }
  }

  boolean hasSeen(GoldPair pair) {
    return lead.containsKey(language.key(pair.hypernym()));
  }

  boolean isA(GoldPair pair) {
    return lead.getOrDefault(language.key(pair.hypernym()), -1) >= 0;
  }
}
