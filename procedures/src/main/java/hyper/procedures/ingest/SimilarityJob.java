package hyper.procedures.ingest;

import hyper.core.ContentHash;
import hyper.core.HyperException;
import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Edges;
import hyper.core.scoring.Method;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Pair;
import hyper.core.vectors.neighbours.Neighbours;
import hyper.core.work.Workers;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.read.GraphReader;
import hyper.procedures.read.GraphSize;
import hyper.procedures.read.Snapshot;
import hyper.procedures.store.EdgeProperties;
import hyper.procedures.store.Ids;
import hyper.procedures.store.LinkType;
import hyper.procedures.store.Load;
import hyper.procedures.store.LoadSet;
import hyper.procedures.store.LoadWriters;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Property;
import hyper.procedures.store.Source;
import hyper.procedures.store.Stopwatch;
import hyper.procedures.store.Store;
import hyper.procedures.store.TermNodes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;
import org.neo4j.graphdb.Transaction;

/** Links each of a language's terms to those with the nearest vectors, as a source of its own. */
public record SimilarityJob(TermIndex index, Settings settings, Workers workers) {
  public static final Key<Integer> NEIGHBOURS =
      Key.integer("topK", 10, 1, 1000, "How many nearest neighbours a term is linked to.");
  public static final Key<Double> MIN_SIMILARITY =
      Key.number("minSimilarity", 0.3, 0, 1, "The least cosine of a link.");

  /** A neighbour as it is found, as a link while duplicates are dropped, and as a pair to write. */
  private static final long NEIGHBOUR_BYTES = 72;

  /** An id that no node has. */
  private static final long DELETED = -1;

  /** What was linked. Nothing changes if the vectors and settings are those of the last time. */
  public record Summary(
      String lang, long terms, long relationships, boolean changed, long millis) {}

  /** Links the terms, if the language has vectors. */
  public Optional<Summary> write() {
    Stopwatch watch = new Stopwatch();
    Store store = index.store();
    String lang = index.lang();
    Set<GraphReader.Part> parts = Set.of(GraphReader.Part.VECTORS);
    GraphSize size = new GraphSize(index, parts);
    // The search holds each vector again, as a unit vector and in its cell.
    long each = 2L * size.dimensions() * Float.BYTES + settings.get(NEIGHBOURS) * NEIGHBOUR_BYTES;
    store.reserve(size.bytes() + size.vectors() * each);
    Snapshot snapshot = GraphReader.read(index, parts, workers);
    ArrayGraph graph = snapshot.graph();
    int[] terms = IntStream.range(0, graph.size()).filter(t -> graph.vector(t) != null).toArray();
    if (terms.length == 0) {
      return Optional.empty();
    }
    float[][] vectors = Arrays.stream(terms).mapToObj(graph::vector).toArray(float[][]::new);
    String fingerprint = fingerprint(graph, terms, vectors);
    Sources sources = new Sources(store);
    // A call that was stopped after its commit has left the links before it.
    sources.finishSweeps();
    Source source = new Source("hyper.similarity", lang, "similarity", store.mapping().space());
    for (Sources.Summary loaded : sources.list()) {
      if (loaded.source().equals(source) && loaded.fingerprint().equals(fingerprint)) {
        return Optional.of(new Summary(lang, terms.length, loaded.rows(), false, watch.lap()));
      }
    }
    List<Pair> pairs = pairs(graph, terms, vectors);
    long load = sources.begin(source, false, fingerprint, List.of(), List.of());
    LoadWriters writers = new LoadWriters(store, load, workers.concurrency());
    long created = link(writers, name(writers, snapshot, pairs), pairs);
    store.change(tx -> Load.open(tx, load).addRows(created));
    sources.commit(load);
    return Optional.of(new Summary(lang, terms.length, created, true, watch.lap()));
  }

  private String fingerprint(ArrayGraph graph, int[] terms, float[][] vectors) {
    ContentHash digest = new ContentHash();
    for (Key<?> key : List.of(NEIGHBOURS, MIN_SIMILARITY, Method.RANDOM_SEED)) {
      digest.add(settings.get(key).toString());
    }
    for (int i = 0; i < terms.length; i++) {
      if (vectors[i].length != vectors[0].length) {
        throw new HyperException(
            "The vector of '%s' has %d numbers, but that of '%s' has %d: load vectors of one length, and drop the other source."
                .formatted(
                    graph.name(terms[i]),
                    vectors[i].length,
                    graph.name(terms[0]),
                    vectors[0].length));
      }
      digest.add(graph.key(terms[i])).add(vectors[i]);
    }
    return Long.toHexString(digest.finish());
  }

  /** Each pair once, though its terms may be each other's neighbours, in the order of the nodes. */
  private List<Pair> pairs(ArrayGraph graph, int[] terms, float[][] vectors) {
    Neighbours neighbours =
        Neighbours.of(vectors, settings.get(NEIGHBOURS), settings.get(Method.RANDOM_SEED), workers);
    double least = settings.get(MIN_SIMILARITY);
    int[] termOfHandle = new int[graph.size()];
    Edges.Builder edges = Edges.keepingLargest();
    for (int i = 0; i < terms.length; i++) {
      int one = graph.handle(terms[i]);
      termOfHandle[one] = terms[i];
      for (int j = 0; j < neighbours.ids()[i].length; j++) {
        int other = graph.handle(terms[neighbours.ids()[i][j]]);
        float cosine = Math.min(1, neighbours.similarities()[i][j]);
        if (cosine >= least && cosine > 0) {
          edges.add(Math.min(one, other), Math.max(one, other), cosine);
        }
      }
    }
    List<Pair> pairs = new ArrayList<>();
    edges
        .build()
        .forEach((a, b, cosine) -> pairs.add(new Pair(termOfHandle[a], termOfHandle[b], cosine)));
    return pairs;
  }

  /** Records that the load names each linked term, and gives the ids of their nodes by term. */
  private long[] name(LoadWriters writers, Snapshot snapshot, List<Pair> pairs) {
    BitSet linked = new BitSet();
    for (Pair pair : pairs) {
      linked.set(pair.hyponym());
      linked.set(pair.hypernym());
    }
    long[] nodes = new long[linked.length()];
    int[] terms =
        linked.stream()
            .boxed()
            .sorted(Comparator.comparingInt(snapshot.graph()::handle))
            .mapToInt(term -> term)
            .toArray();
    writers.changeNodes(
        terms.length,
        (tx, part) -> {
          for (int at : part) {
            Optional<Node> node = node(tx, snapshot, terms[at]);
            node.ifPresent(
                found -> {
                  tx.acquireWriteLock(found);
                  LoadSet.name(found, writers.load());
                });
            nodes[terms[at]] = node.map(Ids::of).orElse(DELETED);
          }
          return part.length;
        });
    return nodes;
  }

  /** Beside a user's graph, the links go between Hyper's own nodes. */
  private Optional<Node> node(Transaction tx, Snapshot snapshot, int term) {
    ArrayGraph graph = snapshot.graph();
    Mapping mapping = index.store().mapping();
    Optional<Node> read = snapshot.term(term).flatMap(found -> Ids.node(tx, found.node()));
    return read.map(
        node ->
            node.hasLabel(mapping.term())
                ? node
                : new TermNodes(tx, mapping, index.lang())
                    .findOrCreate(graph.name(term), graph.key(term)));
  }

  private long link(LoadWriters writers, long[] nodes, List<Pair> all) {
    RelationshipType type = index.store().mapping().type(LinkType.SIMILAR);
    List<Pair> pairs =
        all.stream()
            .filter(pair -> nodes[pair.hyponym()] != DELETED && nodes[pair.hypernym()] != DELETED)
            .filter(pair -> nodes[pair.hyponym()] != nodes[pair.hypernym()])
            .toList();
    return writers.link(
        pairs.size(),
        pair -> nodes[pairs.get(pair).hyponym()],
        pair -> nodes[pairs.get(pair).hypernym()],
        (pair, one, other) -> {
          Relationship similar = one.createRelationshipTo(other, type);
          similar.setProperty(Property.LOAD, writers.load());
          similar.setProperty(Property.SIMILARITY, EdgeProperties.score(pairs.get(pair).score()));
          return true;
        });
  }
}
