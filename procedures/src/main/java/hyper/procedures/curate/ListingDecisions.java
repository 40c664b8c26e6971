package hyper.procedures.curate;

import hyper.core.HyperException;
import hyper.procedures.catalogue.StoredListing;
import hyper.procedures.catalogue.StoredTree;
import hyper.procedures.identity.EdgeEnd;
import hyper.procedures.store.EdgeType;
import hyper.procedures.store.Ids;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.RowKind;
import hyper.procedures.store.RowNodes;
import hyper.procedures.store.TermNodes;
import hyper.procedures.store.Values;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.NotFoundException;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;
import org.neo4j.graphdb.Transaction;

/**
 * Accepts and rejects one listing's type or category. A listing has one of each, so an acceptance
 * takes the place of an earlier one.
 */
record ListingDecisions(DecisionStore store, StoredListing listing) {

  Effect record(Decision decision) {
    boolean accepts = decision.type() == Decision.Type.ACCEPT;
    if (!accepts && decision.type() != Decision.Type.REJECT) {
      throw new HyperException(
          "'" + decision.hyponym() + "' is a product: only terms can be merged.");
    }
    EdgeType type = typeOf(decision.hypernym());
    RelationshipType as = accepts ? type.type(store.mapping()) : type.rejection(store.mapping());
    Node target = target(type, decision.hypernym(), accepts);
    List<Relationship> earlier =
        decisions(type)
            .filter(
                stored ->
                    isTo(stored, type, decision.hypernym())
                        || (stored.isType(as) ? accepts : contradicts(stored, target)))
            .toList();
    store.markListingOutOfDate(listing);
    if (earlier.stream()
        .anyMatch(
            stored ->
                decision.isBefore(Values.decidedAt(stored))
                    || (stored.isType(as)
                        && isTo(stored, type, decision.hypernym())
                        && decision.repeats(stored)))) {
      return Effect.UNCHANGED;
    }
    earlier.forEach(store::delete);
    store.write(decision, node(), as, target);
    return Effect.decided(accepts, !earlier.isEmpty());
  }

  Effect withdraw(String hypernym) {
    EdgeType type = typeOf(hypernym);

    List<Relationship> earlier =
        decisions(type).filter(stored -> isTo(stored, type, hypernym)).toList();
    earlier.forEach(store::delete);
    store.markListingOutOfDate(listing);
    return earlier.isEmpty() ? Effect.UNCHANGED : Effect.UNDONE;
  }

  /** Whether of a stored decision and its opposite, one accepts what lies below the other. */
  private boolean contradicts(Relationship stored, Node other) {
    boolean accepted = stored.isType(store.mapping().placedIn());
    if (!accepted && !stored.isType(store.mapping().notPlacedIn())) {
      return false;
    }
    StoredTree tree = store.tree();
    String own = tree.end(stored.getEndNode()).id();
    String others = tree.end(other).id();
    return tree.tree().contains(own)
        && (accepted ? tree.isWithin(own, others) : tree.isWithin(others, own));
  }

  private static EdgeType typeOf(String hypernym) {
    return StoredTree.meansCategory(hypernym) ? EdgeType.PLACEMENT : EdgeType.IS_A;
  }

  private Node target(EdgeType type, String name, boolean accepts) {
    if (type == EdgeType.IS_A) {
      int term = store.findOrCreate(name);
      if (accepts) {
        store.refuseNewClass(term);
      }
      return store.graph().node(term);
    }
    EdgeEnd category = store.tree().end(store.tree().require(name));
    return Ids.node(tx(), category.node())
        .orElseGet(
            () ->
                StoredTree.findOrCreate(
                    new RowNodes(tx(), store.mapping(), store.graph().lang(), RowKind.CATEGORY),
                    category));
  }

  private boolean isTo(Relationship stored, EdgeType type, String name) {
    return type == EdgeType.IS_A
        ? store.graph().survivor(name).equals(Optional.of(store.graph().survivor(Ids.end(stored))))
        : store.tree().means(name, stored.getEndNode());
  }

  private Stream<Relationship> decisions(EdgeType type) {
    Mapping mapping = store.mapping();
    return TermNodes.around(node(), Direction.OUTGOING, type.type(mapping), type.rejection(mapping))
        .stream()
        .filter(stored -> stored.isType(type.rejection(mapping)) || store.isAcceptance(stored));
  }

  private Node node() {
    return Ids.node(tx(), listing.end().node())
        .orElseThrow(() -> new NotFoundException("A product was deleted"));
  }

  private Transaction tx() {
    return store.graph().store().tx();
  }
}
