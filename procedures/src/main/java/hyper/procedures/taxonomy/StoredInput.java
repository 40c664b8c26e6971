package hyper.procedures.taxonomy;

import hyper.core.graph.EvidenceGraph;
import hyper.core.taxonomy.ClassProfile;
import hyper.core.taxonomy.IsA;
import hyper.core.taxonomy.Proposal;
import hyper.core.taxonomy.TaxonomyUpdate;
import hyper.procedures.read.StoredEdge;
import hyper.procedures.store.Origin;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * What an update of some terms reads from the database.
 *
 * @param proposals fresh from scoring, or else as they are stored
 */
record StoredInput(
    StoredTaxonomy taxonomy,
    IntFunction<List<Proposal>> proposals,
    IntFunction<ClassProfile> profiles)
    implements TaxonomyUpdate.Input {

  @Override
  public List<Proposal> proposals(int term) {
    return proposals.apply(term);
  }

  @Override
  public ClassProfile profile(int term) {
    return profiles.apply(term);
  }

  @Override
  public List<IsA> standing(int survivor) {
    Stream<IsA> closure =
        taxonomy.edgesFrom(survivor).stream()
            .filter(stored -> stored.origin() == Origin.CLOSURE && stored.state().depth() > 1)
            .map(
                stored -> stored.state().between(survivor, taxonomy.graph().survivor(stored.end())))
            .filter(edge -> edge.hypernym() != EvidenceGraph.ABSENT && edge.hypernym() != survivor);
    return Stream.concat(taxonomy.above(survivor).stream().map(DirectEdge::edge), closure).toList();
  }

  @Override
  public boolean hasMemberOutside(int survivor, BitSet scope) {
    return taxonomy.anyBelow(survivor, direct -> !scope.get(direct.hyponym()));
  }

  /** The is-a relationships that an update of this scope compares its result with. */
  List<StoredEdge> edgesOf(BitSet scope) {
    return scope.stream().boxed().flatMap(term -> taxonomy.edgesFrom(term).stream()).toList();
  }
}
