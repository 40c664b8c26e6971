package hyper.procedures.catalogue;

import hyper.core.catalogue.typing.Listing;
import hyper.procedures.identity.EdgeEnd;
import hyper.procedures.identity.UserNodeIndex;
import hyper.procedures.store.EdgeState;
import hyper.procedures.store.EdgeType;
import hyper.procedures.store.TermNodes;
import java.util.List;

/**
 * A listing as it was read.
 *
 * @param category the path that was loaded with it, or the empty string
 * @param present false if no committed load has it any more, so that only its edges are left
 */
public record StoredListing(
    EdgeEnd end, Listing listing, String category, List<Link> links, boolean present) {

  /** Before a listing's or a category's id, it names that node in a call. */
  public static final String BY_ID = UserNodeIndex.BY_ID;

  /** Who made a relationship of a listing, and what it says. */
  public enum Standing {
    /** Another mapping of the same nodes wrote it. */
    OTHERS,
    /** Extraction wrote it. */
    WRITTEN,
    /** The user made it. */
    GIVEN,
    ACCEPTED,
    REJECTED;

    public boolean isResult() {
      return this == OTHERS || this == WRITTEN;
    }
  }

  static boolean isTitle(String name) {
    return !name.isEmpty() && name.length() <= TermNodes.MAX_NAME;
  }

  /** A relationship from the listing to a type or a category. */
  public record Link(EdgeType type, Standing standing, long id, long target, EdgeState state) {

    public float score() {
      return state.score();
    }
  }

  public List<Link> links(EdgeType type, Standing standing) {
    return links.isEmpty()
        ? links
        : links.stream().filter(link -> link.type == type && link.standing == standing).toList();
  }

  /**
   * What a curator accepted, or else what the user's own relationships say and no curator rejected.
   */
  List<Link> settled(EdgeType type) {
    List<Link> accepted = links(type, Standing.ACCEPTED);
    List<Link> rejected = links(type, Standing.REJECTED);
    return accepted.isEmpty()
        ? links(type, Standing.GIVEN).stream()
            .filter(given -> rejected.stream().noneMatch(link -> link.target == given.target))
            .toList()
        : accepted;
  }

  /** Its type or its category as the graph has it now, whoever made the relationship. */
  public List<Link> current(EdgeType type) {
    List<Link> settled = settled(type);
    return settled.isEmpty() ? links(type, Standing.WRITTEN) : settled;
  }

  /** A title that is not in the graph. */
  public static StoredListing of(String title) {
    return new StoredListing(
        new EdgeEnd(EdgeEnd.UNMADE, title, "", EdgeEnd.Role.LISTING),
        Listing.of(title),
        "",
        List.of(),
        true);
  }

  /** What a caller names it by. */
  public String callName() {
    return BY_ID + end.identity();
  }
}
