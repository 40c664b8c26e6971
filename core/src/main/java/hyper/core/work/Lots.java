package hyper.core.work;

import com.carrotsearch.hppc.BitMixer;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * Random draws that depend only on a seed and on what they are drawn for. With a stream of random
 * numbers, one new item would shift every later draw, and a little new data would change all of a
 * model.
 */
public record Lots(long seed) {
  /** The lots for another purpose or round. */
  public Lots next() {
    return new Lots(BitMixer.mix64(seed + 1));
  }

  /** A number above 0 and below 1 for the thing with this hash. */
  public double of(long hash) {
    long bits = BitMixer.mix64(BitMixer.mix64(hash) + 0x9E3779B97F4A7C15L * (seed + 1));
    return ((bits >>> 12) + 0.5) * 0x1p-52;
  }

  /** The items in the order of their lots. */
  public <T> List<T> shuffled(Stream<T> items, ToLongFunction<T> hash) {
    record Drawn<T>(T item, double lot) {}
    return items
        .map(item -> new Drawn<>(item, of(hash.applyAsLong(item))))
        .sorted(Comparator.comparingDouble(Drawn::lot))
        .map(Drawn::item)
        .toList();
  }
}
