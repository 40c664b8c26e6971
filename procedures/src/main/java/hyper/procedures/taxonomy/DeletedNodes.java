package hyper.procedures.taxonomy;

import hyper.core.fusion.Kinds;
import hyper.core.graph.EvidenceGraph;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.ClassProfile;
import hyper.core.taxonomy.IsA;
import hyper.core.taxonomy.Proposal;
import hyper.core.taxonomy.Proposals;
import hyper.core.taxonomy.Taxonomy;
import hyper.core.taxonomy.TaxonomyUpdate;
import hyper.core.work.Workers;
import hyper.procedures.identity.EdgeEnd;
import hyper.procedures.journal.Change;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.read.Snapshot;
import hyper.procedures.state.StoredPair;
import hyper.procedures.state.TermState;
import hyper.procedures.store.EdgeState;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the edges that have gone since the last extraction because the user deleted one of their
 * nodes. Neo4j keeps no trace of those, so they are worked out again from the stored proposals.
 *
 * @param earlier the stored states, by address
 */
record DeletedNodes(Snapshot graph, Map<String, TermState> earlier, Settings limits) {

  List<Change> edges() {
    List<String> deleted =
        earlier.keySet().stream()
            .filter(
                address ->
                    state(address).nodes().stream().anyMatch(node -> isDeleted(address, node)))
            .sorted()
            .toList();
    if (deleted.isEmpty()) {
      return List.of();
    }
    LazyGraph view = new LazyGraph(graph.index());
    Map<Integer, String> addresses = new HashMap<>();
    ToIntFunction<String> number =
        address -> {
          int term = view.numberAt(address);
          term = term == EvidenceGraph.ABSENT ? view.intern(address) : term;
          addresses.put(term, address);
          return term;
        };
    Map<Integer, List<Proposal>> proposals = new HashMap<>();
    for (String address : reached(reached(deleted, members()::get), this::hypernyms)) {
      int term = number.applyAsInt(address);
      proposals.put(
          term,
          pairs(address)
              .map(pair -> pair.between(term, number.applyAsInt(pair.hypernym())))
              .toList());
    }
    Proposals input =
        new Proposals(
            proposals,
            term ->
                addresses.containsKey(term)
                    ? state(addresses.get(term)).profile()
                    : ClassProfile.LEAF);
    Taxonomy before =
        new TaxonomyUpdate(view, new Kinds(view), limits, new Workers(1, graph.store()::check))
            .run(input.scope(), input, edges -> {});

    List<Change> changes = new ArrayList<>();
    for (IsA edge :
        Stream.concat(before.extracted().stream(), before.closure().stream()).toList()) {
      String from = addresses.getOrDefault(edge.hyponym(), "");
      String to = addresses.getOrDefault(edge.hypernym(), "");
      for (String target : state(to).nodes().stream().limit(1).toList()) {
        for (String start : state(from).nodes()) {
          if (isDeleted(from, start) || isDeleted(to, target)) {
            changes.add(
                new Change(
                    EdgeEnd.deleted(state(from).name(), start),
                    EdgeEnd.deleted(state(to).name(), target),
                    EdgeState.of(edge),
                    null,
                    Change.NEW));
          }
        }
      }
    }
    return changes;
  }

  private boolean isDeleted(String address, String identity) {
    return identity.equals(EdgeEnd.OWN)
        ? graph.numberAt(address) == EvidenceGraph.ABSENT
        : graph.index().withIdentity(identity).isEmpty();
  }

  private TermState state(String address) {
    return earlier.getOrDefault(address, TermState.NONE);
  }

  /** A term's proposals, with its seeds and accepted pairs as they counted. */
  private Stream<StoredPair> pairs(String address) {
    return Stream.concat(
        state(address).proposals().stream().filter(pair -> !pair.basis().isGiven()),
        state(address).given().stream());
  }

  private List<String> hypernyms(String address) {
    return pairs(address).map(StoredPair::hypernym).toList();
  }

  private Map<String, List<String>> members() {
    Map<String, List<String>> members = new HashMap<>();
    for (String address : earlier.keySet()) {
      hypernyms(address)
          .forEach(
              hypernym ->
                  members.computeIfAbsent(hypernym, absent -> new ArrayList<>()).add(address));
    }
    return members;
  }

  private static Set<String> reached(
      Collection<String> starts, Function<String, @Nullable List<String>> next) {
    Set<String> reached = new TreeSet<>();
    Deque<String> open = new ArrayDeque<>(starts);
    while (!open.isEmpty()) {
      String address = open.pop();
      if (reached.add(address)) {
        open.addAll(Objects.requireNonNullElse(next.apply(address), List.of()));
      }
    }
    return reached;
  }
}
