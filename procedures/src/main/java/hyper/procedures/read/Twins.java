package hyper.procedures.read;

import hyper.core.languages.Languages;
import hyper.procedures.graph.Directory;
import hyper.procedures.graph.Ids;
import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Origin;
import hyper.procedures.graph.Property;
import hyper.procedures.graph.Store;
import hyper.procedures.graph.Terms;
import hyper.procedures.graph.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;

/**
 * The nodes that are one term by their name: in a user's graph, those that its {@link Directory}
 * joins and Hyper's own node with their key. In Hyper's graph model every node stands alone.
 */
public final class Twins {
  private final Store store;
  private final Mapping mapping;
  private final Optional<Directory> directory;
  private final Map<String, Optional<Node>> own = new HashMap<>();
  private final Map<Node, List<Node>> groups = new HashMap<>();
  private final Map<String, Map<String, Long>> owners = new HashMap<>();

  Twins(Store store) {
    this.store = store;
    mapping = store.mapping();
    directory = store.directory();
  }

  /** The node that stands for this one and its twins: the user's, if there is one. */
  public Node first(Node node) {
    return users(node).stream()
        .findFirst()
        .filter(member -> member.node() != Ids.of(node))
        .flatMap(member -> Ids.node(store.tx(), member.node()))
        .orElse(node);
  }

  /** A node and its twins, the {@link #first} first. */
  public List<Node> all(Node node) {
    return directory.isEmpty() ? List.of(node) : groups.computeIfAbsent(node, this::group);
  }

  private List<Node> group(Node node) {
    List<Directory.Member> users = users(node);
    if (users.isEmpty()) {
      return List.of(node);
    }
    List<Node> all = new ArrayList<>();
    users.forEach(member -> Ids.node(store.tx(), member.node()).ifPresent(all::add));
    if (!isNamesake(node)) {
      own(users.get(0).key()).ifPresent(all::add);
    }
    return all;
  }

  /** Whether it is one of the user's nodes, and not of Hyper's. */
  public boolean isUsers(Node node) {
    return member(node).isPresent();
  }

  public String key(Node node) {
    return member(node)
        .map(Directory.Member::key)
        .orElseGet(() -> Values.text(node, mapping.key()));
  }

  /** What a caller names the node by: for a namesake, its id. */
  public String name(Node node) {
    return member(node)
        .map(
            member ->
                isNamesake(node)
                    ? Directory.BY_ID + directory.orElseThrow().identity(store.tx(), member)
                    : member.name())
        .orElseGet(() -> Values.text(node, mapping.name()));
  }

  /** The key by which {@link #find} finds the node, or the first of its twins. */
  public String address(Node node) {
    return mapping
        .user()
        .filter(user -> isNamesake(node))
        .map(user -> Languages.of(user.lang()).key(name(node)))
        .orElseGet(() -> key(node));
  }

  /** The node with a key: the user's, or else Hyper's. */
  public Optional<Node> find(String lang, String key) {
    return directory
        .flatMap(all -> all.find(store.tx(), key))
        .or(() -> new Terms(store.tx(), mapping, lang).find(key));
  }

  /** Whether the node is a term of this language, in the store's mapping. */
  public boolean isTerm(Node node, String lang) {
    return isUsers(node)
        || (node.hasLabel(mapping.term())
            && mapping.isInSpace(node)
            && Values.text(node, mapping.lang()).equals(lang));
  }

  /** Whether an edge only repeats, at one of the user's nodes, an edge of its first twin. */
  public boolean isCopy(Relationship isA) {
    return directory.isPresent()
        && isUsers(isA.getStartNode())
        && !first(isA.getStartNode()).equals(isA.getStartNode())
        && Origin.of(mapping, isA).isResult();
  }

  /** The evidence about a node: for a namesake, a part of what Hyper's node of that name holds. */
  public List<Relationship> evidence(Node node) {
    Optional<Node> holder = isNamesake(node) ? own(key(node)) : Optional.of(node);
    return holder.stream()
        .flatMap(found -> Terms.around(found, Direction.OUTGOING, mapping.evidence()).stream())
        .filter(evidence -> directory.isEmpty() || subjects(evidence).contains(Ids.of(node)))
        .toList();
  }

  /** The nodes that evidence is about: all of that name, or the one whose own text gave it. */
  List<Long> subjects(Relationship evidence) {
    if (directory.isEmpty()) {
      return List.of(Ids.start(evidence));
    }
    Directory all = directory.get();
    String key = key(evidence.getStartNode());
    if (evidence.getProperty(Property.OWNER, null) instanceof String owner) {
      Long node =
          owners
              .computeIfAbsent(
                  key,
                  absent ->
                      all.members(key).stream()
                          .collect(
                              Collectors.toMap(
                                  member -> all.identity(store.tx(), member),
                                  Directory.Member::node,
                                  (a, b) -> a)))
              .get(owner);
      if (node == null) {
        return List.of();
      }
      return List.of(
          all.member(node).filter(all::isNamesake).isPresent() ? node : Ids.start(evidence));
    }
    return Stream.concat(
            Stream.of(Ids.start(evidence)), all.namesakes(key).stream().map(Directory.Member::node))
        .toList();
  }

  boolean isNamesake(Node node) {
    return directory.flatMap(all -> member(node).filter(all::isNamesake)).isPresent();
  }

  /** Hyper's node with this key, beside a user's graph. */
  Optional<Node> own(String key) {
    return own.computeIfAbsent(
        key,
        absent ->
            mapping.user().flatMap(user -> new Terms(store.tx(), mapping, user.lang()).find(key)));
  }

  private Optional<Directory.Member> member(Node node) {
    return directory.flatMap(all -> all.member(Ids.of(node)));
  }

  private List<Directory.Member> users(Node node) {
    if (directory.isEmpty()) {
      return List.of();
    }
    Directory all = directory.get();
    return member(node)
        .map(all::twins)
        .orElseGet(
            () ->
                node.hasLabel(mapping.term()) && mapping.isInSpace(node)
                    ? all.meant(key(node))
                    : List.of());
  }
}
