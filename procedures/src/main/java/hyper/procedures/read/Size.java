package hyper.procedures.read;

import com.carrotsearch.hppc.LongArrayList;
import hyper.core.graph.Relation;
import hyper.procedures.graph.Directory;
import hyper.procedures.graph.Ids;
import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Origin;
import hyper.procedures.graph.Store;
import hyper.procedures.graph.Values;
import hyper.procedures.sources.LoadSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.RelationshipType;

/** How much of one language a {@link GraphReader} would read. */
public final class Size {
  /** Every job is sized first, so of a large graph only an even sample of the terms is counted. */
  private static final int SAMPLE = 4096;

  /** Name, key, and their places in the maps of the reader and the graph. */
  private static final int TERM_BYTES = 260;

  /** A link and its mirror, in the builder's growing lists and while they are sorted. */
  private static final int LINK_BYTES = 56;

  private static final int EVIDENCE_BYTES = 40;

  private static final List<Relation> LINKS =
      List.of(
          Relation.CATEGORY,
          Relation.SIMILAR,
          Relation.LINK_TARGET,
          Relation.CO_HYPONYM,
          Relation.SEED);

  private final Store store;
  private final StoredLinks stored;
  private final RelationshipType[] types;
  private final Set<GraphReader.Part> parts;
  private double terms;
  private double links;
  private double evidence;
  private double vectors;
  private int dimensions;

  public Size(Store store, String lang, Set<GraphReader.Part> parts) {
    this.store = store;
    this.parts = parts;
    stored = new StoredLinks(store, LoadSet.committed(store.tx(), lang));
    Mapping mapping = store.mapping();
    types =
        Stream.concat(
                LINKS.stream().map(stored::types).flatMap(Stream::of),
                Stream.of(mapping.evidence()))
            .toArray(RelationshipType[]::new);
    LongArrayList own = new LongArrayList();
    store.scan(store.tx().findNodes(mapping.term()), term -> own.add(Ids.of(term)));
    sample(
        own.toArray(),
        term -> Values.text(term, mapping.lang()).equals(lang) && mapping.isInSpace(term));
    store
        .directory()
        .ifPresent(
            users ->
                sample(
                    users.keys().stream()
                        .flatMap(key -> users.members(key).stream())
                        .mapToLong(Directory.Member::node)
                        .toArray(),
                    term -> true));
  }

  public long terms() {
    return Math.round(terms);
  }

  /** The relationships other than evidence. */
  public long links() {
    return Math.round(links);
  }

  public long evidence() {
    return Math.round(evidence);
  }

  public long vectors() {
    return Math.round(vectors);
  }

  public int dimensions() {
    return dimensions;
  }

  /** The most heap that reading takes. */
  public long bytes() {
    return terms() * TERM_BYTES
        + links() * LINK_BYTES
        + evidence() * EVIDENCE_BYTES
        + vectors() * dimensions * Float.BYTES;
  }

  private void sample(long[] nodes, Predicate<Node> wanted) {
    int size = Math.min(nodes.length, SAMPLE);
    double weight = (double) nodes.length / size;
    for (int i = 0; i < size; i++) {
      store.check();
      Optional<Node> node = Ids.node(store.tx(), nodes[(int) (i * weight)]);
      Ids.unlessDeleted(() -> node.filter(wanted).ifPresent(term -> count(term, weight)));
    }
  }

  private void count(Node term, double weight) {
    terms += weight;
    if (parts.contains(GraphReader.Part.EVIDENCE)) {
      store.scan(
          term.getRelationships(Direction.OUTGOING, types).iterator(),
          link -> {
            if (link.isType(store.mapping().evidence())) {
              evidence += weight;
            } else if (!link.isType(store.mapping().isA())
                || !Origin.of(store.mapping(), link).isResult()) {
              links += weight;
            }
          });
    }
    float[] vector = parts.contains(GraphReader.Part.VECTORS) ? stored.vector(List.of(term)) : null;
    if (vector != null) {
      dimensions = vector.length;
      vectors += weight;
    }
  }
}
