package hyper.core.taxonomy;

import hyper.core.graph.Edges;
import hyper.core.graph.Links;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The transitive closure. A path's score is the product of its edges' scores, and each ancestor is
 * reached once, by its best path. A path ends where its score falls below {@code minScore} or it
 * meets a hypernym that was rejected for its first term.
 */
public final class Closure {
  public static final Key<Double> MIN_SCORE =
      Key.number("minScore", 0.5, 0, 1, "The least score of an edge that is written.")
          .withDefaultText("0.8 under fusion, and otherwise 0.5");
  public static final Key<Integer> MAX_DEPTH =
      Key.integer("maxDepth", 32, 1, 1_000_000, "The longest path that closure follows.");

  private static final int SAMPLE = 500;

  private final IntFunction<Links> transitive;
  private final IntFunction<Links> rejected;
  private final float minScore;
  private final int maxDepth;

  /** A closure over each term's transitive direct edges, whose values are their scores. */
  public Closure(IntFunction<Links> transitive, IntFunction<Links> rejected, Settings settings) {
    this.transitive = transitive;
    this.rejected = rejected;
    minScore = settings.get(MIN_SCORE).floatValue();
    maxDepth = settings.get(MAX_DEPTH);
  }

  /**
   * A term at the end of a path.
   *
   * @param previous the ancestor before it, unless a direct edge leads to it
   */
  public record Ancestor(int term, float score, int depth, @Nullable Ancestor previous) {}

  /** The closure edges of some terms: those to the ancestors that no direct edge leads to. */
  public static List<IsA> of(
      int[] terms,
      List<IsA> direct,
      IntFunction<Links> rejected,
      Settings settings,
      Workers workers) {
    List<IsA> edges = new ArrayList<>();
    IntFunction<List<IsA>> byTerm = byTerm(direct, rejected, settings);
    workers.map(terms.length, i -> byTerm.apply(terms[i])).forEach(edges::addAll);
    return edges;
  }

  /** The same, one term at a time. Thread-safe. */
  public static IntFunction<List<IsA>> byTerm(
      List<IsA> direct, IntFunction<Links> rejected, Settings settings) {
    Edges.Builder kinds = Edges.keepingLargest();
    for (IsA edge : direct) {
      kinds.add(edge.hyponym(), edge.hypernym(), edge.kind() == IsA.Kind.INSTANCE ? 1 : 0);
    }
    Closure closure = over(direct, rejected, settings);
    Edges instances = kinds.build();
    return term -> closure.edges(term, instances.from(term));
  }

  /** About how many edges {@link #of} gives, by the ancestors of an even sample of the terms. */
  public static long expectedSize(
      List<IsA> direct, IntFunction<Links> rejected, Settings settings, Workers workers) {
    int[] terms = direct.stream().mapToInt(IsA::hyponym).sorted().distinct().toArray();
    int step = 1 + terms.length / SAMPLE;
    Closure closure = over(direct, rejected, settings);
    long sampled =
        workers.map(terms.length / step, i -> closure.search(terms[i * step]).size()).stream()
            .mapToLong(Integer::longValue)
            .sum();
    return Math.max(0, sampled * step - direct.size());
  }

  /** A closure over those of the direct edges that paths may use. */
  static Closure over(List<IsA> direct, IntFunction<Links> rejected, Settings settings) {
    Edges.Builder paths = Edges.keepingLargest();
    for (IsA edge : direct) {
      if (edge.transitive() && !rejected.apply(edge.hyponym()).contains(edge.hypernym())) {
        paths.add(edge.hyponym(), edge.hypernym(), edge.score());
      }
    }
    return new Closure(paths.build()::from, rejected, settings);
  }

  /** The terms that a path of two or more edges reaches, even if a direct edge is better. */
  Links indirect(int term) {
    Links.Sum reached = new Links.Sum();
    BestPaths found = search(term);
    for (int place = 0; place < found.size(); place++) {
      int path = found.path(place);
      Links next = found.depth(path) < maxDepth ? transitive.apply(found.term(path)) : Links.NONE;
      for (int i = 0; i < next.size(); i++) {
        if (found.score(path) * next.value(i) >= minScore) {
          reached.raise(next.target(i), found.score(path) * next.value(i));
        }
      }
    }
    return reached.build();
  }

  /**
   * One term's closure edges, given its direct ones with 1 for an instance and 0 for a subclass.
   */
  private List<IsA> edges(int term, Links direct) {
    if (direct.size() == 0) {
      return List.of();
    }
    BestPaths found = search(term, direct);
    List<IsA> edges = new ArrayList<>(found.size());
    for (int place = 0; place < found.size(); place++) {
      int path = found.path(place);
      if (!direct.contains(found.term(path))) {
        IsA.Kind kind =
            direct.valueOf(found.first(path)) > 0 ? IsA.Kind.INSTANCE : IsA.Kind.SUBCLASS;
        edges.add(
            new IsA(term, found.term(path), found.score(path), found.depth(path), kind, true));
      }
    }
    return edges;
  }

  /** Every term that a path from this one reaches, best first. */
  public List<Ancestor> ancestors(int term) {
    BestPaths found = search(term);
    List<Ancestor> reached = new ArrayList<>(found.size());
    Ancestor[] byPath = new Ancestor[found.paths()];
    for (int place = 0; place < found.size(); place++) {
      int path = found.path(place);
      Ancestor previous =
          found.previous(path) == BestPaths.NONE ? null : byPath[found.previous(path)];
      byPath[path] = new Ancestor(found.term(path), found.score(path), found.depth(path), previous);
      reached.add(byPath[path]);
    }
    return reached;
  }

  private BestPaths search(int term) {
    return search(term, Links.NONE);
  }

  private BestPaths search(int term, Links preferred) {
    return new BestPaths(term, transitive, rejected.apply(term), preferred, minScore, maxDepth);
  }
}
