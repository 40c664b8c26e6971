package hyper.core.fusion.signals;

import hyper.core.fusion.learning.Coefficients;
import hyper.core.fusion.signals.TermStatistics.Count;
import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Edges;
import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import hyper.core.text.Form;
import hyper.core.text.NounType;
import hyper.core.work.Workers;
import java.util.List;
import java.util.Map;

/** Counts the {@link TermStatistics} of a whole graph. */
public final class TermStatisticsCounter {
  private final ArrayGraph graph;
  private final Map<String, float[]> statistics;

  /** The same arrays by term, which spares a look-up for each count. */
  private final float[][] counts;

  /** A counter that writes into a model's statistics. */
  public TermStatisticsCounter(ArrayGraph graph, Map<String, float[]> statistics) {
    this.graph = graph;
    this.statistics = statistics;
    counts = new float[graph.size()][];
  }

  /** Counts the candidates, gives them first-stage scores by those counts, and sums the scores. */
  public FirstStageScores countAndScore(
      CandidateFinder finder, Coefficients first, Workers workers) {
    List<List<CandidatePair>> all = workers.map(graph.size(), finder::of);
    countCandidates(all, workers);
    FirstStageScores firstStage = new FirstStageScores(graph, finder, statistics::get, first);
    workers.forEach(graph.size(), firstStage::estimates);
    for (List<CandidatePair> ofTerm : all) {
      workers.check();
      for (CandidatePair pair : ofTerm) {
        countEstimate(pair, firstStage.estimates(pair.hyponym()).valueOf(pair.hypernym()));
      }
    }
    return firstStage;
  }

  /** Counts what needs no model. The lists hold the candidates of each term in turn. */
  private void countCandidates(List<List<CandidatePair>> byTerm, Workers workers) {
    float[] all = new float[Count.values().length];
    for (List<CandidatePair> ofTerm : byTerm) {
      workers.check();
      for (CandidatePair pair : ofTerm) {
        count(pair);
        all[Count.DEFINED.ordinal()] += pair.has(CandidateOrigin.DEFINITION) ? 1 : 0;
        all[Count.MEMBERS.ordinal()] += pair.has(CandidateOrigin.CATEGORY) ? 1 : 0;
        all[Count.PATTERN_HYPONYMS.ordinal()] += pair.has(CandidateOrigin.PATTERN) ? 1 : 0;
      }
    }
    statistics.put(TermStatistics.WHOLE_GRAPH, all);
    Edges members = graph.edges(Relation.CATEGORY).reversed();
    for (int term = 0; term < graph.size(); term++) {
      if (members.from(term).size() > 0) {
        countMembers(term, members.from(term));
      }
    }
  }

  /** Adds a candidate's first-stage score to its hypernym's counts. */
  private void countEstimate(CandidatePair pair, float estimate) {
    add(pair.hypernym(), Count.SIZE, estimate);
    if (isBeyondName(pair)) {
      add(pair.hypernym(), Count.CANDIDATES, 1);
      add(pair.hypernym(), Count.EXPECTED_HYPONYMS, estimate);
    }
    if (pair.has(CandidateOrigin.CATEGORY)) {
      add(pair.hypernym(), Count.EXPECTED_MEMBERS, estimate);
    }
  }

  /** Whether more than the hyponym's name speaks for a candidate. */
  static boolean isBeyondName(CandidatePair pair) {
    return (pair.origins()
            & ~CandidateOrigin.HEAD.bit()
            & ~CandidateOrigin.ENDING.bit()
            & ~CandidateOrigin.IMPLIED.bit())
        != 0;
  }

  static boolean isConfirmedMember(CandidatePair pair) {
    return pair.has(CandidateOrigin.CATEGORY)
        && (pair.origins() & ~CandidateOrigin.CATEGORY.bit() & ~CandidateOrigin.CATEGORY_HEAD.bit())
            != 0;
  }

  private void count(CandidatePair pair) {
    int term = pair.hypernym();
    add(
        term,
        Count.DEFINED,
        pair.has(CandidateOrigin.DEFINITION) || pair.has(CandidateOrigin.LABEL) ? 1 : 0);
    add(term, Count.DEFINED_AS_HEAD, pair.has(CandidateOrigin.DEFINITION_HEAD) ? 1 : 0);
    add(term, Count.PATTERN_HYPONYMS, pair.has(CandidateOrigin.PATTERN) ? 1 : 0);
    add(term, Count.COMPOUNDS, pair.has(CandidateOrigin.HEAD) ? 1 : 0);
    add(term, Count.SEED_HYPONYMS, pair.has(CandidateOrigin.SEED) ? 1 : 0);
    add(term, Count.MEMBERS_CONFIRMED, isConfirmedMember(pair) ? 1 : 0);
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
