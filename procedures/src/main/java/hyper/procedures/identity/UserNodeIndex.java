package hyper.procedures.identity;

import com.carrotsearch.hppc.LongObjectHashMap;
import hyper.core.languages.Languages;
import hyper.core.text.Language;
import hyper.procedures.store.Ids;
import hyper.procedures.store.Store;
import hyper.procedures.store.TermNodes;
import hyper.procedures.store.UserGraph;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.neo4j.graphdb.Label;

/**
 * A user's nodes by key and by id. Keys may not be put on those nodes, and no stored index could
 * follow their changes, so each call reads the names afresh.
 *
 * <p>The categories with one key are one term, and so is the only other node with that key. Where
 * several other nodes share a key they are namesakes: each is a term of its own, and the name alone
 * means none of them.
 */
public final class UserNodeIndex {
  /** Before a node's {@link EdgeEnd#identity}, it names that node. */
  public static final String BY_ID = "#";

  private final LongObjectHashMap<Member> byNode = new LongObjectHashMap<>();
  private final Map<String, List<Member>> byKey = new HashMap<>();
  private final Map<String, List<Member>> namesakes = new HashMap<>();
  private final Map<String, Member> byIdentity = new HashMap<>();

  private final Map<String, Member> byFoldedId = new HashMap<>();
  private final Language language;
  private final List<Label> listingLabels;

  /** A node that has a name. */
  public record Member(EdgeEnd end, String key, boolean category) {}

  public UserNodeIndex(Store store, UserGraph graph) {
    language = Languages.of(graph.lang());
    listingLabels = ListingLabels.of(store, graph);
    List<Label> others =
        Stream.concat(listingLabels.stream(), graph.treeLabels().stream().map(Label::label))
            .toList();
    for (String label : graph.labels()) {
      if (others.stream().anyMatch(other -> other.name().equals(label))) {
        continue;
      }
      boolean category = graph.categoryLabels().contains(label);
      store.scan(
          store.tx().findNodes(Label.label(label)),
          node -> {
            String name =
                byNode.containsKey(Ids.of(node))
                        || !graph.isInLanguage(node)
                        || others.stream().anyMatch(node::hasLabel)
                    ? ""
                    : graph.name(node);
            String key = name.length() > TermNodes.MAX_NAME ? "" : language.key(name);
            if (!key.isEmpty()) {
              Member member =
                  new Member(
                      new EdgeEnd(Ids.of(node), name, graph.id(node), EdgeEnd.Role.MAPPED),
                      key,
                      category);
              byNode.put(Ids.of(node), member);
              byKey.computeIfAbsent(key, absent -> new ArrayList<>(1)).add(member);
            }
          });
    }
    byKey.replaceAll((key, members) -> members.size() < 2 ? members : sortOut(key, members));
  }

  List<Label> listingLabels() {
    return listingLabels;
  }

  /** Every node, in the order of their keys. */
  public Stream<Member> members() {
    return byKey.keySet().stream()
        .sorted()
        .flatMap(key -> Stream.concat(meant(key).stream(), namesakes(key).stream()));
  }

  Optional<Member> member(long node) {
    return Optional.ofNullable(byNode.get(node));
  }

  /** The nodes of the term that a key means. Edges lead to the first. */
  List<Member> meant(String key) {
    return byKey.getOrDefault(key, List.of());
  }

  /** The nodes with this key that are each a term of their own. */
  List<Member> namesakes(String key) {
    return namesakes.getOrDefault(key, List.of());
  }

  boolean isNamesake(Member member) {
    return !member.category() && namesakes.containsKey(member.key());
  }

  /** The nodes that are one term with this one, itself included. */
  List<Member> sameTerm(Member member) {
    return isNamesake(member) ? List.of(member) : meant(member.key());
  }

  Optional<Member> withIdentity(String identity) {
    if (byIdentity.isEmpty()) {
      members().forEach(member -> byIdentity.putIfAbsent(member.end().identity(), member));
    }
    return Optional.ofNullable(byIdentity.get(identity));
  }

  /** The node whose {@link #BY_ID} and identity have this key. */
  Optional<Member> withFoldedId(String key) {
    if (byFoldedId.isEmpty()) {
      members()
          .forEach(
              member ->
                  byFoldedId.putIfAbsent(language.key(BY_ID + member.end().identity()), member));
    }
    return Optional.ofNullable(byFoldedId.get(key));
  }

  /** Sets namesakes aside, and orders all so that the order of their creation decides nothing. */
  private List<Member> sortOut(String key, List<Member> members) {
    members.sort(
        Comparator.comparing((Member member) -> !member.category())
            .thenComparing(member -> member.end().name())
            .thenComparing(member -> member.end().identity()));
    int categories = (int) members.stream().filter(Member::category).count();
    if (members.size() - categories < 2) {
      return members;
    }
    namesakes.put(key, members.subList(categories, members.size()));
    return members.subList(0, categories);
  }
}
