package hyper.procedures.curate;

import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Relation;
import hyper.core.taxonomy.Decisions;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.state.TaxonomyState;
import hyper.procedures.store.Ids;
import hyper.procedures.store.Origin;
import hyper.procedures.store.Property;
import hyper.procedures.store.Values;
import hyper.procedures.taxonomy.DirectEdge;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;

/**
 * Decides on all those members of a category that have an ending, which may be empty. A rejection
 * is one topic rule, which also covers later members. An acceptance is one accepted pair for each
 * of today's members, and for listings a rule that also covers later ones. Accepted pairs are
 * exceptions to a topic rule, and stay. Of the two rules, the later counts for listings.
 *
 * @param named the category under the name that the curator gave
 * @param category its survivor
 */
record CategoryDecisions(DecisionStore store, int named, int category, String ending) {

  private static final Effect TYPE_ACCEPTED =
      Effect.added("accepted as the type of every product with this tag, now and later");

  CategoryDecisions(DecisionStore store, int named, String ending) {
    this(store, named, store.graph().decisions().survivor(named), ending);
  }

  Effect record(Decision decision) {
    int[] members = store.graph().members(category, ending);
    return switch (decision.type()) {
      case REJECT -> reject(members, decision.dated());
      case TYPE -> addTypeRule(decision.dated()) ? TYPE_ACCEPTED : Effect.UNCHANGED;
      default -> accept(members, decision.dated());
    };
  }

  /**
   * Withdraws the topic rule or the pairs that were accepted together, whichever came later.
   *
   * @param at if it is given, only what was decided at that time is withdrawn
   */
  Effect withdraw(Optional<ZonedDateTime> at) {
    List<Relationship> all =
        Stream.concat(
                Stream.of(store.mapping().topicRule(), store.mapping().typeRule())
                    .flatMap(rule -> withEnding(rule).stream()),
                withEnding(store.mapping().isA()).stream().filter(store::isAcceptance))
            .filter(stored -> at.isEmpty() || at.get().toInstant().equals(latest(List.of(stored))))
            .toList();
    // Those under this very name come first, as each name keeps its own decisions.
    Map<Boolean, List<Relationship>> byType =
        (all.stream().anyMatch(this::isOnNamed)
                ? all.stream().filter(this::isOnNamed)
                : all.stream())
            .collect(
                Collectors.partitioningBy(stored -> stored.isType(store.mapping().topicRule())));
    List<Relationship> rules = byType.getOrDefault(true, List.of());
    List<Relationship> accepted = byType.getOrDefault(false, List.of());
    if (!accepted.isEmpty() && (rules.isEmpty() || latest(accepted).isAfter(latest(rules)))) {
      Map<Boolean, List<Relationship>> rulesAndPairs =
          accepted.stream().collect(Collectors.partitioningBy(store.mapping()::isRule));
      rulesAndPairs.getOrDefault(true, List.of()).forEach(store::delete);
      return Effect.UNDONE.thenEach(
          rulesAndPairs.getOrDefault(false, List.of()).stream().map(Ids::of).toList(),
          (decisions, batch) ->
              batch.forEach(
                  id ->
                      Ids.relationship(decisions.graph().store().tx(), id)
                          .ifPresent(decisions::delete)));
    }
    IntStream.of(store.graph().members(category, ending))
        .forEach(member -> store.markOutOfDate(member, category));
    rules.forEach(store::delete);
    return rules.isEmpty() ? Effect.UNCHANGED : Effect.UNDONE;
  }

  private Effect reject(int[] members, Decision decision) {
    IntStream.of(members).forEach(member -> store.markOutOfDate(member, category));
    if (!addRule(decision, store.mapping().topicRule(), store.mapping().typeRule())) {
      return Effect.UNCHANGED;
    }
    if (members.length == 0 && store.hasListings()) {
      return Effect.added("rejected as the type of any product, now and later");
    }
    Set<Integer> accepted =
        store.taxonomy().below(category).stream()
            .filter(direct -> direct.origin() == Origin.CURATOR)
            .map(DirectEdge::hyponym)
            .collect(Collectors.toSet());
    long exceptions = IntStream.of(members).filter(accepted::contains).count();
    return Effect.added(
        "rejected for %d members, and for any that are loaded later"
                .formatted(members.length - exceptions)
            + (exceptions == 0 ? "" : "; %d accepted members stay accepted".formatted(exceptions)));
  }

  private boolean addTypeRule(Decision decision) {
    store.refuseNewClass(category);
    return addRule(decision, store.mapping().typeRule(), store.mapping().topicRule());
  }

  /** Writes a rule unless it is there, or renews it if the opposite rule has overtaken it. */
  private boolean addRule(Decision decision, RelationshipType type, RelationshipType opposite) {
    List<Relationship> earlier = withEnding(type).stream().filter(this::isOnNamed).toList();
    if (!earlier.isEmpty()
        && (decision.repeats(earlier.get(0))
            || !latest(withEnding(opposite)).isAfter(latest(earlier)))) {
      return false;
    }
    earlier.forEach(store::delete);
    store.write(decision, named, type, named).setProperty(Property.ENDING, ending);
    return true;
  }

  /** Accepts today's undecided members, but for those that would close a cycle. */
  private Effect accept(int[] members, Decision decision) {
    LazyGraph graph = store.graph();
    if (withEnding(store.mapping().topicRule()).stream()
        .anyMatch(rule -> decision.isBefore(Values.decidedAt(rule)))) {
      return Effect.UNCHANGED;
    }
    store.refuseNewClass(category);
    boolean addsRule = store.hasListings() && addTypeRule(decision);
    List<Long> open =
        IntStream.of(members)
            .filter(this::isOpen)
            .boxed()
            .sorted(Comparator.comparing(graph::address, TaxonomyState.STORAGE_ORDER))
            .map(member -> graph.term(member).orElseThrow().node())
            .toList();
    if (open.isEmpty() && addsRule) {
      return TYPE_ACCEPTED;
    }
    return open.isEmpty()
        ? Effect.UNCHANGED
        : Effect.added("accepted for %d of %d members".formatted(open.size(), members.length))
            .thenEach(
                open,
                (decisions, batch) ->
                    new CategoryDecisions(
                            decisions, decisions.findOrCreate(decision.hypernym()), ending)
                        .acceptEach(batch, decision));
  }

  private void acceptEach(List<Long> members, Decision decision) {

    int[] open = members.stream().mapToInt(store.graph()::survivor).filter(this::isOpen).toArray();
    for (int member : open) {
      store
          .write(decision, taggedName(member), store.mapping().isA(), named)
          .setProperty(Property.ENDING, ending);
    }
  }

  /**
   * Whether a member may be accepted. After reject('*', c), accept('*', c) makes exceptions of all
   * members, but not of those that a narrower rule such as reject('*公司', c) rules out.
   */
  private boolean isOpen(int member) {
    Decisions decisions = store.graph().decisions();
    return member != EvidenceGraph.ABSENT
        && member != category
        && Stream.of(Relation.ACCEPTED, Relation.REJECTED)
            .noneMatch(decided -> decisions.links(decided, member).contains(category))
        && decisions.endingsRuledOut(member, category).allMatch(ending::equals)
        && store.taxonomy().path(category, member, any -> true).isEmpty();
  }

  private int taggedName(int member) {
    Decisions decisions = store.graph().decisions();
    return decisions.names(member).stream()
        .filter(
            name ->
                store
                    .graph()
                    .links(Relation.CATEGORY, name)
                    .targets()
                    .anyMatch(tag -> decisions.survivor(tag) == category))
        .findFirst()
        .orElse(member);
  }

  private boolean isOnNamed(Relationship stored) {
    return store.graph().number(Ids.end(stored)) == named;
  }

  private List<Relationship> withEnding(RelationshipType type) {
    return store.graph().around(category, Direction.INCOMING, type).stream()
        .filter(stored -> ending.equals(stored.getProperty(Property.ENDING, null)))
        .toList();
  }

  private static Instant latest(List<Relationship> decisions) {
    return decisions.stream()
        .flatMap(stored -> Values.decidedAt(stored).stream())
        .map(ZonedDateTime::toInstant)
        .max(Comparator.naturalOrder())
        .orElse(Instant.MIN);
  }
}
