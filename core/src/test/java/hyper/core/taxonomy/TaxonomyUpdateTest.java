package hyper.core.taxonomy;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Edges;
import hyper.core.graph.Relation;
import hyper.core.settings.Settings;
import hyper.core.text.NounType;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TaxonomyUpdateTest {
  private static final Settings LIMITS = Settings.DEFAULTS.with(Extraction.TOP_K, 2);
  private static final int SIZE = 9;

  private final ArrayGraph graph = CyclesTest.graph(SIZE);
  private final Map<Integer, List<Proposal>> proposals = new HashMap<>();

  private void propose(int hyponym, int hypernym, double score, Proposal.Basis basis) {
    IsA edge = new IsA(hyponym, hypernym, (float) score, 1, IsA.Kind.SUBCLASS, true);
    proposals
        .computeIfAbsent(hyponym, absent -> new ArrayList<>())
        .add(new Proposal(edge, basis, false));
  }

  private void decide(Relation relation, int... pairs) {
    Edges.Builder links = Edges.keepingLargest();
    for (int i = 0; i < pairs.length; i += 2) {
      links.add(pairs[i], pairs[i + 1], 1);
    }
    graph.replace(relation, links.build());
    relation.mirror().ifPresent(mirror -> graph.replace(mirror, graph.edges(relation).reversed()));
  }

  private Taxonomy update(BitSet scope) {
    return new TaxonomyUpdate(graph, (hyponym, hypernym, members) -> 0, LIMITS, Workers.of(1))
        .run(
            scope,
            new Proposals(proposals, any -> new ClassProfile(1, 1, NounType.UNKNOWN)),
            edges -> {});
  }

  private Taxonomy updateAll() {
    BitSet all = new BitSet();
    all.set(0, SIZE);
    return update(all);
  }

  private static List<String> pairs(List<IsA> edges) {
    return edges.stream().map(edge -> edge.hyponym() + ">" + edge.hypernym()).toList();
  }

  @Test
  void aRejectionLetsTheNextProposalAndOneThatWasCutIn() {
    propose(0, 1, 0.9, Proposal.Basis.STATED);
    propose(0, 2, 0.8, Proposal.Basis.STATED);
    propose(0, 3, 0.7, Proposal.Basis.STATED);
    propose(1, 0, 0.6, Proposal.Basis.STATED);
    assertThat(pairs(updateAll().extracted())).containsExactlyInAnyOrder("0>1", "0>2");

    decide(Relation.REJECTED, 0, 1);

    assertThat(pairs(updateAll().extracted())).containsExactlyInAnyOrder("0>2", "0>3", "1>0");
  }

  @Test
  void anInferredEdgeIsClosureOnlyWhileAPathGivesIt() {
    propose(0, 1, 0.9, Proposal.Basis.STATED);
    propose(0, 2, 0.9, Proposal.Basis.INFERRED);
    assertThat(pairs(updateAll().extracted())).contains("0>2");

    decide(Relation.ACCEPTED, 1, 2);

    assertThat(pairs(updateAll().closure())).containsExactly("0>2");
  }

  @Test
  void mergedTermsShareTheirProposalsMembersAndDecisions() {
    propose(0, 2, 0.7, Proposal.Basis.STATED);
    propose(1, 2, 0.9, Proposal.Basis.STATED);
    propose(1, 3, 0.9, Proposal.Basis.STATED);
    propose(4, 1, 0.9, Proposal.Basis.STATED);
    decide(Relation.REJECTED, 0, 3);

    decide(Relation.MERGED_INTO, 1, 0);

    assertThat(updateAll().extracted())
        .extracting(IsA::pair)
        .containsExactlyInAnyOrder(new Pair(0, 2, 0.9f), new Pair(4, 0, 0.9f));
  }

  @Test
  void aRingOfMergesHasOneSurvivor() {
    decide(Relation.MERGED_INTO, 1, 2, 2, 3, 3, 1, 4, 3);
    Decisions decisions = new Decisions(graph);

    assertThat(IntStream.of(1, 2, 3, 4).map(decisions::survivor)).containsOnly(1);
    assertThat(decisions.names(1)).containsExactly(1, 2, 3, 4);
  }

  @Test
  void aTopicRuleCoversMembersWithItsEndingUnlessTheyAreAccepted() {
    decide(Relation.CATEGORY, 1, 0, 2, 0, 3, 0);
    decide(Relation.ACCEPTED, 2, 0);
    graph.topicRules().put(0, List.of("1", "2"));

    assertThat(
            IntStream.range(0, SIZE)
                .filter(term -> new Decisions(graph).rejected(term).contains(0)))
        .containsExactly(1);
  }

  @Test
  void aTermAndAllAboveItGetTheEdgesThatTheWholeGraphGivesThem() {
    Random random = new Random(1);
    for (int round = 0; round < 300; round++) {
      proposals.clear();
      for (Pair pair : CyclesTest.pairs(random, SIZE, 12)) {
        propose(
            pair.hyponym(),
            pair.hypernym(),
            pair.score(),
            Proposal.Basis.values()[random.nextInt(3)]);
      }
      decide(Relation.REJECTED, random.ints(4, 0, SIZE).toArray());
      BitSet above = new BitSet();
      above.set(random.nextInt(SIZE));
      for (int step = 0; step < SIZE; step++) {
        above.stream()
            .boxed()
            .toList()
            .forEach(
                term ->
                    proposals
                        .getOrDefault(term, List.of())
                        .forEach(one -> above.set(one.hypernym())));
      }

      Taxonomy some = update(above);
      Taxonomy all = updateAll();

      for (Function<Taxonomy, List<IsA>> part :
          List.<Function<Taxonomy, List<IsA>>>of(
              Taxonomy::extracted, Taxonomy::closure, Taxonomy::given)) {
        assertThat(part.apply(some))
            .containsExactlyInAnyOrderElementsOf(
                part.apply(all).stream().filter(edge -> above.get(edge.hyponym())).toList());
      }
    }
  }
}
