package hyper.procedures.state;

import com.carrotsearch.hppc.LongHashSet;
import hyper.core.settings.Settings;
import hyper.procedures.identity.TermIndex;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The digests of the listings whose edges are up to date, each taken together with those edges. By
 * them a run with the stored model finds what is new or changed.
 */
public record DoneListings(TermIndex index) {

  private static final String NAME = "listings";

  /**
   * A digest's first bits choose its entry of the table, which at a million listings fills a shard.
   */
  private static final int ENTRY_BITS = 11;

  public LongHashSet read() {
    LongHashSet digests = new LongHashSet();
    models()
        .read(NAME, List.of())
        .ifPresent(
            stored -> {
              for (byte[] entry : stored.table().entries().values()) {
                LongBuffer values = ByteBuffer.wrap(entry).asLongBuffer();
                while (values.hasRemaining()) {
                  digests.add(values.get());
                }
              }
            });
    return digests;
  }

  public void write(long[] digests) {
    long[] sorted = digests.clone();
    Arrays.sort(sorted);
    Map<String, byte[]> table = new HashMap<>();
    for (int start = 0, end = 0; start < sorted.length; start = end) {
      long entry = sorted[start] >>> (Long.SIZE - ENTRY_BITS);
      while (end < sorted.length && sorted[end] >>> (Long.SIZE - ENTRY_BITS) == entry) {
        end++;
      }
      ByteBuffer bytes = ByteBuffer.allocate((end - start) * Long.BYTES);
      bytes.asLongBuffer().put(sorted, start, end - start);
      table.put(Long.toString(entry), bytes.array());
    }
    models().write(NAME, Settings.DEFAULTS, Map.of(), table);
  }

  private ModelStore models() {
    return new ModelStore(index.store(), index.lang());
  }
}
