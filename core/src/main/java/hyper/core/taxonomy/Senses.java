package hyper.core.taxonomy;

import hyper.core.graph.Edges;
import hyper.core.graph.Evidence;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import hyper.core.graph.TermCache;
import hyper.core.text.Form;
import hyper.core.text.NounType;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Gives direct edges their kind, and marks those that no path may use. A term's members belong to
 * its hypernym only if the term is a subclass of it, and in the sense in which they belong to the
 * term: 猫 is no 分類群 though 哺乳類 is one, and 红富士 is no 公司 though 苹果 is one.
 */
public final class Senses {
  /** A term that has members needs to look this much like an individual to be taken for one. */
  private static final double SURE_INSTANCE = 0.75;

  private static final int LARGE_CLASS = 20;
  private static final int FEW_STATED = 2;

  /** A term's commonest senses show in this many of its members. */
  private static final int MEMBERS_READ = 200;

  private final EvidenceGraph graph;
  private final IntFunction<Links> hypernyms;
  private final IntFunction<Links> members;
  private final Kinds kinds;
  private final TermCache<NounType> senses;

  /** Tells instances from subclasses. */
  @FunctionalInterface
  public interface Kinds {
    /** The probability that a hyponym with so many members of its own is an instance. */
    double instance(int hyponym, int hypernym, int members);
  }

  /**
   * Senses in a taxonomy that is seen one term at a time.
   *
   * @param hypernyms each term's direct edges, with their scores
   * @param members the reverse
   */
  public Senses(
      EvidenceGraph graph, IntFunction<Links> hypernyms, IntFunction<Links> members, Kinds kinds) {
    this.graph = graph;
    this.hypernyms = hypernyms;
    this.members = members;
    this.kinds = kinds;
    senses = new TermCache<>(graph, this::sense);
  }

  /** Senses in a whole taxonomy. */
  public static Senses of(EvidenceGraph graph, List<Pair> direct, Kinds kinds) {
    Edges edges = Pair.edges(direct);
    return new Senses(graph, edges::from, edges.reversed()::from, kinds);
  }

  /** The direct edge that a pair makes. */
  public IsA edge(Pair pair) {
    boolean isClass = members.apply(pair.hyponym()).size() > 0;
    boolean isInstance = isInstance(pair);
    // A term may get members later, and none of them must reach a class of classes.
    boolean transitive =
        isClass
            ? (!isInstance && isInMainSense(pair) && !isOfSomeOnly(pair))
            : !graph.isClassOfClasses(pair.hypernym());
    IsA.Kind kind = isInstance ? IsA.Kind.INSTANCE : IsA.Kind.SUBCLASS;
    return new IsA(pair.hyponym(), pair.hypernym(), pair.score(), 1, kind, transitive);
  }

  private boolean isInstance(Pair pair) {
    int own = members.apply(pair.hyponym()).size();
    return (graph.isClassOfClasses(pair.hypernym()) && !graph.isClassOfClasses(pair.hyponym()))
        || kinds.instance(pair.hyponym(), pair.hypernym(), own) > (own > 0 ? SURE_INSTANCE : 0.5);
  }

  /**
   * Whether only text or neighbours put a large class under a far smaller one. Then the text mostly
   * spoke of particular members, as in 公司是高新技术企业, "the company is a high-tech firm".
   */
  private boolean isOfSomeOnly(Pair pair) {
    int own = members.apply(pair.hyponym()).size();
    return own >= LARGE_CLASS
        && restsOnText(pair)
        && 2 * members.apply(pair.hypernym()).size() < own
        && !isAmongFewStated(pair);
  }

  /** A small corpus that says little else of 犬 than that it is an 動物 means all dogs. */
  private boolean isAmongFewStated(Pair pair) {
    List<Evidence> evidence = graph.evidence(pair.hyponym());
    return Evidence.countFor(evidence, pair.hypernym()) > 0
        && evidence.stream().mapToInt(Evidence::hypernym).distinct().count() <= FEW_STATED;
  }

  private boolean restsOnText(Pair pair) {
    return !isHead(pair)
        && !isGiven(pair)
        && !graph.links(Relation.CATEGORY, pair.hyponym()).contains(pair.hypernym());
  }

  private boolean isGiven(Pair pair) {
    return graph.links(Relation.ACCEPTED, pair.hyponym()).contains(pair.hypernym())
        || graph.links(Relation.SEED, pair.hyponym()).contains(pair.hypernym());
  }

  private boolean isHead(Pair pair) {
    return graph.key(pair.hyponym()).endsWith(graph.key(pair.hypernym()));
  }

  /**
   * A person's word that a term has one class is taken as its sense, whatever the names suggest.
   * Text slips between related senses unmarked (茶 the drink and the plant), so there the type must
   * be the same.
   */
  private boolean isInMainSense(Pair pair) {
    if (isGiven(pair) && hypernyms.apply(pair.hyponym()).size() == 1) {
      return true;
    }
    NounType.Fit fit = graph.form(pair.hypernym()).type().fit(senses.get(pair.hyponym()));
    return fit != NounType.Fit.CLASH && !(fit == NounType.Fit.RELATED && restsOnText(pair));
  }

  /** The sort of thing that a class's members are, by their own names and their other classes. */
  private NounType sense(int term) {
    double[] votes = new double[NounType.values().length];
    Links below = members.apply(term).strongest(MEMBERS_READ, 0, graph);
    for (int i = 0; i < below.size(); i++) {
      int member = below.target(i);
      double share = 3.0 / (below.size() + 2);
      if (!isHead(new Pair(member, term, 0))) {
        votes[graph.form(member).type().ordinal()] += share / 2;
      }
      vote(member, term, share, votes);
    }
    // Members that say nothing leave it to the class's own name, and then to its hypernyms.
    Form form = graph.form(term);
    votes[form.type().ordinal()] += form.basis() == Form.Basis.ENDING ? 0.5 : 1.5;
    vote(term, term, 0.5, votes);
    NounType best = NounType.UNKNOWN;
    votes[best.ordinal()] = 0;
    for (NounType type : NounType.values()) {
      best = (float) votes[type.ordinal()] > (float) votes[best.ordinal()] ? type : best;
    }
    return best;
  }

  /** Shares one term's vote among the types of its hypernyms, but for one. */
  private void vote(int term, int except, double vote, double[] votes) {
    Links above = hypernyms.apply(term);
    for (int i = 0; i < above.size(); i++) {
      int hypernym = above.target(i);
      if (hypernym != except && !graph.isClassOfClasses(hypernym)) {
        votes[graph.form(hypernym).type().ordinal()] += vote * above.value(i) / above.size();
      }
    }
  }
}
