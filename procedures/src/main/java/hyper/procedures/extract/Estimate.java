package hyper.procedures.extract;

import hyper.core.extraction.Methods;
import hyper.core.settings.Settings;
import hyper.procedures.graph.Directory;
import hyper.procedures.graph.Ids;
import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Store;
import hyper.procedures.graph.Terms;
import hyper.procedures.graph.Values;
import hyper.procedures.models.Trained;
import hyper.procedures.read.GraphReader;
import java.util.Locale;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;

/** The heap that extracting one language takes, worked out from its terms' degrees. */
public record Estimate(
    String lang, long terms, long relationships, long vectors, long bytes, String requiredMemory) {

  /** The segmenter's dictionary, and one batch of writes. */
  private static final long FIXED_BYTES = 150L << 20;

  /** Name, key, their places in the maps, the method's caches and a few results. */
  private static final int TERM_BYTES = 700;

  /** A link and its mirror, in the builder's growing lists and while they are sorted. */
  private static final int LINK_BYTES = 48;

  /** An object for each pattern, and the pair's weight. */
  private static final int EVIDENCE_BYTES = 64;

  /** A vector as it was loaded, and as the method places it. */
  private static final int NUMBER_BYTES = 2 * Float.BYTES;

  public static Estimate of(Store store, String lang, Settings settings) {
    Mapping mapping = store.mapping();
    Counts counts = new Counts();
    store.scan(
        new Terms(store.tx(), mapping, lang).all(),
        term -> counts.add(term, mapping, mapping.embedding()));
    mapping
        .user()
        .ifPresent(
            user -> {
              Directory directory = store.directory().orElseThrow();
              directory.keys().stream()
                  .flatMap(key -> directory.members(key).stream())
                  .flatMap(member -> Ids.node(store.tx(), member.node()).stream())
                  .forEach(term -> counts.add(term, mapping, user.embeddingProperty().orElse("")));
            });
    boolean usesVectors = Trained.parts(Methods.of(settings)).contains(GraphReader.Part.VECTORS);
    long bytes =
        FIXED_BYTES
            + counts.terms * TERM_BYTES
            + counts.links * LINK_BYTES
            + counts.evidence * EVIDENCE_BYTES
            + (usesVectors ? counts.vectors * counts.dimensions * NUMBER_BYTES : 0);
    return new Estimate(
        lang,
        counts.terms,
        counts.links + counts.evidence,
        counts.vectors,
        bytes,
        String.format(Locale.ROOT, "%,d MiB", bytes >> 20));
  }

  private static final class Counts {
    private long terms;
    private long links;
    private long evidence;
    private long vectors;
    private int dimensions;

    void add(Node term, Mapping mapping, String embedding) {
      int sightings = term.getDegree(mapping.evidence(), Direction.OUTGOING);
      terms++;
      evidence += sightings;
      links += term.getDegree(Direction.OUTGOING) - sightings;
      if (term.hasProperty(embedding) && vectors++ == 0) {
        dimensions = Values.floats(term, embedding).length;
      }
    }
  }
}
