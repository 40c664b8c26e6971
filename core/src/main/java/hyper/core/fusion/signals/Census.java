package hyper.core.fusion.signals;

import hyper.core.fusion.learning.Coefficients;
import hyper.core.fusion.signals.Usage.Count;
import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Edges;
import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import hyper.core.text.Form;
import hyper.core.text.NounType;
import hyper.core.work.Workers;
import java.util.List;
import java.util.Map;

/** Takes the counts of {@link Usage} over a whole graph. */
public final class Census {
  private final ArrayGraph graph;
  private final Map<String, float[]> statistics;

  /** The same arrays by term, which spares a look-up for each count. */
  private final float[][] counts;

  /** A census that writes into a model's statistics. */
  public Census(ArrayGraph graph, Map<String, float[]> statistics) {
    this.graph = graph;
    this.statistics = statistics;
    counts = new float[graph.size()][];
  }

  /** Counts the claims, forms the beliefs that those counts allow, and counts the beliefs. */
  public Beliefs take(Claims claims, Coefficients first, Workers workers) {
    List<List<Claim>> all = workers.map(graph.size(), claims::of);
    countClaims(all, workers);
    Beliefs beliefs = new Beliefs(graph, claims, statistics::get, first);
    workers.forEach(graph.size(), beliefs::estimates);
    for (List<Claim> ofTerm : all) {
      workers.check();
      for (Claim claim : ofTerm) {
        countBelief(claim, beliefs.estimates(claim.hyponym()).valueOf(claim.hypernym()));
      }
    }
    return beliefs;
  }

  /** Counts what needs no model. The claims are those of each term in turn. */
  private void countClaims(List<List<Claim>> claims, Workers workers) {
    float[] all = new float[Count.values().length];
    for (List<Claim> ofTerm : claims) {
      workers.check();
      for (Claim claim : ofTerm) {
        count(claim);
        all[Count.DEFINED.ordinal()] += claim.has(Origin.DEFINITION) ? 1 : 0;
        all[Count.MEMBERS.ordinal()] += claim.has(Origin.CATEGORY) ? 1 : 0;
        all[Count.PATTERN_HYPONYMS.ordinal()] += claim.has(Origin.PATTERN) ? 1 : 0;
      }
    }
    statistics.put(Usage.WHOLE_GRAPH, all);
    Edges members = graph.edges(Relation.CATEGORY).reversed();
    for (int term = 0; term < graph.size(); term++) {
      if (members.from(term).size() > 0) {
        countMembers(term, members.from(term));
      }
    }
  }

  /** Adds the belief in a claim to its hypernym's counts. */
  private void countBelief(Claim claim, float belief) {
    add(claim.hypernym(), Count.SIZE, belief);
    if (isBeyondName(claim)) {
      add(claim.hypernym(), Count.CLAIMS, 1);
      add(claim.hypernym(), Count.BELIEF, belief);
    }
    if (claim.has(Origin.CATEGORY)) {
      add(claim.hypernym(), Count.MEMBER_BELIEF, belief);
    }
  }

  /** Whether more than the hyponym's name speaks for a claim. */
  static boolean isBeyondName(Claim claim) {
    return (claim.origins() & ~Origin.HEAD.bit() & ~Origin.ENDING.bit() & ~Origin.IMPLIED.bit())
        != 0;
  }

  static boolean isConfirmedMember(Claim claim) {
    return claim.has(Origin.CATEGORY)
        && (claim.origins() & ~Origin.CATEGORY.bit() & ~Origin.CATEGORY_HEAD.bit()) != 0;
  }

  private void count(Claim claim) {
    int term = claim.hypernym();
    add(term, Count.DEFINED, claim.has(Origin.DEFINITION) || claim.has(Origin.LABEL) ? 1 : 0);
    add(term, Count.DEFINED_AS_HEAD, claim.has(Origin.DEFINITION_HEAD) ? 1 : 0);
    add(term, Count.PATTERN_HYPONYMS, claim.has(Origin.PATTERN) ? 1 : 0);
    add(term, Count.COMPOUNDS, claim.has(Origin.HEAD) ? 1 : 0);
    add(term, Count.SEED_HYPONYMS, claim.has(Origin.SEED) ? 1 : 0);
    add(term, Count.MEMBERS_CONFIRMED, isConfirmedMember(claim) ? 1 : 0);
  }

  private void countMembers(int category, Links members) {
    Form form = graph.form(category);
    int[] types = new int[NounType.values().length];
    int alike = 0;
    for (int i = 0; i < members.size(); i++) {
      Form member = graph.form(members.target(i));
      types[member.type().ordinal()]++;
      alike += member.ending().equals(form.ending()) ? 1 : 0;
    }
    int unknown = NounType.UNKNOWN.ordinal();
    add(category, Count.MEMBERS, members.size());
    add(category, Count.MEMBERS_ENDING_ALIKE, alike);
    add(category, Count.MEMBERS_TYPED, members.size() - types[unknown]);
    types[unknown] = 0;
    int main = unknown;
    for (int type = 0; type < types.length; type++) {
      main = types[type] > types[main] ? type : main;
    }
    add(category, Count.MEMBERS_OF_ITS_TYPE, types[form.type().ordinal()]);
    add(category, Count.MEMBERS_OF_MAIN_TYPE, types[main]);
    add(category, Count.MAIN_TYPE, main);
  }

  private void add(int term, Count count, float amount) {
    if (amount != 0) {
      if (counts[term] == null) {
        counts[term] =
            statistics.computeIfAbsent(graph.key(term), key -> new float[Count.values().length]);
      }
      counts[term][count.ordinal()] += amount;
    }
  }
}
