package hyper.procedures.identity;

import com.carrotsearch.hppc.BitMixer;
import hyper.core.languages.Languages;
import hyper.procedures.store.Ids;
import hyper.procedures.store.Property;
import hyper.procedures.store.Scans;
import hyper.procedures.store.Store;
import hyper.procedures.store.UserGraph;
import hyper.procedures.store.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;
import org.neo4j.graphdb.Transaction;

/**
 * A user's own nodes as terms. What is mined or loaded lies on Hyper's own nodes beside them, and
 * such a node is one term with the user's nodes of its key.
 */
record MappedTermIndex(OwnTermIndex own, UserGraph user, UserNodeIndex users) implements TermIndex {

  @Override
  public Store store() {
    return own.store();
  }

  @Override
  public String lang() {
    return own.lang();
  }

  @Override
  public TermIndex in(Transaction tx) {
    return new MappedTermIndex(own.in(tx), user, users);
  }

  @Override
  public boolean isEmpty() {
    return false;
  }

  @Override
  public Optional<Term> of(Node node) {
    return users
        .member(Ids.of(node))
        .map(this::term)
        .or(() -> own.of(node).map(term -> meant(term.key()).orElse(term)));
  }

  @Override
  public Optional<Term> at(String address) {
    return meant(address).or(() -> byId(address)).or(() -> own.at(address));
  }

  /** An id is taken as it is spelt, or else in any case and width. */
  @Override
  public Optional<Term> find(String name) {
    String key = Languages.of(lang()).key(name);
    Optional<Term> found = meant(key).or(() -> byId(name.strip())).or(() -> own.at(key));
    return found.isPresent() || !key.startsWith(UserNodeIndex.BY_ID)
        ? found
        : users.withFoldedId(key).map(this::term);
  }

  @Override
  public List<Term> containing(String part, int minLength, int limit) {
    Stream<Term> theirs =
        users
            .members()
            .filter(member -> member.key().contains(part))
            .filter(member -> member.key().codePoints().count() >= minLength)
            .map(this::term);
    Stream<Term> hypers =
        own.containing(part, minLength, limit).stream()
            .filter(term -> meant(term.key()).isEmpty() && namesakes(term.key()).isEmpty());
    return Stream.concat(theirs, hypers)
        .distinct()
        .sorted(Comparator.comparingInt(term -> term.key().length()))
        .limit(limit)
        .toList();
  }

  @Override
  public List<Term> namesakes(String key) {
    return users.namesakes(key).stream().map(this::term).toList();
  }

  @Override
  public <T> void scan(Scans scans, Scans.Reader<Node, T> reader, Consumer<T> receiver) {
    users
        .members()
        .forEach(
            member -> {
              store().check();
              Ids.unlessDeleted(() -> node(member).map(reader::read).ifPresent(receiver));
            });
    own.scan(scans, reader, receiver);
  }

  @Override
  public List<Node> nodes(Term term) {
    List<Node> nodes = new ArrayList<>(2);
    members(term).forEach(member -> node(member).ifPresent(nodes::add));
    if (!term.isNamesake()) {
      own.termNodes().find(term.key()).ifPresent(nodes::add);
    }
    return nodes;
  }

  @Override
  public List<EdgeEnd> ends(Term term) {
    return isMapped(term)
        ? members(term).stream().map(UserNodeIndex.Member::end).toList()
        : own.ends(term);
  }

  @Override
  public EdgeEnd end(Node node) {
    return node.hasLabel(store().mapping().term())
        ? own.end(node)
        : new EdgeEnd(Ids.of(node), user.name(node), user.id(node), EdgeEnd.Role.MAPPED);
  }

  /** Neo4j gives a deleted node's id to another, so that id is only a hint. */
  @Override
  public Optional<EdgeEnd> locate(EdgeEnd end) {
    if (end.term()) {
      return own.locate(end);
    }
    Stream<UserNodeIndex.Member> others =
        end.id().isEmpty()
            ? users.meant(Languages.of(lang()).key(end.name())).stream()
            : users.withIdentity(end.id()).stream();
    return Stream.concat(users.member(end.node()).stream(), others)
        .map(UserNodeIndex.Member::end)
        .filter(now -> now.isSameAs(end))
        .findFirst();
  }

  @Override
  public Optional<Term> withIdentity(String identity) {
    return users.withIdentity(identity).map(this::term);
  }

  @Override
  public boolean isMapped(Term term) {
    return users.member(term.node()).isPresent();
  }

  @Override
  public List<Label> listingLabels() {
    return users.listingLabels();
  }

  @Override
  public boolean createsClasses() {
    return user.createClasses();
  }

  @Override
  public List<Relationship> evidence(Term term) {
    return own.at(term.key()).stream()
        .flatMap(holder -> own.evidence(holder).stream())
        .filter(
            evidence ->
                subjects(evidence).contains(term.isNamesake() ? term.node() : Ids.start(evidence)))
        .toList();
  }

  /** Evidence is about all terms of its name, unless one node's own text gave it. */
  @Override
  public List<Long> subjects(Relationship evidence) {
    long holder = Ids.start(evidence);
    List<UserNodeIndex.Member> namesakes =
        users.namesakes(Values.text(evidence.getStartNode(), Property.KEY));
    if (evidence.getProperty(Property.OWNER, null) instanceof String owner) {
      // Tags and products may have the same ids, so the namesakes are asked first.
      return namesakes.stream()
          .filter(member -> member.end().identity().equals(owner))
          .map(member -> member.end().node())
          .findFirst()
          .or(() -> users.withIdentity(owner).map(member -> holder))
          .stream()
          .toList();
    }
    return Stream.concat(Stream.of(holder), namesakes.stream().map(member -> member.end().node()))
        .toList();
  }

  @Override
  public boolean hasText(Node node) {
    return users.member(Ids.of(node)).isPresent() && !user.text(node).isEmpty();
  }

  @Override
  public float @Nullable [] ownVector(Node node) {
    float[] vector = users.member(Ids.of(node)).isPresent() ? user.vector(node) : new float[0];
    return vector.length == 0 ? null : vector;
  }

  /** A sum, so that neither the order of the nodes nor their ids count. */
  @Override
  public long digest() {
    long[] sum = {0};
    users
        .members()
        .forEach(
            member -> {
              int vector =
                  user.embeddingProperty()
                      .flatMap(any -> node(member))
                      .map(user::vector)
                      .map(Arrays::hashCode)
                      .orElse(0);
              sum[0] += hash(member.end().name().hashCode(), vector);
            });
    for (String type : user.types()) {
      store()
          .scan(
              store().tx().findRelationships(RelationshipType.withName(type)),
              link -> {
                UserNodeIndex.Member from = users.member(Ids.start(link)).orElse(null);
                UserNodeIndex.Member to = users.member(Ids.end(link)).orElse(null);
                sum[0] +=
                    from == null || to == null
                        ? 0
                        : hash(from.key().hashCode(), to.key().hashCode());
              });
    }
    return sum[0];
  }

  private static long hash(int first, int second) {
    return BitMixer.mix64(((long) first << Integer.SIZE) + second);
  }

  private Optional<Term> meant(String key) {
    return users.meant(key).stream().findFirst().map(this::term);
  }

  private Optional<Term> byId(String address) {
    return address.startsWith(UserNodeIndex.BY_ID)
        ? withIdentity(address.substring(UserNodeIndex.BY_ID.length()))
        : Optional.empty();
  }

  private Term term(UserNodeIndex.Member member) {
    EdgeEnd first = users.sameTerm(member).get(0).end();
    String address =
        users.isNamesake(member) ? UserNodeIndex.BY_ID + first.identity() : member.key();
    return new Term(first.node(), first.name(), member.key(), address, first.idOrNull());
  }

  private List<UserNodeIndex.Member> members(Term term) {
    return users.member(term.node()).map(users::sameTerm).orElse(List.of());
  }

  private Optional<Node> node(UserNodeIndex.Member member) {
    return Ids.node(store().tx(), member.end().node());
  }
}
