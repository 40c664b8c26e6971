package hyper.core.projection;

import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import hyper.core.graph.TermCache;
import hyper.core.scoring.Model;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Closure;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Pairs taken as true, and their transitive closure R*. Seeds are noisy, so each step of a path
 * costs a tenth of its score, and a path ends before it falls below one half. No path uses a
 * rejected pair or leads on into a class of classes.
 */
public final class KnownPairs {
  private static final float STEP = 0.9f;

  /** Separates the keys of a term's hypernyms in the model. */
  private static final String SEPARATOR = "\u0000";

  private final TermCache<Links> direct;
  private final Closure closure;

  private KnownPairs(EvidenceGraph graph, IntFunction<IntStream> hypernyms) {
    IntFunction<Links> rejected = term -> graph.links(Relation.REJECTED, term);
    direct =
        new TermCache<>(
            graph, term -> steps(hypernyms.apply(term), y -> !rejected.apply(term).contains(y)));
    IntPredicate ordinary = term -> !graph.isClassOfClasses(term);
    TermCache<Links> transitive =
        new TermCache<>(graph, term -> steps(targets(direct.get(term)), ordinary));
    closure =
        new Closure(transitive::get, rejected, Settings.DEFAULTS.with(Closure.MIN_SCORE, 0.5));
  }

  /** The seeds and the accepted pairs. */
  public static KnownPairs given(EvidenceGraph graph) {
    return new KnownPairs(graph, term -> given(graph, term));
  }

  private static IntStream given(EvidenceGraph graph, int term) {
    return IntStream.concat(
        targets(graph.links(Relation.SEED, term)), targets(graph.links(Relation.ACCEPTED, term)));
  }

  /** The pairs that a model was trained on, R⁽ᵀ⁺¹⁾, and for +Taxonomy all that are given too. */
  static KnownPairs learnt(EvidenceGraph graph, Model model, Variant variant) {
    return new KnownPairs(
        graph,
        term ->
            IntStream.concat(
                stored(graph, model, term),
                variant == Variant.TAXONOMY ? given(graph, term) : IntStream.empty()));
  }

  /** Training pairs as statistics, which hold numbers: the characters of the hypernyms' keys. */
  static Model.Table toStatistics(EvidenceGraph graph, List<TermPair> pairs) {
    Map<String, float[]> statistics = new HashMap<>();
    pairs.stream()
        .collect(
            Collectors.groupingBy(
                pair -> graph.key(pair.hyponym()),
                Collectors.mapping(p -> graph.key(p.hypernym()), Collectors.joining(SEPARATOR))))
        .forEach(
            (hyponym, keys) -> {
              float[] characters = new float[keys.length()];
              for (int i = 0; i < characters.length; i++) {
                characters[i] = keys.charAt(i);
              }
              statistics.put(hyponym, characters);
            });
    return new Model.Table(statistics);
  }

  private static IntStream stored(EvidenceGraph graph, Model model, int term) {
    float[] characters = model.statistics().of(graph.key(term));
    if (characters == null) {
      return IntStream.empty();
    }
    StringBuilder keys = new StringBuilder();
    for (float character : characters) {
      keys.append((char) character);
    }
    return List.of(keys.toString().split(SEPARATOR, -1)).stream()
        .mapToInt(graph::find)
        .filter(hypernym -> hypernym != EvidenceGraph.ABSENT && hypernym != term);
  }

  boolean hasHypernym(int term) {
    return direct.get(term).size() > 0;
  }

  /** The term's hypernyms at any depth, each with the score of its shortest path. */
  public Links ancestors(int term) {
    Links parents = direct.get(term);
    if (parents.size() == 0) {
      return parents;
    }
    Links.Sum ancestors = new Links.Sum();
    targets(parents).forEach(parent -> ancestors.add(parent, STEP));
    for (Closure.Ancestor ancestor : closure.ancestors(term)) {
      if (ancestor.depth() > 1) {
        ancestors.add(ancestor.term(), ancestor.score());
      }
    }
    return ancestors.build();
  }

  static IntStream targets(Links links) {
    return IntStream.range(0, links.size()).map(links::target);
  }

  private static Links steps(IntStream hypernyms, IntPredicate allowed) {
    Links.Sum steps = new Links.Sum();
    hypernyms.distinct().filter(allowed).forEach(hypernym -> steps.add(hypernym, STEP));
    return steps.build();
  }
}
