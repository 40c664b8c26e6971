package hyper.core.vectors.skipgram;

import hyper.core.HyperException;
import hyper.core.vectors.Kernels;
import hyper.core.work.Workers;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleConsumer;

/**
 * One run of stochastic gradient descent. Threads update the two matrices without locks, since they
 * seldom meet in a row and a lost update does no harm. The words of a few windows share their
 * negative samples, which then stay in the processor's cache.
 */
final class Training {
  /** Puts rows on cache lines under G1, where a large array's header starts a heap region. */
  private static final int PADDING = 12;

  private static final double NOISE_POWER = 0.75;
  private static final int NOISE_SLOTS_PER_WORD = 16;
  private static final double FINAL_RATE = 0.004;
  private static final int WINDOWS_PER_DRAW = 2;

  /** A word that is met less often would end near its random start, so it takes longer steps. */
  private static final double SETTLING_VISITS = 2000;

  private static final double MAX_BOOST = 16;

  /** A word is no negative sample for itself, but a corpus may have no other. */
  private static final int MAX_REDRAWS = 16;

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
          rows,
          PADDING + id * stride(settings.dimensions()),
          vectors[id],
          0,
          settings.dimensions());
    }
    return vectors;
  }

  private static int stride(int dimensions) {
    return (dimensions + Kernels.ROW_MULTIPLE - 1) / Kernels.ROW_MULTIPLE * Kernels.ROW_MULTIPLE;
  }

  private int row(int id) {
    return PADDING + id * stride;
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
              order.length, i -> train(tokens.block(order[i]), new SplittableRandom(seeds[i])));
    }
    return inputs;
  }

  private void train(int[] ids, SplittableRandom draws) {
    int[] line = new int[ids.length];
    int[] targets = new int[1 + Kernels.NEGATIVES];
    long position = done.getAndAdd(Arrays.stream(ids).filter(id -> id != Tokens.BREAK).count());
    for (int i = 0; i < ids.length; i++) {
      float rate = (float) (settings.rate() * Math.max(FINAL_RATE, 1 - position / total));
      int length = 0;
      for (; i < ids.length && ids[i] != Tokens.BREAK; i++, position++) {
        line[length] = ids[i];
        length += draws.nextFloat() < keepChances[ids[i]] ? 1 : 0;
      }
      trainLine(line, length, rate, targets, draws);
    }
  }

  private void trainLine(
      int[] line, int length, float rate, int[] targets, SplittableRandom draws) {
    int slot = draws.nextInt(noise.length);
    for (int centre = 0; centre < length; centre++) {
      targets[0] = row(line[centre]);
      if (centre % WINDOWS_PER_DRAW == 0 || isOwnNegative(targets)) {
        slot = drawNegatives(targets, slot);
      }
      // A random reach weighs near words above far ones.
      int reach = 1 + draws.nextInt(settings.window());
      for (int i = Math.max(0, centre - reach); i < Math.min(length, centre + reach + 1); i++) {
        if (i != centre) {
          Kernels.contrast(inputs, row(line[i]), outputs, targets, stride, rate, boosts[line[i]]);
        }
      }
    }
  }

  private static boolean isOwnNegative(int[] targets) {
    for (int i = 1; i < targets.length; i++) {
      if (targets[i] == targets[0]) {
        return true;
      }
    }
    return false;
  }

  private int drawNegatives(int[] targets, int from) {
    int slot = from;
    for (int drawn = 1, redraws = 0; drawn < targets.length; ) {
      slot = slot + 1 == noise.length ? 0 : slot + 1;
      targets[drawn] = noise[slot];
      if (targets[drawn] != targets[0] || ++redraws > MAX_REDRAWS) {
        drawn++;
      }
    }
    return slot;
  }
}
