package hyper.procedures.state;

import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.GraphWithDecisions;
import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import hyper.core.graph.TermCache;
import hyper.core.settings.Settings;
import hyper.procedures.read.StoredGraph;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The decisions that a method's model was trained with, which are stored beside it. */
record TrainedDecisions(StoredGraph graph, String method) {

  /** The addresses of one term's decided hypernyms. */
  record OfTerm(List<String> accepted, List<String> rejected) {}

  /** Stores the decisions that the graph has. */
  void write() {
    Map<String, byte[]> table = new HashMap<>();
    for (int term = 0; term < graph.graph().size(); term++) {
      OfTerm decided =
          new OfTerm(addresses(Relation.ACCEPTED, term), addresses(Relation.REJECTED, term));
      if (!decided.accepted().isEmpty() || !decided.rejected().isEmpty()) {
        table.put(graph.address(term), Records.encode(decided));
      }
    }
    models().write(name(), Settings.DEFAULTS, Map.of(), table);
  }

  /** The graph as the model knows it: today's evidence, and the stored decisions. */
  EvidenceGraph read() {
    Optional<Shards> table = models().read(name(), List.of()).map(ModelStore.Contents::table);
    TermCache<OfTerm> decided =
        new TermCache<>(
            graph.graph(),
            term ->
                table
                    .map(shards -> shards.find(graph.address(term)))
                    .map(bytes -> Records.decode(bytes, OfTerm.class))
                    .orElse(new OfTerm(List.of(), List.of())));
    return new GraphWithDecisions(
        graph.graph(),
        term -> links(decided.get(term).accepted()),
        term -> links(decided.get(term).rejected()));
  }

  private List<String> addresses(Relation relation, int term) {
    Links links = graph.graph().links(relation, term);
    return links.size() == 0
        ? List.of()
        : links.targets().mapToObj(graph::address).sorted().toList();
  }

  private Links links(List<String> addresses) {
    if (addresses.isEmpty()) {
      return Links.NONE;
    }
    Links.Sum links = new Links.Sum();
    for (String address : addresses) {
      int term = graph.numberAt(address);
      links.raise(term == EvidenceGraph.ABSENT ? graph.graph().intern(address) : term, 1);
    }
    return links.build();
  }

  private ModelStore models() {
    return new ModelStore(graph.store(), graph.lang());
  }

  private String name() {
    return method + ".decisions";
  }
}
