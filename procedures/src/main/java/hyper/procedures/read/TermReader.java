package hyper.procedures.read;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import com.carrotsearch.hppc.LongLongHashMap;
import com.carrotsearch.hppc.LongObjectHashMap;
import hyper.core.graph.ArrayGraph;
import hyper.core.text.Language;
import hyper.core.work.Workers;
import hyper.procedures.graph.Directory;
import hyper.procedures.graph.Ids;
import hyper.procedures.graph.Store;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Node;

/** Reads one language's terms into a builder, and knows each node's handle there. */
final class TermReader {
  /** A relationship that a user made by hand counts even at a term that no load names. */
  private static final int UNNAMED = -1;

  private static final int NO_TERM = -2;

  private final Store store;
  private final StoredLinks links;
  private final Merges merges;
  private final ArrayGraph.Builder builder;
  private final boolean withVectors;

  /** It does not change once the terms are read, so that any thread may then look into it. */
  private final LongIntHashMap handles = new LongIntHashMap();

  private final LongIntHashMap lateHandles = new LongIntHashMap();
  private final LongArrayList nodes = new LongArrayList();
  private final List<String> keys = new ArrayList<>();
  private final LongObjectHashMap<TermNode> unnamed = new LongObjectHashMap<>();
  private final List<TermNode> merged = new ArrayList<>();
  private final LongLongHashMap survivors = new LongLongHashMap();

  private record Found(TermNode term, boolean merged, boolean listed, float @Nullable [] vector) {}

  TermReader(
      Store store,
      StoredLinks links,
      Merges merges,
      ArrayGraph.Builder builder,
      boolean withVectors) {
    this.store = store;
    this.links = links;
    this.merges = merges;
    this.builder = builder;
    this.withVectors = withVectors;
  }

  /** Reads the terms, and gives them handles in the order of their nodes. */
  void read(Scans scans, Language language) {
    List<Found> all = new ArrayList<>();
    scans.nodes(
        store.mapping().term(),
        node ->
            TermNode.of(node, store.mapping(), language, links.committed())
                .map(term -> found(node, term))
                .orElse(null),
        all::add);
    all.sort(Comparator.comparingLong(found -> found.term().id()));
    handles.ensureCapacity(all.size());
    all.forEach(this::take);
    store.directory().ifPresent(this::readUsers);
    merged.forEach(term -> Ids.node(store.tx(), term.id()).ifPresent(node -> join(node, term)));
  }

  /** Any thread may ask. */
  boolean isTerm(long node) {
    return handles.getOrDefault(node, NO_TERM) != NO_TERM;
  }

  int handle(long node) {
    int handle = handles.get(node);
    if (handle != UNNAMED) {
      return handle;
    }
    if (!lateHandles.containsKey(node)) {
      lateHandles.put(node, add(unnamed.remove(node)));
    }
    return lateHandles.get(node);
  }

  String key(int handle) {
    return keys.get(handle);
  }

  boolean isMerged(long node) {
    return survivors.containsKey(node);
  }

  Snapshot snapshot(Workers workers, Set<Names> carried, long writes, long othersWrites) {
    return new Snapshot(
        builder.build(workers), nodes.toArray(), unnamed, survivors, carried, writes, othersWrites);
  }

  private Found found(Node node, TermNode term) {
    return described(term, !merges.survivor(node).equals(node), List.of(node));
  }

  private Found described(TermNode term, boolean isMerged, List<Node> group) {
    return new Found(
        term, isMerged, links.isListed(group), withVectors ? links.vector(group) : null);
  }

  private void take(Found found) {
    TermNode term = found.term();
    if (found.merged()) {
      merged.add(term);
    } else if (term.named()) {
      handles.put(term.id(), add(term));
      describe(handles.get(term.id()), found);
    } else {
      handles.put(term.id(), UNNAMED);
      unnamed.put(term.id(), term);
    }
  }

  private void readUsers(Directory directory) {
    for (String key : directory.keys()) {
      store.check();
      List<Directory.Member> members = directory.members(key);
      if (directory.meant(key).isEmpty()) {
        // The graph finds the first term under a key, and that must be none of the namesakes.
        merges
            .twins()
            .own(key)
            .map(Ids::of)
            .filter(this::isTerm)
            .ifPresentOrElse(
                this::handle,
                () -> add(new TermNode(Snapshot.NO_NODE, members.get(0).name(), key, false)));
      }
      for (Directory.Member member : members) {
        Ids.node(store.tx(), member.node())
            .ifPresent(node -> Ids.unlessDeleted(() -> take(found(node, TermNode.of(member)))));
      }
    }
  }

  /** From here on, the node's relationships count for the term that it was merged into. */
  private void join(Node node, TermNode term) {
    store.check();
    long survivor = Ids.of(merges.survivor(node));
    if (isTerm(survivor)) {
      int handle = handle(survivor);
      handles.put(term.id(), handle);
      survivors.put(term.id(), survivor);
      if (merges.isMerged(node) && !merges.twins().isNamesake(node)) {
        builder.alias(term.key(), handle);
      }
      describe(handle, described(term, true, merges.group(node)));
    }
  }

  private void describe(int handle, Found found) {
    if (found.listed()) {
      builder.listed(handle);
    }
    float[] vector = found.vector();
    if (vector != null) {
      builder.vector(handle, vector);
    }
  }

  private int add(TermNode term) {
    nodes.add(term.id());
    keys.add(term.key());
    return builder.add(term.name(), term.key());
  }
}
