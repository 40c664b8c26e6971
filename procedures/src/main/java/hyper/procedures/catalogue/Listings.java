package hyper.procedures.catalogue;

import com.carrotsearch.hppc.LongHashSet;
import hyper.core.HyperException;
import hyper.core.catalogue.typing.Listing;
import hyper.core.languages.Languages;
import hyper.core.review.Question;
import hyper.core.text.Language;
import hyper.procedures.identity.Term;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.store.EdgeType;
import hyper.procedures.store.Ids;
import hyper.procedures.store.LoadSet;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.RowKind;
import hyper.procedures.store.RowNodes;
import hyper.procedures.store.Scans;
import hyper.procedures.store.Store;
import hyper.procedures.store.UserGraph;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;

/** One language's listings: those that were loaded, and those among a user's own nodes. */
public final class Listings {

  /** After so many searches for an id, each of which may be a scan, all names are read at once. */
  private static final int FEW_SEARCHES = 4;

  private final TermIndex index;
  private final Store store;
  private final Mapping mapping;
  private final RowNodes loaded;
  private final ListingNodes listingNodes;
  private final Map<String, List<Long>> byCallName = new HashMap<>();
  private final Set<String> tagKeys = new HashSet<>();
  private int searches;

  public Listings(TermIndex index) {
    this.index = index;
    store = index.store();
    mapping = store.mapping();
    loaded = new RowNodes(store.tx(), mapping, index.lang(), RowKind.LISTING);
    listingNodes =
        new ListingNodes(index, mapping, loaded, LoadSet.committed(store.tx(), index.lang()));
  }

  public boolean isEmpty() {
    return index.listingLabels().isEmpty() && loaded.isEmpty();
  }

  /** How many nodes have a listing's label, in any language. */
  public long estimateSize() {
    long[] count = {0};
    if (!isEmpty()) {
      listingNodes
          .labels()
          .forEach(label -> store.scan(store.tx().findNodes(label), node -> count[0]++));
    }
    return count[0];
  }

  /** Every listing, in the order of their ids. */
  public List<StoredListing> readAll(int concurrency) {
    List<StoredListing> all = new ArrayList<>();
    forEach(concurrency, all::add);

    all.sort(
        Comparator.comparing((StoredListing listing) -> listing.end().id())
            .thenComparing(listing -> listing.end().name()));
    return all;
  }

  /**
   * What a function makes of each listing, without repeats. It holds no listing longer than needed.
   */
  public <T> List<T> collect(Function<StoredListing, Stream<T>> parts) {
    Set<T> found = new LinkedHashSet<>();
    forEach(1, listing -> parts.apply(listing).forEach(found::add));
    return List.copyOf(found);
  }

  /** Hands over each listing, and keeps none. */
  public void forEach(int concurrency, Consumer<StoredListing> receiver) {
    LongHashSet seen = new LongHashSet();
    Scans scans = new Scans(store, concurrency);
    for (Label label : isEmpty() ? List.<Label>of() : listingNodes.labels()) {
      scans.nodes(
          label,
          node -> listingNodes.read(node).orElse(null),
          listing -> {
            if (seen.add(listing.end().node())) {
              receiver.accept(listing);
            }
          });
    }
  }

  /** The listings that pass a test. */
  public List<StoredListing> where(Predicate<StoredListing> test) {
    return collect(listing -> Stream.of(listing).filter(test));
  }

  /** The user's nodes that have lost their label, each with its written edges of these types. */
  List<StoredListing> former(List<EdgeType> types) {
    UserGraph user = mapping.user().orElse(null);
    if (user == null) {
      return List.of();
    }
    Set<Long> nodes = new TreeSet<>();
    for (EdgeType type : types) {
      store.scan(
          store.tx().findRelationships(type.type(mapping)),
          link -> {
            Node node = link.getStartNode();
            if (!index.isListing(node)
                && listingNodes
                    .standing(link, type)
                    .equals(Optional.of(StoredListing.Standing.WRITTEN))
                && index.of(node).isEmpty()) {
              nodes.add(Ids.of(node));
            }
          });
    }
    return nodes.stream()
        .flatMap(id -> Ids.node(store.tx(), id).stream())
        .map(
            node ->
                new StoredListing(
                    ListingNodes.end(node, user.name(node), user.id(node)),
                    Listing.of(user.name(node)),
                    "",
                    listingNodes.links(node).stream()
                        .filter(link -> types.contains(link.type()))
                        .toList(),
                    false))
        .toList();
  }

  public Optional<StoredListing> read(long node) {
    return Ids.node(store.tx(), node).filter(index::isListing).flatMap(listingNodes::read);
  }

  /** The listings that a caller means by a title, or by an id with # before it. */
  public List<StoredListing> named(String name) {
    if (isEmpty()) {
      return List.of();
    }
    String given = name.strip();
    boolean byId = given.startsWith(StoredListing.BY_ID);
    if (byId && (index.listingLabels().isEmpty() || searches++ < FEW_SEARCHES)) {
      List<StoredListing> found = withId(given.substring(StoredListing.BY_ID.length()));
      if (!found.isEmpty() || index.listingLabels().isEmpty()) {
        return found;
      }
    }
    if (byCallName.isEmpty()) {
      listingNodes
          .labels()
          .forEach(label -> store.scan(store.tx().findNodes(label), this::noteNames));
    }
    return byCallName.getOrDefault(given, List.of()).stream()
        .distinct()
        .flatMap(node -> read(node).stream())
        .toList();
  }

  /** The one listing that a name means. A term comes before a listing with its name for a title. */
  public Optional<StoredListing> meant(String name) {
    if (isEmpty()
        || name.startsWith(Question.ANY)
        || (!name.strip().startsWith(StoredListing.BY_ID)
            && index.find(name).filter(this::comesFirst).isPresent())) {
      return Optional.empty();
    }
    return only(name);
  }

  /** Beside a user's graph, a term that Hyper has only mined does not. */
  private boolean comesFirst(Term term) {
    return index.isMapped(term)
        || Ids.node(store.tx(), term.node())
            .filter(node -> node.hasRelationship(mapping.isA()))
            .isPresent();
  }

  /** The listing with this title or id, if there is any. There must not be several. */
  public Optional<StoredListing> only(String name) {
    List<StoredListing> named = named(name);
    if (named.size() > 1) {
      throw new HyperException(
          "%d products are named '%s': name one by its id, such as '%s'."
              .formatted(named.size(), name, named.get(0).callName()));
    }
    return named.stream().findFirst();
  }

  /** Whether some listing has a tag, in any spelling. It reads all of them. */
  public boolean hasTag(String tag) {
    Language language = Languages.of(index.lang());
    if (tagKeys.isEmpty()) {
      forEach(
          1, listing -> listing.listing().tags().forEach(own -> tagKeys.add(language.key(own))));
    }
    return tagKeys.contains(language.key(tag));
  }

  /** Uses the user's own index on the id, if there is one. An id may be stored as a number. */
  private List<StoredListing> withId(String id) {
    List<Object> values = id.matches("\\d{1,18}") ? List.of(id, Long.parseLong(id)) : List.of(id);
    Set<Long> nodes = new TreeSet<>(loaded.find(id).map(Ids::of).stream().toList());
    for (Label label : index.listingLabels()) {
      for (String property : mapping.user().orElseThrow().idProperties()) {
        values.forEach(
            value ->
                nodes.addAll(store.ids(store.tx().findNodes(label, property, value), any -> true)));
      }
    }
    return nodes.stream()
        .flatMap(node -> read(node).stream())
        .filter(listing -> listing.end().id().equals(id))
        .toList();
  }

  private void noteNames(Node node) {
    listingNodes
        .end(node)
        .ifPresent(
            end -> {
              for (String name : List.of(end.name(), StoredListing.BY_ID + end.identity())) {
                byCallName.computeIfAbsent(name, absent -> new ArrayList<>(1)).add(end.node());
              }
            });
  }
}
