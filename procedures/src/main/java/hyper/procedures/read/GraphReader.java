package hyper.procedures.read;

import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Evidence;
import hyper.core.graph.Relation;
import hyper.core.text.Language;
import hyper.core.work.Workers;
import hyper.procedures.graph.Ids;
import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Root;
import hyper.procedures.graph.Store;
import hyper.procedures.graph.Terms;
import hyper.procedures.sources.LoadSet;
import hyper.procedures.sources.UserLexicon;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;

/** Reads one language into arrays: one scan of the terms, and one of each relationship type. */
public final class GraphReader {
  /** What to read besides the terms. */
  public enum Part {
    VECTORS,
    /** Categories, similarity, link labels, co-hyponyms, evidence, seeds and accepted pairs. */
    EVIDENCE,
    REJECTIONS
  }

  private final Store store;
  private final Mapping mapping;
  private final Language language;
  private final Scans scans;
  private final Workers workers;
  private final StoredLinks links;
  private final Merges merges;
  private final Set<Part> parts;
  private final ArrayGraph.Builder builder;
  private final TermReader terms;
  private final Set<Names> carried = new HashSet<>();
  private final Set<Names> heldOut = new HashSet<>();
  private final Set<Names> labelled = new HashSet<>();

  private record Link(Relation relation, long id, long start, long end, float value) {}

  /** The evidence of one relationship, whose hypernym has no number yet. */
  private record Sighting(List<Long> subjects, long end, List<Evidence> evidence) {}

  private GraphReader(Store store, String lang, Set<Part> parts, LoadSet committed, int threads) {
    this.store = store;
    this.parts = parts;
    mapping = store.mapping();
    language = UserLexicon.of(store, lang).language();
    scans = new Scans(store, threads);
    workers = new Workers(threads, store::check);
    links = new StoredLinks(store, committed);
    merges = new Merges(store);
    builder = ArrayGraph.builder(language);
    terms = new TermReader(store, links, merges, builder, parts.contains(Part.VECTORS));
  }

  public static Snapshot read(
      Store store, String lang, Set<Part> parts, Overlay overlay, int threads) {
    return Reading.consistently(
        store,
        List.of(lang),
        () -> {
          long begun = Root.Counter.LOADS.read(store.tx());
          LoadSet committed = LoadSet.committed(store.tx(), lang);
          // A profile whose removal was cut short may have relationships of loads that are gone.
          if (committed.isEveryLoad() && store.mapping().space().isEmpty()) {
            Snapshot trusting =
                new GraphReader(store, lang, parts, committed.trusting(), threads).read(overlay);
            if (begun == Root.Counter.LOADS.read(store.tx())) {
              return trusting;
            }
          }
          return new GraphReader(store, lang, parts, committed, threads).read(overlay);
        });
  }

  private Snapshot read(Overlay overlay) {
    long othersWrites = store.othersWrites(store.tx());
    long writes = Root.Counter.WRITES.read(store.tx());
    overlay.heldOut().forEach(pair -> heldOut.add(pair.keys(language)));
    overlay.accepted().forEach(pair -> labelled.add(pair.keys(language)));
    overlay.rejected().forEach(pair -> labelled.add(pair.keys(language)));
    terms.read(scans, language);
    if (parts.contains(Part.EVIDENCE)) {
      readLinks(Relation.CATEGORY);
      readLinks(Relation.SIMILAR);
      readLinks(Relation.LINK_TARGET);
      readLinks(Relation.CO_HYPONYM);
      readLinks(Relation.SEED);
      scans.relationships(mapping.evidence(), this::sighting, this::add);
    }
    if (parts.contains(Part.REJECTIONS)) {
      readLinks(Relation.REJECTED);
      new Rejections(store, merges, links.committed()).forEachByRule(this::readRuledOut);
    }
    label(Relation.ACCEPTED, overlay.accepted());
    label(Relation.REJECTED, overlay.rejected());
    return terms.snapshot(workers, carried, writes, othersWrites);
  }

  private void readLinks(Relation scanned) {
    Set<Link> ofMerged = new HashSet<>();
    for (RelationshipType type : links.types(scanned)) {
      scans.relationships(
          type,
          relationship -> link(scanned, relationship),
          link -> {
            add(link.relation(), link.start(), link.end(), link.value());
            if (scanned == Relation.SEED
                && (terms.isMerged(link.start()) || terms.isMerged(link.end()))) {
              ofMerged.add(link);
            }
          });
    }
    ofMerged.forEach(link -> Ids.relationship(store.tx(), link.id()).ifPresent(this::noteCarried));
  }

  private @Nullable Link link(Relation scanned, Relationship relationship) {
    Relation relation =
        joinsTerms(relationship) ? links.meaning(scanned, relationship).orElse(null) : null;
    return relation == null
        ? null
        : new Link(
            relation,
            Ids.of(relationship),
            Ids.start(relationship),
            Ids.end(relationship),
            links.value(relation, relationship));
  }

  private @Nullable Sighting sighting(Relationship relationship) {
    return joinsTerms(relationship) && links.committed().owns(relationship)
        ? new Sighting(
            merges.twins().subjects(relationship),
            Ids.end(relationship),
            StoredLinks.evidence(relationship, ArrayGraph.ABSENT))
        : null;
  }

  private boolean joinsTerms(Relationship relationship) {
    return terms.isTerm(Ids.start(relationship)) && terms.isTerm(Ids.end(relationship));
  }

  private void add(Relation relation, long start, long end, float value) {
    int from = terms.handle(start);
    int to = terms.handle(end);
    if (!isHidden(relation, from, to)) {
      builder.link(relation, from, to, value);
    }
  }

  private void add(Sighting sighting) {
    int hypernym = terms.handle(sighting.end());
    for (long subject : sighting.subjects()) {
      if (terms.isTerm(subject)) {
        for (Evidence found : sighting.evidence()) {
          builder.evidence(terms.handle(subject), hypernym, found.pattern(), found.count());
        }
      }
    }
  }

  private void readRuledOut(Node member, Node category) {
    if (terms.isTerm(Ids.of(member)) && terms.isTerm(Ids.of(category))) {
      add(Relation.REJECTED, Ids.of(member), Ids.of(category), 1);
    }
  }

  /** Notes a seed or an accepted pair that only the nodes of merged terms hold. */
  private void noteCarried(Relationship isA) {
    if (Terms.between(
            merges.survivor(isA.getStartNode()),
            Direction.OUTGOING,
            mapping.isA(),
            merges.survivor(isA.getEndNode()))
        .stream()
        .allMatch(other -> links.meaning(Relation.SEED, other).isEmpty())) {
      carried.add(keys(terms.handle(Ids.start(isA)), terms.handle(Ids.end(isA))));
    }
  }

  private boolean isHidden(Relation relation, int from, int to) {
    boolean decision = relation == Relation.ACCEPTED || relation == Relation.REJECTED;
    if (!decision && relation != Relation.SEED) {
      return false;
    }
    Names pair = keys(from, to);
    return heldOut.contains(pair) || (decision && labelled.contains(pair));
  }

  private Names keys(int from, int to) {
    return new Names(terms.key(from), terms.key(to));
  }

  private void label(Relation relation, List<Names> pairs) {
    for (Names pair : pairs) {
      if (!heldOut.contains(pair.keys(language))) {
        builder.link(relation, builder.term(pair.hyponym()), builder.term(pair.hypernym()), 1);
      }
    }
  }
}
