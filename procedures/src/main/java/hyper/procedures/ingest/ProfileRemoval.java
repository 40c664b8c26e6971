package hyper.procedures.ingest;

import hyper.procedures.journal.Journal;
import hyper.procedures.state.ModelStore;
import hyper.procedures.store.Ids;
import hyper.procedures.store.Load;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Property;
import hyper.procedures.store.Revision;
import hyper.procedures.store.RowKind;
import hyper.procedures.store.RowNodes;
import hyper.procedures.store.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.RelationshipType;

/** Deletes all that Hyper made for one user's graph. If it is cut short, another finishes it. */
public record ProfileRemoval(Store store, String lang) {
  /** A term's node may hold a vector. */
  private static final int NODE_BATCH = 200;

  /** How much was deleted. */
  public record Summary(long relationships, long nodes) {}

  public Summary write() {
    Mapping mapping = store.mapping();
    Journal journal = new Journal(store, lang);
    long nodes = journal.forget(journal.runs());
    // The records of texts and loads go first, so that nothing counts as there while it goes.
    nodes += store.deleteNodes(inSpace(MineJob.MINED), Store.BATCH);
    nodes += store.deleteNodes(inSpace(Load.LABEL), Store.BATCH);

    List<Long> terms = new ArrayList<>(inSpace(mapping.term()));
    for (RowKind kind : RowKind.values()) {
      terms.addAll(store.ids(new RowNodes(store.tx(), mapping, lang, kind).all(), any -> true));
    }
    Set<Long> links = new TreeSet<>();
    for (RelationshipType type :
        Stream.of(mapping.taxonomyTypes(), mapping.catalogueTypes()).flatMap(Stream::of).toList()) {
      links.addAll(
          store.ids(
              store.tx().findRelationships(type),
              link -> mapping.isSignature(link.getProperty(Property.SIGNATURE, null))));
    }
    for (long term : terms) {
      Ids.node(store.tx(), term)
          .ifPresent(
              node -> links.addAll(store.ids(node.getRelationships().iterator(), any -> true)));
    }
    long relationships = store.deleteRelationships(List.copyOf(links));
    nodes += store.deleteNodes(terms, NODE_BATCH) + new ModelStore(store, lang).deleteAll();
    store.change(
        tx -> Stream.of(Revision.values()).forEach(revision -> revision.forget(tx, mapping, lang)));
    return new Summary(relationships, nodes);
  }

  private List<Long> inSpace(Label label) {
    return store.ids(
        store.tx().findNodes(label, Property.SPACE, store.mapping().space(), Property.LANG, lang),
        any -> true);
  }
}
