package hyper.procedures.query;

import hyper.core.graph.Evidence;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.store.Ids;
import hyper.procedures.store.Property;
import hyper.procedures.store.Values;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.neo4j.graphdb.Relationship;

/** What texts say about a concept and one of its possible hypernyms, under any of their names. */
record PairEvidence(LazyGraph graph, int hyponym, int hypernym) {

  /** A sentence, and the document that it stands in, which may be empty. */
  record Sentence(String text, String document) {
    Map<String, Object> toMap() {
      return Map.of("text", text, "document", document);
    }
  }

  /** Each hypernym that a text gives a concept, with the most often found first. */
  static List<PairEvidence> about(LazyGraph graph, int hyponym) {
    Map<Integer, Double> counts =
        found(graph, hyponym)
            .collect(
                Collectors.groupingBy(
                    evidence -> graph.decisions().survivor(evidence.hypernym()),
                    Collectors.summingDouble(Evidence::count)));
    counts.remove(hyponym);
    return counts.entrySet().stream()
        .sorted(
            Map.Entry.<Integer, Double>comparingByValue()
                .reversed()
                .thenComparing(count -> graph.key(count.getKey())))
        .map(count -> new PairEvidence(graph, hyponym, count.getKey()))
        .toList();
  }

  /** How often each pattern found the pair. */
  Map<String, Double> patterns() {
    return found(graph, hyponym)
        .filter(evidence -> graph.decisions().survivor(evidence.hypernym()) == hypernym)
        .collect(
            Collectors.groupingBy(
                Evidence::pattern, TreeMap::new, Collectors.summingDouble(Evidence::count)));
  }

  List<Sentence> sentences() {
    return graph.decisions().names(hyponym).stream()
        .flatMap(name -> graph.term(name).stream())
        .flatMap(term -> graph.index().evidence(term).stream())
        .filter(evidence -> graph.counts(evidence) && graph.survivor(Ids.end(evidence)) == hypernym)
        .flatMap(PairEvidence::sentences)
        .distinct()
        .toList();
  }

  private static Stream<Sentence> sentences(Relationship evidence) {
    List<String> texts = Values.texts(evidence, Property.EXAMPLES);
    List<String> documents = Values.texts(evidence, Property.DOCUMENTS);
    return IntStream.range(0, texts.size())
        .mapToObj(i -> new Sentence(texts.get(i), i < documents.size() ? documents.get(i) : ""));
  }

  private static Stream<Evidence> found(LazyGraph graph, int hyponym) {
    return graph.decisions().names(hyponym).stream().flatMap(name -> graph.evidence(name).stream());
  }
}
