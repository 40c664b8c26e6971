package hyper.procedures.identity;

import hyper.core.languages.Languages;
import hyper.procedures.store.RowKind;
import hyper.procedures.store.Scans;
import hyper.procedures.store.Store;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.Transaction;

/**
 * Which node is which term, in one language and for one call. In Hyper's own graph model each node
 * is one term. In a user's graph a term may have several nodes, and a name several terms. Nothing
 * above this interface needs to know which it is. Merges are no part of it: they are decisions.
 */
public interface TermIndex {

  /** The index of the store's mapping, which must fit the database. */
  static TermIndex of(Store store, String lang) {
    store.mapping().user().ifPresent(user -> new MappingCheck(store, user).check());
    return unchecked(store, lang);
  }

  /** The same, for work that must go on when labels or types of the mapping have disappeared. */
  static TermIndex unchecked(Store store, String lang) {
    OwnTermIndex own = new OwnTermIndex(store, lang);
    return store
        .mapping()
        .user()
        .<TermIndex>map(user -> new MappedTermIndex(own, user, new UserNodeIndex(store, user)))
        .orElse(own);
  }

  Store store();

  String lang();

  /** The same index, for the work of {@link Store#write}. */
  TermIndex in(Transaction tx);

  /** Whether there is nothing to extract from, and no edge to clear away. */
  boolean isEmpty();

  /** The term that a node stands for, if it is one of this language and mapping. */
  Optional<Term> of(Node node);

  /** The term with this {@link Term#address}. */
  Optional<Term> at(String address);

  /** The term that a caller means by a name. */
  default Optional<Term> find(String name) {
    return at(Languages.of(lang()).key(name));
  }

  /**
   * The terms whose keys contain a text, the shortest keys first.
   *
   * @param minLength the least length of a key, in characters
   */
  List<Term> containing(String part, int minLength, int limit);

  /** The terms that share a key, and that the name alone therefore does not mean. */
  List<Term> namesakes(String key);

  /** Reads every node that stands for a term, and some that {@link #of} will pass over. */
  <T> void scan(Scans scans, Scans.Reader<Node, T> reader, Consumer<T> receiver);

  /** The nodes whose relationships are the term's. */
  List<Node> nodes(Term term);

  /** The nodes that get the term's edges. Edges to the term lead to the first. */
  List<EdgeEnd> ends(Term term);

  /** Any node, as the end of an edge. */
  EdgeEnd end(Node node);

  /** Where the end of an earlier call's edge is now, if it still exists or can be made again. */
  Optional<EdgeEnd> locate(EdgeEnd end);

  /** The term of the user's node with this {@link EdgeEnd#identity}, whatever its name is now. */
  Optional<Term> withIdentity(String identity);

  /** Whether the user asked for the term's edges. Any other term can only be a class. */
  boolean isMapped(Term term);

  /** The labels of the user's nodes that are listings, and so are no terms. */
  List<Label> listingLabels();

  /** Whether a node is a listing, loaded or the user's own. */
  default boolean isListing(Node node) {
    return node.hasLabel(store().mapping().label(RowKind.LISTING))
        || listingLabels().stream().anyMatch(node::hasLabel);
  }

  /** Whether such a class may have edges, on a node of Hyper's own. */
  boolean createsClasses();

  /** The evidence about a term. */
  List<Relationship> evidence(Term term);

  /** The nodes of the terms that some evidence is about. */
  List<Long> subjects(Relationship evidence);

  /** Whether the node has a text of its own, as an article's title has. */
  boolean hasText(Node node);

  /** The node's vector, if it is one of the user's nodes and has one. */
  float @Nullable [] ownVector(Node node);

  /** A digest of what the user's own nodes and relationships give to training. */
  long digest();
}
