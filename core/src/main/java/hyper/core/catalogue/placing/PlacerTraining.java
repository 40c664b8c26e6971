package hyper.core.catalogue.placing;

import com.carrotsearch.hppc.IntObjectHashMap;
import hyper.core.catalogue.placing.Beliefs.Balance;
import hyper.core.catalogue.placing.Candidates.Candidate;
import hyper.core.catalogue.placing.Wording.Clue;
import hyper.core.catalogue.placing.WordingTrainer.Lesson;
import hyper.core.catalogue.typing.Listing;
import hyper.core.catalogue.typing.Reading;
import hyper.core.work.Lots;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Learns from a shop's examples, and from the likely places of its other listings. */
final class PlacerTraining {
  private static final int MAX_EXAMPLES = 200_000;
  private static final int MAX_GUESSES = 40_000;
  private static final int[] NONE = {};

  private final CategoryTree tree;
  private final NameIndex names;
  private final List<Listing> listings;
  private final List<Reading> readings;
  private final Workers workers;
  private final ThreadLocal<float[]> scores;

  record Learnt(Map<String, float[]> types, IntObjectHashMap<float[]> weights, Balance balance) {}

  private record Known(int listing, int node, boolean belongs, int[] features, List<Clue> clues) {}

  private record Unknown(int[] features, List<Candidate> candidates) {}

  PlacerTraining(
      CategoryTree tree,
      NameIndex names,
      List<Listing> listings,
      List<Reading> readings,
      Workers workers) {
    this.tree = tree;
    this.names = names;
    this.listings = listings;
    this.readings = readings;
    this.workers = workers;
    scores = ThreadLocal.withInitial(() -> new float[2 * tree.size()]);
  }

  Learnt learn(List<Example> examples) {
    BitSet placed = new BitSet();
    examples.forEach(
        e -> {
          tree.node(e.categoryId());
          if (e.belongs()) {
            placed.set(e.listing());
          }
        });
    List<Example> drawn =
        new Lots(1).shuffled(examples.stream(), e -> listings.get(e.listing()).title().hashCode());
    List<Known> known =
        workers.map(
            Math.min(MAX_EXAMPLES, drawn.size()),
            i -> {
              Example e = drawn.get(i);
              Wording w = wording(e.listing());
              return new Known(
                  e.listing(), tree.node(e.categoryId()), e.belongs(), w.features(), w.clues());
            });
    int[] seen = new int[tree.size()];
    List<Known> kept = new ArrayList<>();
    List<Known> held = new ArrayList<>();
    for (Known k : known) {
      boolean hold =
          k.belongs() && ++seen[k.node()] > 5 && seen[k.node()] % 6 == 0 && held.size() < 2000;
      (hold ? held : kept).add(k);
    }
    Balance balance = new Balance(1, 0.7);
    Map<String, float[]> types = types(known);
    List<Lesson> given = lessons(known);
    IntObjectHashMap<float[]> weights;
    if (!held.isEmpty()) {
      weights = fit(lessons(kept));
      balance = balance(held, types(kept), weights, balance);
    }
    weights = fit(given);
    List<Integer> others =
        new Lots(2)
            .shuffled(
                IntStream.range(0, listings.size()).filter(i -> !placed.get(i)).boxed(),
                i -> listings.get(i).title().hashCode());
    if (others.size() > given.size() * 0.5) {
      List<Unknown> unknown =
          workers.map(
              Math.min(MAX_GUESSES, others.size()),
              i -> {
                Wording w = wording(others.get(i));
                return new Unknown(w.features(), Candidates.of(w, tree, names, types::get));
              });
      Balance used = balance;
      for (int round = 0; round < 2; round++) {
        WordingModel model = weights::get;
        List<Lesson> lessons = new ArrayList<>(given);
        workers.map(unknown.size(), i -> guess(unknown.get(i), model, used)).stream()
            .filter(l -> l.weights()[0] > 0)
            .forEach(lessons::add);
        weights = fit(lessons);
      }
    }
    return new Learnt(types, weights, balance);
  }

  private Wording wording(int listing) {
    return new Wording(listings.get(listing), readings.get(listing), names.glossary());
  }

  private Map<String, float[]> types(List<Known> known) {
    TypeExamples types = new TypeExamples();
    for (Known k : known) {
      for (Clue clue : k.clues()) {
        if (clue.guessed()) {
          types.add(clue.entry().meaning(), k.node(), k.belongs(), clue.asType());
        }
      }
    }
    return types.rows();
  }

  private List<Lesson> lessons(List<Known> known) {
    return known.stream()
        .filter(Known::belongs)
        .map(
            k -> {
              float[] w = new float[tree.pathTo(k.node()).length + 1];
              Arrays.fill(w, 1);
              return new Lesson(k.features(), k.node(), w, true);
            })
        .toList();
  }

  private IntObjectHashMap<float[]> fit(List<Lesson> lessons) {
    WordingTrainer trainer = new WordingTrainer(tree, lessons, workers);
    int epochs = (int) Math.max(4, Math.min(20, 20000.0 / (lessons.size() + 1)));
    trainer.train(lessons, epochs, 6, workers);
    return trainer.weights();
  }

  private Lesson guess(Unknown listing, WordingModel model, Balance balance) {
    model.score(listing.features(), scores.get());
    Beliefs beliefs = new Beliefs(tree, listing.candidates(), scores.get(), balance, NONE);
    int node = beliefs.best();
    int[] path = tree.pathTo(node);
    float[] w = new float[path.length + 1];
    for (int level = 0; level <= path.length; level++) {
      double p = level < path.length ? beliefs.within(path[level]) : beliefs.at(node);
      w[level] = p < 0.5 ? 0 : (float) (0.5 * p * p * Math.pow(1, level));
    }
    return new Lesson(listing.features(), node, w, false);
  }

  private Balance balance(
      List<Known> held,
      Map<String, float[]> types,
      IntObjectHashMap<float[]> weights,
      Balance usual) {
    WordingModel model = weights::get;
    List<Balance> grid = new ArrayList<>();
    for (double a : new double[] {0.05, 0.15, 0.3, 0.5, 0.75, 1}) {
      for (double b : new double[] {0.5, 0.7, 0.85, 1, 1.2, 1.5}) {
        grid.add(new Balance(a, b));
      }
    }
    List<double[]> losses =
        workers.map(
            held.size(),
            i -> {
              Known k = held.get(i);
              List<Candidate> candidates =
                  Candidates.of(wording(k.listing()), tree, names, types::get);
              model.score(k.features(), scores.get());
              return grid.stream()
                  .mapToDouble(
                      b ->
                          -Math.log(
                              1e-4
                                  + new Beliefs(tree, candidates, scores.get(), b, NONE)
                                      .at(k.node())))
                  .toArray();
            });
    Balance best = usual;
    double least = Double.MAX_VALUE;
    for (int g = 0; g < grid.size(); g++) {
      Balance b = grid.get(g);
      double loss =
          10
              * (Math.pow(b.support() - usual.support(), 2)
                  + Math.pow(b.wording() - usual.wording(), 2));
      for (double[] l : losses) {
        loss += l[g];
      }
      if (loss < least) {
        least = loss;
        best = b;
      }
    }
    return best;
  }
}
