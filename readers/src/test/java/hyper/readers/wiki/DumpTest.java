package hyper.readers.wiki;

import static hyper.readers.Samples.compressed;
import static hyper.readers.Samples.documents;
import static hyper.readers.Samples.fuzz;
import static hyper.readers.Samples.input;
import static hyper.readers.Samples.page;
import static hyper.readers.Samples.utf8;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hyper.core.HyperException;
import hyper.core.text.Document;
import hyper.readers.Input;
import hyper.readers.Samples;
import hyper.readers.Tally;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.io.input.InfiniteCircularInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DumpTest {
  private static final List<String> TITLES = IntStream.range(0, 6).mapToObj(i -> "甲" + i).toList();

  private static List<String> streams() {
    List<String> streams =
        new ArrayList<>(List.of("<mediawiki xml:lang=\"ja\">\n<siteinfo></siteinfo>\n"));
    TITLES.forEach(title -> streams.add(page(title, 0, "乙")));
    streams.add("</mediawiki>\n");
    return streams;
  }

  private static List<String> titlesBySlices(byte[] file, int size) {
    List<String> titles = new ArrayList<>();
    for (int start = 0; start < file.length; start += size) {
      int from = start;
      Input slice =
          DumpSlice.of(
              "d", from, from + size, () -> new ByteArrayInputStream(file, from, file.length));
      documents(slice).forEach(document -> titles.add(document.title()));
    }
    return titles;
  }

  @ParameterizedTest
  @ValueSource(strings = {"0.10", "0.11"})
  void readsTheLastRevisionAndPassesOverUnknownElements(String schema) {
    String xml =
        """
        <?xml version="1.0"?>
        <mediawiki xmlns="http://www.mediawiki.org/xml/export-%s/"><novel/>
        <page><title>甲</title><ns>0</ns><novel><title>乙</title></novel>
        <revision><text>old</text></revision>
        <revision><text><![CDATA[new]]></text><content><text>slot</text></content></revision>
        </page></mediawiki>""";
    assertThat(documents(input("d", xml.formatted(schema))))
        .containsExactly(Document.of("甲", "甲", "new"));
  }

  @Test
  void readsEachPageOnceHoweverAMultistreamDumpIsSliced() {
    byte[] file = compressed("bzip2", utf8(streams()));
    assertThat(documents(input("d", file).withThreads(2)))
        .extracting(Document::title)
        .isEqualTo(TITLES);
    for (int size : new int[] {1, 50, 171, 400, file.length}) {
      assertThat(titlesBySlices(file, size)).as("slices of %d", size).isEqualTo(TITLES);
    }
  }

  @Test
  void onlyADumpWhoseStreamsEndWithPagesCanBeSliced() {
    String xml = String.join("", streams());
    List<String> anywhere = List.of(xml.substring(0, 99), xml.substring(99));
    assertThat(DumpSlice.isMultistream(input("d", compressed("bzip2", utf8(streams()))))).isTrue();
    assertThat(DumpSlice.isMultistream(input("d", compressed("bzip2", utf8(anywhere))))).isFalse();
    assertThat(DumpSlice.isMultistream(input("d", xml))).isFalse();
  }

  @Test
  void saysWhereADumpIsCutOff() {
    String whole = String.join("", streams());
    assertThatThrownBy(() -> documents(input("d", whole.substring(0, whole.indexOf("甲2")))))
        .hasMessage("d, line 10: the dump is cut off after the page '甲1'. Download it again.");
    byte[] withoutEnd = compressed("bzip2", utf8(streams().subList(0, 4)));
    assertThatThrownBy(() -> documents(input("d", withoutEnd))).hasMessageContaining("cut off");
    assertThatThrownBy(() -> titlesBySlices(withoutEnd, 100)).hasMessageContaining("cut off");
  }

  @Test
  void refusesADumpOfTheOtherLanguage() {
    assertThatThrownBy(() -> documents(input("d", String.join("", streams())), "zh", new Tally()))
        .hasMessageContaining("--lang ja");
  }

  @Test
  void expandsNoEntity(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("entity.txt"), "expanded");
    for (String definition : List.of("\"expanded\"", "SYSTEM \"" + file.toUri() + "\"")) {
      String xml =
          "<!DOCTYPE mediawiki [<!ENTITY e "
              + definition
              + ">]><mediawiki>"
              + page("&e;", 0, "a")
              + "</mediawiki>";
      assertThatThrownBy(() -> documents(input("d", xml)))
          .isInstanceOf(HyperException.class)
          .hasMessageContaining("XML is broken")
          .hasMessageNotContaining("expanded");
    }
  }

  @Test
  void refusesEndlessPagesAndNesting() {
    Map.of("text\n".repeat(9), "a page is longer", "<a>\n", "XML is broken")
        .forEach(
            (piece, message) -> {
              Input endless =
                  Input.of(
                      "d",
                      -1,
                      () ->
                          new SequenceInputStream(
                              new ByteArrayInputStream("<mediawiki><page>".getBytes(UTF_8)),
                              new InfiniteCircularInputStream(piece.getBytes(UTF_8))));
              assertThatThrownBy(() -> documents(endless)).hasMessageContaining(message);
            });
  }

  @Test
  void readsMoreEscapesThanTheJvmAllowsOtherParsers() {
    String limit = "jdk.xml.totalEntitySizeLimit";
    System.setProperty(limit, "100");
    try {
      assertThat(documents(Samples.dump(page("甲", 0, "<".repeat(1000))))).hasSize(1);
    } finally {
      System.clearProperty(limit);
    }
  }

  @Test
  void survivesDamage() {
    fuzz(String.join("", streams()).getBytes(UTF_8), Samples::documents);
    fuzz(compressed("bzip2", utf8(streams().subList(0, 2))), Samples::documents);
  }
}
