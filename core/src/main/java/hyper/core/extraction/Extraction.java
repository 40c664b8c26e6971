package hyper.core.extraction;

import com.carrotsearch.hppc.IntArrayList;
import hyper.core.fusion.Kinds;
import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Edges;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import hyper.core.scoring.Scorer;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Closure;
import hyper.core.taxonomy.Cycles;
import hyper.core.taxonomy.Pair;
import hyper.core.taxonomy.Senses;
import hyper.core.taxonomy.Taxonomy;
import hyper.core.work.Workers;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns a trained method's scores into a taxonomy. */
public final class Extraction {
  public static final Key<Integer> TOP_K =
      Key.integer("topK", 10, 1, 1000, "The most direct hypernyms that one term gets.");
  public static final Key<Double> MIN_MENTION_SCORE =
      Key.number(
          "minMentionScore",
          0,
          0,
          1,
          "The least score for a term with no article or category: 0.9 under fusion, unless minScore is given.");
  public static final Key<Boolean> CLOSURE = Key.flag("closure", true, "Write closure edges too.");

  /** The keys that every method shares. */
  public static final List<Key<?>> KEYS =
      List.of(Closure.MIN_SCORE, MIN_MENTION_SCORE, TOP_K, CLOSURE, Closure.MAX_DEPTH);

  private final ArrayGraph graph;
  private final Settings settings;
  private final Workers workers;
  private final Eligibility eligibility;
  private final Proposals proposals;

  public Extraction(ArrayGraph graph, Scorer scorer, Settings settings, Workers workers) {
    this(graph, scorer, settings, workers, Eligibility.of(graph));
  }

  public Extraction(
      ArrayGraph graph,
      Scorer scorer,
      Settings settings,
      Workers workers,
      Eligibility eligibility) {
    this.graph = graph;
    this.settings = Methods.withMinScore(settings);
    this.workers = workers;
    this.eligibility = eligibility;
    proposals = new Proposals(graph, scorer, this.settings, eligibility);
  }

  /** The key whose value a term's direct edges must reach. */
  public static Key<Double> leastScore(EvidenceGraph graph, int term, Settings settings) {
    boolean mentioned = !graph.hasArticle(term) && graph.links(Relation.CATEGORY, term).size() == 0;
    return mentioned && settings.get(MIN_MENTION_SCORE) > settings.get(Closure.MIN_SCORE)
        ? MIN_MENTION_SCORE
        : Closure.MIN_SCORE;
  }

  /** Scores every term, cuts cycles, tells kinds and senses apart, and closes. */
  public Taxonomy run() {
    List<Pair> given = ofEveryTerm(proposals::given);
    Cycles cycles =
        new Cycles(graph.size(), given, wanted(given, ofEveryTerm(proposals::proposed)), workers);
    Senses senses = Senses.of(graph, concat(given, cycles.kept()), new Kinds(graph));
    return new Assembly(graph, senses, settings, workers).of(given, cycles, List.of());
  }

  /** Drops the pairs of head words that no loaded term has as a class, even indirectly. */
  private List<Pair> wanted(List<Pair> given, List<Pair> proposed) {
    Edges edges = Pair.edges(concat(given, proposed));
    BitSet wanted = new BitSet();
    IntArrayList pending = new IntArrayList();
    IntStream.range(0, graph.size()).filter(eligibility.subjects()).forEach(pending::add);
    while (!pending.isEmpty()) {
      int term = pending.removeLast();
      Links above = wanted.get(term) ? Links.NONE : edges.from(term);
      wanted.set(term);
      for (int i = 0; i < above.size(); i++) {
        pending.add(above.target(i));
      }
    }
    return proposed.stream().filter(pair -> wanted.get(pair.hyponym())).toList();
  }

  private List<Pair> ofEveryTerm(IntFunction<List<Pair>> pairs) {
    return workers
        .map(graph.size(), term -> eligibility.allows(term) ? pairs.apply(term) : List.<Pair>of())
        .stream()
        .flatMap(List::stream)
        .toList();
  }

  static <T> List<T> concat(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
