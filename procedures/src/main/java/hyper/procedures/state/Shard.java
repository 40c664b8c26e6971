package hyper.procedures.state;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The entries of a table whose keys have one hash, in key order. Each is the length of the key, the
 * length of the value, the key in UTF-8 and the value.
 */
record Shard(byte[] bytes) {
  /** Half a page of the store, so that a look-up reads little and a change writes little. */
  private static final int BYTES = 4096;

  /** In this order, the keys of one shard come together whatever the number of shards. */
  static final Comparator<String> ORDER = Comparator.comparingInt(key -> index(key, 1 << 30));

  private static final int HEADER = Character.BYTES + Integer.BYTES;

  /** The table in a number of shards that is a power of two, and so seldom changes. */
  static List<Shard> split(Map<String, byte[]> table) {
    long size = table.entrySet().stream().mapToLong(Shard::mostBytes).sum();
    int count = Math.max(1, 2 * Integer.highestOneBit((int) (size / BYTES)));
    List<SortedMap<String, byte[]>> groups =
        Stream.<SortedMap<String, byte[]>>generate(TreeMap::new).limit(count).toList();
    table.forEach((key, value) -> groups.get(index(key, count)).put(key, value));
    return groups.stream().map(Shard::of).toList();
  }

  static Shard of(SortedMap<String, byte[]> entries) {
    ByteBuffer out =
        ByteBuffer.allocate(entries.entrySet().stream().mapToInt(Shard::mostBytes).sum());
    entries.forEach(
        (name, value) -> {
          byte[] key = name.getBytes(StandardCharsets.UTF_8);
          out.putChar((char) key.length).putInt(value.length).put(key).put(value);
        });
    return new Shard(Arrays.copyOf(out.array(), out.position()));
  }

  /** Which of so many shards holds a key. Java fixes the hash of a string for all versions. */
  static int index(String key, int shards) {
    int hash = key.hashCode() * 0x9E3779B9;
    return (int) ((Integer.toUnsignedLong(hash) * shards) >>> Integer.SIZE);
  }

  byte @Nullable [] find(String key) {
    byte[] wanted = key.getBytes(StandardCharsets.UTF_8);
    ByteBuffer in = ByteBuffer.wrap(bytes);
    while (in.hasRemaining()) {
      int keyLength = in.getChar();
      int valueLength = in.getInt();
      int value = in.position() + keyLength;
      if (Arrays.equals(bytes, in.position(), value, wanted, 0, wanted.length)) {
        return Arrays.copyOfRange(bytes, value, value + valueLength);
      }
      in.position(value + valueLength);
    }
    return null;
  }

  SortedMap<String, byte[]> entries() {
    SortedMap<String, byte[]> entries = new TreeMap<>();
    ByteBuffer in = ByteBuffer.wrap(bytes);
    while (in.hasRemaining()) {
      byte[] key = new byte[in.getChar()];
      byte[] value = new byte[in.getInt()];
      in.get(key).get(value);
      entries.put(new String(key, StandardCharsets.UTF_8), value);
    }
    return entries;
  }

  private static int mostBytes(Map.Entry<String, byte[]> entry) {
    return HEADER + 3 * entry.getKey().length() + entry.getValue().length;
  }
}
