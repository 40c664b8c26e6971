package hyper.core.fusion.signals;

import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.TermCache;
import hyper.core.scoring.Model;
import java.util.Objects;

/**
 * How the whole graph uses each term as a hypernym: the counts that {@link TermStatisticsCounter}
 * stores in a model.
 */
public final class TermStatistics {
  private static final float[] UNUSED = new float[Count.values().length];

  /** The key under which the counts of all terms are summed. No term's key holds a line break. */
  static final String WHOLE_GRAPH = "\nall";

  /** With fewer pairs of one kind than this, a count of 0 says little about a term. */
  private static final int MANY_PAIRS = 2000;

  private final TermCache<float[]> counts;
  private final String text;
  private final String tags;

  /** The order of these is part of the stored model. */
  enum Count {
    /** Terms that have it as a category. */
    MEMBERS,
    /** Members whose names end as its own does. */
    MEMBERS_ENDING_ALIKE,
    /** Members with a noun type, those with its own, and those with the commonest. */
    MEMBERS_TYPED,
    MEMBERS_OF_ITS_TYPE,
    MEMBERS_OF_MAIN_TYPE,
    /** The ordinal of its members' commonest type. */
    MAIN_TYPE,
    /** Members for which text, a head word or a seed also gives it. */
    MEMBERS_CONFIRMED,
    /** Terms whose articles define them by it. */
    DEFINED,
    /** Terms whose articles define them by a compound that ends with it. */
    DEFINED_AS_HEAD,
    /** Terms for which a pattern gives it. */
    PATTERN_HYPONYMS,
    /** Terms that it is a head of. */
    COMPOUNDS,
    SEED_HYPONYMS,
    /** Its candidate hyponyms by more than their names, and the sum of their first-stage scores. */
    CANDIDATES,
    EXPECTED_HYPONYMS,
    /** The sum of the first-stage scores of the terms that have it as a category. */
    EXPECTED_MEMBERS,
    /** The sum of the first-stage scores of all its candidate hyponyms, by head word too. */
    SIZE
  }

  public TermStatistics(EvidenceGraph graph, Model.Statistics statistics) {
    counts =
        new TermCache<>(
            graph,
            term -> {
              float[] stored = statistics.of(graph.key(term));
              return stored == null ? UNUSED : stored;
            });
    float[] all = Objects.requireNonNullElse(statistics.of(WHOLE_GRAPH), UNUSED);
    float mined = all[Count.DEFINED.ordinal()] + all[Count.PATTERN_HYPONYMS.ordinal()];
    text = amount(mined);
    tags = amount(all[Count.MEMBERS.ordinal()]);
  }

  /** How much text the graph has seen, which decides what a count of nothing means. */
  String text() {
    return text;
  }

  /** The same for categories. */
  String tags() {
    return tags;
  }

  private static String amount(float pairs) {
    return pairs == 0 ? "none" : pairs < MANY_PAIRS ? "little" : "much";
  }

  float of(int term, Count count) {
    return counts.get(term)[count.ordinal()];
  }

  /** The expected number of the term's hyponyms, leaving out those that only end with it. */
  public float expectedHyponyms(int term) {
    return of(term, Count.EXPECTED_HYPONYMS);
  }
}
