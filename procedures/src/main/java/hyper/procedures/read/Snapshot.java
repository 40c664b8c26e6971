package hyper.procedures.read;

import com.carrotsearch.hppc.LongIntHashMap;
import com.carrotsearch.hppc.LongObjectHashMap;
import hyper.core.graph.ArrayGraph;
import hyper.core.graph.EvidenceGraph;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;

/** One language in arrays, and the way between its terms and their nodes. */
public final class Snapshot {
  private final ArrayGraph graph;
  private final long[] nodeOfHandle;
  private final LongIntHashMap termOfNode;
  private final LongObjectHashMap<TermNode> unnamed;
  private final long othersWrites;

  Snapshot(
      ArrayGraph graph,
      long[] nodeOfHandle,
      LongObjectHashMap<TermNode> unnamed,
      long othersWrites) {
    this.graph = graph;
    this.nodeOfHandle = nodeOfHandle;
    this.unnamed = unnamed;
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
    return handle < 0 || handle >= nodeOfHandle.length
        ? OptionalLong.empty()
        : OptionalLong.of(nodeOfHandle[handle]);
  }

  /** Whether the node is a term of this language, named by a load or not. */
  public boolean covers(long node) {
    return termOfNode.containsKey(node) || unnamed.containsKey(node);
  }

  /** The node's term. One that no load names has none unless it has been interned since. */
  public int term(long node) {
    int term = termOfNode.getOrDefault(node, EvidenceGraph.ABSENT);
    return term == EvidenceGraph.ABSENT && unnamed.containsKey(node)
        ? graph.find(unnamed.get(node).key())
        : term;
  }

  /** The term of a node that the snapshot {@link #covers}, interned if need be. */
  public int intern(long node) {
    int term = term(node);
    return term == EvidenceGraph.ABSENT ? graph.intern(unnamed.get(node).name()) : term;
  }

  /** The term nodes that were left out, as no committed load names them. */
  public List<Long> unnamedNodes() {
    return Arrays.stream(unnamed.keys().toArray()).sorted().boxed().toList();
  }

  /** How many times other calls had written when the reading began. */
  public long othersWrites() {
    return othersWrites;
  }
}
