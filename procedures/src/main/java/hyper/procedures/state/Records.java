package hyper.procedures.state;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.MutableConfigOverride;
import com.fasterxml.jackson.dataformat.cbor.databind.CBORMapper;
import hyper.core.catalogue.placing.Category;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;

/**
 * Turns records into the bytes of a stored table, and back. A record is a CBOR array of its
 * components, so changing or reordering those changes the graph's format.
 */
final class Records {
  private static final ObjectMapper MAPPER =
      CBORMapper.builder()
          .withConfigOverride(TermState.class, Records::asArray)
          .withConfigOverride(StoredPair.class, Records::asArray)
          .withConfigOverride(TrainedDecisions.OfTerm.class, Records::asArray)
          .withConfigOverride(Category.class, Records::asArray)
          .build();

  private Records() {}

  static byte[] encode(Record value) {
    try {
      return MAPPER.writeValueAsBytes(value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static <T extends Record> T decode(byte[] bytes, Class<T> type) {
    try {
      return MAPPER.readValue(bytes, type);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static byte[] bytes(float[] numbers) {
    ByteBuffer bytes = ByteBuffer.allocate(numbers.length * Float.BYTES);
    bytes.asFloatBuffer().put(numbers);
    return bytes.array();
  }

  static float[] numbers(byte[] bytes) {
    float[] numbers = new float[bytes.length / Float.BYTES];
    ByteBuffer.wrap(bytes).asFloatBuffer().get(numbers);
    return numbers;
  }

  private static void asArray(MutableConfigOverride type) {
    type.setFormat(JsonFormat.Value.forShape(JsonFormat.Shape.ARRAY));
  }
}
