package hyper.core.vectors.skipgram;

import hyper.core.HyperException;
import hyper.core.vectors.Kernels;
import hyper.core.vectors.Tile;
import hyper.core.work.Workers;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleConsumer;

/**
 * One run of stochastic gradient descent. Threads update the two matrices without locks, since they
 * seldom meet in a row and a lost update does no harm.
 *
 * <p>Four words in a row take one step together, as a {@link Tile}, against the words around them
 * and against negative samples that they share. Each pair counts by how often word2vec would draw
 * it, so the expected step is the same, with far fewer trips to memory.
 */
final class Training {
  /** Negative samples for each true pair. */
  private static final int NEGATIVES = 5;

  /** The most contexts in one step. A wider window takes several, since long steps overshoot. */
  private static final int MAX_CONTEXTS = 10;

  private static final double NOISE_POWER = 0.75;
  private static final int NOISE_SLOTS_PER_WORD = 16;
  private static final int WORDS_PER_RATE = 256;
  private static final double FINAL_RATE = 0.004;

  /**
   * The rate falls over this last share of the run. Frequent words gain from a high one till then.
   */
  private static final double COOLING = 0.25;

  /** A word that is met less often would end near its random start, so it takes longer steps. */
  private static final double SETTLING_VISITS = 500;

  private static final double MAX_BOOST = 8;

  private final SkipGram settings;
  private final Tokens tokens;
  private final int stride;
  private final float[] inputs;
  private final float[] outputs;
  private final float[] keepChances;
  private final float[] boosts;
  private final int[] noise;
  private final int epochs;
  private final double total;
  private final AtomicLong done = new AtomicLong();
  private final SplittableRandom random;

  private Training(SkipGram settings, Tokens tokens) {
    this.settings = settings;
    this.tokens = tokens;
    long[] counts = tokens.counts();
    long words = Arrays.stream(counts).sum();
    epochs = settings.epochsFor(words);
    total = (double) words * epochs;
    random = new SplittableRandom(settings.seed());
    stride = stride(settings.dimensions());
    // Floats past the dimensions start at zero in both matrices, and so stay there.
    inputs = new float[row(counts.length)];
    outputs = new float[inputs.length];
    boosts = new float[counts.length];
    keepChances = new float[counts.length];
    for (int id = 0; id < counts.length; id++) {
      for (int i = 0; i < settings.dimensions(); i++) {
        inputs[row(id) + i] = (2 * random.nextFloat() - 1) / settings.dimensions();
      }
      double share = settings.subsampling() * words / counts[id];
      keepChances[id] = share > 0 ? (float) (Math.sqrt(share) + share) : 1;
      boosts[id] =
          (float)
              Math.max(1, Math.min(MAX_BOOST, Math.sqrt(SETTLING_VISITS / counts[id] / epochs)));
    }
    noise = noise(counts);
  }

  /** Trains, and returns each id's vector. */
  static float[][] vectors(
      SkipGram settings, Tokens tokens, Workers workers, DoubleConsumer progress) {
    // Nothing holds the run, so that its other matrix makes room for the copies.
    float[] rows = new Training(settings, tokens).run(workers, progress);
    for (float value : rows) {
      if (!Float.isFinite(value)) {
        throw new HyperException(
            "Training diverged at the learning rate " + settings.rate() + ": give a lower one.");
      }
    }
    float[][] vectors = new float[tokens.counts().length][settings.dimensions()];
    for (int id = 0; id < vectors.length; id++) {
      System.arraycopy(
          rows, id * stride(settings.dimensions()), vectors[id], 0, settings.dimensions());
    }
    return vectors;
  }

  private static int stride(int dimensions) {
    return (dimensions + Tile.ROW_MULTIPLE - 1) / Tile.ROW_MULTIPLE * Tile.ROW_MULTIPLE;
  }

  private int row(int id) {
    return id * stride;
  }

  /** Rows in random order, each as often as it should be drawn: drawing is then reading on. */
  private int[] noise(long[] counts) {
    double sum =
        Arrays.stream(counts).mapToDouble(count -> Math.pow((double) count, NOISE_POWER)).sum();
    int[] rows = new int[Math.max(1 << 20, NOISE_SLOTS_PER_WORD * counts.length)];
    double reached = 0;
    for (int id = 0, slot = 0; id < counts.length; id++) {
      reached += Math.pow((double) counts[id], NOISE_POWER) / sum * rows.length;
      for (; slot < rows.length && slot < reached + 1; slot++) {
        rows[slot] = row(id);
      }
    }
    return shuffle(rows);
  }

  private int[] shuffle(int[] values) {
    for (int i = values.length - 1; i > 0; i--) {
      int other = random.nextInt(i + 1);
      int value = values[i];
      values[i] = values[other];
      values[other] = value;
    }
    return values;
  }

  private float[] run(Workers workers, DoubleConsumer progress) {
    Runnable report =
        () -> {
          workers.check();
          progress.accept(done.get() / total);
        };
    int[] order = new int[tokens.blocks()];
    Arrays.setAll(order, i -> i);
    for (int epoch = 0; epoch < epochs; epoch++) {
      // In file order, the last file's subject would prevail.
      shuffle(order);
      long[] seeds = random.longs(order.length).toArray();
      new Workers(workers.concurrency(), report)
          .forEach(
              order.length,
              i -> new Pass(tokens.block(order[i]), new SplittableRandom(seeds[i])).run());
    }
    return inputs;
  }

  /** Training on one block. */
  private final class Pass {
    private final int window = settings.window();
    private final int contexts = Math.min(MAX_CONTEXTS, Tile.INPUTS + 2 * window);

    /** With fewer, each counting for more, the long steps of rare words go astray. */
    private final int negatives = 2 * contexts;

    /** How many of them a step replaces. The others are still in the cache. */
    private final int fresh = contexts / 2;

    private final Tile tile = new Tile(inputs, outputs, stride, contexts + negatives);

    /** The words that subsampling keeps. */
    private final int[] kept;

    /** Their places, counted so that no window reaches from one line into another. */
    private final int[] places;

    /** How much a context counts at each distance: the chance that a random reach covers it. */
    private final float[] nearness = new float[window + 2];

    private final int size;
    private final long first;
    private final int read;
    private int slot;

    Pass(int[] ids, SplittableRandom draws) {
      kept = ids;
      places = new int[ids.length];
      int count = 0;
      int words = 0;
      for (int i = 0, place = 0; i < ids.length; i++) {
        int id = ids[i];
        if (id == Tokens.BREAK) {
          place += window;
        } else {
          kept[count] = id;
          places[count] = place;
          // The sign bit, since a branch on chance is mispredicted.
          int keep = Float.floatToRawIntBits(draws.nextFloat() - keepChances[id]) >>> 31;
          count += keep;
          place += keep;
          words++;
        }
      }
      size = count;
      read = words;
      first = done.getAndAdd(words);
      slot = draws.nextInt(noise.length);
      for (int distance = 1; distance <= window; distance++) {
        nearness[distance] = (float) (window + 1 - distance) / window;
      }
    }

    void run() {
      boolean wasInside = false;
      for (int at = 0; at < size; at += Tile.INPUTS) {
        double position = first + (double) read * at / size;
        double heat = Math.min(1, (1 - position / total) / COOLING);
        float rate = (float) (settings.rate() * Math.max(FINAL_RATE, heat));
        int end = Math.min(size, at + Tile.INPUTS + window);
        for (int from = Math.max(0, at - window); from < end; from += contexts) {
          choose(at, from);
          // Inside a line, each step has the weights of the last but for the slowly falling rate.
          boolean inside =
              end - from == Tile.INPUTS + 2 * window
                  && end - from == contexts
                  && places[end - 1] - places[from] == contexts - 1;
          if (!inside || !wasInside || at % WORDS_PER_RATE == 0) {
            weigh(at, from, rate);
          }
          wasInside = inside;
          Kernels.step(tile);
        }
      }
    }

    /** Past the end of the block, the last word stands in and counts for nothing. */
    private void choose(int at, int from) {
      for (int i = 0; i < Tile.INPUTS; i++) {
        int id = kept[Math.min(at + i, size - 1)];
        tile.inputRows[i] = row(id);
        tile.boosts[i] = boosts[id];
      }
      for (int o = 0; o < contexts; o++) {
        tile.outputRows[o] = row(kept[Math.min(from + o, size - 1)]);
      }
      slot = slot + 2 * negatives > noise.length ? 0 : slot + fresh;
      System.arraycopy(noise, slot, tile.outputRows, contexts, negatives);
    }

    private void weigh(int at, int from, float rate) {
      float[] pulls = tile.pulls;
      float[] weights = tile.weights;
      for (int i = 0; i < Tile.INPUTS; i++) {
        float sum = 0;
        for (int o = 0; o < contexts; o++) {
          boolean inside = at + i < size && from + o < size;
          int distance = inside ? Math.abs(places[at + i] - places[from + o]) : 0;
          float pull = rate * nearness[Math.min(distance, window + 1)];
          pulls[Tile.INPUTS * o + i] = pull;
          weights[Tile.INPUTS * o + i] = pull;
          sum += pull;
        }
        float push = sum * NEGATIVES / negatives;
        for (int o = contexts; o < contexts + negatives; o++) {
          weights[Tile.INPUTS * o + i] = push;
        }
      }
    }
  }
}
