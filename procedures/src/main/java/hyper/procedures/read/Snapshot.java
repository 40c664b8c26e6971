package hyper.procedures.read;

import com.carrotsearch.hppc.LongIntHashMap;
import com.carrotsearch.hppc.LongLongHashMap;
import com.carrotsearch.hppc.LongObjectHashMap;
import hyper.core.graph.ArrayGraph;
import hyper.core.graph.EvidenceGraph;
import hyper.core.taxonomy.IsA;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/** One language in arrays, and the way between its terms and their nodes. */
public final class Snapshot {
  /** In place of a node's id, for a term that has none. */
  static final long NO_NODE = -1;

  private final ArrayGraph graph;
  private final long[] nodeOfHandle;
  private final LongIntHashMap termOfNode;
  private final LongObjectHashMap<TermNode> unnamed;
  private final LongLongHashMap survivors;
  private final Set<Names> carried;
  private final long writes;
  private final long othersWrites;

  Snapshot(
      ArrayGraph graph,
      long[] nodeOfHandle,
      LongObjectHashMap<TermNode> unnamed,
      LongLongHashMap survivors,
      Set<Names> carried,
      long writes,
      long othersWrites) {
    this.graph = graph;
    this.nodeOfHandle = nodeOfHandle;
    this.unnamed = unnamed;
    this.survivors = survivors;
    this.carried = carried;
    this.writes = writes;
    this.othersWrites = othersWrites;
    termOfNode = new LongIntHashMap(nodeOfHandle.length);
    for (int term = 0; term < graph.size(); term++) {
      OptionalLong node = node(term);
      if (node.isPresent()) {
        termOfNode.put(node.getAsLong(), term);
      }
    }
  }

  public ArrayGraph graph() {
    return graph;
  }

  public String lang() {
    return graph.language().code();
  }

  /** The node that a term was read from; none if a method interned it. */
  public OptionalLong node(int term) {
    int handle = graph.handle(term);
    return handle < 0 || handle >= nodeOfHandle.length || nodeOfHandle[handle] == NO_NODE
        ? OptionalLong.empty()
        : OptionalLong.of(nodeOfHandle[handle]);
  }

  /** Whether the node is a term of this language, named by a load or not. */
  public boolean covers(long node) {
    return termOfNode.containsKey(node) || unnamed.containsKey(node) || survivors.containsKey(node);
  }

  /** The node's term. A merged node has none, nor has one that no load names until interned. */
  public int term(long node) {
    int term = termOfNode.getOrDefault(node, EvidenceGraph.ABSENT);
    return term == EvidenceGraph.ABSENT && unnamed.containsKey(node)
        ? graph.find(unnamed.get(node).key())
        : term;
  }

  /** The term of a node that the snapshot {@link #covers}, interned if need be. */
  public int intern(long node) {
    int term = term(survivors.getOrDefault(node, node));
    return term == EvidenceGraph.ABSENT ? graph.intern(unnamed.get(node).name()) : term;
  }

  /** Whether a given pair lies on the node of a merged term, so that the survivor needs a copy. */
  public boolean isCarried(IsA given) {
    return carried.contains(new Names(graph.key(given.hyponym()), graph.key(given.hypernym())));
  }

  /** The term nodes that were left out, as no committed load names them. */
  public List<Long> unnamedNodes() {
    return Arrays.stream(unnamed.keys().toArray()).sorted().boxed().toList();
  }

  /** How many times any call had written when the reading began. */
  public long writes() {
    return writes;
  }

  /** How many times other calls had written when the reading began. */
  public long othersWrites() {
    return othersWrites;
  }
}
