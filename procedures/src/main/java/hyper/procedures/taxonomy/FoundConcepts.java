package hyper.procedures.taxonomy;

import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Edges;
import hyper.core.graph.Relation;
import hyper.core.synonyms.Synonym;
import hyper.core.synonyms.Synonyms;
import hyper.core.taxonomy.Proposals;
import hyper.procedures.read.Snapshot;
import hyper.procedures.read.StoredGraph;
import hyper.procedures.state.ConceptLink;
import hyper.procedures.store.Ids;
import hyper.procedures.store.Origin;
import hyper.procedures.store.Store;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;

/** The synonyms and further senses that an extraction finds, as links to write. */
final class FoundConcepts {
  private FoundConcepts() {}

  /**
   * Finds the synonyms in a graph that has only the curators' merges, and merges them there too.
   */
  static List<ConceptLink> mergeSynonyms(Snapshot snapshot, boolean useBackbone) {
    ArrayGraph graph = snapshot.graph();
    Store store = snapshot.store();
    Set<List<Integer>> parted = new HashSet<>();
    store.scan(
        store.tx().findRelationships(store.mapping().notMerged()),
        pair ->
            parted.add(List.of(snapshot.number(Ids.start(pair)), snapshot.number(Ids.end(pair)))));
    Edges byCurators = graph.edges(Relation.MERGED_INTO);
    Edges.Builder merges = Edges.keepingLargest();
    byCurators.forEach(merges::add);
    List<ConceptLink> links = new ArrayList<>();
    for (Synonym found :
        Synonyms.find(
            graph,
            byCurators,
            (term, other) -> parted.contains(List.of(term, other)),
            useBackbone)) {
      // A merged term has no edges of its own, and only a curator may take those of a user's node.
      boolean isHypers =
          snapshot.term(found.term()).isPresent() && snapshot.ends(found.term()).get(0).term();
      if (isHypers && snapshot.eligibility().allows(found.survivor())) {
        merges.add(found.term(), found.survivor(), 1);
        Origin origin =
            found.origin() == Synonym.Origin.BACKBONE ? Origin.BACKBONE : Origin.EXTRACTED;
        links.add(
            link(
                snapshot,
                ConceptLink.Type.MERGED_INTO,
                found.term(),
                found.survivor(),
                origin,
                found.reason()));
      }
    }
    graph.replace(Relation.MERGED_INTO, merges.build());
    graph.replace(Relation.MERGED_FROM, graph.edges(Relation.MERGED_INTO).reversed());
    return links;
  }

  /** The further senses among some proposals. */
  static List<ConceptLink> senses(StoredGraph graph, Proposals proposals) {
    return new TreeMap<>(proposals.senseOf())
        .entrySet().stream()
            .map(
                sense ->
                    link(
                        graph,
                        ConceptLink.Type.SENSE_OF,
                        sense.getKey(),
                        sense.getValue(),
                        Origin.EXTRACTED,
                        ""))
            .toList();
  }

  private static ConceptLink link(
      StoredGraph graph,
      ConceptLink.Type type,
      int term,
      int target,
      Origin origin,
      String reason) {
    return new ConceptLink(type, graph.callName(term), graph.callName(target), origin, reason);
  }
}
