package hyper.core.extraction;

import com.carrotsearch.hppc.IntArrayList;
import hyper.core.fusion.Kinds;
import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Edges;
import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import hyper.core.scoring.Candidate;
import hyper.core.scoring.Scorer;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Closure;
import hyper.core.taxonomy.Cycles;
import hyper.core.taxonomy.IsA;
import hyper.core.taxonomy.Pair;
import hyper.core.taxonomy.Reduction;
import hyper.core.taxonomy.Senses;
import hyper.core.taxonomy.Taxonomy;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns a trained method's scores into a taxonomy. */
public final class Extraction {
  public static final Key<Integer> TOP_K =
      Key.integer("topK", 10, 1, 1000, "The most direct hypernyms that one term gets.");
  public static final Key<Boolean> CLOSURE = Key.flag("closure", true, "Write closure edges too.");

  /** The keys that every method shares. */
  public static final List<Key<?>> KEYS =
      List.of(Closure.MIN_SCORE, TOP_K, CLOSURE, Closure.MAX_DEPTH);

  private final ArrayGraph graph;
  private final Scorer scorer;
  private final Settings settings;
  private final Workers workers;

  public Extraction(ArrayGraph graph, Scorer scorer, Settings settings, Workers workers) {
    this.graph = graph;
    this.scorer = scorer;
    this.settings = Methods.withMinScore(settings);
    this.workers = workers;
  }

  /** Scores every term, cuts cycles, tells kinds and senses apart, and closes. */
  public Taxonomy run() {
    List<Pair> given = ofEveryTerm(this::given);
    Cycles cycles =
        new Cycles(graph.size(), given, wanted(given, ofEveryTerm(this::proposed)), workers);
    Senses senses = Senses.of(graph, concat(given, cycles.kept()), new Kinds(graph));
    List<IsA> found = workers.map(cycles.kept().size(), i -> senses.edge(cycles.kept().get(i)));
    List<IsA> counted = workers.map(given.size(), i -> counted(given.get(i), senses, cycles));
    List<IsA> extracted = new Reduction(graph, concat(counted, found), settings).of(found, workers);
    List<IsA> closure =
        settings.get(CLOSURE)
            ? Closure.of(
                graph.size(), concat(counted, extracted), this::rejected, settings, workers)
            : List.of();
    return new Taxonomy(extracted, closure, counted, cycles.cut());
  }

  private List<Pair> given(int term) {
    List<Pair> pairs = new ArrayList<>();
    Links accepted = graph.links(Relation.ACCEPTED, term);
    for (int i = 0; i < accepted.size(); i++) {
      pairs.add(new Pair(term, accepted.target(i), 1));
    }
    Links seeds = graph.links(Relation.SEED, term);
    for (int i = 0; i < seeds.size(); i++) {
      int hypernym = seeds.target(i);
      if (!accepted.contains(hypernym) && !rejected(term).contains(hypernym)) {
        pairs.add(new Pair(term, hypernym, (float) scorer.seedScore(term, hypernym)));
      }
    }
    return pairs;
  }

  private List<Pair> proposed(int term) {
    double minScore = settings.get(Closure.MIN_SCORE);
    int topK = settings.get(TOP_K);
    List<Pair> pairs = new ArrayList<>();
    for (Candidate candidate : scorer.candidates(term)) {
      if (candidate.score() < minScore || pairs.size() == topK) {
        break;
      }
      int hypernym = candidate.hypernym();
      if (!rejected(term).contains(hypernym)
          && !graph.links(Relation.ACCEPTED, term).contains(hypernym)
          && !graph.links(Relation.SEED, term).contains(hypernym)) {
        pairs.add(new Pair(term, hypernym, (float) candidate.score()));
      }
    }
    return pairs;
  }

  /** Drops the pairs of head words that no loaded term has as a class, even indirectly. */
  private List<Pair> wanted(List<Pair> given, List<Pair> proposed) {
    Edges.Builder builder = Edges.keepingLargest();
    concat(given, proposed).forEach(pair -> builder.add(pair.hyponym(), pair.hypernym(), 1));
    Edges edges = builder.build();
    BitSet wanted = new BitSet();
    IntArrayList pending = new IntArrayList();
    IntStream.range(0, graph.size())
        .filter(term -> graph.handle(term) != ArrayGraph.ABSENT)
        .forEach(pending::add);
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

  /** Seeds that contradict each other in a cycle cannot be cut, but no path uses them. */
  private static IsA counted(Pair pair, Senses senses, Cycles cycles) {
    IsA edge = senses.edge(pair);
    boolean transitive = edge.transitive() && !cycles.isOnGivenCycle(pair);
    return new IsA(edge.hyponym(), edge.hypernym(), edge.score(), 1, edge.kind(), transitive);
  }

  private Links rejected(int term) {
    return graph.links(Relation.REJECTED, term);
  }

  private List<Pair> ofEveryTerm(IntFunction<List<Pair>> pairs) {
    return workers.map(graph.size(), pairs).stream().flatMap(List::stream).toList();
  }

  private static <T> List<T> concat(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
