package hyper.procedures.migration;

import hyper.core.fusion.Kinds;
import hyper.core.graph.ArrayGraph;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Relation;
import hyper.core.methods.Methods;
import hyper.core.placement.WithBackbone;
import hyper.core.scoring.Model;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.ClassProfile;
import hyper.core.taxonomy.Decisions;
import hyper.core.taxonomy.Eligibility;
import hyper.core.taxonomy.IsA;
import hyper.core.taxonomy.Proposal;
import hyper.core.taxonomy.Proposals;
import hyper.core.taxonomy.Taxonomy;
import hyper.core.taxonomy.TaxonomyUpdate;
import hyper.core.work.Workers;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.read.GraphReader;
import hyper.procedures.read.Snapshot;
import hyper.procedures.read.StoredEdge;
import hyper.procedures.state.MethodModel;
import hyper.procedures.state.ModelStore;
import hyper.procedures.state.StateChanges;
import hyper.procedures.state.TaxonomyState;
import hyper.procedures.store.Origin;
import hyper.procedures.store.Store;
import hyper.procedures.store.Values;
import hyper.procedures.taxonomy.MemoryEstimate;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;

/**
 * Converts one language's models. Format 1 kept no proposals, so they are put together from the
 * written edges and from what it noted about those that it withheld.
 */
final class ModelMigration {
  private static final String TAXONOMY = "taxonomy";
  private static final String WAS_PAIRS = "hyperWasPairs";
  private static final String WAS_SCORES = "hyperWasScores";

  private final TermIndex index;
  private final Store store;
  private final Format1Records old;
  private final Workers workers;

  /** By hyponym and hypernym. */
  private final Map<Integer, Map<Integer, Proposal>> proposals = new HashMap<>();

  ModelMigration(TermIndex index, Format1Records old) {
    this.index = index;
    this.old = old;
    store = index.store();
    workers = new Workers(Runtime.getRuntime().availableProcessors(), store::check);
  }

  void run() {
    Map<String, Format1Records.OldModel> models = old.models();
    if (models.isEmpty()) {
      return;
    }
    Set<GraphReader.Part> parts =
        Set.of(GraphReader.Part.EVIDENCE, GraphReader.Part.DECISIONS, GraphReader.Part.RESULTS);
    store.reserve(MemoryEstimate.of(index, Settings.DEFAULTS).bytes());
    Snapshot graph = GraphReader.read(index, parts, workers);
    Decisions.expandRules(graph.graph());
    for (WithBackbone method : Methods.ALL) {
      Optional.ofNullable(models.get(method.name()))
          .ifPresent(model -> convert(graph, method, model));
    }
    // After a stop, the edges may have been updated already, and would no longer tell what they
    // did.
    if (models.containsKey(TAXONOMY) && !new TaxonomyState(graph).isExtracted()) {
      convertTaxonomy(graph, models.get(TAXONOMY));
    }
    for (RelationshipType type : store.mapping().taxonomyTypes()) {
      store.changeRelationships(
          store.ids(
              store.tx().findRelationships(type),
              link -> link.hasProperty(WAS_PAIRS) && index.of(link.getEndNode()).isPresent()),
          link -> Stream.of(WAS_PAIRS, WAS_SCORES).forEach(link::removeProperty));
    }
  }

  private void convert(Snapshot graph, WithBackbone method, Format1Records.OldModel model) {
    Map<String, float[]> table = new HashMap<>();
    new TreeMap<>(model.table())
        .forEach(
            (key, numbers) -> {
              // A key that starts with a control character is no term's.
              String today =
                  key.isEmpty() || Character.isISOControl(key.charAt(0))
                      ? key
                      : graph.graph().language().key(key);
              table.merge(today, numbers, (first, next) -> today.equals(key) ? next : first);
            });
    Settings settings =
        Settings.of(model.settings(), MethodModel.storedKeys(method)).with(method.key(), false);
    MethodModel.write(
        graph,
        method,
        new Model(model.parameters(), new Model.Table(table)),
        settings,
        model.inputs());
    new ModelStore(store, index.lang()).setTrainedAt(method.name(), model.trainedAt());
  }

  private void convertTaxonomy(Snapshot graph, Format1Records.OldModel model) {
    ArrayGraph evidence = graph.graph();
    BitSet ends = new BitSet();
    for (StoredEdge edge : graph.edges()) {
      int from = graph.number(edge.start());
      int to = graph.number(edge.end());
      if (from == EvidenceGraph.ABSENT || to == EvidenceGraph.ABSENT || from == to) {
        continue;
      }
      IsA direct = edge.state().direct(from, to);
      boolean isCopy =
          Stream.of(Relation.SEED, Relation.ACCEPTED)
              .anyMatch(given -> graph.decisions().links(given, from).contains(to));
      if (edge.isSeed()) {
        put(new Proposal(direct, Proposal.Basis.SEED, false));
      } else if (edge.ours() && edge.origin() == Origin.EXTRACTED && !isCopy) {
        put(new Proposal(direct, Proposal.Basis.of(evidence, from, to), false));
        ends.set(from);
        ends.set(to);
      }
    }
    model.table().forEach((key, numbers) -> readNote(graph, key, numbers));
    for (RelationshipType type : store.mapping().taxonomyTypes()) {
      store.scan(store.tx().findRelationships(type), decision -> readDisplaced(graph, decision));
    }

    Settings limits = Settings.of(model.settings(), TaxonomyState.LIMITS);
    TaxonomyUpdate update = new TaxonomyUpdate(evidence, new Kinds(evidence), limits, workers);
    Map<Integer, List<Proposal>> byTerm = new HashMap<>();
    proposals.forEach((term, own) -> byTerm.put(term, List.copyOf(own.values())));
    IntStream.range(0, evidence.size()).forEach(term -> byTerm.putIfAbsent(term, List.of()));
    IntFunction<ClassProfile> profiles =
        update.profileClasses(new Proposals(byTerm, any -> ClassProfile.LEAF));
    byTerm.replaceAll(
        (term, own) ->
            own.stream()
                .map(
                    one ->
                        one.asLeaf()
                            ? update.senses().tell(one, profiles)
                            : new Proposal(
                                one.edge(),
                                one.basis(),
                                !one.isGiven() && profiles.apply(term).isLeaf()))
                .toList());
    Proposals all = new Proposals(byTerm, profiles);
    Taxonomy taxonomy = update.run(all.scope(), all, edges -> {});
    StateChanges changes =
        StateChanges.ofAll(
            new TaxonomyState(graph),
            new Eligibility(
                term -> graph.isSubject(term) || ends.get(term), index.createsClasses()));
    changes.setScored(all);
    changes.addEnds(taxonomy.extracted());
    changes.setGiven(taxonomy, any -> true);
    changes.write(limits);
  }

  /**
   * A note's key is a letter and terms' keys. The letter is g for how a seed counted, c for a pair
   * that was cut from a cycle, and a for a term's pairs that were left to closure.
   */
  private void readNote(Snapshot graph, String key, float[] numbers) {
    String[] keys = key.substring(1).split("\0", 2);
    int from = number(graph, keys[0]);
    if (key.startsWith("g")) {
      int to = number(graph, keys[1]);
      if (graph.graph().links(Relation.SEED, from).contains(to)) {
        IsA.Kind kind = numbers[1] > 0 ? IsA.Kind.INSTANCE : IsA.Kind.SUBCLASS;
        put(
            new Proposal(
                new IsA(from, to, numbers[0], 1, kind, numbers[2] > 0),
                Proposal.Basis.SEED,
                false));
      }
    } else if (key.startsWith("c")) {
      putWithheld(graph, from, number(graph, keys[1]), numbers[0]);
    } else if (key.startsWith("a")) {
      // Each pair is its score, the length of the hypernym's key, and that key's characters.
      for (int at = 0; at < numbers.length; at += 2 + (int) numbers[at + 1]) {
        StringBuilder hypernym = new StringBuilder();
        for (int i = 0; i < numbers[at + 1]; i++) {
          hypernym.append((char) numbers[at + 2 + i]);
        }
        putWithheld(graph, from, number(graph, hypernym.toString()), numbers[at]);
      }
    }
  }

  /**
   * A decision kept the scores of the edges before it, and a negative one for a pair without any.
   */
  private void readDisplaced(Snapshot graph, Relationship decision) {
    List<String> keys = Values.texts(decision, WAS_PAIRS);
    float[] scores =
        keys.isEmpty() || index.of(decision.getEndNode()).isEmpty()
            ? new float[0]
            : Values.floats(decision, WAS_SCORES);
    for (int i = 0; i < scores.length; i++) {
      int from = number(graph, keys.get(2 * i));
      int to = number(graph, keys.get(2 * i + 1));
      proposals
          .getOrDefault(from, new HashMap<>())
          .computeIfPresent(to, (any, known) -> known.isGiven() ? known : null);
      if (scores[i] >= 0) {
        putWithheld(graph, from, to, scores[i]);
      }
    }
  }

  private int number(Snapshot graph, String oldAddress) {
    int term = graph.graph().find(oldAddress);
    if (term == EvidenceGraph.ABSENT) {
      term =
          index
              .find(oldAddress)
              .map(found -> graph.number(found.node()))
              .orElse(EvidenceGraph.ABSENT);
    }
    return term == EvidenceGraph.ABSENT ? graph.graph().intern(oldAddress) : term;
  }

  /** Its kind and transitivity are told later. */
  private void putWithheld(Snapshot graph, int from, int to, float score) {
    if (from != to) {
      proposals
          .computeIfAbsent(from, absent -> new HashMap<>())
          .putIfAbsent(
              to, Proposal.of(from, to, score, Proposal.Basis.of(graph.graph(), from, to)));
    }
  }

  private void put(Proposal proposal) {
    proposals
        .computeIfAbsent(proposal.hyponym(), absent -> new HashMap<>())
        .put(proposal.hypernym(), proposal);
  }
}
