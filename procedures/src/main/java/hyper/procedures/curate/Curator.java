package hyper.procedures.curate;

import hyper.core.HyperException;
import hyper.core.graph.EvidenceGraph;
import hyper.core.review.Question;
import hyper.procedures.graph.Directory;
import hyper.procedures.graph.Ids;
import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Origin;
import hyper.procedures.graph.Property;
import hyper.procedures.graph.Revision;
import hyper.procedures.graph.Store;
import hyper.procedures.graph.Values;
import hyper.procedures.load.Target;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.read.Merges;
import hyper.procedures.read.Twins;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;

/**
 * Records and withdraws rulings in one transaction. Each method says what it did; what follows for
 * other edges is left to {@link Repair}, and so are all but the first members of a large category.
 */
final class Curator {
  static final String UNCHANGED = "unchanged";
  static final String UNDONE = "undone";
  static final String REPLACED = ", in place of an earlier decision";

  /** Members that are ruled on in one transaction. */
  private static final int BATCH = 1000;

  private final Store store;
  private final Mapping mapping;
  private final Target target;
  private final Touched touched;
  private DirectEdges edges;

  Curator(Store store, String lang, Touched touched) {
    this.store = store;
    this.touched = touched;
    mapping = store.mapping();
    target = Target.direct(store.tx(), mapping, lang);
    Revision.DECISIONS.next(store.tx(), mapping, lang);
    edges = DirectEdges.of(store, lang);
  }

  /** The ending in a name such as *公司, unless a term has that very name. */
  static Optional<String> ending(LazyGraph graph, String name) {
    String key = graph.language().key(name);
    return key.equals(Question.ANY) || (key.startsWith(Question.ANY) && graph.node(key).isEmpty())
        ? Optional.of(key.substring(Question.ANY.length()).strip())
        : Optional.empty();
  }

  long newTerms() {
    return target.newTerms();
  }

  String rule(Decision decision) {
    if (decision.answer() == Decision.Answer.MERGE) {
      return new Merging(edges, touched)
          .merge(node(decision.hyponym()), node(decision.hypernym()), decision);
    }
    Optional<String> ending = ending(edges.graph(), decision.hyponym());
    int hypernym = term(decision.hypernym());
    if (ending.isEmpty()) {
      return decide(term(decision.hyponym()), hypernym, decision);
    }
    boolean rejects = decision.answer() == Decision.Answer.REJECT;
    List<Relationship> opposed =
        rejects ? acceptedTogether(hypernym, ending.get()) : rules(hypernym, ending.get());
    if (opposed.stream().anyMatch(ruling -> decision.isBefore(Decision.time(ruling)))) {
      return UNCHANGED;
    }
    return rejects
        ? rejectMembers(hypernym, ending.get(), decision)
        : acceptMembers(ending.get(), decision);
  }

  /** Withdraws the ruling that was made with these names, which must be those of terms. */
  String undo(String hyponym, String hypernym) {
    int above = edges.find(hypernym).orElseThrow();
    Optional<String> ending = ending(edges.graph(), hyponym);
    if (ending.isPresent()) {
      touchMembers(above, ending.get());
      String ofRules = withdraw(rules(above, ending.get()));
      return withdrawMembers(above, ending.get()) > 0 ? UNDONE : ofRules;
    }
    int below = edges.find(hyponym).orElseThrow();
    if (below == above) {
      Node merged =
          edges
              .graph()
              .merges()
              .twins()
              .find(edges.lang(), edges.graph().language().key(hyponym))
              .orElseThrow();
      return withdraw(new Merging(edges, touched).part(merged, hypernym));
    }
    List<Relationship> standing = standing(below, above);
    if (standing.isEmpty()) {
      edges.rejection(below, above).ifPresent(rule -> refuseToUndo(rule, hypernym));
    }
    touch(below, above);
    return withdraw(standing);
  }

  /** Does in this transaction what has been postponed so far. */
  void finish() {
    touched.postponed.forEach(part -> part.accept(this));
    touched.postponed.clear();
  }

  private static void refuseToUndo(Relationship rule, String category) {
    throw new HyperException(
        "A rule rejects this pair: accept the pair, or undo the rule with hyper.undo('*%s', '%s')."
            .formatted(Values.text(rule, Property.ENDING), category));
  }

  private String decide(int hyponym, int hypernym, Decision decision) {
    boolean accepted = decision.answer() == Decision.Answer.ACCEPT;
    if (hyponym == hypernym) {
      // A decision from before the two were merged comes back with an export.
      Node node = edges.node(hyponym);
      if (edges
          .graph()
          .merges()
          .between(node, accepted ? mapping.isA() : mapping.notIsA(), node)
          .stream()
          .anyMatch(ruling -> decision.at().isPresent() && Decision.time(ruling).isPresent())) {
        return UNCHANGED;
      }
      throw new HyperException(
          "'%s' and '%s' are one term: name two, or undo their merge."
              .formatted(decision.hyponym(), decision.hypernym()));
    }
    touch(hyponym, hypernym);
    List<Relationship> standing = standing(hyponym, hypernym);
    for (Relationship other : standing) {
      if (decision.isBefore(Decision.time(other))
          || (other.isType(mapping.isA()) == accepted && decision.repeats(other))) {
        return UNCHANGED;
      }
    }
    // A dated decision is being restored, and guesses that were extracted without it give way.
    Predicate<Direct> firm = direct -> direct.isGiven() || decision.at().isEmpty();
    List<Direct> back = accepted ? edges.path(hypernym, hyponym, firm) : List.of();
    if (!back.isEmpty()) {
      throw new HyperException(
          "Accepting this would close the cycle %s → %s: reject one of its other edges first."
              .formatted(edges.graph().name(hyponym), edges.spell(back)));
    }
    Displaced displaced = delete(standing);
    displaced.keepOn(
        accepted
            ? accept(edges.node(hyponym), edges.node(hypernym), decision)
            : decision.write(mapping, edges.node(hyponym), mapping.notIsA(), edges.node(hypernym)));
    return (accepted ? "accepted" : "rejected") + (standing.isEmpty() ? "" : REPLACED);
  }

  private Relationship accept(Node hyponym, Node hypernym, Decision decision) {
    refuseNewClass(hypernym);
    Relationship isA = decision.write(mapping, hyponym, mapping.isA(), hypernym);
    isA.setProperty(Property.SCORE, 1.0);
    isA.setProperty(Property.DEPTH, 1L);
    touched.created++;
    return isA;
  }

  private String rejectMembers(int category, String ending, Decision decision) {
    int members = touchMembers(category, ending).size();
    withdrawMembers(category, ending);
    if (!rules(category, ending).isEmpty()) {
      return UNCHANGED;
    }
    Node node = edges.node(category);
    decision.write(mapping, node, mapping.topicRule(), node).setProperty(Property.ENDING, ending);
    edges = DirectEdges.of(store, edges.lang());
    return "rejected for %d members, and for any that are loaded later".formatted(members);
  }

  /** Accepts today's undecided members, but for those that would close a cycle. */
  private String acceptMembers(String ending, Decision decision) {
    withdraw(rules(term(decision.hypernym()), ending));
    edges = DirectEdges.of(store, edges.lang());
    int category = term(decision.hypernym());
    List<Node> members = touchMembers(category, ending);
    List<Long> open =
        members.stream().filter(member -> isOpen(member, category)).map(Ids::of).toList();
    inParts(open, (curator, part) -> curator.acceptEach(part, ending, decision));
    return open.isEmpty()
        ? UNCHANGED
        : "accepted for %d of %d members".formatted(open.size(), members.size());
  }

  private void acceptEach(List<Long> members, String ending, Decision decision) {
    int category = term(decision.hypernym());
    List<Node> open =
        members.stream()
            .flatMap(id -> Ids.node(store.tx(), id).stream())
            .filter(member -> isOpen(member, category))
            .toList();
    for (Node member : open) {
      touched.pair(member, edges.node(category));
      accept(member, edges.node(category), decision).setProperty(Property.ENDING, ending);
    }
  }

  private boolean isOpen(Node member, int category) {
    int term = edges.graph().number(member);
    return term != EvidenceGraph.ABSENT
        && term != category
        && !edges.isDecided(term, category)
        && edges.path(category, term, any -> true).isEmpty();
  }

  /** Withdraws the pairs that were accepted together, and counts them. */
  private int withdrawMembers(int category, String ending) {
    List<Long> accepted = acceptedTogether(category, ending).stream().map(Ids::of).toList();
    inParts(accepted, Curator::withdrawEach);
    return accepted.size();
  }

  private void withdrawEach(List<Long> ids) {
    withdraw(ids.stream().flatMap(id -> Ids.relationship(store.tx(), id).stream()).toList());
  }

  private void inParts(List<Long> ids, BiConsumer<Curator, List<Long>> work) {
    work.accept(this, ids.subList(0, Math.min(ids.size(), BATCH)));
    for (int start = BATCH; start < ids.size(); start += BATCH) {
      List<Long> part = ids.subList(start, Math.min(ids.size(), start + BATCH));
      touched.postponed.add(curator -> work.accept(curator, part));
    }
  }

  private String withdraw(List<Relationship> rulings) {
    delete(rulings).restore(touched);
    return rulings.isEmpty() ? UNCHANGED : UNDONE;
  }

  /** Deletes rulings, and gives what they had displaced. */
  private Displaced delete(List<Relationship> rulings) {
    Displaced displaced = new Displaced(edges);
    Merges merges = edges.graph().merges();
    for (Relationship ruling : rulings) {
      displaced.read(ruling);
      if (!ruling.isType(mapping.isA())) {
        ruling.delete();
        continue;
      }
      // The survivors' copy of a pair that was accepted under a merged name goes with it.
      Displaced.extracted(
              mapping, merges.survivor(ruling.getStartNode()), merges.survivor(ruling.getEndNode()))
          .forEach(touched::delete);
      touched.delete(ruling);
    }
    return displaced;
  }

  private List<Relationship> standing(int hyponym, int hypernym) {
    List<Relationship> found = new ArrayList<>(edges.stored(hyponym, Origin.CURATOR, hypernym));
    found.addAll(
        edges
            .graph()
            .merges()
            .between(edges.node(hyponym), mapping.notIsA(), edges.node(hypernym)));
    return found;
  }

  private List<Relationship> rules(int category, String ending) {
    return withEnding(category, mapping.topicRule(), ending);
  }

  private List<Relationship> acceptedTogether(int category, String ending) {
    return withEnding(category, mapping.isA(), ending).stream()
        .filter(isA -> Origin.of(mapping, isA) == Origin.CURATOR)
        .toList();
  }

  private List<Relationship> withEnding(int category, RelationshipType type, String ending) {
    return edges.graph().merges().around(edges.node(category), Direction.INCOMING, type).stream()
        .filter(ruling -> ending.equals(ruling.getProperty(Property.ENDING, null)))
        .toList();
  }

  private List<Node> touchMembers(int category, String ending) {
    List<Node> members = edges.graph().rejections().members(edges.node(category), ending);
    members.forEach(member -> touched.pair(member, edges.node(category)));
    return members;
  }

  /** A seed may lie on a cycle of seeds, whose other edges count again once it is rejected. */
  private void touch(int hyponym, int hypernym) {
    touched.pair(edges.node(hyponym), edges.node(hypernym));
    if (edges.between(hyponym, hypernym).filter(Direct::isGiven).isPresent()) {
      edges
          .path(hypernym, hyponym, Direct::isGiven)
          .forEach(step -> touched.pair(edges.node(step.hyponym()), edges.node(step.hypernym())));
    }
  }

  private int term(String name) {
    return edges.graph().number(node(name));
  }

  /** The user's node with this name, or else Hyper's, which is created if need be. */
  private Node node(String name) {
    String key = edges.graph().language().key(name);
    Optional<Directory> directory = store.directory();
    Optional<Node> users = directory.flatMap(all -> all.find(store.tx(), key));
    if (users.isEmpty() && directory.isPresent()) {
      List<Directory.Member> namesakes = directory.get().namesakes(key);
      if (!namesakes.isEmpty()) {
        throw new HyperException(
            "%d nodes are named '%s': name one by its id, such as '%s'."
                .formatted(
                    namesakes.size(),
                    name,
                    Directory.BY_ID + directory.get().identity(store.tx(), namesakes.get(0))));
      }
    }
    Node node = users.orElseGet(() -> target.term(name));
    // Neo4j would lock it at the commit, and a ruling that waits there outlives a call that fails.
    store.tx().acquireWriteLock(node);
    return node;
  }

  /**
   * In a user's graph, only a class that may be created can take an edge without being the user's.
   */
  private void refuseNewClass(Node hypernym) {
    Twins twins = edges.graph().merges().twins();
    if (!twins.isUsers(hypernym)
        && mapping.user().filter(user -> !user.createClasses()).isPresent()) {
      throw new HyperException(
          "None of your nodes is named '%s': create one, or add createClasses: true."
              .formatted(twins.name(hypernym)));
    }
  }
}
