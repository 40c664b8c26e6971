package hyper.procedures.models;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The statistics of the keys with one hash, in key order. Each entry is the key's length, the count
 * of numbers, the key in UTF-8 and the numbers.
 */
record Shard(byte[] bytes) {
  /** About one page of the store, so that a look-up reads little. */
  private static final int BYTES = 8192;

  private static final int HEADER = Short.BYTES + Integer.BYTES;

  /** The table in a number of shards that is a power of two, and so seldom changes. */
  static List<Shard> split(Map<String, float[]> table) {
    long size = table.entrySet().stream().mapToLong(Shard::mostBytes).sum();
    int count = 2 * Integer.highestOneBit((int) (size / BYTES));
    List<List<Map.Entry<String, float[]>>> groups = new ArrayList<>();
    do {
      groups.add(new ArrayList<>());
    } while (groups.size() < count);
    table.entrySet().forEach(entry -> groups.get(index(entry.getKey(), groups.size())).add(entry));
    return groups.stream().map(Shard::pack).toList();
  }

  /** Which of so many shards holds a key. Java fixes the hash of a string for all versions. */
  static int index(String key, int shards) {
    int hash = key.hashCode() * 0x9E3779B9;
    return (int) ((Integer.toUnsignedLong(hash) * shards) >>> Integer.SIZE);
  }

  float @Nullable [] find(String key) {
    byte[] wanted = key.getBytes(StandardCharsets.UTF_8);
    ByteBuffer in = ByteBuffer.wrap(bytes);
    while (in.hasRemaining()) {
      int length = in.getChar();
      int count = in.getInt();
      int start = in.position();
      in.position(start + length);
      if (Arrays.equals(bytes, start, start + length, wanted, 0, wanted.length)) {
        float[] numbers = new float[count];
        in.asFloatBuffer().get(numbers);
        return numbers;
      }
      in.position(in.position() + count * Float.BYTES);
    }
    return null;
  }

  long digest() {
    return new Digest().add(bytes).finish();
  }

  private static Shard pack(List<Map.Entry<String, float[]>> entries) {
    entries.sort(Map.Entry.comparingByKey());
    ByteBuffer out = ByteBuffer.allocate(entries.stream().mapToInt(Shard::mostBytes).sum());
    for (Map.Entry<String, float[]> entry : entries) {
      byte[] key = entry.getKey().getBytes(StandardCharsets.UTF_8);
      out.putChar((char) key.length).putInt(entry.getValue().length).put(key);
      for (float number : entry.getValue()) {
        out.putFloat(number);
      }
    }
    return new Shard(Arrays.copyOf(out.array(), out.position()));
  }

  private static int mostBytes(Map.Entry<String, float[]> entry) {
    return HEADER + 3 * entry.getKey().length() + Float.BYTES * entry.getValue().length;
  }
}
