package hyper.core.taxonomy;

import hyper.core.graph.Edges;
import hyper.core.graph.Evidence;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import hyper.core.text.Form;
import hyper.core.text.NounType;
import hyper.core.work.Workers;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Gives direct edges their kind, and marks those that no path may use. A term's members belong to
 * its hypernym only if the term is a subclass of it, and in the sense in which they belong to the
 * term: 猫 (cat) is no 分類群 (taxon) though 哺乳類 (mammal) is one, and 红富士 (an apple) is no 公司 (company)
 * though 苹果 (apple, Apple) is one.
 */
public record Senses(EvidenceGraph graph, Kinds kinds) {
  /** A term that has members needs to look this much like an individual to be taken for one. */
  private static final double SURE_INSTANCE = 0.75;

  private static final int LARGE_CLASS = 20;
  private static final int FEW_STATED = 2;

  /** A term's commonest senses show in this many of its members. */
  private static final int MEMBERS_READ = 200;

  /** Tells instances from subclasses. */
  @FunctionalInterface
  public interface Kinds {
    /** The probability that a hyponym with so many members of its own is an instance. */
    double instance(int hyponym, int hypernym, int members);
  }

  /** The profile of each term in a whole taxonomy of these direct pairs. */
  public IntFunction<ClassProfile> profiles(List<Pair> direct, Workers workers) {
    Edges hypernyms = Pair.edges(direct);
    Edges members = hypernyms.reversed();
    List<ClassProfile> profiles =
        workers.map(
            graph.size(),
            term -> {
              Links below = members.from(term);
              return below.size() == 0
                  ? ClassProfile.LEAF
                  : new ClassProfile(
                      below.size(),
                      hypernyms.from(term).size(),
                      sense(term, below, hypernyms::from));
            });
    return term -> term < profiles.size() ? profiles.get(term) : ClassProfile.LEAF;
  }

  /** The profile of a term that has gained members since the training, from its own side alone. */
  ClassProfile ofNewClass(int term, Links hypernyms) {
    return new ClassProfile(1, hypernyms.size(), sense(term, Links.NONE, any -> hypernyms));
  }

  /** The proposal with its kind and transitivity told. */
  public Proposal tell(Proposal proposal, IntFunction<ClassProfile> profiles) {
    int hyponym = proposal.hyponym();
    int hypernym = proposal.hypernym();
    ClassProfile own = profiles.apply(hyponym);
    if (proposal.basis() == Proposal.Basis.BACKBONE) {
      return new Proposal(proposal.edge(), proposal.basis(), false);
    }
    boolean isInstance =
        (graph.isClassOfClasses(hypernym) && !graph.isClassOfClasses(hyponym))
            || kinds.instance(hyponym, hypernym, own.members())
                > (own.isLeaf() ? 0.5 : SURE_INSTANCE);
    // A leaf may get members later, and none of them must reach a class of classes. Words get none.
    boolean fits =
        own.isLeaf()
            ? !graph.isClassOfClasses(hypernym) || graph.form(hypernym).type() == NounType.WORD
            : !isInstance && isInMainSense(proposal, own) && !isOfSomeOnly(proposal, own, profiles);
    boolean transitive =
        proposal.edge().transitive() && (fits || proposal.basis() == Proposal.Basis.KIND);
    IsA.Kind kind = isInstance ? IsA.Kind.INSTANCE : IsA.Kind.SUBCLASS;
    return new Proposal(
        new IsA(hyponym, hypernym, proposal.edge().score(), 1, kind, transitive),
        proposal.basis(),
        own.isLeaf());
  }

  /**
   * Whether only text or neighbours put a large class under a far smaller one. Then the text mostly
   * spoke of particular members, as in 公司是高新技术企业, "the company is a high-tech firm".
   */
  private boolean isOfSomeOnly(
      Proposal proposal, ClassProfile own, IntFunction<ClassProfile> profiles) {
    return own.members() >= LARGE_CLASS
        && restsOnText(proposal)
        && 2 * profiles.apply(proposal.hypernym()).members() < own.members()
        && !isAmongFewStated(proposal);
  }

  /** A small corpus that says little else of 犬 (dog) than that it is an 動物 means all dogs. */
  private boolean isAmongFewStated(Proposal proposal) {
    List<Evidence> evidence = graph.evidence(proposal.hyponym());
    return Evidence.countFor(evidence, proposal.hypernym()) > 0
        && evidence.stream().mapToInt(Evidence::hypernym).distinct().count() <= FEW_STATED;
  }

  private boolean restsOnText(Proposal proposal) {
    return !isHead(proposal.hyponym(), proposal.hypernym())
        && !proposal.isGiven()
        && !graph.links(Relation.CATEGORY, proposal.hyponym()).contains(proposal.hypernym());
  }

  private boolean isHead(int term, int head) {
    return graph.hasHead(term, head);
  }

  /**
   * If a person gave a term its only class, that is its sense, whatever the names suggest. Text
   * slips between related senses unmarked (茶 the drink and the plant), so there the noun types must
   * be the same.
   */
  private boolean isInMainSense(Proposal proposal, ClassProfile own) {
    if (proposal.isGiven() && own.hypernyms() == 1) {
      return true;
    }
    NounType.Fit fit = graph.form(proposal.hypernym()).type().fit(own.sense());
    return fit != NounType.Fit.CLASH && !(fit == NounType.Fit.RELATED && restsOnText(proposal));
  }

  /** The sort of thing that a class's members are, by their own names and their other classes. */
  private NounType sense(int term, Links members, IntFunction<Links> hypernyms) {
    double[] votes = new double[NounType.values().length];
    Links below = members.strongest(MEMBERS_READ, 0, graph);
    for (int i = 0; i < below.size(); i++) {
      int member = below.target(i);
      double share = 3.0 / (below.size() + 2);
      if (!isHead(member, term)) {
        votes[graph.form(member).type().ordinal()] += share / 2;
      }
      vote(hypernyms.apply(member), term, share, votes);
    }
    // Members that say nothing leave it to the class's own name, and then to its hypernyms.
    Form form = graph.form(term);
    votes[form.type().ordinal()] += form.basis() == Form.Basis.ENDING ? 0.5 : 1.5;
    vote(hypernyms.apply(term), term, 0.5, votes);

    NounType best = NounType.UNKNOWN;
    votes[best.ordinal()] = 0;
    for (NounType type : NounType.values()) {
      best = (float) votes[type.ordinal()] > (float) votes[best.ordinal()] ? type : best;
    }
    return best;
  }

  /** Shares one term's vote among the types of its hypernyms, but for one. */
  private void vote(Links above, int except, double vote, double[] votes) {
    for (int i = 0; i < above.size(); i++) {
      int hypernym = above.target(i);
      if (hypernym != except && !graph.isClassOfClasses(hypernym)) {
        votes[graph.form(hypernym).type().ordinal()] += vote * above.value(i) / above.size();
      }
    }
  }
}
