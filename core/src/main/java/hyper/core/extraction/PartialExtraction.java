package hyper.core.extraction;

import com.carrotsearch.hppc.IntArrayList;
import hyper.core.fusion.Kinds;
import hyper.core.graph.Edges;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.graph.TermCache;
import hyper.core.scoring.Scorer;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Cycles;
import hyper.core.taxonomy.IsA;
import hyper.core.taxonomy.Pair;
import hyper.core.taxonomy.Senses;
import hyper.core.taxonomy.Taxonomy;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Gives some terms their edges anew, beside the edges of all others, which stay as they are. It
 * looks only at what lies near or above those terms, so the graph may be one that is read as it
 * goes.
 */
public final class PartialExtraction {
  private final EvidenceGraph graph;
  private final Proposals proposals;
  private final Settings settings;
  private final Workers workers;
  private final Standing standing;
  private final TermCache<List<Pair>> given;
  private final TermCache<List<IsA>> above;

  /** What earlier extractions wrote. */
  public interface Standing {
    /** Whether the term was loaded or has an edge. If not, it is a class that is new. */
    boolean isKnown(int term);

    /** The term's extracted and closure edges. */
    List<IsA> above(int term);

    /** The terms with a direct edge of any origin to this one. */
    IntStream below(int term);

    /** The term's hypernyms or members by edges that were left to closure. */
    Links reduced(int term, boolean upwards);
  }

  /** An extraction on the given workers, which must be one thread unless the graph takes more. */
  public PartialExtraction(
      EvidenceGraph graph,
      Scorer scorer,
      Settings settings,
      Workers workers,
      Eligibility eligibility,
      Standing standing) {
    this.graph = graph;
    this.settings = Methods.withMinScore(settings);
    this.workers = workers;
    this.standing = standing;
    proposals = new Proposals(graph, scorer, this.settings, eligibility);
    given = new TermCache<>(graph, proposals::given);
    above = new TermCache<>(graph, standing::above);
  }

  /** The edges of the terms in scope. New classes that they lead to are added to the scope. */
  public Taxonomy run(BitSet scope) {
    List<Pair> proposed = proposed(scope);
    List<Pair> counted = new ArrayList<>();
    List<IsA> fixed = new ArrayList<>();
    for (int term : reached(scope, proposed)) {
      counted.addAll(given.get(term));
      fixed.addAll(scope.get(term) ? List.of() : above.get(term));
    }
    // Closure edges count too: they stay even if the path that gave them does not.
    List<Pair> uncuttable =
        Stream.concat(counted.stream(), fixed.stream().map(PartialExtraction::pair)).toList();
    Cycles cycles = new Cycles(graph.size(), uncuttable, proposed, workers);
    List<IsA> existing =
        fixed.stream()
            .filter(
                edge ->
                    edge.depth() == 1
                        && given.get(edge.hyponym()).stream()
                            .noneMatch(pair -> pair.hypernym() == edge.hypernym()))
            .toList();
    Taxonomy all =
        new Assembly(graph, senses(scope, cycles.kept()), settings, workers)
            .of(counted, cycles, existing);
    return new Taxonomy(
        all.extracted(),
        inScope(all.closure(), scope),
        inScope(all.given(), scope),
        all.cut(),
        all.reduced());
  }

  /**
   * In the order of the keys, which is how a whole extraction breaks ties between cycles' edges.
   */
  private List<Pair> proposed(BitSet scope) {
    List<Pair> proposed = new ArrayList<>();
    IntArrayList pending = IntArrayList.from(scope.stream().toArray());
    BitSet seen = (BitSet) scope.clone();
    while (!pending.isEmpty()) {
      workers.check();
      for (Pair pair : proposals.proposed(pending.removeLast())) {
        proposed.add(pair);
        if (!seen.get(pair.hypernym()) && !standing.isKnown(pair.hypernym())) {
          scope.set(pair.hypernym());
          pending.add(pair.hypernym());
        }
        seen.set(pair.hypernym());
      }
    }
    proposed.sort(Comparator.comparing(pair -> graph.key(pair.hyponym())));
    return proposed;
  }

  /** The terms in scope and all that paths from them reach. */
  private int[] reached(BitSet scope, List<Pair> proposed) {
    BitSet reached = new BitSet();
    IntArrayList pending = IntArrayList.from(scope.stream().toArray());
    proposed.forEach(pair -> pending.add(pair.hypernym()));
    while (!pending.isEmpty()) {
      int term = pending.removeLast();
      if (!reached.get(term)) {
        workers.check();
        reached.set(term);
        given.get(term).forEach(pair -> pending.add(pair.hypernym()));
        if (!scope.get(term)) {
          above.get(term).forEach(edge -> pending.add(edge.hypernym()));
        }
      }
    }
    return reached.stream().toArray();
  }

  /** Senses in the taxonomy as it will be. */
  private Senses senses(BitSet scope, List<Pair> kept) {
    Edges fresh = Pair.edges(kept);
    Edges freshMembers = fresh.reversed();
    TermCache<Links> hypernyms =
        new TermCache<>(
            graph,
            term -> {
              Links.Sum sum = raise(new Links.Sum(), fresh.from(term));
              if (!scope.get(term)) {
                above.get(term).stream()
                    .filter(edge -> edge.depth() == 1)
                    .forEach(edge -> sum.raise(edge.hypernym(), edge.score()));
                raise(sum, standing.reduced(term, true));
              }
              given.get(term).forEach(pair -> sum.raise(pair.hypernym(), pair.score()));
              return sum.build();
            });
    TermCache<Links> members =
        new TermCache<>(
            graph,
            term -> {
              Links.Sum sum = raise(new Links.Sum(), freshMembers.from(term));
              Links reduced = standing.reduced(term, false);
              IntStream.concat(
                      standing.below(term), IntStream.range(0, reduced.size()).map(reduced::target))
                  .filter(member -> hypernyms.get(member).contains(term))
                  .forEach(member -> sum.raise(member, hypernyms.get(member).valueOf(term)));
              return sum.build();
            });

    return new Senses(graph, hypernyms::get, members::get, new Kinds(graph));
  }

  private static Links.Sum raise(Links.Sum sum, Links links) {
    for (int i = 0; i < links.size(); i++) {
      sum.raise(links.target(i), links.value(i));
    }
    return sum;
  }

  private static Pair pair(IsA edge) {
    return new Pair(edge.hyponym(), edge.hypernym(), edge.score());
  }

  private static List<IsA> inScope(List<IsA> edges, BitSet scope) {
    return edges.stream().filter(edge -> scope.get(edge.hyponym())).toList();
  }
}
