package hyper.core.propagation;

import hyper.core.graph.Evidence;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.text.Findings;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntToDoubleFunction;

/** A term's own weights for its candidate hypernyms: Eq. 1 to 4. */
public final class PatternWeights {
  public static final Key<String> WEIGHT_MODEL =
      Key.choice(
          "weightModel",
          "squared",
          List.of("linear", "sqrt", "squared"),
          "How pattern counts make a weight: Σc, Σ√c or (Σ√c)².");
  public static final Key<String> FIRST_SENTENCES =
      Key.choice(
          "firstSentences",
          "add",
          List.of("add", "support", "off"),
          "Whether a first sentence may add a candidate, only support one, or is left out.");
  public static final Key<Double> FIRST_SENTENCE_COUNT =
      Key.number(
          "firstSentenceCount",
          1000,
          1,
          1e9,
          "How many pattern matches a first sentence is worth.");
  public static final Key<String> PATTERNS =
      Key.choice(
          "patterns",
          "all",
          List.of("all", "published"),
          "Whether all patterns count, or only those that the papers list.");
  public static final Key<Boolean> DICTIONARY =
      Key.flag("dictionary", false, "Use only terms that have an article or were loaded as terms.");
  public static final Key<Boolean> STOP_WORDS =
      Key.flag("stopWords", true, "Drop stop words as hypernyms.");

  static final List<Key<?>> KEYS =
      List.of(
          WEIGHT_MODEL, FIRST_SENTENCES, FIRST_SENTENCE_COUNT, PATTERNS, DICTIONARY, STOP_WORDS);

  private final EvidenceGraph graph;
  private final WeightModel model;
  private final boolean definitionsAdd;
  private final double definitionCount;
  private final boolean allPatterns;
  private final Set<String> published;
  private final boolean dictionary;
  private final boolean stopWords;

  PatternWeights(EvidenceGraph graph, Settings settings) {
    this.graph = graph;
    model = WeightModel.valueOf(settings.get(WEIGHT_MODEL).toUpperCase(Locale.ROOT));
    definitionsAdd = settings.get(FIRST_SENTENCES).equals("add");
    definitionCount =
        settings.get(FIRST_SENTENCES).equals("off") ? 0 : settings.get(FIRST_SENTENCE_COUNT);
    allPatterns = settings.get(PATTERNS).equals("all");
    published = graph.language().publishedPatterns();
    dictionary = settings.get(DICTIONARY);
    stopWords = settings.get(STOP_WORDS);
  }

  /** Eq. 2: the plain ratio, for a hypernym of {@code hyponyms} among so many terms. */
  static double idf(double terms, double hyponyms) {
    return (1 + terms) / (1 + hyponyms);
  }

  /** w(T → L) for every L that the term has evidence for. */
  Links of(int term, IntToDoubleFunction idf) {
    List<Evidence> evidence = graph.evidence(term);
    if (evidence.isEmpty() || (dictionary && !graph.isListed(term))) {
      return Links.NONE;
    }
    Links.Sum weights = new Links.Sum();
    for (int i = 0; i < evidence.size(); ) {
      int hypernym = evidence.get(i).hypernym();
      double counts = 0;
      double roots = 0;
      boolean candidate = false;
      for (; i < evidence.size() && evidence.get(i).hypernym() == hypernym; i++) {
        double count = count(evidence.get(i));
        counts += count;
        roots += Math.sqrt(count);
        candidate |= count > 0 && (definitionsAdd || !isDefinition(evidence.get(i)));
      }
      if (candidate && isAllowed(hypernym)) {
        weights.add(hypernym, model.weigh(counts, roots) * idf.applyAsDouble(hypernym));
      }
    }
    return weights.build();
  }

  private double count(Evidence evidence) {
    if (evidence.pattern().equals(Findings.DEFINITION)) {
      return evidence.count() * definitionCount;
    }
    if (isDefinition(evidence)) {
      return allPatterns && definitionCount > 0 ? evidence.count() : 0;
    }
    return allPatterns || published.contains(evidence.pattern()) ? evidence.count() : 0;
  }

  private static boolean isDefinition(Evidence evidence) {
    return evidence.pattern().startsWith(Findings.DEFINITION);
  }

  private boolean isAllowed(int hypernym) {
    return !(dictionary && !graph.isListed(hypernym))
        && !(stopWords && graph.language().isStopWord(graph.key(hypernym)));
  }
}
