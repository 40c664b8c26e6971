package hyper.training;

import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Relation;
import hyper.core.languages.Languages;
import hyper.core.text.Language;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The labels, and the graphs in which their pairs are looked at: one full graph a language, and
 * many reduced ones, from which the weights learn what a missing signal means.
 */
final class TrainingSet {
  /** A pair seen again in a reduced graph is the same label, so it counts for less. */
  private static final double WEIGHT_IN_REDUCED_GRAPH = 0.25;

  /** A made-up tag is seen only in its catalogue and in one small graph. */
  private static final double WEIGHT_IN_CATALOGUE = 0.6;

  private final List<ArrayGraph> full;
  private final List<ArrayGraph> reduced;

  /**
   * By language and by the key that the hyponym has today, whatever it was when it was labelled.
   */
  private final Map<List<String>, List<Label>> byHyponym = new HashMap<>();

  /** A label, and the numbers of its terms in one graph. */
  record LabelledPair(Label label, int hyponym, int hypernym) {}

  /** A language with no graph among those of tags gets one of its full graph's categories. */
  TrainingSet(List<ArrayGraph> full, List<ArrayGraph> ofTags, List<Label> labels) {
    this.full = full;
    for (Label label : labels) {
      Language language = Languages.of(label.language());
      String hyponym = language.key(label.hyponym());
      String hypernym = language.key(label.hypernym());
      // New rules for keys may leave a name empty, or make two names one term.
      if (!hyponym.isEmpty() && !hypernym.isEmpty() && !hyponym.equals(hypernym)) {
        byHyponym
            .computeIfAbsent(List.of(label.language(), hyponym), key -> new ArrayList<>())
            .add(label);
      }
    }
    reduced = new ArrayList<>(ofTags);
    for (ArrayGraph graph : full) {
      reduced.add(new ReducedGraphs(graph).withoutVectors());
      if (ofTags.stream().noneMatch(other -> other.language().equals(graph.language()))) {
        reduced.add(new ReducedGraphs(graph).categories());
      }
    }
    List<ArrayGraph> catalogues =
        full.stream().map(graph -> catalogue(graph.language(), labels)).toList();
    reduced.addAll(catalogues);
    for (ArrayGraph graph : Stream.of(full, ofTags, catalogues).flatMap(List::stream).toList()) {
      List<Integer> hyponyms =
          pairsIn(graph).stream().map(LabelledPair::hyponym).distinct().toList();
      reduced.addAll(new ReducedGraphs(graph).small(hyponyms));
    }
  }

  /** A graph of the made-up tags, since no standard graph is like a shop's catalogue. */
  private static ArrayGraph catalogue(Language language, List<Label> labels) {
    ArrayGraph.Builder graph = ArrayGraph.builder(language);
    for (Label label : labels) {
      if (label.language().equals(language.code()) && label.source() == Label.Source.CATALOGUE) {
        graph.link(Relation.CATEGORY, graph.term(label.hyponym()), graph.term(label.hypernym()), 1);
      }
    }
    return graph.build();
  }

  List<ArrayGraph> fullGraphs() {
    return full;
  }

  List<ArrayGraph> allGraphs() {
    return Stream.concat(full.stream(), reduced.stream()).toList();
  }

  /** The labelled pairs whose hyponyms were loaded into the graph. It interns their hypernyms. */
  List<LabelledPair> pairsIn(ArrayGraph graph) {
    Language language = graph.language();
    List<LabelledPair> pairs = new ArrayList<>();
    IntStream.range(0, graph.size())
        .filter(term -> graph.handle(term) != ArrayGraph.ABSENT)
        .forEach(
            term -> {
              List<String> key = List.of(language.code(), language.key(graph.name(term)));
              for (Label label : byHyponym.getOrDefault(key, List.of())) {
                pairs.add(new LabelledPair(label, term, graph.intern(label.hypernym())));
              }
            });
    return pairs;
  }

  /** How much a label counts as it is seen in this graph. */
  double weight(Label label, ArrayGraph graph) {
    if (full.contains(graph)) {
      return 1;
    }
    return label.source() == Label.Source.CATALOGUE ? WEIGHT_IN_CATALOGUE : WEIGHT_IN_REDUCED_GRAPH;
  }

  /** How many labels have their hyponym in no graph, as when mining now cuts its name otherwise. */
  long unusedLabels(List<Label> labels) {
    Set<Label> used = new HashSet<>();
    allGraphs().forEach(graph -> pairsIn(graph).forEach(pair -> used.add(pair.label())));
    return labels.stream().filter(label -> !used.contains(label)).count();
  }
}
