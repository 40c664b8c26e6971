package hyper.procedures.extract;

import hyper.core.graph.ArrayGraph;
import hyper.core.taxonomy.IsA;
import hyper.procedures.graph.Ids;
import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Store;
import hyper.procedures.graph.Terms;
import hyper.procedures.read.Snapshot;
import hyper.procedures.sources.LoadSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.Transaction;

/** Applies a {@link Difference} in batches, giving way to what others have done since. */
record EdgeWriter(Store store, Snapshot snapshot) {

  /** Deletes first, so that old and new edges never make a cycle between them. */
  Written apply(Difference difference) {
    long deleted = store.writeAll(difference.deleted(), Store.BATCH, EdgeWriter::delete);
    long updated = store.writeAll(difference.updated(), Store.BATCH, EdgeWriter::update);
    long created = store.writeAll(difference.created(), Store.BATCH, this::create);
    List<Long> unused =
        snapshot.unnamedNodes().stream()
            .filter(id -> Ids.node(store.tx(), id).filter(terms(store.tx())::isUnused).isPresent())
            .toList();
    store.writeAll(unused, Store.BATCH, this::deleteTerms);
    return new Written(created, updated, deleted, difference.unchanged());
  }

  private static long delete(Transaction tx, List<Long> ids) {
    List<Relationship> found =
        ids.stream().flatMap(id -> Ids.relationship(tx, id).stream()).toList();
    found.forEach(Relationship::delete);
    return found.size();
  }

  private static long update(Transaction tx, List<Difference.Update> updates) {
    long updated = 0;
    for (Difference.Update update : updates) {
      Optional<Relationship> isA = Ids.relationship(tx, update.relationship());
      if (isA.isPresent()) {
        Edge.rewrite(isA.get(), update.edge());
        updated++;
      }
    }
    return updated;
  }

  private long create(Transaction tx, List<IsA> edges) {
    boolean othersWrote = store.othersWrites(tx) != snapshot.othersWrites();
    LoadSet committed = LoadSet.committed(tx, snapshot.lang());
    Map<Integer, Optional<Node>> nodes = new HashMap<>();
    long created = 0;
    for (IsA edge : edges) {
      Node from = nodes.computeIfAbsent(edge.hyponym(), term -> node(tx, term)).orElse(null);
      Node to =
          from == null
              ? null
              : nodes.computeIfAbsent(edge.hypernym(), term -> node(tx, term)).orElse(null);
      if (from != null && to != null && !(othersWrote && isTaken(from, to, committed))) {
        Edge.write(from.createRelationshipTo(to, store.mapping().isA()), edge);
        created++;
      }
    }
    return created;
  }

  /** Whether the pair has gained a decision, a seed or an edge. */
  private boolean isTaken(Node from, Node to, LoadSet committed) {
    Mapping mapping = store.mapping();
    return Terms.between(from, Direction.OUTGOING, mapping.isA(), to).stream()
            .anyMatch(committed::owns)
        || !Terms.between(from, Direction.OUTGOING, mapping.notIsA(), to).isEmpty();
  }

  /** The term's node. A class that the method interned gets one now. */
  private Optional<Node> node(Transaction tx, int term) {
    OptionalLong id = snapshot.node(term);
    if (id.isPresent()) {
      return Ids.node(tx, id.getAsLong());
    }
    ArrayGraph graph = snapshot.graph();
    Terms terms = terms(tx);
    return Optional.of(
        terms
            .find(graph.key(term))
            .orElseGet(() -> terms.create(graph.name(term), graph.key(term))));
  }

  private long deleteTerms(Transaction tx, List<Long> ids) {
    ids.forEach(id -> Ids.node(tx, id).filter(terms(tx)::isUnused).ifPresent(Node::delete));
    return ids.size();
  }

  private Terms terms(Transaction tx) {
    return new Terms(tx, store.mapping(), snapshot.lang());
  }
}
