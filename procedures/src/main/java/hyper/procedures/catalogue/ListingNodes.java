package hyper.procedures.catalogue;

import hyper.core.catalogue.typing.Listing;
import hyper.procedures.identity.EdgeEnd;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.store.EdgeProperties;
import hyper.procedures.store.EdgeType;
import hyper.procedures.store.Ids;
import hyper.procedures.store.LinkType;
import hyper.procedures.store.LoadSet;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Origin;
import hyper.procedures.store.Property;
import hyper.procedures.store.RowNodes;
import hyper.procedures.store.TermNodes;
import hyper.procedures.store.UserGraph;
import hyper.procedures.store.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;

/** Reads a listing from its node, which is a loaded one or the user's own. */
record ListingNodes(TermIndex index, Mapping mapping, RowNodes loaded, LoadSet committed) {
  /** A description says what the product is early, and the rest would only fill the heap. */
  private static final int DESCRIPTION_READ = 600;

  List<Label> labels() {
    return Stream.concat(Stream.of(loaded.label()), index.listingLabels().stream()).toList();
  }

  Optional<EdgeEnd> end(Node node) {
    if (loaded.has(node)) {
      return Optional.of(
          end(node, Values.text(node, Property.TITLE), Values.text(node, Property.ID)));
    }
    return mapping
        .user()
        .filter(
            user ->
                !node.hasLabel(loaded.label()) && (user.isInLanguage(node) || hasWrittenEdge(node)))
        .map(user -> end(node, user.name(node), user.id(node)));
  }

  /** A product that has changed its language still has to lose its edges. */
  private boolean hasWrittenEdge(Node node) {
    return links(node).stream().anyMatch(link -> link.standing() == StoredListing.Standing.WRITTEN);
  }

  static EdgeEnd end(Node node, String title, String id) {
    return new EdgeEnd(Ids.of(node), title, id, EdgeEnd.Role.LISTING);
  }

  Optional<StoredListing> read(Node node) {
    return end(node)
        .map(end -> loaded.has(node) ? loadedListing(node, end) : usersListing(node, end));
  }

  private StoredListing loadedListing(Node node, EdgeEnd end) {
    Optional<Map<String, Object>> counting = loaded.read(node, committed);
    Map<String, Object> row = counting.orElse(Map.of());
    String title = row.getOrDefault(Property.TITLE, end.name()).toString();
    return new StoredListing(
        title.equals(end.name()) ? end : end(node, title, end.id()),
        listing(
            title.equals(end.name()) ? end.name() : title,
            row.getOrDefault(Property.DESCRIPTION, "").toString(),
            Values.items(row.get(Property.TAGS)).stream().map(String::valueOf)),
        row.getOrDefault(Property.CATEGORY, "").toString(),
        links(node),
        counting.isPresent());
  }

  private StoredListing usersListing(Node node, EdgeEnd end) {
    UserGraph user = mapping.user().orElseThrow();
    Stream<String> tags =
        TermNodes.around(node, Direction.OUTGOING, mapping.types(LinkType.CATEGORY)).stream()
            .map(tag -> user.name(tag.getEndNode()));
    boolean present = StoredListing.isTitle(end.name()) && user.isInLanguage(node);
    return new StoredListing(
        end, listing(end.name(), user.text(node), tags), "", links(node), present);
  }

  private static Listing listing(String title, String description, Stream<String> tags) {
    int length = Math.min(description.length(), DESCRIPTION_READ);
    return new Listing(
        title,
        description.substring(0, length),
        tags.filter(tag -> !tag.isEmpty()).distinct().sorted().toList());
  }

  List<StoredListing.Link> links(Node node) {
    List<StoredListing.Link> links = new ArrayList<>();
    for (Relationship link :
        TermNodes.around(
            node,
            Direction.OUTGOING,
            mapping.isA(),
            mapping.notIsA(),
            mapping.placedIn(),
            mapping.notPlacedIn())) {
      for (EdgeType type : EdgeType.values()) {
        standing(link, type)
            .ifPresent(
                standing ->
                    links.add(
                        new StoredListing.Link(
                            type,
                            standing,
                            Ids.of(link),
                            Ids.end(link),
                            EdgeProperties.read(EdgeProperties.properties(link)))));
      }
    }
    return List.copyOf(links);
  }

  Optional<StoredListing.Standing> standing(Relationship link, EdgeType type) {
    if (link.isType(type.rejection(mapping))) {
      return Optional.of(StoredListing.Standing.REJECTED);
    }
    if (!link.isType(type.type(mapping))) {
      return Optional.empty();
    }
    Origin origin = Origin.of(mapping, link);
    if (origin.isResult()) {
      boolean ours = mapping.isSignature(link.getProperty(Property.SIGNATURE, null));
      return Optional.of(ours ? StoredListing.Standing.WRITTEN : StoredListing.Standing.OTHERS);
    }
    return Optional.of(
        origin == Origin.CURATOR ? StoredListing.Standing.ACCEPTED : StoredListing.Standing.GIVEN);
  }
}
