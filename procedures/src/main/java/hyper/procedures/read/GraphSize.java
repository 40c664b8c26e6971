package hyper.procedures.read;

import com.carrotsearch.hppc.LongArrayList;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.store.Ids;
import hyper.procedures.store.LinkType;
import hyper.procedures.store.LoadSet;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Origin;
import hyper.procedures.store.Scans;
import hyper.procedures.store.Store;
import hyper.procedures.store.TermNodes;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;

/** How much of one language a {@link GraphReader} would read. */
public final class GraphSize {
  /** Every job is sized first, so of a large graph only an even sample of the terms is counted. */
  private static final int SAMPLE = 4096;

  /** Name, key, and their places in the maps of the reader and the graph. */
  private static final int TERM_BYTES = 260;

  /** A link and its mirror, in the builder's growing lists and while they are sorted. */
  private static final int LINK_BYTES = 56;

  private static final int EVIDENCE_BYTES = 40;

  private double terms;
  private double links;
  private double evidence;
  private double vectors;
  private int dimensions;

  public GraphSize(TermIndex index, Set<GraphReader.Part> parts) {
    Store store = index.store();
    Mapping mapping = store.mapping();
    GraphSource source = new GraphSource(index, LoadSet.committed(store.tx(), index.lang()));
    RelationshipType[] types =
        Stream.concat(
                Stream.of(LinkType.values()).map(mapping::types).flatMap(Stream::of),
                Stream.of(mapping.isA(), mapping.evidence()))
            .toArray(RelationshipType[]::new);
    LongArrayList nodes = new LongArrayList();
    index.scan(new Scans(store, 1), Ids::of, nodes::add);
    int size = Math.min(nodes.size(), SAMPLE);
    double weight = (double) nodes.size() / size;
    for (int i = 0; i < size; i++) {
      store.check();
      Optional<Node> node = Ids.node(store.tx(), nodes.get((int) (i * weight)));
      Ids.unlessDeleted(
          () ->
              node.filter(any -> index.of(any).isPresent())
                  .ifPresent(term -> count(source, term, parts, types, weight)));
    }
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

  private void count(
      GraphSource source,
      Node term,
      Set<GraphReader.Part> parts,
      RelationshipType[] types,
      double weight) {
    terms += weight;
    if (parts.contains(GraphReader.Part.EVIDENCE)) {
      for (Relationship link : TermNodes.around(term, Direction.OUTGOING, types)) {
        if (link.isType(source.mapping().evidence())) {
          evidence += weight;
        } else if (!link.isType(source.mapping().isA())
            || !Origin.of(source.mapping(), link).isResult()) {
          links += weight;
        }
      }
    }
    float[] vector = parts.contains(GraphReader.Part.VECTORS) ? source.vector(term) : null;
    if (vector != null) {
      dimensions = vector.length;
      vectors += weight;
    }
  }
}
