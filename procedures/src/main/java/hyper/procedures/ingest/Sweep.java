package hyper.procedures.ingest;

import hyper.procedures.store.Embeddings;
import hyper.procedures.store.Ids;
import hyper.procedures.store.LinkType;
import hyper.procedures.store.Load;
import hyper.procedures.store.LoadSet;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Property;
import hyper.procedures.store.RowKind;
import hyper.procedures.store.RowNodes;
import hyper.procedures.store.Source;
import hyper.procedures.store.Store;
import hyper.procedures.store.TermNodes;
import hyper.procedures.store.Values;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Transaction;

/**
 * Deletes what discarded loads left behind. No reader depends on it: their nodes go last, so a
 * sweep that is cut short is finished by the next.
 */
final class Sweep {
  /** A term may bring two vectors of thousands of numbers into the transaction. */
  private static final int TERM_BATCH = 500;

  private final Store store;
  private final Mapping mapping;
  private final Embeddings embeddings;
  private final LoadSet discarded;
  private final String lang;

  private Sweep(Store store, Source source) {
    this.store = store;
    this.mapping = Mapping.ofSpace(source.space());
    this.embeddings = new Embeddings(store.tx());
    this.discarded = LoadSet.discarded(store.tx());
    this.lang = source.lang();
  }

  static void run(Store store, Source source) {
    new Sweep(store, source).run();
  }

  private void run() {
    Set<Long> terms = new LinkedHashSet<>();
    List<Long> relationships = new ArrayList<>();
    if (!discarded.isEmpty()) {
      store.scan(
          new TermNodes(store.tx(), mapping, lang).all(),
          term -> collect(term, terms, relationships));
    }
    LoadSet committed = LoadSet.committed(store.tx(), lang);
    store.scan(
        store.tx().findRelationships(Embeddings.HELD),
        loop -> {
          if (embeddings.isUnsettled(loop.getStartNode(), committed)) {
            terms.add(Ids.start(loop));
          }
        });
    store.deleteRelationships(relationships);
    for (RowKind kind : RowKind.values()) {
      RowNodes rows = new RowNodes(store.tx(), mapping, lang, kind);
      if (!rows.isEmpty()) {
        store.writeAll(
            rows.unsettled(store, discarded), Store.BATCH, (tx, ids) -> settle(tx, kind, ids));
      }
    }
    store.writeAll(List.copyOf(terms), TERM_BATCH, this::settle);
    if (!discarded.isEmpty()) {
      store.change(this::forget);
    }
  }

  private void collect(Node term, Set<Long> terms, List<Long> relationships) {
    if (discarded.containsAny(LoadSet.naming(term))) {
      terms.add(Ids.of(term));
      store.scan(
          term.getRelationships(Direction.OUTGOING).iterator(),
          relationship -> {
            if (discarded.owns(relationship)) {
              relationships.add(Ids.of(relationship));
            }
          });
    }
  }

  private long settle(Transaction tx, List<Long> ids) {
    LoadSet committed = LoadSet.committed(tx, lang);
    TermNodes terms = new TermNodes(tx, mapping, lang);
    for (long id : ids) {
      Ids.node(tx, id)
          .filter(term -> Values.text(term, Property.LANG).equals(lang))
          .filter(term -> term.hasLabel(mapping.term()) && mapping.isInSpace(term))
          .ifPresent(
              term -> {
                embeddings.settle(term, committed, discarded);
                unname(term);
                if (terms.isUnused(term)) {
                  term.delete();
                }
              });
    }
    return ids.size();
  }

  private long settle(Transaction tx, RowKind kind, List<Long> ids) {
    LoadSet committed = LoadSet.committed(tx, lang);
    RowNodes rows = new RowNodes(tx, mapping, lang, kind);
    for (long id : ids) {
      Ids.node(tx, id).filter(rows::has).ifPresent(node -> rows.settle(node, committed, discarded));
    }
    return ids.size();
  }

  private void unname(Node term) {
    term.setProperty(Property.NAMED_BY, discarded.removeFrom(LoadSet.naming(term)));
    long[] listing = discarded.removeFrom(LoadSet.listing(term));
    if (listing.length == 0) {
      term.removeProperty(Property.LISTED_BY);
    } else {
      term.setProperty(Property.LISTED_BY, listing);
    }
    if (term.hasLabel(mapping.category())
        && !term.hasRelationship(Direction.INCOMING, mapping.type(LinkType.CATEGORY))) {
      term.removeLabel(mapping.category());
    }
  }

  private void forget(Transaction tx) {
    for (Load load : Load.all(tx)) {
      if (discarded.contains(load.id())
          && load.source().lang().equals(lang)
          && load.source().space().equals(mapping.space())) {
        load.node().delete();
      }
    }
  }
}
