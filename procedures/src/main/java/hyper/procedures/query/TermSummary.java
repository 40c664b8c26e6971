package hyper.procedures.query;

import hyper.procedures.read.StoredGraph;
import hyper.procedures.taxonomy.DirectEdge;
import hyper.procedures.taxonomy.StoredTaxonomy;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What every list shows of a term.
 *
 * @param ref what a caller names it by: see {@link Term#callName}
 * @param size the terms below it: see {@link StoredTaxonomy#size}
 */
record TermSummary(String term, String ref, @Nullable String id, boolean isClass, long size) {

  static TermSummary of(StoredTaxonomy taxonomy, int term) {
    StoredGraph graph = taxonomy.graph();
    long size = taxonomy.size(term);
    boolean isClass = size > 0 || taxonomy.above(term).stream().anyMatch(DirectEdge::isSubclass);
    return new TermSummary(
        graph.graph().name(term), graph.callName(term), graph.id(term), isClass, size);
  }

  /** The same as a map for a list within a row, with further entries. */
  Map<String, @Nullable Object> toMap(Map<String, ?> more) {
    Map<String, @Nullable Object> map = new HashMap<>(more);
    map.put("term", term);
    map.put("ref", ref);
    map.put("id", id);
    map.put("isClass", isClass);
    map.put("size", size);
    return map;
  }
}
