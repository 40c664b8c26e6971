package hyper.procedures.extract;

import static hyper.procedures.Database.column;
import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.graph.ArrayGraph;
import hyper.core.graph.EvidenceGraph;
import hyper.core.taxonomy.IsA;
import hyper.procedures.Database;
import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Origin;
import hyper.procedures.graph.Store;
import hyper.procedures.read.GraphReader;
import hyper.procedures.read.Overlay;
import hyper.procedures.read.Snapshot;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.neo4j.graphdb.Transaction;

/** Classes that a method interns. Glosses: 馬肉 horse meat, 肉 meat, 食品 food. */
@ExtendWith(Database.class)
class EdgeWriterTest {
  private static final String NAMES = "MATCH (t:Term) RETURN t.name";

  /** Interns both classes, as a method would, and writes edges from 馬肉 to some of them. */
  private static Written write(String... hypernyms) {
    try (Transaction tx = Database.service().beginTx()) {
      Store store = new Store(Database.service(), tx, Mapping.DEFAULT, () -> {});
      Snapshot snapshot =
          GraphReader.read(store, "ja", Set.of(GraphReader.Part.values()), Overlay.NONE, 1);
      ArrayGraph graph = snapshot.graph();
      assertThat(graph.find("肉")).isEqualTo(EvidenceGraph.ABSENT);
      Stream.of("肉", "食品").forEach(graph::intern);
      List<IsA> edges =
          Stream.of(hypernyms)
              .map(graph::find)
              .map(term -> new IsA(graph.find("馬肉"), term, 0.9f, 1, IsA.Kind.SUBCLASS, true))
              .toList();
      Difference difference = new Difference(store, graph, snapshot::node);
      edges.forEach(difference::want);
      StoredEdge.scan(store, 1, snapshot::covers, Origin::isResult, difference::meet);
      return new EdgeWriter(store, "ja", snapshot.othersWrites(), OptionalLong.empty())
          .apply(difference.plan());
    }
  }

  @Test
  void aClassHasANodeOnlyWhileAnEdgeLeadsToItAndIsNeverRead() {
    Database.load("terms", "馬肉");

    assertThat(write("肉")).isEqualTo(new Written(1, 0, 0, 0));
    assertThat(write("肉")).isEqualTo(new Written(0, 0, 0, 1));
    assertThat(column(NAMES)).containsExactlyInAnyOrder("馬肉", "肉");

    assertThat(write("食品")).isEqualTo(new Written(1, 0, 1, 0));
    assertThat(column(NAMES)).containsExactlyInAnyOrder("馬肉", "食品");

    Database.load("terms", "食品");
    assertThat(write()).isEqualTo(new Written(0, 0, 1, 0));
    assertThat(column(NAMES)).containsExactlyInAnyOrder("馬肉", "食品");
  }
}
