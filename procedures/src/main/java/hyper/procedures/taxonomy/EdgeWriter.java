package hyper.procedures.taxonomy;

import hyper.core.languages.Languages;
import hyper.procedures.catalogue.StoredTree;
import hyper.procedures.identity.EdgeEnd;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.journal.Change;
import hyper.procedures.journal.Run;
import hyper.procedures.state.Outline;
import hyper.procedures.store.EdgeProperties;
import hyper.procedures.store.EdgeType;
import hyper.procedures.store.Ids;
import hyper.procedures.store.LoadSet;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Origin;
import hyper.procedures.store.RowKind;
import hyper.procedures.store.RowNodes;
import hyper.procedures.store.RunningJob;
import hyper.procedures.store.Store;
import hyper.procedures.store.TermNodes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.Transaction;

/**
 * Carries out a {@link WritePlan} in batches, giving way to what others have done since.
 *
 * @param othersWrites how many times other calls had written when the plan's reading began
 * @param run the run in whose journal each batch is recorded
 */
record EdgeWriter(Store store, String lang, long othersWrites, OptionalLong run) {
  /** Also deletes the nodes that no load names, and that have lost their last edge. */
  EdgeCounts apply(WritePlan plan) {
    List<Change> made = write(plan);
    store.changeNodes(
        made.stream()
            .filter(change -> change.after() == null && change.isOfListing())
            .flatMap(change -> Stream.of(change.hyponym().node(), change.hypernym().node()))
            .distinct()
            .toList(),
        Store.BATCH,
        (tx, node) -> RowNodes.deleteIfUnused(node));
    TermNodes.deleteUnused(
        store,
        lang,
        made.stream()
            .filter(change -> change.after() == null && !change.wentWithItsNode())
            .flatMap(change -> Stream.of(change.hyponym(), change.hypernym()))
            .filter(EdgeEnd::term)
            .map(EdgeEnd::node)
            .distinct()
            .toList());
    return EdgeCounts.of(made, plan.unchanged());
  }

  /** Makes the changes that can still be made, and gives them. */
  List<Change> write(WritePlan plan) {
    List<Change> made = new ArrayList<>();
    List<Change> changes = plan.changes();
    for (int start = 0; start < changes.size(); start += Store.BATCH) {
      RunningJob.report(store, "writing", start, changes.size());
      List<Change> part = changes.subList(start, Math.min(changes.size(), start + Store.BATCH));
      made.addAll(
          store.write(
              tx -> {
                noteInOutline(tx, part);
                return new Batch(this, tx).write(part);
              }));
    }
    return made;
  }

  private void noteInOutline(Transaction tx, List<Change> changes) {
    if (store.mapping().user().isEmpty()) {
      new Outline(TermIndex.unchecked(store.in(tx), lang))
          .noteChanged(
              changes.stream()
                  .filter(Change::isDirect)
                  .flatMap(change -> Stream.of(change.hyponym(), change.hypernym()))
                  .filter(EdgeEnd::term)
                  .map(EdgeEnd::name));
    }
  }

  private static final class Batch {
    private final Transaction tx;
    private final Mapping mapping;
    private final TermNodes terms;
    private final OptionalLong run;
    private final boolean othersWrote;
    private final LoadSet committed;
    private final Map<EdgeEnd, Optional<Node>> nodes = new HashMap<>();

    Batch(EdgeWriter writer, Transaction tx) {
      this.tx = tx;
      mapping = writer.store.mapping();
      terms = new TermNodes(tx, mapping, writer.lang);
      run = writer.run;
      othersWrote = writer.store.othersWrites(tx) != writer.othersWrites;
      committed = LoadSet.committed(tx, writer.lang);
    }

    List<Change> write(List<Change> changes) {
      List<Change> made = new ArrayList<>();
      for (Change change : changes) {
        if (change.wentWithItsNode()
            || (change.before() == null ? create(change) : alter(change))) {
          made.add(change);
        }
      }
      run.ifPresent(id -> Run.of(tx, id).append(tx, made));
      return made;
    }

    private boolean alter(Change change) {
      Optional<Relationship> isA = Ids.relationship(tx, change.relationship());
      isA.ifPresent(
          change.after() == null
              ? found -> Ids.delete(tx, found)
              : found -> EdgeProperties.rewrite(mapping, found, change.edge()));
      return isA.isPresent();
    }

    private boolean create(Change change) {
      Node from = nodes.computeIfAbsent(change.hyponym(), this::node).orElse(null);
      Node to =
          from == null ? null : nodes.computeIfAbsent(change.hypernym(), this::node).orElse(null);
      EdgeType type = change.type();
      if (from == null
          || to == null
          || (othersWrote
              && (isTaken(from, type, to) || (change.isOfListing() && isAccepted(from, type))))) {
        return false;
      }
      EdgeProperties.write(
          mapping, from.createRelationshipTo(to, type.type(mapping)), change.edge());
      return true;
    }

    /** A listing has one type and one category, so any that a curator has accepted is the one. */
    private boolean isAccepted(Node listing, EdgeType type) {
      return TermNodes.around(listing, Direction.OUTGOING, type.type(mapping)).stream()
          .anyMatch(edge -> Origin.of(mapping, edge) == Origin.CURATOR);
    }

    /** Whether the pair has gained a decision, a seed or an edge. */
    private boolean isTaken(Node from, EdgeType type, Node to) {
      return TermNodes.between(from, Direction.OUTGOING, type.type(mapping), to).stream()
              .anyMatch(committed::owns)
          || !TermNodes.between(from, Direction.OUTGOING, type.rejection(mapping), to).isEmpty();
    }

    /**
     * A class that the method interned, or a category that only a path implies, gets its node now.
     */
    private Optional<Node> node(EdgeEnd end) {
      if (end.node() != EdgeEnd.UNMADE) {
        return Ids.node(tx, end.node()).filter(this::lock);
      }
      return Optional.of(
          end.role() == EdgeEnd.Role.CATEGORY
              ? StoredTree.findOrCreate(
                  new RowNodes(tx, mapping, terms.lang(), RowKind.CATEGORY), end)
              : terms.findOrCreate(end.name(), Languages.of(terms.lang()).key(end.name())));
    }

    /** Neo4j would lock the node at the commit, where a wait can no longer be terminated. */
    private boolean lock(Node node) {
      return Ids.unlessDeleted(() -> tx.acquireWriteLock(node));
    }
  }
}
