package hyper.procedures.runs;

import hyper.procedures.graph.Ids;
import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Values;
import org.neo4j.graphdb.Node;

/**
 * One end of an edge, in a form that outlasts a call.
 *
 * @param node Neo4j's id, or {@link #UNMADE}; after the call that read it, only a hint
 * @param id the value of the mapping's id property, or the empty string
 * @param term whether it is one of Hyper's term nodes rather than one of a user's graph
 */
public record End(long node, String name, String id, boolean term) {
  /** Stands for the node of a class that has none yet. */
  public static final long UNMADE = -1;

  public static End of(Mapping mapping, Node node) {
    return mapping
        .user()
        .filter(user -> !node.hasLabel(mapping.term()))
        .map(user -> new End(Ids.of(node), user.name(node), user.id(node), false))
        .orElseGet(() -> new End(Ids.of(node), Values.text(node, mapping.name()), "", true));
  }

  public static End unmade(String name) {
    return new End(UNMADE, name, "", true);
  }

  /** Whether both are the same thing to the user, who may have renamed or reloaded it. */
  public boolean isSameAs(End other) {
    return term == other.term && id.equals(other.id) && (!id.isEmpty() || name.equals(other.name));
  }
}
