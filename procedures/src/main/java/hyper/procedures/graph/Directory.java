package hyper.procedures.graph;

import com.carrotsearch.hppc.LongObjectHashMap;
import hyper.core.languages.Languages;
import hyper.core.text.Language;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Transaction;

/**
 * A user's nodes by key. Keys may not be put on those nodes, and no stored index could follow their
 * changes, so each call reads the names afresh.
 *
 * <p>The categories with one key are one term, and so is the only other node with that key. Where
 * several other nodes share a key they are namesakes: each is a term of its own, and the name alone
 * means none of them.
 */
public final class Directory {
  /** Before the value of the id property, it names one node. */
  public static final String BY_ID = "#";

  /** Characters in a name. A longer value is no term, and its key might not fit in an index. */
  private static final int MAX_NAME = 1000;

  private final UserGraph graph;
  private final Language language;
  private final LongObjectHashMap<Member> byNode = new LongObjectHashMap<>();
  private final Map<String, List<Member>> byKey = new HashMap<>();
  private final Map<String, List<Member>> namesakes = new HashMap<>();
  private final Map<String, Member> byId = new HashMap<>();

  /** A node that has a name. */
  public record Member(long node, String name, String key, boolean category) {}

  Directory(Store store, UserGraph graph) {
    this.graph = graph;
    language = Languages.of(graph.lang());
    for (String label : graph.labels()) {
      boolean category = graph.categoryLabels().contains(label);
      store.scan(store.tx().findNodes(Label.label(label)), node -> add(node, category));
    }
    byKey.replaceAll(
        (key, members) -> members.size() < 2 ? members : sortOut(store.tx(), key, members));
  }

  public Set<String> keys() {
    return byKey.keySet();
  }

  public Optional<Member> member(long node) {
    return Optional.ofNullable(byNode.get(node));
  }

  /** The nodes of the term that a key means. Edges lead to the first. */
  public List<Member> meant(String key) {
    return byKey.getOrDefault(key, List.of());
  }

  /** The nodes with this key that are each a term of their own. */
  public List<Member> namesakes(String key) {
    return namesakes.getOrDefault(key, List.of());
  }

  public boolean isNamesake(Member member) {
    return !member.category() && namesakes.containsKey(member.key());
  }

  /** All nodes with this key. */
  public List<Member> members(String key) {
    return Stream.concat(meant(key).stream(), namesakes(key).stream()).toList();
  }

  /** The nodes that are one term with this one, itself included. */
  public List<Member> twins(Member member) {
    return isNamesake(member) ? List.of(member) : meant(member.key());
  }

  /** The node that a key means: by its name, or else by {@link #BY_ID} and its id. */
  public Optional<Node> find(Transaction tx, String key) {
    if (byKey.containsKey(key) || !key.startsWith(BY_ID)) {
      return meant(key).stream().findFirst().flatMap(member -> Ids.node(tx, member.node()));
    }
    if (byId.isEmpty()) {
      keys().stream()
          .flatMap(any -> members(any).stream())
          .forEach(member -> byId.put(language.key(BY_ID + identity(tx, member)), member));
    }
    return Optional.ofNullable(byId.get(key)).flatMap(member -> Ids.node(tx, member.node()));
  }

  /** See {@link UserGraph#identity}. */
  public String identity(Transaction tx, Member member) {
    return Ids.node(tx, member.node()).map(graph::identity).orElse("");
  }

  private void add(Node node, boolean category) {
    long id = Ids.of(node);
    String name = byNode.containsKey(id) ? "" : graph.name(node);
    String key = name.isEmpty() || name.length() > MAX_NAME ? "" : language.key(name);
    if (!key.isEmpty()) {
      Member member = new Member(id, name, key, category);
      byNode.put(id, member);
      byKey.computeIfAbsent(key, absent -> new ArrayList<>(1)).add(member);
    }
  }

  /** Sets namesakes aside, and orders all so that the order of their creation decides nothing. */
  private List<Member> sortOut(Transaction tx, String key, List<Member> members) {
    Map<Member, String> identities = new HashMap<>();
    members.sort(
        Comparator.comparing((Member member) -> !member.category())
            .thenComparing(Member::name)
            .thenComparing(
                member -> identities.computeIfAbsent(member, absent -> identity(tx, member))));
    int categories = (int) members.stream().filter(Member::category).count();
    if (members.size() - categories < 2) {
      return members;
    }
    namesakes.put(key, members.subList(categories, members.size()));
    return members.subList(0, categories);
  }
}
