package hyper.procedures.state;

import hyper.core.graph.EvidenceGraph;
import hyper.core.methods.Methods;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.ClassProfile;
import hyper.core.taxonomy.EarlierScores;
import hyper.core.taxonomy.Eligibility;
import hyper.core.taxonomy.Extraction;
import hyper.core.taxonomy.IsA;
import hyper.core.taxonomy.Proposal;
import hyper.procedures.identity.EdgeEnd;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.read.StoredEdge;
import hyper.procedures.read.StoredGraph;
import hyper.procedures.store.Origin;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What extractions have left in one language, seen through one view of its graph. */
public final class TaxonomyState {
  /** The keys of the method and the limits, which hold for the whole language. */
  public static final List<Key<?>> LIMITS =
      Stream.concat(Stream.of(Methods.METHOD), Extraction.KEYS.stream()).toList();

  /** Addresses in an order in which the states that are stored together come together. */
  public static final Comparator<String> STORAGE_ORDER = Shard.ORDER;

  static final String MODEL = "taxonomy";

  private final StoredGraph graph;
  private final ModelStore.@Nullable Contents stored;
  private final Map<String, Optional<TermState>> read = new HashMap<>();

  public TaxonomyState(StoredGraph graph) {
    this.graph = graph;
    stored = new ModelStore(graph.store(), graph.lang()).read(MODEL, LIMITS).orElse(null);
  }

  /** Replaces the {@link #limits}. */
  public static void setLimits(TermIndex index, Settings limits) {
    new ModelStore(index.store(), index.lang()).replaceSettings(MODEL, limits);
  }

  public StoredGraph graph() {
    return graph;
  }

  /** The method and limits of the latest full extraction, or else of the first. */
  public Settings limits() {
    return stored == null ? Settings.DEFAULTS : stored.settings();
  }

  public boolean isExtracted() {
    return !limits().given().isEmpty();
  }

  public Optional<TermState> of(int term) {
    return at(graph.address(term));
  }

  /** Every term's state, by address. */
  public Map<String, TermState> readAll() {
    Map<String, TermState> all = new HashMap<>();
    if (stored != null) {
      stored
          .table()
          .entries()
          .forEach((address, bytes) -> all.put(address, Records.decode(bytes, TermState.class)));
    }
    return all;
  }

  /** The stored scores, given a way to the states that is fit for the threads that will ask. */
  public EarlierScores earlierScores(IntFunction<Optional<TermState>> states) {
    return (hyponym, hypernym) -> {
      String address = graph.address(hypernym);
      for (StoredPair pair : states.apply(hyponym).map(TermState::proposals).orElse(List.of())) {
        // The backbone's certainty is no score that evidence could drift from.
        if (pair.hypernym().equals(address) && pair.basis() != Proposal.Basis.BACKBONE) {
          return pair.score();
        }
      }
      return Float.NaN;
    };
  }

  public ClassProfile profile(int term) {
    return of(term).map(TermState::profile).orElse(ClassProfile.LEAF);
  }

  /** Which terms may have edges between extractions. A class that one has created keeps its own. */
  public Eligibility eligibility() {
    return new Eligibility(
        term ->
            graph.isSubject(term)
                || of(term).filter(state -> state.nodes().contains(EdgeEnd.OWN)).isPresent(),
        graph.index().createsClasses());
  }

  /**
   * What a term proposes now: what it did at its extraction, with the seeds that it has today. An
   * extracted edge at a term that has no state, such as a node that was renamed, proposes itself.
   */
  public List<Proposal> proposals(int term) {
    Map<Integer, Proposal> found = new LinkedHashMap<>();
    for (StoredEdge edge : graph.edgesFrom(term)) {
      int hypernym =
          edge.origin() == Origin.CLOSURE ? EvidenceGraph.ABSENT : graph.number(edge.end());
      if (hypernym == EvidenceGraph.ABSENT || hypernym == term) {
        continue;
      }
      IsA direct = edge.state().direct(term, hypernym);
      if (edge.isSeed()) {
        found.merge(hypernym, new Proposal(direct, Proposal.Basis.SEED, false), Proposal::join);
      } else if (edge.ours() && (of(term).isEmpty() || of(hypernym).isEmpty())) {
        found.putIfAbsent(hypernym, edge.state().proposal(term, hypernym));
      }
    }
    for (StoredPair pair : of(term).map(TermState::proposals).orElse(List.of())) {
      int hypernym = number(pair.hypernym());
      Proposal present = found.get(hypernym);
      if (hypernym != EvidenceGraph.ABSENT
          && hypernym != term
          && pair.between(term, hypernym).isGiven() == (present != null && present.isGiven())) {
        found.put(hypernym, pair.between(term, hypernym));
      }
    }
    Eligibility eligibility = eligibility();
    return found.values().stream()
        .filter(proposal -> eligibility.allows(term) && eligibility.allows(proposal.hypernym()))
        .toList();
  }

  /** A direct edge as closure counts it: a seed at its estimate, an accepted pair as certain. */
  public IsA counted(StoredEdge edge, int hyponym, int hypernym) {
    IsA counted = edge.state().direct(hyponym, hypernym);
    if (!edge.origin().isResult()) {
      counted =
          given(hyponym, hypernym)
              .map(pair -> pair.between(hyponym, hypernym).edge())
              .orElse(counted);
    }
    return edge.origin() == Origin.CURATOR
        ? new IsA(hyponym, hypernym, 1, 1, counted.kind(), counted.transitive())
        : counted;
  }

  /** Whether the backbone contradicts the seed between two concepts, and no curator has decided. */
  public boolean isDisputed(int hyponym, int hypernym) {
    return given(hyponym, hypernym)
        .filter(pair -> pair.basis() == Proposal.Basis.DISPUTED)
        .isPresent();
  }

  private Optional<StoredPair> given(int hyponym, int hypernym) {
    return of(hyponym).map(TermState::given).orElse(List.of()).stream()
        .filter(pair -> pair.hypernym().equals(graph.address(hypernym)))
        .findFirst();
  }

  private Optional<TermState> at(String address) {
    return read.computeIfAbsent(
        address,
        absent ->
            Optional.ofNullable(stored == null ? null : stored.table().find(address))
                .map(bytes -> Records.decode(bytes, TermState.class)));
  }

  /**
   * The term that was at an address, or {@link EvidenceGraph#ABSENT} if the user has deleted it. A
   * user's node is followed when it is renamed, even if evidence still mentions its old name.
   */
  private int number(String address) {
    int term = graph.numberAt(address);
    if (term != EvidenceGraph.ABSENT && graph.isSubject(term)) {
      return term;
    }
    TermState was = at(address).orElse(TermState.NONE);
    if (was.nodes().isEmpty() && term == EvidenceGraph.ABSENT) {
      // No edge to this class has been written yet, so it never had a node.
      return graph.graph().intern(was.name().isEmpty() ? address : was.name());
    }
    return was.nodes().stream()
        .findFirst()
        .flatMap(graph.index()::withIdentity)
        .map(renamed -> graph.number(renamed.node()))
        .orElse(term);
  }
}
