package hyper.core;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** A 64-bit hash that recognises content: the start of its SHA-256. For one thread. */
public final class ContentHash {
  private final MessageDigest sha;

  public ContentHash() {
    try {
      sha = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java has SHA-256", e);
    }
  }

  public static long of(String text) {
    return new ContentHash().add(text).finish();
  }

  /** Adds one value. Its length counts too, so "ab" and "c" differ from "a" and "bc". */
  public ContentHash add(byte[] bytes) {
    sha.update(ByteBuffer.allocate(Integer.BYTES).putInt(bytes.length).array());
    sha.update(bytes);
    return this;
  }

  public ContentHash add(String text) {
    return add(text.getBytes(StandardCharsets.UTF_8));
  }

  public ContentHash add(float[] numbers) {
    ByteBuffer bytes = ByteBuffer.allocate(numbers.length * Float.BYTES);
    bytes.asFloatBuffer().put(numbers);
    return add(bytes.array());
  }

  /** Adds the next bytes of a stream. The hash does not depend on where the stream is cut. */
  public void append(byte[] bytes, int from, int to) {
    sha.update(bytes, from, to - from);
  }

  /** The hash of all that was added. The object is then empty, and can be used again. */
  public long finish() {
    return ByteBuffer.wrap(sha.digest()).getLong();
  }
}
