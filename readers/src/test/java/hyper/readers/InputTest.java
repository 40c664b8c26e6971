package hyper.readers;

import static hyper.readers.Samples.all;
import static hyper.readers.Samples.compressed;
import static hyper.readers.Samples.input;
import static hyper.readers.Samples.utf8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hyper.core.HyperException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.input.InfiniteCircularInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InputTest {
  private static List<String> lines(Input input) {
    return all(new Lines(input, input.open()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"gz", "bzip2", "xz", "zstd"})
  void readsEveryStreamAndReportsEveryStoredByte(String format) {
    byte[] file = compressed(format, utf8(List.of("a\nb", "c\n", "", "d\n")));
    AtomicLong consumed = new AtomicLong();
    assertThat(lines(input("x", file).withThreads(3).withProgress(consumed::addAndGet)))
        .containsExactly("a", "bc", "d");
    assertThat(consumed).hasValue(file.length);
  }

  @ParameterizedTest
  @ValueSource(strings = {"gz", "bzip2", "xz", "zstd"})
  void refusesAFileThatIsCutOff(String format) {
    byte[] first = compressed(format, utf8(List.of("one\n".repeat(500))));
    byte[] file = compressed(format, utf8(List.of("one\n".repeat(500), "two\n".repeat(500))));
    for (int length : new int[] {first.length / 2, first.length + 3, file.length - 2}) {
      assertThatThrownBy(() -> lines(input("x", Arrays.copyOf(file, length)).withThreads(2)))
          .as("%d of %d bytes", length, file.length)
          .isInstanceOf(HyperException.class)
          .hasMessageContaining("cut off");
    }
  }

  @Test
  void keepsTheOrderOfManyBzip2Streams() {
    List<String> parts =
        IntStream.range(0, 40).mapToObj(i -> (i + "\n").repeat(1 + i * 37 % 90)).toList();
    assertThat(lines(input("x", compressed("bzip2", utf8(parts))).withThreads(4)))
        .isEqualTo(String.join("", parts).lines().toList());
  }

  @Test
  @Tag("slow")
  void readsBzip2StreamsTooLongToHold() throws IOException {
    byte[] noise = new byte[9 << 20];
    new Random(1).nextBytes(noise);
    byte[] zeros = new byte[20 << 20];
    byte[] file = compressed("bzip2", List.of(new byte[] {1}, noise, zeros, new byte[] {2}));
    try (InputStream in = input("x", file).withThreads(2).open()) {
      assertThat(in.read()).isEqualTo(1);
      assertThat(Arrays.equals(in.readNBytes(noise.length), noise)).isTrue();
      assertThat(Arrays.equals(in.readNBytes(zeros.length), zeros)).isTrue();
      assertThat(in.readAllBytes()).containsExactly(2);
    }
  }

  @Test
  void splitsLinesAsTheJdkDoes() {
    Random random = new Random(3);
    String[] pieces = {"\n", "\r", "\r\n", "a", "𠮷", "\uDBFF\uDC00", "犬".repeat(9000)};
    for (int round = 0; round < 50; round++) {
      String text =
          random.ints(60, 0, pieces.length).mapToObj(i -> pieces[i]).collect(Collectors.joining());
      assertThat(lines(input("x", text))).isEqualTo(text.lines().toList());
    }
  }

  @Test
  void refusesAnEndlessLine() {
    Input endless = Input.of("x", -1, () -> new InfiniteCircularInputStream(new byte[] {'a'}));
    assertThatThrownBy(() -> lines(endless)).hasMessageContaining("x, line 1: the line is longer");
  }

  @Test
  void findsFilesOnceAndInOrderWithoutBystanders(@TempDir Path folder) throws IOException {
    Files.createDirectory(folder.resolve("sub"));
    for (String name : List.of("b.txt", "sub/a.txt", ".DS_Store", "_SUCCESS", "~$b.xlsx")) {
      Files.writeString(folder.resolve(name), name);
    }
    List<String> arguments = List.of(folder.toString(), folder.resolve("b.txt").toString(), "-");
    List<Input> inputs = Input.find(arguments, new ByteArrayInputStream(new byte[] {'p'}));
    assertThat(inputs).flatMap(InputTest::lines).containsExactly("b.txt", "sub/a.txt", "p");
  }

  @Test
  void namesAMissingFileAndAnUnknownEncoding(@TempDir Path folder) {
    assertThatThrownBy(() -> Input.of(folder.resolve("gone.tsv")))
        .hasMessageContaining("gone.tsv: there is no such file");
    assertThatThrownBy(() -> input("x", "").withEncoding("klingon"))
        .hasMessageContaining("Unknown encoding 'klingon'");
  }

  @Test
  void passesOverADatabaseInAFolder(@TempDir Path work) throws IOException {
    Files.createFile(
        Files.createDirectories(work.resolve("graph/data/databases")).resolve("store_lock"));
    Files.createFile(work.resolve("graph/password"));
    Path text = Files.createFile(work.resolve("text.txt"));
    assertThat(Input.find(List.of(work.toString()), InputStream.nullInputStream()))
        .extracting(Input::name)
        .containsExactly(text.toString());
  }
}
