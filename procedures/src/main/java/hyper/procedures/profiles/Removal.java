package hyper.procedures.profiles;

import hyper.core.languages.Languages;
import hyper.procedures.graph.Ids;
import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Property;
import hyper.procedures.graph.Revision;
import hyper.procedures.graph.Store;
import hyper.procedures.mine.MineJob;
import hyper.procedures.models.Models;
import hyper.procedures.runs.Journal;
import hyper.procedures.sources.Load;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.RelationshipType;

/** Deletes all that Hyper made for one user's graph. If it is cut short, another finishes it. */
public record Removal(Store store) {
  /** How much was deleted. */
  public record Summary(long relationships, long nodes) {}

  /** A node may hold a vector or a part of a model. */
  private static final int NODE_BATCH = 200;

  public Summary write() {
    Mapping mapping = store.mapping();
    long nodes = 0;
    for (String lang : Languages.CODES) {
      Journal journal = new Journal(store, lang);
      nodes += journal.forget(journal.runs());
    }
    // The records of texts and loads go first, so that nothing counts as there while it goes.
    nodes += store.deleteNodes(inSpace(MineJob.MINED), Store.BATCH);
    nodes += store.deleteNodes(inSpace(Load.LABEL), Store.BATCH);
    List<Long> terms = inSpace(mapping.term());
    long relationships = store.deleteRelationships(relationships(terms));
    nodes += store.deleteNodes(terms, NODE_BATCH);
    for (String lang : Languages.CODES) {
      nodes += store.deleteNodes(new Models(store, lang).nodes(), NODE_BATCH);
      store.write(
          tx -> {
            Arrays.stream(Revision.values())
                .forEach(revision -> revision.forget(tx, mapping, lang));
            return lang;
          });
    }
    return new Summary(relationships, nodes);
  }

  private List<Long> inSpace(Label label) {
    List<Long> ids = new ArrayList<>();
    store.scan(
        store.tx().findNodes(label, Property.SPACE, store.mapping().space()),
        node -> ids.add(Ids.of(node)));
    return ids;
  }

  private List<Long> relationships(List<Long> terms) {
    Mapping mapping = store.mapping();
    Set<Long> ids = new TreeSet<>();
    for (RelationshipType type :
        List.of(mapping.isA(), mapping.notIsA(), mapping.mergedInto(), mapping.topicRule())) {
      store.scan(
          store.tx().findRelationships(type),
          relationship -> {
            if (mapping.hasSigned(relationship)) {
              ids.add(Ids.of(relationship));
            }
          });
    }
    for (long term : terms) {
      Ids.node(store.tx(), term)
          .ifPresent(
              node ->
                  store.scan(node.getRelationships().iterator(), link -> ids.add(Ids.of(link))));
    }
    return List.copyOf(ids);
  }
}
