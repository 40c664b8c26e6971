package hyper.procedures.state;

import hyper.core.languages.Languages;
import hyper.procedures.identity.Term;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.store.Ids;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Origin;
import hyper.procedures.store.Property;
import hyper.procedures.store.Store;
import hyper.procedures.store.TermNodes;
import hyper.procedures.store.Values;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.Transaction;

/** The {@link ConceptLink}s that are written in one language. Curators' merges are none of them. */
public record ConceptLinks(TermIndex index) {

  private record Saved(List<ConceptLink> links) {}

  /** Links as a run keeps them for its rollback. */
  public static byte[] encode(Collection<ConceptLink> links) {
    return Records.encode(new Saved(List.copyOf(links)));
  }

  public static List<ConceptLink> decode(byte[] bytes) {
    return Records.decode(bytes, Saved.class).links();
  }

  /** Each link with the id of its relationship. */
  public Map<ConceptLink, Long> read() {
    Store store = index.store();
    Mapping mapping = store.mapping();
    Map<ConceptLink, Long> found = new LinkedHashMap<>();
    for (ConceptLink.Type type : ConceptLink.Type.values()) {
      store.scan(
          store.tx().findRelationships(type.in(mapping)),
          link -> {
            Origin origin = Origin.of(mapping, link);
            Term term = index.of(link.getStartNode()).orElse(null);
            Term target = index.of(link.getEndNode()).orElse(null);
            if (origin.isResult()
                && mapping.isSignature(link.getProperty(Property.SIGNATURE, null))
                && term != null
                && target != null) {
              found.put(
                  new ConceptLink(
                      type,
                      term.callName(),
                      target.callName(),
                      origin,
                      Values.text(link, Property.REASON)),
                  Ids.of(link));
            }
          });
    }
    return found;
  }

  /** Makes these the links that are written. */
  public void replace(Collection<ConceptLink> wanted) {
    keepOnly(wanted);
    add(wanted);
  }

  /** Deletes all links but these. */
  public void keepOnly(Collection<ConceptLink> wanted) {
    Map<ConceptLink, Long> stale = read();
    wanted.forEach(stale::remove);
    index.store().deleteRelationships(List.copyOf(stale.values()));
  }

  /** Writes those of some links that are not there yet. */
  public void add(Collection<ConceptLink> links) {
    if (!links.isEmpty()) {
      Set<ConceptLink> written = read().keySet();
      create(links.stream().filter(link -> !written.contains(link)).toList());
    }
  }

  private void create(List<ConceptLink> links) {
    Mapping mapping = index.store().mapping();
    index
        .store()
        .writeAll(
            links,
            Store.BATCH,
            (tx, part) -> {
              for (ConceptLink link : part) {
                Node term = node(tx, link.term());
                Node target = node(tx, link.target());
                // A curator may have decided about the two since the synonym was found.
                boolean decided =
                    Stream.of(mapping.taxonomyTypes())
                        .flatMap(
                            type -> TermNodes.between(term, Direction.BOTH, type, target).stream())
                        .anyMatch(other -> Origin.of(mapping, other) == Origin.CURATOR);
                if (link.type() == ConceptLink.Type.SENSE_OF
                    || !(decided
                        || term.hasRelationship(Direction.OUTGOING, mapping.mergedInto()))) {
                  Relationship written = term.createRelationshipTo(target, link.type().in(mapping));
                  mapping.sign(written::setProperty);
                  written.setProperty(Property.ORIGIN, link.origin().stored());
                  if (!link.reason().isEmpty()) {
                    written.setProperty(Property.REASON, link.reason());
                  }
                }
              }
              return part.size();
            });
  }

  private Node node(Transaction tx, String name) {
    return index
        .in(tx)
        .find(name)
        .flatMap(term -> Ids.node(tx, term.node()))
        .orElseGet(
            () ->
                new TermNodes(tx, index.store().mapping(), index.lang())
                    .findOrCreate(name, Languages.of(index.lang()).key(name)));
  }
}
