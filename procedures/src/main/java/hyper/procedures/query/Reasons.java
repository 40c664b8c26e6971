package hyper.procedures.query;

import hyper.core.fusion.learning.Signal;
import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import hyper.core.scoring.Scorer;
import hyper.core.text.Findings;
import hyper.procedures.read.LazyGraph;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What speaks for and against a pair, in plain sentences. What the graph itself states comes first,
 * and then the signals of the model, the strongest first.
 */
record Reasons(LazyGraph graph, int hyponym, int hypernym, Phrases phrases) {
  /** A signal with less than this part of the strongest one's share is not worth a sentence. */
  private static final double NOTABLE = 0.33;

  private static final int MOST_SIGNALS = 3;
  private static final int MOST_NAMES = 3;

  /** One sentence, and the other terms that it names. */
  record Reason(String text, boolean isFor, List<String> terms) {}

  List<Reason> of(List<Scorer.Share> shares) {
    Map<String, Reason> stated = stated();
    List<Scorer.Share> signals =
        shares.stream()
            .filter(share -> !(share.share() > 0 && stated.containsKey(share.signal())))
            .filter(share -> phrases.has(key(share)))
            .filter(
                share -> !share.signal().equals(Signal.OTHER_CLASSES.label()) || hasOtherClass())
            .sorted(Comparator.comparingDouble(share -> -Math.abs(share.share())))
            .toList();
    double least = signals.isEmpty() ? 0 : NOTABLE * Math.abs(signals.get(0).share());
    return Stream.concat(
            stated.values().stream(),
            signals.stream()
                .filter(share -> Math.abs(share.share()) >= least)
                .limit(MOST_SIGNALS)
                .map(share -> reason(key(share), share.share() > 0, share.lenders())))
        .toList();
  }

  /** The reasons that can be read off the graph, each under the signal that it puts into words. */
  private Map<String, Reason> stated() {
    Map<String, Reason> stated = new LinkedHashMap<>();
    Links tags = graph.decisions().links(Relation.CATEGORY, hyponym);
    Map<String, Double> patterns = new PairEvidence(graph, hyponym, hypernym).patterns();
    List<String> tagsWithHead =
        tags.targets().filter(this::endsInHypernym).mapToObj(graph::name).toList();
    if (graph.decisions().links(Relation.SEED, hyponym).contains(hypernym)) {
      stated.put(Signal.SEEDS.label(), reason("stated.seed", true, List.of()));
    }
    if (tags.contains(hypernym) || !tagsWithHead.isEmpty()) {
      String key = tags.contains(hypernym) ? "stated.tag" : "stated.tagHead";
      stated.put(Signal.CATEGORIES.label(), reason(key, true, tagsWithHead));
    }
    for (String pattern : patterns.keySet()) {
      String source = source(pattern);
      // A class from a category's name is told with the tags.
      if (!pattern.equals(Findings.PLURAL_CATEGORY)) {
        stated.putIfAbsent(
            source.equals("text") ? Signal.PATTERNS.label() : Signal.DEFINITIONS.label(),
            reason("stated." + source, true, List.of()));
      }
    }
    if (endsInHypernym(hyponym)) {
      stated.put(Signal.HEAD_WORD.label(), reason("stated.ending", true, List.of()));
    }
    if (graph.decisions().links(Relation.CATEGORY, hypernym).contains(hyponym)) {
      stated.put("reversed tag", reason("stated.reversedTag", false, List.of()));
    }
    return stated;
  }

  /** The part of a document in which a pattern finds its pairs. */
  private static String source(String pattern) {
    return Stream.of(Findings.DEFINITION, Findings.QUALIFIER, Findings.INFOBOX, Findings.HEADING)
        .filter(pattern::startsWith)
        .findFirst()
        .orElse("text");
  }

  /** A share is measured from the usual, so a term without other classes has one for them too. */
  private boolean hasOtherClass() {
    return IntStream.concat(
            graph.decisions().links(Relation.CATEGORY, hyponym).targets(),
            PairEvidence.about(graph, hyponym).stream().mapToInt(PairEvidence::hypernym))
        .anyMatch(other -> other != hypernym);
  }

  private boolean endsInHypernym(int term) {
    return term != hypernym && graph.hasHead(term, hypernym);
  }

  /** A signal has a sentence for each direction that means something to a curator. */
  private static String key(Scorer.Share share) {
    String signal = share.signal().replaceFirst(":.*", "").replace(' ', '_');
    String direction = share.share() > 0 ? "for." : "against.";
    return direction + signal + (share.share() > 0 && !share.lenders().isEmpty() ? ".lent" : "");
  }

  private Reason reason(String key, boolean isFor, List<String> terms) {
    List<String> named = terms.stream().limit(MOST_NAMES).toList();
    return new Reason(
        phrases.say(key, graph.name(hyponym), graph.name(hypernym), phrases.list(named)),
        isFor,
        named);
  }
}
