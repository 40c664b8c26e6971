package hyper.procedures.catalogue;

import hyper.core.backbone.Backbone;
import hyper.core.backbone.Concept;
import hyper.core.backbone.ConceptNames;
import hyper.core.catalogue.typing.ListingReader;
import hyper.core.catalogue.typing.Reading;
import hyper.core.catalogue.typing.TypeGuess;
import hyper.core.graph.EvidenceGraph;
import hyper.core.text.Title;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.store.EdgeType;
import hyper.procedures.store.Ids;
import hyper.procedures.store.Property;
import hyper.procedures.store.Values;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.neo4j.graphdb.RelationshipType;

/** Which term stands for a type, and what curators have decided about types. For one thread. */
public final class TypeTerms {

  /** The class of a type of which nothing else is known. */
  private static final Concept MERCHANDISE = Backbone.shipped().find("merchandise").orElseThrow();

  private final LazyGraph graph;
  private final ConceptNames backbone;
  private final Map<String, Integer> concepts = new HashMap<>();
  private final Map<String, String> usualNames = new HashMap<>();

  /** The endings of the rules that accept a tag as a type, and of those that reject a type. */
  private final Map<Integer, List<String>> accepting = new HashMap<>();

  private final Map<Integer, List<String>> rejecting = new HashMap<>();

  private record Rule(int concept, String ending) {
    void addTo(Map<Integer, List<String>> endings) {
      endings.computeIfAbsent(concept, absent -> new ArrayList<>()).add(ending);
    }
  }

  /** Reads the rules. Of two opposite ones with the same ending, the later counts. */
  public TypeTerms(TermIndex index) {
    graph = new LazyGraph(index);
    backbone = Backbone.shipped().names(graph.language());
    Map<Rule, Instant> topics = readRules(index.store().mapping().topicRule());
    topics.keySet().forEach(rule -> rule.addTo(rejecting));
    readRules(index.store().mapping().typeRule())
        .forEach(
            (rule, time) -> {
              if (!topics.getOrDefault(rule, Instant.MIN).isAfter(time)) {
                rule.addTo(accepting);
              }
            });
  }

  /** Whether a listing has a decision of its own, or a tag or a type that has a rule. */
  public boolean isDecided(StoredListing listing) {
    return listing.links().stream()
            .anyMatch(
                link ->
                    link.standing() == StoredListing.Standing.ACCEPTED
                        || link.standing() == StoredListing.Standing.REJECTED)
        || classes(listing)
            .anyMatch(term -> accepting.containsKey(term) || rejecting.containsKey(term));
  }

  /**
   * Whether a change to the rules of these terms may bear on a listing. No edge shows which
   * listings a withdrawn rule has kept from their type, so that may be any.
   */
  public boolean mayFollowRules(StoredListing listing, Collection<Long> terms) {
    return terms.stream()
        .mapToInt(graph::survivor)
        .anyMatch(
            term ->
                !(accepting.containsKey(term) || rejecting.containsKey(term))
                    || classes(listing).anyMatch(own -> own == term));
  }

  private IntStream classes(StoredListing listing) {
    return IntStream.concat(
        listing.listing().tags().stream().mapToInt(this::concept),
        listing.links(EdgeType.IS_A, StoredListing.Standing.WRITTEN).stream()
            .mapToInt(link -> graph.survivor(link.target())));
  }

  boolean hasRule(String tag) {
    return accepting.containsKey(concept(tag));
  }

  /** The types that curators have made rules for. */
  Stream<String> ruledTypes() {
    return accepting.keySet().stream().map(graph::name).sorted();
  }

  /** The rules that count, as a text that changes when they do. */
  String describeRules() {
    return Stream.of(accepting, rejecting)
        .map(
            rules ->
                rules.entrySet().stream()
                    .flatMap(
                        rule ->
                            rule.getValue().stream()
                                .map(ending -> graph.key(rule.getKey()) + " *" + ending))
                    .sorted()
                    .toList())
        .toList()
        .toString();
  }

  /** The name of a node's concept, if the node is a term. */
  public Optional<String> nameOf(long node) {
    int term = graph.survivor(node);
    return term == EvidenceGraph.ABSENT ? Optional.empty() : Optional.of(graph.name(term));
  }

  /** Whether a curator has rejected this type for the listing, or for all listings. */
  boolean isRejected(StoredListing listing, String type) {
    return isRejectedPair(listing, type)
        || (applies(rejecting, type, listing) && !applies(accepting, type, listing));
  }

  private boolean isRejectedPair(StoredListing listing, String type) {
    return listing.links(EdgeType.IS_A, StoredListing.Standing.REJECTED).stream()
        .flatMap(link -> nameOf(link.target()).stream())
        .anyMatch(term -> areSame(term, type));
  }

  /** Whether a name means a type. The type's term may have a qualifier that the name lacks. */
  public boolean areSame(String term, String type) {
    return concept(term) == concept(type) || concept(Title.of(term).name()) == concept(type);
  }

  /**
   * The reading as curators would have it: what they accepted first, and nothing that they
   * rejected.
   */
  Reading corrected(StoredListing listing, Reading reading) {
    List<String> certain = new ArrayList<>();
    listing.settled(EdgeType.IS_A).forEach(link -> nameOf(link.target()).ifPresent(certain::add));
    Collections.sort(certain);

    if (!accepting.isEmpty()) {
      listing.listing().tags().stream()
          .filter(tag -> applies(accepting, tag, listing) && !isRejectedPair(listing, tag))
          .sorted(Comparator.comparingInt(String::length).reversed())
          .forEach(certain::add);
    }
    List<TypeGuess> types = new ArrayList<>();
    certain.forEach(type -> types.add(new TypeGuess(usualName(type), 1, -1, -1)));
    for (TypeGuess guess : reading.types()) {
      if (!isRejected(listing, guess.name())) {
        String name = usualName(guess.name());
        types.add(
            name.equals(guess.name())
                ? guess
                : new TypeGuess(name, guess.score(), guess.start(), guess.end()));
      }
    }
    return types.equals(reading.types()) ? reading : new Reading(types, reading.parts());
  }

  /**
   * The name of the term that gets the edges of a type's listings. Where Hyper may create no class,
   * it is the nearest that the user has.
   */
  Optional<String> target(String type, ListingReader reader) {
    if (graph.index().createsClasses()) {
      return Optional.of(graph.name(concept(inShopsSense(type, reader))));
    }
    Set<String> seen = new HashSet<>();
    for (Deque<String> open = new ArrayDeque<>(List.of(type)); !open.isEmpty(); ) {
      String next = open.remove();
      if (graph.isSubject(concept(next))) {
        return Optional.of(graph.name(concept(next)));
      }
      wider(next, reader).filter(seen::add).forEach(open::add);
    }
    return Optional.empty();
  }

  /**
   * The terms for a type's nearest classes, unless the backbone gives it those under its own name.
   */
  List<String> classesOutsideBackbone(String type, ListingReader reader) {
    if (backbone.mainSense(type).isPresent()) {
      return List.of();
    }
    List<String> known = wider(Title.of(type).name(), reader).toList();
    return (known.isEmpty() ? backbone.synonyms(MERCHANDISE).subList(0, 1) : known)
        .stream()
            .flatMap(name -> target(name, reader).stream())
            .filter(name -> concept(name) != concept(type))
            .distinct()
            .toList();
  }

  /**
   * A word that mostly means something else, as a mouse does, is qualified as a wiki's titles are.
   */
  private String inShopsSense(String type, ListingReader reader) {
    Optional<Concept> main = backbone.mainSense(type);
    boolean differs =
        main.isPresent() && reader.conceptOf(type).filter(goods -> goods != main.get()).isPresent();
    return differs
        ? wider(type, reader).findFirst().map(sense -> type + " (" + sense + ")").orElse(type)
        : type;
  }

  private Stream<String> wider(String type, ListingReader reader) {
    return reader
        .conceptOf(type)
        .or(() -> backbone.mainSense(type))
        .map(
            concept ->
                backbone.namedParents(concept).stream()
                    .map(parent -> backbone.synonyms(parent).get(0)))
        .orElseGet(() -> reader.widerTypes(type).stream());
  }

  /** A type keeps its name unless it has been merged into another. */
  private String usualName(String type) {
    return usualNames.computeIfAbsent(
        type,
        absent -> {
          int term = graph.intern(type);
          int survivor = graph.decisions().survivor(term);
          return survivor == term ? type : graph.name(survivor);
        });
  }

  /** A type that the graph does not have may be there under a synonym. */
  private int concept(String type) {
    return concepts.computeIfAbsent(
        type,
        absent -> {
          Stream<String> synonyms =
              backbone.mainSense(type).stream()
                  .flatMap(concept -> backbone.synonyms(concept).stream())
                  .filter(
                      name ->
                          Stream.of(type, name)
                              .map(graph.language()::key)
                              .noneMatch(backbone::isNearSynonym));
          String name =
              Stream.concat(Stream.of(type), synonyms)
                  .filter(graph::knows)
                  .findFirst()
                  .orElse(type);
          return graph.decisions().survivor(graph.intern(name));
        });
  }

  private boolean applies(Map<Integer, List<String>> rules, String type, StoredListing listing) {
    return !rules.isEmpty()
        && rules.getOrDefault(concept(type), List.of()).stream()
            .anyMatch(
                ending ->
                    ending.isEmpty()
                        || graph.language().key(listing.end().name()).endsWith(ending));
  }

  /** The rules of one sort, each with the time when it was last made. */
  private Map<Rule, Instant> readRules(RelationshipType type) {
    Map<Rule, Instant> rules = new HashMap<>();
    graph
        .store()
        .scan(
            graph.store().tx().findRelationships(type),
            rule ->
                rules.merge(
                    new Rule(graph.survivor(Ids.end(rule)), Values.text(rule, Property.ENDING)),
                    Values.decidedAt(rule).map(ZonedDateTime::toInstant).orElse(Instant.MIN),
                    BinaryOperator.maxBy(Comparator.naturalOrder())));
    rules.keySet().removeIf(rule -> rule.concept() == EvidenceGraph.ABSENT);
    return rules;
  }
}
