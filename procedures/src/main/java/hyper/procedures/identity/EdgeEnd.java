package hyper.procedures.identity;

import org.jspecify.annotations.Nullable;

/**
 * One end of an edge, in a form that outlasts a call.
 *
 * @param node Neo4j's id, {@link #UNMADE} or {@link #DELETED}; after the call, only a hint
 * @param id the value of the mapping's id property, or the empty string
 */
public record EdgeEnd(long node, String name, String id, Role role) {

  /** What a node is to Hyper. The journal stores the ordinal. */
  public enum Role {
    /** A user's node that stands for a term. */
    MAPPED,
    /** One of Hyper's term nodes. */
    TERM,
    /** A product, loaded or the user's own. Its name is its title. */
    LISTING,
    /** A category of the tree, loaded or the user's own. Its name is its path. */
    CATEGORY
  }

  /** Stands for the node of a class that has none yet. */
  public static final long UNMADE = -1;

  /** Stands for either end of an edge that went when the user deleted one of its nodes. */
  public static final long DELETED = -2;

  /** The {@link #identity} of Hyper's own nodes, which their keys tell apart. */
  public static final String OWN = "";

  private static final String BY_NODE = "node ";

  public static EdgeEnd unmade(String name) {
    return new EdgeEnd(UNMADE, name, "", Role.TERM);
  }

  public static EdgeEnd deleted(String name, String identity) {
    return new EdgeEnd(
        DELETED,
        name,
        identity.startsWith(BY_NODE) ? "" : identity,
        identity.equals(OWN) ? Role.TERM : Role.MAPPED);
  }

  /** Whether it is one of Hyper's term nodes. */
  public boolean term() {
    return role == Role.TERM;
  }

  /** What tells a user's node from its namesakes: its id property, or else Neo4j's id. */
  public String identity() {
    return term() || !id.isEmpty() ? id : BY_NODE + node;
  }

  /** Whether a user's node is the one that an earlier call saw: by its id, or else by its name. */
  public boolean isSameAs(EdgeEnd earlier) {
    return id.equals(earlier.id) && (!id.isEmpty() || name.equals(earlier.name));
  }

  /** The id as a row shows it. */
  public @Nullable String idOrNull() {
    return id.isEmpty() ? null : id;
  }
}
