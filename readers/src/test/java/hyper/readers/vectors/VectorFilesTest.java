package hyper.readers.vectors;

import static hyper.readers.Samples.all;
import static hyper.readers.Samples.fuzz;
import static hyper.readers.Samples.input;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hyper.core.HyperException;
import hyper.readers.Input;
import hyper.readers.Tally;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VectorFilesTest {
  private final Tally tally = new Tally();

  private List<String> read(Input input) {
    return all(VectorFiles.open(input, tally)).stream()
        .map(row -> row.word() + Arrays.toString(row.vector()))
        .toList();
  }

  private static byte[] binary(String lineEnd, byte[]... words) {
    ByteBuffer file = ByteBuffer.allocate(200).order(ByteOrder.LITTLE_ENDIAN);
    file.put((words.length + " 2\n").getBytes(UTF_8));
    for (byte[] word : words) {
      // The second number's bytes are a space and line ends.
      file.put(word).put((byte) ' ').putFloat(0.5f).putInt(0x3f0a200a).put(lineEnd.getBytes(UTF_8));
    }
    return Arrays.copyOf(file.array(), file.position());
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "4 2\n", "\uFEFF4 2 \r\n"})
  void takesTheLastFieldsAsTheVector(String header) {
    assertThat(
            read(input("v", header + "Windows 95 1 2\nNew York 3 4\n\u3000 5 6 \n犬\t-1e-1\t.5\n")))
        .containsExactly(
            "Windows 95[1.0, 2.0]", "New York[3.0, 4.0]", "\u3000[5.0, 6.0]", "犬[-0.1, 0.5]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\n"})
  void readsBinaryAndSkipsAWordCutInsideACharacter(String lineEnd) {
    byte[] dog = "犬".getBytes(UTF_8);
    byte[] file = binary(lineEnd, dog, Arrays.copyOf(dog, 2), new byte[] {'a'});
    String vector = Arrays.toString(new float[] {0.5f, Float.intBitsToFloat(0x3f0a200a)});
    assertThat(read(input("v", file))).containsExactly("犬" + vector, "a" + vector);
    assertThat(tally.skipped()).extracting(Tally.Skipped::firstPlace).containsExactly("v, row 2");
  }

  @Test
  void reportsBadRowsByNumberAndLoadsTheOthers() {
    byte[] file =
        "a 1 2\nb NaN 2\nc 1\nd 0.1 0.2 0.3\ne\347\212 1 2\nf 3 4\n"
            .getBytes(StandardCharsets.ISO_8859_1);
    assertThat(read(input("v", file))).containsExactly("a[1.0, 2.0]", "f[3.0, 4.0]");
    assertThat(tally.skipped())
        .extracting(s -> s.count() + " from " + s.firstPlace())
        .containsExactlyInAnyOrder("1 from v, line 2", "2 from v, line 3", "1 from v, line 5");
  }

  @Test
  void refusesWhatItCannotUse() {
    byte[] model = ByteBuffer.allocate(8).order(ByteOrder.LITTLE_ENDIAN).putInt(793712314).array();
    byte[] whole = binary("\n", new byte[] {'a'}, new byte[] {'b'});
    Map.of(
            input("v", model), "Use the .vec file",
            input("v", Arrays.copyOf(whole, whole.length - 4)), "v, row 2: the file is cut off",
            input("v", "3 2\na 1 2\n"), "ends after 1 of its 3 vectors",
            input("v", "1 999999999\na 1 2\n"), "1 to 4096",
            input("v", "犬は動物\n"), "word2vec",
            input("v", "動物 1 2\n植物 1 2\na 1 2\n".getBytes(Charset.forName("GBK"))), "--encoding")
        .forEach(
            (input, message) ->
                assertThatThrownBy(() -> read(input))
                    .isInstanceOf(HyperException.class)
                    .hasMessageContaining(message));
  }

  @Test
  void readsBackExactlyWhatItWrote(@TempDir Path folder) {
    Random random = new Random(5);
    float[][] vectors = new float[3][300];
    for (float[] vector : vectors) {
      for (int i = 0; i < vector.length; i++) {
        vector[i] = (float) (random.nextGaussian() * Math.pow(10, -random.nextInt(9)));
      }
    }
    Path file = folder.resolve("v.txt");
    VectorFiles.write(file, List.of("𠮷野家", "2020", "New York"), i -> vectors[i]);
    List<WordVector> rows = all(VectorFiles.open(Input.of(file), tally));
    assertThat(rows).extracting(WordVector::word).containsExactly("𠮷野家", "2020", "New_York");
    assertThat(rows).extracting(WordVector::vector).containsExactly(vectors);
    assertThat(folder.toFile().list()).containsExactly("v.txt");
  }

  @Test
  void survivesDamage() {
    fuzz("3 2\na 1 2\n犬 -0.5 1e3\nb c 3 4\n".getBytes(UTF_8), this::read);
    fuzz(binary("\n", new byte[] {'a'}, new byte[] {'b'}), this::read);
  }
}
