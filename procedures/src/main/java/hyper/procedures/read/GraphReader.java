package hyper.procedures.read;

import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Evidence;
import hyper.core.graph.Relation;
import hyper.core.work.Workers;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.store.Ids;
import hyper.procedures.store.LinkType;
import hyper.procedures.store.LoadSet;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Origin;
import hyper.procedures.store.Root;
import hyper.procedures.store.Scans;
import hyper.procedures.store.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;
import org.neo4j.graphdb.Transaction;

/** Reads one language into arrays: one scan of the terms, and one of each relationship type. */
public final class GraphReader {
  /** What to read besides the terms. */
  public enum Part {
    VECTORS,
    /** Categories, similarity, link labels, co-hyponyms and evidence. */
    EVIDENCE,
    /** Seeds, and all that curators decided. */
    DECISIONS,
    /** With the decisions: the merges that extraction found. */
    SYNONYMS,
    /** With the decisions: the edges that extraction wrote. */
    RESULTS
  }

  private final GraphSource source;
  private final Mapping mapping;
  private final Set<Part> parts;
  private final Scans scans;
  private final TermReader terms;
  private final List<StoredEdge> edges = new ArrayList<>();

  private record Link(long start, long end, float value) {}

  /** The evidence of one relationship, whose hypernym has no number yet. */
  private record FoundEvidence(List<Long> subjects, long end, List<Evidence> evidence) {}

  private GraphReader(TermIndex index, LoadSet committed, Set<Part> parts, Workers workers) {
    this.parts = parts;
    source = new GraphSource(index, committed);
    mapping = source.mapping();
    scans = new Scans(index.store(), workers.concurrency());
    terms = new TermReader(source, scans, parts.contains(Part.VECTORS));
  }

  public static Snapshot read(TermIndex index, Set<Part> parts, Workers workers) {
    Transaction tx = index.store().tx();
    return ConsistentRead.of(
        index.store(),
        () -> {
          long begun = Root.Counter.LOADS.read(tx);
          LoadSet committed = LoadSet.committed(tx, index.lang());
          // A profile whose removal was cut short may have relationships of loads that are gone.
          if (committed.isEveryLoad() && index.store().mapping().space().isEmpty()) {
            Snapshot trusting =
                new GraphReader(index, committed.trusting(), parts, workers).read(workers);
            if (begun == Root.Counter.LOADS.read(tx)) {
              return trusting;
            }
          }
          return new GraphReader(index, committed, parts, workers).read(workers);
        });
  }

  private Snapshot read(Workers workers) {
    if (parts.contains(Part.EVIDENCE)) {
      Stream.of(LinkType.values()).forEach(this::readLinks);
      scans.relationships(mapping.evidence(), this::evidence, this::add);
    }
    if (parts.contains(Part.DECISIONS)) {
      scans.relationships(mapping.isA(), this::edge, this::add);
      readLinks(Relation.REJECTED, mapping.notIsA(), any -> 1);
      scans.relationships(
          mapping.mergedInto(),
          merge ->
              counts(merge)
                      && (parts.contains(Part.SYNONYMS) || !Origin.of(mapping, merge).isResult())
                  ? new Link(Ids.start(merge), Ids.end(merge), 1)
                  : null,
          merge -> add(Relation.MERGED_INTO, merge.start(), merge.end(), 1));
      Store store = source.index().store();
      boolean hasRules =
          !store.ids(store.tx().findRelationships(mapping.topicRule()), any -> true).isEmpty();
      if (hasRules && !parts.contains(Part.EVIDENCE)) {
        readLinks(LinkType.CATEGORY);
      }
    }
    Snapshot snapshot = new Snapshot(source, terms.builder.build(workers), terms, edges);
    if (parts.contains(Part.DECISIONS)) {
      snapshot.graph().topicRules().putAll(snapshot.readTopicRules());
    }
    return snapshot;
  }

  private void readLinks(LinkType link) {
    for (RelationshipType type : mapping.types(link)) {
      readLinks(link.relation(), type, relationship -> mapping.value(link, relationship));
    }
  }

  private void readLinks(
      Relation relation, RelationshipType type, ToDoubleFunction<Relationship> value) {
    scans.relationships(
        type,
        link ->
            counts(link)
                ? new Link(Ids.start(link), Ids.end(link), (float) value.applyAsDouble(link))
                : null,
        link -> add(relation, link.start(), link.end(), link.value()));
  }

  private @Nullable FoundEvidence evidence(Relationship relationship) {
    return counts(relationship)
        ? new FoundEvidence(
            source.index().subjects(relationship),
            Ids.end(relationship),
            GraphSource.evidence(relationship, ArrayGraph.ABSENT))
        : null;
  }

  /** A signature tells whose a result is even after its node has lost its label or its name. */
  private @Nullable StoredEdge edge(Relationship isA) {
    boolean fromTerm = terms.isTerm(Ids.start(isA));
    if (!fromTerm && (mapping.space().isEmpty() || source.index().isListing(isA.getStartNode()))) {
      return null;
    }
    Origin origin = Origin.of(mapping, isA);
    StoredEdge edge =
        origin.isResult() && !parts.contains(Part.RESULTS) ? null : source.edge(isA, origin);
    return edge != null && (fromTerm || edge.ours()) ? edge : null;
  }

  private boolean counts(Relationship relationship) {
    return terms.isTerm(Ids.start(relationship))
        && terms.isTerm(Ids.end(relationship))
        && source.committed().owns(relationship);
  }

  private void add(StoredEdge edge) {
    edges.add(edge);
    edge.relation()
        .filter(any -> terms.isTerm(edge.end()))
        .ifPresent(relation -> add(relation, edge.start(), edge.end(), 1));
  }

  private void add(Relation relation, long start, long end, float value) {
    boolean isDecision = relation != Relation.SEED && LinkType.of(relation).isEmpty();
    terms.builder.link(
        relation, terms.handle(start, isDecision), terms.handle(end, isDecision), value);
  }

  private void add(FoundEvidence found) {
    int hypernym = terms.handle(found.end(), false);
    for (long subject : found.subjects()) {
      if (terms.isTerm(subject)) {
        for (Evidence one : found.evidence()) {
          terms.builder.evidence(
              terms.handle(subject, false), hypernym, one.pattern(), one.count());
        }
      }
    }
  }
}
