package hyper.core.projection;

import hyper.core.HyperException;
import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Relation;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The pairs that training starts from. Both terms of each have a vector. */
final class Seeds {
  static final Key<Integer> MAX_SEEDS =
      Key.integer(
          "maxSeeds", 10_000, 20, 10_000_000, "The most pairs R′ sampled from the seeds' closure.");
  static final Key<Integer> MIN_SEEDS =
      Key.integer(
          "minSeeds",
          500,
          0,
          10_000_000,
          "With fewer seeds, the most certain mined pairs are seeds too; 0 never adds them.");

  /** No projection and no ε can be told from fewer pairs. */
  static final int FEWEST = 20;

  /** A closure can be quadratic in size, so the sample is drawn from only so many times as much. */
  private static final int POOL_FACTOR = 20;

  private final ArrayGraph graph;
  private final TermVectors vectors;
  private final Workers workers;

  Seeds(ArrayGraph graph, TermVectors vectors, Workers workers) {
    this.graph = graph;
    this.vectors = vectors;
    this.workers = workers;
  }

  /** R′: the accepted pairs, a sample of the closure R* and, if those are few, mined pairs. */
  List<TermPair> sample(Settings settings, Random random) {
    int most = settings.get(MAX_SEEDS);
    Set<TermPair> seeds = new LinkedHashSet<>(linked(Relation.ACCEPTED));
    seeds.addAll(fromClosure(most, random));
    if (seeds.size() < settings.get(MIN_SEEDS)) {
      MinedSeeds.of(graph, workers).stream().filter(this::isUsable).limit(most).forEach(seeds::add);
    }
    if (seeds.size() < FEWEST) {
      throw new HyperException(
          "Projection needs "
              + FEWEST
              + " is-a pairs whose terms have vectors, and '"
              + graph.language().code()
              + "' has "
              + seeds.size()
              + ". Load more with 'hyper load taxonomy', or text to mine them from with 'hyper"
              + " load text', and vectors that cover their terms.");
    }
    return List.copyOf(seeds);
  }

  /** The usable pairs of one relation. */
  List<TermPair> linked(Relation relation) {
    return usable(term -> KnownPairs.targets(graph.links(relation, term)));
  }

  /** The usable pairs of each term with the given hypernyms. */
  List<TermPair> usable(IntFunction<IntStream> hypernyms) {
    return workers.map(graph.size(), term -> usable(term, hypernyms.apply(term))).stream()
        .flatMap(List::stream)
        .toList();
  }

  private List<TermPair> usable(int term, IntStream hypernyms) {
    return hypernyms.mapToObj(y -> new TermPair(term, y)).filter(this::isUsable).toList();
  }

  private List<TermPair> fromClosure(int most, Random random) {
    KnownPairs given = KnownPairs.given(graph);
    List<Integer> hyponyms =
        IntStream.range(0, graph.size())
            .filter(given::hasHypernym)
            .boxed()
            .collect(Collectors.toCollection(ArrayList::new));
    Collections.shuffle(hyponyms, random);
    List<TermPair> pool = new ArrayList<>();
    for (int i = 0; i < hyponyms.size() && pool.size() < (long) POOL_FACTOR * most; i++) {
      workers.check();
      int hyponym = hyponyms.get(i);
      if (vectors.of(hyponym).isPresent()) {
        pool.addAll(usable(hyponym, KnownPairs.targets(given.ancestors(hyponym))));
      }
    }
    Collections.shuffle(pool, random);
    return pool.subList(0, Math.min(most, pool.size()));
  }

  private boolean isUsable(TermPair pair) {
    return vectors.of(pair.hyponym()).isPresent() && vectors.of(pair.hypernym()).isPresent();
  }
}
