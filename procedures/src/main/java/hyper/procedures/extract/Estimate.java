package hyper.procedures.extract;

import com.carrotsearch.hppc.LongArrayList;
import hyper.core.extraction.Methods;
import hyper.core.scoring.Method;
import hyper.core.settings.Settings;
import hyper.procedures.graph.Directory;
import hyper.procedures.graph.Ids;
import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Store;
import hyper.procedures.graph.Values;
import hyper.procedures.models.Trained;
import hyper.procedures.read.GraphReader;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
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

  /** Every job is estimated first, so of a large graph only so many terms are looked at. */
  private static final int SAMPLE = 4096;

  public static Estimate of(Store store, String lang, Settings settings) {
    Mapping mapping = store.mapping();
    Counts counts = new Counts(store);
    LongArrayList own = new LongArrayList();
    store.scan(store.tx().findNodes(mapping.term()), term -> own.add(Ids.of(term)));
    counts.sample(
        own.toArray(),
        term -> Values.text(term, mapping.lang()).equals(lang) && mapping.isInSpace(term),
        mapping.embedding());
    mapping
        .user()
        .ifPresent(
            user -> {
              Directory directory = store.directory().orElseThrow();
              long[] users =
                  directory.keys().stream()
                      .flatMap(key -> directory.members(key).stream())
                      .mapToLong(Directory.Member::node)
                      .toArray();
              counts.sample(users, term -> true, user.embeddingProperty().orElse(""));
            });
    long bytes = (long) counts.bytes(Methods.of(settings));
    return new Estimate(
        lang,
        Math.round(counts.terms),
        Math.round(counts.links + counts.evidence),
        Math.round(counts.vectors),
        bytes,
        String.format(Locale.ROOT, "%,d MiB", bytes >> 20));
  }

  private static final class Counts {
    private final Store store;
    private double terms;
    private double links;
    private double evidence;
    private double vectors;
    private int dimensions;

    Counts(Store store) {
      this.store = store;
    }

    void sample(long[] nodes, Predicate<Node> wanted, String embedding) {
      int size = Math.min(nodes.length, SAMPLE);
      double weight = (double) nodes.length / size;
      for (int i = 0; i < size; i++) {
        Optional<Node> node = Ids.node(store.tx(), nodes[(int) (i * weight)]);
        Ids.unlessDeleted(
            () -> node.filter(wanted).ifPresent(term -> add(term, weight, embedding)));
      }
    }

    private void add(Node term, double weight, String embedding) {
      terms += weight;
      store.scan(
          term.getRelationships(Direction.OUTGOING).iterator(),
          link -> {
            if (link.isType(store.mapping().evidence())) {
              evidence += weight;
            } else {
              links += weight;
            }
          });
      if (term.hasProperty(embedding)) {
        dimensions = vectors == 0 ? Values.floats(term, embedding).length : dimensions;
        vectors += weight;
      }
    }

    double bytes(Method method) {
      boolean usesVectors = Trained.parts(method).contains(GraphReader.Part.VECTORS);
      return FIXED_BYTES
          + terms * TERM_BYTES
          + links * LINK_BYTES
          + evidence * EVIDENCE_BYTES
          + (usesVectors ? vectors * dimensions * NUMBER_BYTES : 0);
    }
  }
}
