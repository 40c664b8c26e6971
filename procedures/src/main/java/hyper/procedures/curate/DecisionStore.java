package hyper.procedures.curate;

import hyper.core.HyperException;
import hyper.core.graph.EvidenceGraph;
import hyper.procedures.catalogue.Listings;
import hyper.procedures.catalogue.StoredListing;
import hyper.procedures.catalogue.StoredTree;
import hyper.procedures.identity.Term;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.store.Ids;
import hyper.procedures.store.LinkType;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Origin;
import hyper.procedures.store.Property;
import hyper.procedures.store.Revision;
import hyper.procedures.store.TermNodes;
import hyper.procedures.taxonomy.AffectedTerms;
import hyper.procedures.taxonomy.EdgeCounts;
import hyper.procedures.taxonomy.IncrementalUpdate;
import hyper.procedures.taxonomy.LanguageLookup;
import hyper.procedures.taxonomy.StoredTaxonomy;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;

/**
 * The stored decisions of one language, within one transaction that holds Hyper's lock. It notes
 * the terms that each change affects, and leaves their edges to an {@link IncrementalUpdate}.
 */
final class DecisionStore {
  private final LazyGraph graph;
  private final StoredTaxonomy taxonomy;
  private final Mapping mapping;
  private final AffectedTerms affected;
  private final Listings listings;
  private @Nullable StoredTree tree;
  private final UndoRows undoRows;
  private long newTerms;
  private long acceptedEdges;
  private long withdrawnEdges;

  DecisionStore(TermIndex index, AffectedTerms affected) {
    this.affected = affected;
    mapping = index.store().mapping();
    graph = new LazyGraph(index);
    undoRows = new UndoRows(mapping, this::callName);
    taxonomy = new StoredTaxonomy(graph);
    listings = new Listings(index);
    Revision.DECISIONS.next(index.store().tx(), mapping, index.lang());
  }

  LazyGraph graph() {
    return graph;
  }

  StoredTaxonomy taxonomy() {
    return taxonomy;
  }

  Mapping mapping() {
    return mapping;
  }

  boolean hasListings() {
    return !listings.isEmpty();
  }

  StoredTree tree() {
    if (tree == null) {
      tree = StoredTree.of(graph.index());
    }
    return tree;
  }

  UndoRows undoRows() {
    return undoRows;
  }

  long newTerms() {
    return newTerms;
  }

  /** The curators' own ISA relationships that it has created and deleted. */
  EdgeCounts counts() {
    return new EdgeCounts(acceptedEdges, 0, withdrawnEdges, 0);
  }

  /** The one listing with this id or title, even if a term has that name too. */
  Optional<StoredListing> listing(String name) {
    return listings.only(name);
  }

  Effect record(Decision decision) {
    if (decision.type() == Decision.Type.TYPE
        && Decision.ending(graph.index(), decision.hyponym()).isEmpty()) {
      throw new HyperException("The label 'type' makes a rule for a tag: write * as the hyponym.");
    }
    Optional<StoredListing> listing = listings.meant(decision.hyponym());
    if (listing.isPresent()) {
      return new ListingDecisions(this, listing.get()).record(decision);
    }
    if (decision.type() == Decision.Type.MERGE) {
      return new MergeDecisions(this).merge(decision);
    }
    if (decision.type() == Decision.Type.PART) {
      return new MergeDecisions(this).part(decision);
    }
    return Decision.ending(graph.index(), decision.hyponym())
        .map(
            ending ->
                new CategoryDecisions(this, findOrCreate(decision.hypernym()), ending)
                    .record(decision))
        .orElseGet(() -> new PairDecisions(this).record(decision));
  }

  /** Moves a term to another class. A listing has only one, so an acceptance does that. */
  Effect move(Decision acceptance, String from) {
    return listings.meant(acceptance.hyponym()).isPresent()
        ? record(acceptance)
        : new PairDecisions(this).move(acceptance, from);
  }

  /** What a caller names a term, a listing or a category of the tree by. */
  private String callName(Node node) {
    return graph
        .index()
        .of(node)
        .map(Term::callName)
        .or(() -> listings.read(Ids.of(node)).map(StoredListing::callName))
        .orElseGet(() -> tree().callName(tree().end(node)));
  }

  /** Withdraws the decision that was made with these names, which must be those of terms. */
  Effect withdraw(String hyponym, String hypernym, String by, Optional<ZonedDateTime> at) {
    Optional<StoredListing> listing = listings.meant(hyponym);
    if (listing.isPresent()) {
      return new ListingDecisions(this, listing.get()).withdraw(hypernym);
    }
    Optional<String> ending = Decision.ending(graph.index(), hyponym);
    if (ending.isPresent()) {
      return new CategoryDecisions(this, findOrCreate(hypernym), ending.get()).withdraw(at);
    }
    return survivor(hyponym) == survivor(hypernym)
        ? new MergeDecisions(this)
            .withdraw(new Decision(hyponym, hypernym, Decision.Type.PART, by, Optional.empty()))
        : new PairDecisions(this).withdraw(findOrCreate(hyponym), findOrCreate(hypernym));
  }

  /** The term with this name, merged or not. One that is new gets a node, which no load names. */
  int findOrCreate(String name) {
    TermIndex index = graph.index();
    LanguageLookup.refuseNamesakes(index, name);
    if (index.find(name).isEmpty()) {
      if (hasListings() && name.strip().startsWith(StoredListing.BY_ID)) {
        throw new HyperException(
            listings.named(name).isEmpty()
                ? "There is no product '" + name + "': check its id."
                : "'" + name + "' is a product, which is never a class: name its type.");
      }
      if (hasListings() && StoredTree.meansCategory(name) && tree().find(name).isPresent()) {
        throw new HyperException(
            "'%s' is a category of the tree, which takes only products: name one by its id, after a #."
                .formatted(name));
      }
      new TermNodes(index.store().tx(), mapping, index.lang())
          .create(name.strip(), graph.language().key(name));
      newTerms++;
    }
    int term = graph.add(index.find(name).orElseThrow());
    // Neo4j would lock it at the commit, and a decision that waits there outlives a call that
    // fails.
    index.store().tx().acquireWriteLock(graph.node(term));
    return term;
  }

  int survivor(String name) {
    return graph.decisions().survivor(findOrCreate(name));
  }

  /**
   * Stores a decision between the very terms that it names, so that it follows them out of a merge.
   */
  Relationship write(Decision decision, int from, RelationshipType type, int to) {
    return write(decision, graph.node(from), type, graph.node(to));
  }

  /** The same between two nodes, which may be a listing and its type or category. */
  Relationship write(Decision decision, Node from, RelationshipType type, Node to) {
    Relationship stored = decision.write(mapping, from, type, to);
    if (isEdge(stored)) {
      stored.setProperty(Property.SCORE, 1.0);
      acceptedEdges++;
    }
    if (stored.isType(mapping.isA())) {
      stored.setProperty(Property.DEPTH, 1L);
    }
    noteChange(mapping.isRule(stored), graph.number(Ids.of(from)), graph.number(Ids.of(to)));
    undoRows.noteWritten(stored);
    return stored;
  }

  private boolean isEdge(Relationship stored) {
    return stored.isType(mapping.isA()) || stored.isType(mapping.placedIn());
  }

  void markListingOutOfDate(StoredListing listing) {
    affected.hyponyms().add(listing.end().node());
  }

  void delete(Relationship stored) {
    int from = graph.number(Ids.start(stored));
    int to = graph.number(Ids.end(stored));
    withdrawnEdges += isEdge(stored) ? 1 : 0;
    boolean isRule = mapping.isRule(stored);
    undoRows.noteDeleted(stored);
    stored.delete();
    noteChange(isRule, from, to);
  }

  /** A rule is a loop on its category, and changes none of the category's own edges. */
  private void noteChange(boolean isRule, int from, int to) {
    markOutOfDate(isRule ? EvidenceGraph.ABSENT : from, to);
    if (isRule) {
      affected.ruled().add(graph.term(to).orElseThrow().node());
    } else if (from != EvidenceGraph.ABSENT) {
      affected.decided().add(graph.term(from).orElseThrow().node());
    }
  }

  /** The acceptances and rejections of a pair of concepts, under any of their names. */
  List<Relationship> decisionsOn(int hyponym, int hypernym) {
    return Stream.concat(
            graph.between(hyponym, mapping.isA(), hypernym).stream().filter(this::isAcceptance),
            graph.between(hyponym, mapping.notIsA(), hypernym).stream())
        .toList();
  }

  boolean isAcceptance(Relationship isA) {
    return Origin.of(mapping, isA) == Origin.CURATOR;
  }

  /** Notes that what holds for a pair has changed. */
  void markOutOfDate(int hyponym, int hypernym) {
    for (int term : List.of(hyponym, hypernym)) {
      if (term != EvidenceGraph.ABSENT) {
        graph.refresh(term);
        long node = graph.term(term).orElseThrow().node();
        (term == hyponym ? affected.hyponyms() : affected.classes()).add(node);
      }
    }
  }

  /**
   * Notes a change to a concept as a whole, which also bears on its members' edges and decisions.
   */
  void markWithMembersOutOfDate(int survivor) {
    RelationshipType[] types =
        Stream.concat(
                Stream.of(mapping.isA(), mapping.notIsA()),
                Stream.of(mapping.types(LinkType.CATEGORY)))
            .toArray(RelationshipType[]::new);
    List<Relationship> incoming = graph.around(survivor, Direction.INCOMING, types);
    graph.decisions().names(survivor).forEach(name -> markOutOfDate(name, name));
    incoming.forEach(link -> affected.hyponyms().add(Ids.start(link)));
  }

  /** Refuses a class that is not one of the user's nodes, unless {@code createClasses} is set. */
  void refuseNewClass(int term) {
    if (!taxonomy.state().eligibility().allows(term)) {
      throw new HyperException(
          "None of your nodes is named '%s': create one, or add createClasses: true."
              .formatted(graph.name(term)));
    }
  }
}
