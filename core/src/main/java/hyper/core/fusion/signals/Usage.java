package hyper.core.fusion.signals;

import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.TermCache;
import hyper.core.scoring.Model;
import java.util.Objects;

/** How the whole graph uses each term as a hypernym: the counts that {@link Census} takes. */
public final class Usage {
  private static final float[] UNUSED = new float[Count.values().length];

  /** The key under which the counts of all terms are summed. No term's key holds a line break. */
  static final String WHOLE_GRAPH = "\nall";

  /** A graph with fewer pairs of one kind has seen too few to miss a class among them. */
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
    /** The claims to it that are no head words, and the sum of the beliefs in them. */
    CLAIMS,
    BELIEF,
    /** The sum of the beliefs in its members. */
    MEMBER_BELIEF,
    /** The sum of the beliefs in all claims to it, head words too. */
    SIZE
  }

  public Usage(EvidenceGraph graph, Model.Statistics statistics) {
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

  /** How many terms are believed to belong to the term. */
  public float believedHyponyms(int term) {
    return of(term, Count.BELIEF);
  }
}
