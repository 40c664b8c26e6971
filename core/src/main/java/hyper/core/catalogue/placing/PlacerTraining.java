package hyper.core.catalogue.placing;

import com.carrotsearch.hppc.IntObjectHashMap;
import com.carrotsearch.hppc.LongObjectHashMap;
import hyper.core.catalogue.placing.ProfileTrainer.Profiles;
import hyper.core.catalogue.placing.Wording.Clue;
import hyper.core.catalogue.typing.Listing;
import hyper.core.catalogue.typing.Reading;
import hyper.core.work.Lots;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Learns from a shop's examples, and from the likely places of its other listings. */
final class PlacerTraining {
  private static final int MAX_EXAMPLES = 200_000;
  private static final int MAX_GUESSES = 40_000;
  private static final int MAX_HELD_OUT = 2000;

  /** Of each category's examples, one in so many is held out. With fewer, all are needed. */
  private static final int HOLD_OUT_EVERY = 6;

  /** The SVM's passes over the examples, before and again after those held out have joined. */
  private static final int PASSES = 2;

  private static final int FEW_EXAMPLES = 5000;
  private static final int PASSES_OVER_FEW = 8;
  private static final int ROUNDS = 3;

  /** An example counts in the profiles as much as so many sure guesses. */
  private static final float EXAMPLE = 2;

  private final CategoryTree tree;
  private final CandidateFinder finder;
  private final List<Listing> listings;
  private final List<Reading> readings;
  private final Workers workers;
  private final Shortlist.Maker shortlists;

  /** The tables of a {@link Knowledge}, as training leaves them. */
  record Learnt(
      LongObjectHashMap<float[]> types,
      IntObjectHashMap<float[]> svm,
      Profiles profiles,
      Balance balance) {
    Knowledge knowledge(CategoryTree tree) {
      return Knowledge.of(tree, types::get, svm::get, profiles, balance);
    }
  }

  /** An example with what its listing says. */
  private record Known(int listing, int node, boolean belongs, int[] features, List<Clue> types) {}

  /** A listing without a given place. */
  private record Unknown(int[] features, List<Candidate> candidates) {}

  PlacerTraining(
      CategoryTree tree,
      CandidateFinder finder,
      List<Listing> listings,
      List<Reading> readings,
      Workers workers) {
    this.tree = tree;
    this.finder = finder;
    this.listings = listings;
    this.readings = readings;
    this.workers = workers;
    shortlists = new Shortlist.Maker(tree);
  }

  Learnt learn(List<Example> examples) {
    List<Example> drawn = draw(examples);
    List<Known> known = workers.map(drawn.size(), i -> read(drawn.get(i)));
    List<Known> kept = new ArrayList<>();
    List<Known> heldOut = new ArrayList<>();
    int[] seen = new int[tree.size()];
    for (Known example : known) {
      if (example.belongs()) {
        boolean hold =
            ++seen[example.node()] % HOLD_OUT_EVERY == 0 && heldOut.size() < MAX_HELD_OUT;
        (hold ? heldOut : kept).add(example);
      }
    }
    List<Known> all = Stream.concat(kept.stream(), heldOut.stream()).toList();
    SvmTrainer svm =
        new SvmTrainer(
            tree,
            all.stream().map(Known::features).toList(),
            all.stream().mapToInt(Known::node).toArray(),
            workers);
    svm.train(kept.size(), kept.size() < FEW_EXAMPLES ? PASSES_OVER_FEW : PASSES, workers);

    LongObjectHashMap<float[]> types = new LongObjectHashMap<>();
    count(kept, types);
    List<List<Candidate>> heldOutCandidates =
        workers.map(
            heldOut.size(), i -> finder.find(wording(heldOut.get(i).listing()), types::get));
    count(heldOut, types);
    count(known.stream().filter(example -> !example.belongs()).toList(), types);

    Profiles profiles = new Profiles(new IntObjectHashMap<>(), new float[0]);
    Balance balance = balance(heldOut, heldOutCandidates, svm.weightsSoFar(), profiles);
    List<Integer> unplaced = unplaced(examples);
    // Guesses add nothing to examples that far outnumber them.
    if (tree.size() > 0 && 2 * unplaced.size() > kept.size()) {
      profiles = profiles(new Learnt(types, svm.weights(), profiles, balance), kept, unplaced);
      balance = balance(heldOut, heldOutCandidates, svm.weightsSoFar(), profiles);
    }
    svm.train(all.size(), PASSES, workers);
    return new Learnt(types, svm.weights(), profiles, balance);
  }

  /** The examples in an order of chance. If they are too many, the largest categories lose some. */
  private List<Example> draw(List<Example> examples) {
    record Ranked(Example example, int rank) {}
    int[] seen = new int[2 * tree.size()];
    List<Ranked> ranked = new ArrayList<>();
    for (Example example : new Lots(1).shuffled(examples.stream(), e -> hash(e.listing()))) {
      int node = tree.node(example.categoryId());
      ranked.add(new Ranked(example, seen[2 * node + (example.belongs() ? 0 : 1)]++));
    }
    int limit =
        ranked.stream()
            .mapToInt(Ranked::rank)
            .sorted()
            .skip(MAX_EXAMPLES)
            .findFirst()
            .orElse(Integer.MAX_VALUE);
    return ranked.stream().filter(r -> r.rank() < Math.max(1, limit)).map(Ranked::example).toList();
  }

  /** The listings that have no given place, in an order of chance. */
  private List<Integer> unplaced(List<Example> examples) {
    BitSet placed = new BitSet();
    examples.stream().filter(Example::belongs).forEach(example -> placed.set(example.listing()));
    Stream<Integer> others =
        IntStream.range(0, listings.size()).filter(i -> !placed.get(i)).boxed();
    return new Lots(2).shuffled(others, this::hash);
  }

  private long hash(int listing) {
    workers.check();
    return listings.get(listing).title().hashCode();
  }

  private Wording wording(int listing) {
    return new Wording(listings.get(listing), readings.get(listing), finder.glossary());
  }

  private Known read(Example example) {
    Wording wording = wording(example.listing());
    List<Clue> types = wording.clues().stream().filter(Clue::guessed).toList();
    return new Known(
        example.listing(),
        tree.node(example.categoryId()),
        example.belongs(),
        wording.features(),
        types);
  }

  private static void count(List<Known> examples, LongObjectHashMap<float[]> types) {
    for (Known example : examples) {
      for (Clue type : example.types()) {
        TypeExamples.count(types, type.entry(), example.node(), example.belongs(), type.asType());
      }
    }
  }

  /** Guesses places and learns profiles from them, in turn. */
  private Profiles profiles(Learnt start, List<Known> examples, List<Integer> unplaced) {
    List<Unknown> unknown =
        workers.map(
            Math.min(MAX_GUESSES, unplaced.size()),
            i -> {
              Wording wording = wording(unplaced.get(i));
              return new Unknown(wording.features(), finder.find(wording, start.types()::get));
            });
    List<Known> given = examples.subList(0, Math.min(MAX_GUESSES, examples.size()));
    ProfileTrainer trainer =
        new ProfileTrainer(
            tree,
            Stream.concat(
                    unknown.stream().map(Unknown::features), given.stream().map(Known::features))
                .toList(),
            workers);
    Learnt learnt = start;
    for (int round = 0; round < ROUNDS; round++) {
      Knowledge knowledge = learnt.knowledge(tree);
      List<float[]> places =
          workers.map(
              unknown.size(),
              i ->
                  shortlists
                      .make(unknown.get(i).features(), unknown.get(i).candidates(), knowledge)
                      .likely(knowledge.balance()));
      given.forEach(example -> places.add(new float[] {example.node(), EXAMPLE}));
      learnt = new Learnt(start.types(), start.svm(), trainer.train(places), start.balance());
    }
    return learnt.profiles();
  }

  /** The balance that best predicts the examples that were held out. */
  private Balance balance(
      List<Known> heldOut, List<List<Candidate>> candidates, Weights svm, Profiles profiles) {
    Knowledge knowledge = Knowledge.of(tree, meaning -> null, svm, profiles, Balance.USUAL);
    List<BalanceFit.Trial> trials =
        workers.map(
            heldOut.size(),
            i ->
                shortlists
                    .make(heldOut.get(i).features(), candidates.get(i), knowledge)
                    .trial(heldOut.get(i).node()));
    return BalanceFit.fit(trials, workers);
  }
}
