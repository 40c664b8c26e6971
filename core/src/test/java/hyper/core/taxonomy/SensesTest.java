package hyper.core.taxonomy;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.graph.ArrayGraph;
import hyper.core.languages.Languages;
import hyper.core.work.Workers;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Glosses: 苹果 apple, 红富士 a variety, 水果 fruit, 公司 company, 画家 painter, 职业 occupation. */
class SensesTest {
  private final ArrayGraph graph = ArrayGraph.builder(Languages.of("zh")).build();

  private Pair pair(String names) {
    return new Pair(graph.intern(names.split(" ")[0]), graph.intern(names.split(" ")[1]), 0.9f);
  }

  /** The first pair's edge in a taxonomy of all the pairs. */
  private IsA edge(double instance, String... names) {
    List<Pair> pairs = Stream.of(names).map(this::pair).toList();
    Senses senses = new Senses(graph, (hyponym, hypernym, members) -> instance);
    Proposal first =
        Proposal.of(pairs.get(0).hyponym(), pairs.get(0).hypernym(), 0.9f, Proposal.Basis.STATED);
    return senses.tell(first, senses.profiles(pairs, Workers.of(1))).edge();
  }

  @Test
  void membersInheritOnlyTheSenseThatTheyShow() {
    assertThat(edge(0, "苹果 水果", "苹果 公司", "红富士 苹果", "红富士 水果").transitive()).isTrue();
    assertThat(edge(0, "苹果 公司", "苹果 水果", "红富士 苹果", "红富士 水果").transitive()).isFalse();
  }

  @Test
  void aClassOfClassesHasInstancesAndPassesNothingOn() {
    assertThat(edge(0, "画家 职业"))
        .extracting(IsA::kind, IsA::transitive)
        .containsExactly(IsA.Kind.INSTANCE, false);
  }

  @Test
  void aTermWithMembersNeedsMoreToBeAnInstance() {
    assertThat(edge(0.6, "苹果 水果").kind()).isEqualTo(IsA.Kind.INSTANCE);
    assertThat(edge(0.6, "苹果 水果", "红富士 苹果").kind()).isEqualTo(IsA.Kind.SUBCLASS);
  }
}
