package hyper.loaders.database;

import hyper.procedures.ingest.FirstLoad;
import hyper.procedures.ingest.FirstLoad.Entities;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.neo4j.batchimport.api.InputIterable;
import org.neo4j.batchimport.api.InputIterator;
import org.neo4j.batchimport.api.input.IdType;
import org.neo4j.batchimport.api.input.Input;
import org.neo4j.batchimport.api.input.InputChunk;
import org.neo4j.batchimport.api.input.InputEntityVisitor;
import org.neo4j.batchimport.api.input.ReadableGroups;

/** A first load as Neo4j's importer reads it. Its rows wait in a temporary folder until then. */
final class ImportInput {
  private static final int NODES_IN_CHUNK = 10_000;

  /** Rough figures, from which the importer only plans its work. */
  private static final long PROPERTIES_EACH = 4;

  private static final long PROPERTY_BYTES_EACH = 80;

  private final FirstLoad load;
  private final Path scratch;
  private final List<Supplier<Entities>> relationships = new ArrayList<>();

  ImportInput(FirstLoad load, Path scratch) {
    this.load = load;
    this.scratch = scratch;
  }

  void add(String procedure, List<List<?>> rows) {
    if (load.add(procedure, rows)) {
      WaitingRows waiting = WaitingRows.of(scratch, rows::forEach);
      relationships.add(
          () -> {
            List<List<?>> again = new ArrayList<>();
            waiting.drain(again::add);
            return load.relationships(procedure, again);
          });
    }
  }

  /** All that was added, to be read once. */
  Input input() {
    Entities all = load.nodes();
    List<Supplier<Entities>> nodes =
        IntStream.iterate(0, first -> first < all.count(), first -> first + NODES_IN_CHUNK)
            .<Supplier<Entities>>mapToObj(
                first ->
                    () ->
                        new Entities(
                            Math.min(NODES_IN_CHUNK, all.count() - first),
                            (entity, at) -> all.writer().accept(entity, first + at)))
            .toList();
    long links = load.relationshipCount();
    return Input.input(
        chunks(nodes),
        chunks(relationships),
        IdType.ACTUAL,
        Input.knownEstimates(
            all.count(),
            links,
            all.count() * PROPERTIES_EACH,
            links * PROPERTIES_EACH,
            all.count() * PROPERTY_BYTES_EACH,
            links * PROPERTY_BYTES_EACH,
            all.count()),
        ReadableGroups.EMPTY);
  }

  private static InputIterable chunks(List<Supplier<Entities>> parts) {
    return () -> new Chunks(parts.iterator());
  }

  /** Hands the parts out to the importer's threads, each of which reads its own. */
  private record Chunks(Iterator<Supplier<Entities>> parts) implements InputIterator {
    @Override
    public InputChunk newChunk() {
      return new Chunk();
    }

    @Override
    public boolean next(InputChunk chunk) {
      Supplier<Entities> part = take();
      if (part != null) {
        ((Chunk) chunk).fill(part.get());
      }
      return part != null;
    }

    private synchronized @Nullable Supplier<Entities> take() {
      return parts.hasNext() ? parts.next() : null;
    }

    @Override
    public void close() {}
  }

  private static final class Chunk implements InputChunk {
    private @Nullable Entities entities;
    private int next;

    void fill(Entities part) {
      entities = part;
      next = 0;
    }

    @Override
    public boolean next(InputEntityVisitor visitor) throws IOException {
      if (entities == null || next == entities.count()) {
        return false;
      }
      entities.writer().accept(new Visited(visitor), next++);
      visitor.endOfEntity();
      return true;
    }

    @Override
    public void close() {}
  }

  private record Visited(InputEntityVisitor visitor) implements FirstLoad.Entity {
    @Override
    public void node(long id, List<String> labels) {
      visitor.id(id);
      visitor.labels(labels.toArray(String[]::new));
    }

    @Override
    public void relationship(long start, long end, String type) {
      visitor.startId(start);
      visitor.endId(end);
      visitor.type(type);
    }

    @Override
    public void set(String key, Object value) {
      visitor.property(key, value);
    }
  }
}
