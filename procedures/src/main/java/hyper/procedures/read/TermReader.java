package hyper.procedures.read;

import com.carrotsearch.hppc.LongIntHashMap;
import com.carrotsearch.hppc.LongObjectHashMap;
import hyper.core.graph.ArrayGraph;
import hyper.procedures.identity.Term;
import hyper.procedures.store.Ids;
import hyper.procedures.store.Scans;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads one language's terms into a builder, and knows each node's handle there. */
final class TermReader {
  /** A term that no load names is left out, unless a relationship or a decision is found on it. */
  private static final int UNNAMED = -1;

  private static final int NO_TERM = -2;

  final ArrayGraph.Builder builder;

  /** The term of each handle; null for one that only keeps namesakes from their key. */
  final List<@Nullable Term> terms = new ArrayList<>();

  /** The handles of the terms that something other than a decision mentions. */
  final BitSet named = new BitSet();

  /** The terms that were left out, by node and by key. */
  final LongObjectHashMap<Term> unnamed = new LongObjectHashMap<>();

  final Map<String, Term> unnamedByKey = new HashMap<>();

  /** It does not change once the terms are read, so that any thread may then look into it. */
  final LongIntHashMap handles = new LongIntHashMap();

  final LongIntHashMap lateHandles = new LongIntHashMap();

  private record Found(
      long node, Term term, boolean named, boolean listed, float @Nullable [] vector) {
    /** A term's own node comes before its others, and a key's term before its namesakes. */
    int turn() {
      return term.isNamesake() ? 2 : node == term.node() ? 0 : 1;
    }
  }

  /** Reads the terms, and gives them handles in the order of their nodes. */
  TermReader(GraphSource source, Scans scans, boolean withVectors) {
    builder = ArrayGraph.builder(source.language());
    List<Found> all = new ArrayList<>();
    source
        .index()
        .scan(
            scans,
            node ->
                source
                    .index()
                    .of(node)
                    .map(
                        term ->
                            new Found(
                                Ids.of(node),
                                term,
                                source.isNamed(node),
                                source.isListed(node),
                                withVectors ? source.vector(node) : null))
                    .orElse(null),
            all::add);
    all.sort(Comparator.comparingInt(Found::turn).thenComparingLong(Found::node));
    handles.ensureCapacity(all.size());
    BitSet withVector = new BitSet();
    for (Found found : all) {
      int handle = place(found);
      handles.put(found.node(), handle);
      if (handle >= 0 && found.listed()) {
        builder.listed(handle);
      }
      float[] vector = found.vector();
      if (handle >= 0 && vector != null && !withVector.get(handle)) {
        withVector.set(handle);
        builder.vector(handle, vector);
      }
    }
  }

  /** Any thread may ask. */
  boolean isTerm(long node) {
    return handles.getOrDefault(node, NO_TERM) != NO_TERM;
  }

  /** The handle of a node that {@link #isTerm}, on which a relationship has been found. */
  int handle(long node, boolean isDecision) {
    int handle = handles.get(node);
    if (handle == UNNAMED) {
      if (!lateHandles.containsKey(node)) {
        Term term = unnamed.remove(node);
        unnamedByKey.remove(term.key());
        lateHandles.put(node, add(term));
      }
      handle = lateHandles.get(node);
      named.set(handle, named.get(handle) || !isDecision);
    }
    return handle;
  }

  private int place(Found found) {
    Term term = found.term();
    if (found.node() != term.node()) {
      return handles.getOrDefault(term.node(), NO_TERM);
    }
    if (!found.named()) {
      unnamed.put(term.node(), term);
      unnamedByKey.put(term.key(), term);
      return UNNAMED;
    }
    if (term.isNamesake()) {
      // The graph finds the first term under a key, and that must be none of the namesakes.
      Term holder = unnamedByKey.get(term.key());
      if (holder != null) {
        handle(holder.node(), true);
      } else if (builder.term(term.name()) == terms.size()) {
        terms.add(null);
      }
    }
    int handle = add(term);
    named.set(handle);
    return handle;
  }

  private int add(Term term) {
    terms.add(term);
    return builder.add(term.name(), term.key());
  }
}
