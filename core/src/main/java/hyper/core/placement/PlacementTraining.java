package hyper.core.placement;

import hyper.core.backbone.Concept;
import hyper.core.backbone.Placement;
import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Edges;
import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import hyper.core.placement.KindClassifier.Example;
import hyper.core.placement.Signs.Voter;
import hyper.core.projection.VectorSpace;
import hyper.core.scoring.Model;
import hyper.core.work.Lots;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The part of placing that needs the whole graph: counts each class's members, trains the kind
 * classifier, and settles where the classes stand. All of it is added to the method's model.
 */
final class PlacementTraining {
  /** Each round lets a class hear from one more level above it. */
  private static final int ROUNDS = 3;

  private static final int MOST_EXAMPLES = 30_000;

  /**
   * Most terms with a stated class are names, so the few common nouns among the examples weigh
   * more.
   */
  private static final float NAMED_WEIGHT = 2;

  private static final int MEMBERS_READ = 12;

  private final ArrayGraph graph;
  private final IntFunction<Links> hypernyms;
  private final Workers workers;
  private final Edges members;
  private final Placement[] placed;
  private final Placer placer;

  /** Training on a graph whose terms have these scored candidates. */
  PlacementTraining(ArrayGraph graph, IntFunction<Links> hypernyms, Workers workers) {
    this.graph = graph;
    this.hypernyms = hypernyms;
    this.workers = workers;
    placed = new Placement[graph.size()];
    placer = new Placer(graph, term -> placed[term]);
    List<Links> scored = workers.map(placed.length, hypernyms);
    Edges.Builder likely = Edges.keepingLargest();
    for (int term = 0; term < placed.length; term++) {
      Links above = scored.get(term);
      for (int i = 0; i < above.size(); i++) {
        if (above.value(i) >= Placer.LIKELY) {
          likely.add(above.target(i), term, above.value(i));
        }
      }
    }
    graph.edges(Relation.ACCEPTED).forEach((term, hypernym, any) -> likely.add(hypernym, term, 1));
    members = likely.build();
  }

  /** The method's model with all that placing has learnt. */
  Model train(Model base, int seed) {
    Map<String, float[]> parameters = new HashMap<>(base.parameters());
    Map<String, float[]> statistics = new HashMap<>(((Model.Table) base.statistics()).byKey());
    Model model = new Model(parameters, new Model.Table(statistics));
    int[] terms = IntStream.range(0, placed.length).toArray();
    int[] classes = IntStream.of(terms).filter(term -> members.from(term).size() > 0).toArray();

    place(terms, this::counted);
    place(classes, term -> placer.byHypernyms(term, hypernyms.apply(term)));
    place(terms, term -> placer.byHypernyms(term, hypernyms.apply(term)));

    SignReader signs = new SignReader(graph, VectorSpace.of(base), term -> placed[term]);
    KindClassifier.train(examples(signs, new Lots(seed)), workers::check, parameters, statistics);
    KindClassifier classifier = KindClassifier.of(model);
    placeClasses(classes, term -> classifier.classify(signs.read(term, hypernyms.apply(term))));
    freeLooseClasses();

    BitSet candidates = new BitSet();
    IntStream.of(terms).forEach(term -> hypernyms.apply(term).targets().forEach(candidates::set));
    for (int term : terms) {
      if ((candidates.get(term) || placed[term].members() > 0 || isNeighbour(term))
          && !placed[term].equals(Placer.byName(graph, term))) {
        StoredPlacements.put(statistics, graph.key(term), placed[term]);
      }
    }
    return model;
  }

  /** Places some terms anew, all by the placements from before, so their order decides nothing. */
  private void place(int[] terms, IntFunction<Placement> placing) {
    List<Placement> next = workers.map(terms.length, i -> placing.apply(terms[i]));
    for (int i = 0; i < terms.length; i++) {
      placed[terms[i]] = next.get(i);
    }
  }

  private Placement counted(int term) {
    Placement named = Placer.byName(graph, term);
    Links below = members.from(term);
    boolean stated = below.targets().anyMatch(member -> Statements.states(graph, member, term));
    return new Placement(named.own(), named.classes(), named.kind(), below.size(), stated);
  }

  private boolean isNeighbour(int term) {
    return graph.links(Relation.SIMILAR, term).size() > 0
        || graph.links(Relation.CO_HYPONYM, term).size() > 0
        || graph.links(Relation.LINK_LABEL, term).size() > 0;
  }

  /** The terms that name a concept and a sample of those with a stated class, in a random order. */
  private List<Example> examples(SignReader signs, Lots lots) {
    List<Integer> named = new ArrayList<>();
    List<Integer> described = new ArrayList<>();
    for (int term = 0; term < placed.length; term++) {
      if (placed[term].own().isPresent() && (isNeighbour(term) || placed[term].members() > 0)) {
        named.add(term);
      } else if (placed[term].own().isEmpty() && hasStatedClass(term)) {
        described.add(term);
      }
    }
    ToLongFunction<Integer> hash = term -> graph.key(term).hashCode();
    Stream<Integer> sample = lots.shuffled(described.stream(), hash).stream().limit(MOST_EXAMPLES);
    List<Integer> terms = lots.next().shuffled(Stream.concat(named.stream(), sample), hash);
    return workers.map(
        terms.size(),
        i ->
            placed[terms.get(i)].own().isPresent()
                ? ofNamed(signs, terms.get(i))
                : ofDescribed(signs, terms.get(i)));
  }

  private Example ofNamed(SignReader signs, int term) {
    return new Example(
        signs.read(term, hypernyms.apply(term)).without(Voter.LIKELY_HYPERNYM, Voter.SIMILAR_TAG),
        BroadClasses.standing(placed[term].own().orElseThrow()).nearest(),
        NAMED_WEIGHT);
  }

  /** The answer comes from the term's hypernyms, so they are all hidden from the classifier. */
  private Example ofDescribed(SignReader signs, int term) {
    return new Example(
        signs
            .read(term, hypernyms.apply(term))
            .without(Voter.HYPERNYM, Voter.LIKELY_HYPERNYM, Voter.SIMILAR_TAG),
        BroadClasses.narrowest(placed[term].classes()),
        1);
  }

  /**
   * Whether a text or a tag gives a likely hypernym of the term's kind. A class that only its name
   * or its neighbours suggest would teach the classifier its own signs.
   */
  private boolean hasStatedClass(int term) {
    int broad = BroadClasses.narrowest(placed[term].classes());
    Links above = hypernyms.apply(term);
    return broad != BroadClasses.NONE
        && above
            .targets()
            .filter(hypernym -> above.valueOf(hypernym) >= Placer.LIKELY)
            .filter(hypernym -> placed[hypernym].isA(BroadClasses.ALL.get(broad).kind()))
            .anyMatch(hypernym -> Statements.states(graph, term, hypernym));
  }

  /** Places the classes that name no concept, by their own signs and those of their members. */
  private void placeClasses(int[] classes, IntFunction<KindOdds> classify) {
    int[] unnamed = IntStream.of(classes).filter(term -> placed[term].own().isEmpty()).toArray();
    KindOdds[] odds = new KindOdds[placed.length];
    workers.forEach(
        unnamed.length,
        i -> {
          Links below = members.from(unnamed[i]).strongest(MEMBERS_READ, 0, graph);
          odds[unnamed[i]] =
              classify.apply(unnamed[i]).withMembers(below.targets().mapToObj(classify).toList());
        });
    for (int round = 0; round < ROUNDS; round++) {
      place(unnamed, term -> placer.bySigns(term, hypernyms.apply(term), odds[term]));
    }
  }

  /**
   * A seed may put a whole broad class under a loose one, as 食品 under 商品. Then the user has that
   * word as a top of their own, and the backbone's kind for it must not reach all that lies below.
   */
  private void freeLooseClasses() {
    graph
        .edges(Relation.SEED)
        .forEach(
            (term, hypernym, any) -> {
              Placement above = placed[hypernym];
              if (placed[term].own().filter(BroadClasses.ALL::contains).isPresent()
                  && !placed[term].doubtsSeed(hypernyms.apply(term).valueOf(hypernym))
                  && !above.tellsKind()
                  && above.members() > 0
                  && Concept.exclude(
                      placed[term].concepts(),
                      above.concepts().stream().map(Concept::kind).toList())) {
                placed[hypernym] =
                    new Placement(
                        Optional.empty(), List.of(), Optional.empty(), above.members(), true);
              }
            });
  }
}
