package hyper.readers;

import static hyper.readers.Samples.input;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdOutputStream;
import hyper.core.HyperException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Random;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.junit.jupiter.api.Test;

class CompressionTest {
  private static final byte[] TEXT =
      "a line of text that the dictionary holds too\n".getBytes(UTF_8);

  private static byte[] read(byte[] file) throws IOException {
    try (InputStream in = input("x", file).withThreads(3).open()) {
      return in.readAllBytes();
    }
  }

  @Test
  void cutsOneBzip2StreamIntoBlocksAndNoticesDamage() throws IOException {
    Random random = new Random(5);
    byte[] noise = new byte[750_000];
    random.nextBytes(noise);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (OutputStream smallBlocks = new BZip2CompressorOutputStream(out, 1)) {
      smallBlocks.write(noise);
    }
    byte[] file = out.toByteArray();
    Bzip2Blocks blocks = new Bzip2Blocks(new ByteArrayInputStream(file));
    int count = 0;
    while (blocks.next() != null) {
      count++;
    }

    assertThat(count).isEqualTo(8);
    assertThat(read(file)).isEqualTo(noise);
    for (int at : new int[] {11, 300_000, file.length - 8, file.length - 2}) {
      byte[] damaged = file.clone();
      damaged[at] ^= 4;
      assertThatThrownBy(() -> read(damaged))
          .isInstanceOfAny(IOException.class, HyperException.class);
    }
  }

  @Test
  void readsZstandardWithALongWindow() throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (OutputStream out = new ZstdOutputStream(file)) {
      out.write(TEXT);
    }
    byte[] bytes = file.toByteArray();
    bytes[5] = (byte) ((31 - 10) << 3); // The window's size, as zstd --long=31 writes it.

    assertThat(read(bytes)).isEqualTo(TEXT);
  }

  @Test
  void readsZstandardAfterItsDictionary() throws IOException {
    byte[] frame = Zstd.compressUsingDict(TEXT, TEXT, 3);
    for (byte[] dictionary : new byte[][] {TEXT, Zstd.compress(TEXT)}) {
      ByteBuffer file =
          ByteBuffer.allocate(8 + dictionary.length + frame.length).order(ByteOrder.LITTLE_ENDIAN);
      file.putInt(0x184D2A5D).putInt(dictionary.length).put(dictionary).put(frame);
      assertThat(read(file.array())).isEqualTo(TEXT);

      assertThatThrownBy(() -> read(file.putInt(4, -1).array()))
          .hasMessageContaining("a dictionary of over");
    }
  }
}
