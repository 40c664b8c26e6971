package hyper.procedures.catalogue;

import hyper.core.catalogue.typing.ListingReader;
import hyper.core.taxonomy.Proposal;
import hyper.core.taxonomy.Proposals;
import hyper.procedures.read.StoredGraph;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The terms that are types of listings. No text need mention them, so the taxonomy takes them as
 * classes, and takes their own classes from what the listings' reader knows.
 *
 * @param wider for each type, its nearest classes; none if the backbone has the type
 */
public record TypeClasses(Map<String, List<String>> wider) {

  public static final TypeClasses NONE = new TypeClasses(Map.of());

  /** About how often a type's head word, or a shop's sense of a word, names its class. */
  private static final float SCORE = 0.95f;

  /** Some types, and the classes that they lead to before they reach the backbone. */
  static TypeClasses of(Collection<String> types, TypeTerms terms, ListingReader reader) {
    Map<String, List<String>> wider = new TreeMap<>();
    for (Deque<String> open = new ArrayDeque<>(types); !open.isEmpty(); ) {
      String type = open.remove();
      if (!wider.containsKey(type)) {
        List<String> classes = terms.classesOutsideBackbone(type, reader);
        wider.put(type, classes);
        open.addAll(classes);
      }
    }
    return new TypeClasses(wider);
  }

  /** Their numbers in a graph, which gives one to each that it lacks. */
  public int[] intern(StoredGraph graph) {
    return wider.keySet().stream().mapToInt(graph.graph()::intern).toArray();
  }

  /**
   * Gives the scored types their classes. Evidence that the user has loaded about a type comes
   * first, but a guess from its name alone does not know that it is a kind of goods.
   */
  public Proposals addTo(Proposals scored, StoredGraph graph) {
    wider.forEach(
        (name, classes) -> {
          int type = graph.graph().intern(name);
          List<Proposal> own = scored.byTerm().get(type);
          if (own != null && !classes.isEmpty() && (own.isEmpty() || !graph.isSubject(type))) {
            Stream<Proposal> known =
                classes.stream()
                    .map(
                        hypernym ->
                            Proposal.of(
                                type,
                                graph.graph().intern(hypernym),
                                SCORE,
                                Proposal.Basis.INFERRED));
            scored
                .byTerm()
                .put(type, Stream.concat(own.stream().filter(Proposal::isGiven), known).toList());
          }
        });
    return scored;
  }
}
