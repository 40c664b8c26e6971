package hyper.core.text.zh;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.text.Found;
import hyper.core.text.Language;
import hyper.core.text.Word;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChineseTest {
  private static final Language CHINESE = Chinese.INSTANCE;

  private static final List<String> PIECES =
      List.of(
          "甲 苹果 軟體 乾 隆 𩽾 𠮷 鱼 是 一种 的 之一 等 和 、 ， 。 （ ） 《 》 “ ” [ { 又称 例如 C ++ 1 . - · 王 以 学家 科 人 \n"
              .split(" ", -1));

  @ParameterizedTest
  @CsvSource({
    "軟件, 软件, software",
    "ＵＮＩＸ, unix, width and case",
    "C++, c++, signs stay",
    "鮟鱇魚, 𩽾𩾌鱼, anglerfish: Simplified forms may be supplementary",
    "餅乾, 饼干, biscuit",
    "乾隆, 乾隆, an emperor who is not dry",
    "甲‧乙, 甲·乙, the dot in a foreign name"
  })
  void foldsKeys(String name, String key, String gloss) {
    assertThat(CHINESE.key(name)).as(gloss).isEqualTo(key);
  }

  @Test
  void theKeyOfEveryCharactersKeyIsItself() {
    assertThat(IntStream.range(0x2000, 0x32000).mapToObj(Character::toString).map(CHINESE::key))
        .allMatch(key -> CHINESE.key(key).equals(key));
  }

  @Test
  void keepsSupplementaryCharactersAndLatinNamesWhole() {
    // Software, C++, Node.js and anglerfish.
    assertThat(CHINESE.words("軟件、C++、Node.js和𩽾𩾌鱼"))
        .extracting(Word::text)
        .containsExactly("软件", "、", "c++", "、", "node.js", "和", "𩽾", "𩾌", "鱼");
  }

  @Test
  void reportsOnlyWholeCharactersOfAnyText() {
    Random random = new Random(1);
    for (int round = 0; round < 3000; round++) {
      String text =
          random
              .ints(1 + random.nextInt(14), 0, PIECES.size())
              .mapToObj(PIECES::get)
              .collect(Collectors.joining(random.nextInt(9) == 0 ? " " : ""));
      Found found = new Found();
      CHINESE.mine(text, found);
      CHINESE.define("甲", CHINESE.sentences("甲" + text), found);
      CHINESE.define(text, CHINESE.sentences(text + "是一种鱼。"), found);
      String all =
          String.join(
              "",
              found.pairs.toString(),
              found.coHyponyms.toString(),
              found.labels.toString(),
              CHINESE.phrase(text).toString(),
              CHINESE.className(text),
              CHINESE.impliedClasses(text).toString());

      assertThat(all.codePoints()).as(text).noneMatch(c -> c >= 0xd800 && c <= 0xdfff);
      String folded =
          CHINESE.sentences(text).stream()
              .flatMap(sentence -> Stream.of(sentence.text().split(" ", -1)))
              .map(CHINESE::key)
              .collect(Collectors.joining());
      assertThat(
              CHINESE.words(text).stream()
                  .map(Word::text)
                  .collect(Collectors.joining())
                  .replace('.', '·'))
          .isEqualTo(folded.replace('.', '·'));
    }
  }

  /** Segments a phrase in a process of its own. */
  static final class Segmenting {
    public static void main(String[] arguments) {
      System.out.print(CHINESE.words("智能手机").size());
    }
  }

  @Test
  void ignoresTheWorkingDirectoryAndPrintsNothing(@TempDir Path folder)
      throws IOException, InterruptedException {
    // Either file would make one word of "smart phone".
    Files.writeString(folder.resolve("library.properties"), "dic=library/default.dic");
    Files.createDirectory(folder.resolve("library"));
    Files.writeString(folder.resolve("library/default.dic"), "智能手机\tn\t1000");
    Files.writeString(folder.resolve("library/ambiguity.dic"), "智能手机\tn");
    File output = folder.resolve("output").toFile();
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = System.getProperty("java.class.path");

    new ProcessBuilder(java, "-Xmx512m", "-cp", classPath, Segmenting.class.getName())
        .directory(folder.toFile())
        .redirectErrorStream(true)
        .redirectOutput(output)
        .start()
        .waitFor();

    assertThat(output).hasContent("2");
  }
}
