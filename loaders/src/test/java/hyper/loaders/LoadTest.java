package hyper.loaders;

import static hyper.loaders.Server.edges;
import static hyper.loaders.Server.hyper;
import static hyper.loaders.Server.piped;
import static hyper.loaders.Server.query;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** {@code hyper load}, over Bolt. 犬 is dog, 猫 cat, 動物 animal and 哺乳類 mammal. */
@ExtendWith(Server.class)
class LoadTest {
  @TempDir Path folder;

  private Path file(String name, String content) throws IOException {
    return Files.writeString(folder.resolve(name), content);
  }

  private static Outcome load(String kind, Object... more) {
    Stream<Object> start = Stream.of("load", kind, "--lang", "ja", "--format", "tsv");
    return hyper(Stream.concat(start, Stream.of(more)).toArray());
  }

  private static List<String> labels() {
    return edges("LINK_LABEL", "count");
  }

  @Test
  void loadsEveryKindOfTable() throws IOException {
    load("terms", file("1", "兎\n")).done(); // rabbit
    load("categories", file("2", "犬\t動物\n")).done();
    load("similarity", file("3", "犬\t猫\t0.5\n猫\t犬\t0.75\n")).done();
    load("link-labels", file("4", "イヌ\t犬\t2\nイヌ\t犬\t3\n")).done();
    load("evidence", file("5", "犬\t動物\tなど\t2\n犬\t動物\tという\t1\n")).done();
    load("co-hyponyms", file("6", "犬\t猫\t1\n猫\t犬\t4\n")).done();
    load("taxonomy", file("7", "犬\t哺乳類\n")).done();
    load("decisions", file("8", "猫\t犬\tno\tme\t2026-03-14 10:00:00+09:00\n")).done();
    load("vectors", file("9", "2 2\n犬 1 0\n猫 0 0.5\n")).done();

    assertThat(query("MATCH (t:Term {name: '兎'}) RETURN t.lang")).containsExactly("ja");
    assertThat(edges("IN_CATEGORY", "none")).containsExactly("犬 動物");
    assertThat(edges("SIMILAR", "similarity")).containsExactly("犬 猫 0.75");
    assertThat(labels()).containsExactly("イヌ 犬 5");
    assertThat(edges("EVIDENCE", "counts")).containsExactly("犬 動物 [1,2]");
    assertThat(edges("CO_HYPONYM", "count")).containsExactly("犬 猫 5");
    assertThat(edges("ISA", "origin")).containsExactly("犬 哺乳類 seed");
    assertThat(edges("NOT_ISA", "none")).containsExactly("猫 犬");
    assertThat(query("MATCH (t:Term {name: '猫'}) RETURN t.embedding")).containsExactly("[0.0,0.5]");
  }

  @Test
  void saysWhatWasReadAndSkipped() throws IOException {
    Path file = file("tags.tsv", "犬\t動物\n猫\t猫\n");
    assertThat(load("categories", file).rows())
        .contains(
            file + " read rows 2",
            file + " skipped rows that pair a term with itself 1 e.g. line 2",
            file + " wrote categories 1");
  }

  @Test
  void skipsAnUnchangedFileAndReplacesAChangedOne() throws IOException {
    Path file = file("a.tsv", "イヌ\t犬\n");
    load("link-labels", file).done();
    assertThat(load("link-labels", file).done()).contains("already loaded");
    assertThat(labels()).containsExactly("イヌ 犬 1");

    var time = Files.getLastModifiedTime(file);
    Files.setLastModifiedTime(file("a.tsv", "ネコ\t猫\n"), time);
    load("link-labels", file).done();
    assertThat(labels()).containsExactly("ネコ 猫 1");
  }

  @Test
  void aMovedFileCountsOnceAndANamesakeCountsToo() throws IOException {
    Path first = file("a.tsv", "イヌ\t犬\n");
    load("link-labels", first).done();
    load("link-labels", Files.move(first, folder.resolve("b.tsv"))).done();
    Files.createDirectory(folder.resolve("other"));
    load("link-labels", file("other/b.tsv", "ネコ\t猫\n")).done();
    assertThat(labels()).containsExactly("イヌ 犬 1", "ネコ 猫 1");
  }

  @Test
  void appendsEachFileOnce() throws IOException {
    for (String rows : List.of("イヌ\t犬\n", "ネコ\t猫\n", "イヌ\t犬\n")) {
      load("link-labels", "--source", "daily", "--append", file("day.tsv", rows)).done();
    }
    assertThat(labels()).containsExactly("イヌ 犬 1", "ネコ 猫 1");
    load("link-labels", "--source", "daily", file("day.tsv", "イヌ\t犬\n")).done();
    assertThat(labels()).containsExactly("イヌ 犬 1");
  }

  @Test
  void pipesNeitherReplaceNorRepeatEachOther() {
    for (String rows : List.of("イヌ\t犬\n", "ネコ\t猫\n", "イヌ\t犬\n")) {
      piped(rows, "load", "link-labels", "--lang", "ja", "-").done();
    }
    assertThat(labels()).containsExactly("イヌ 犬 1", "ネコ 猫 1");
  }

  @Test
  void aBadFileLeavesItsLastLoadAlone() throws IOException {
    Path file = file("a.tsv", "イヌ\t犬\t1\n");
    load("link-labels", file).done();
    assertThat(load("link-labels", file("a.tsv", "ネコ\t猫\t1\nサル\t猿\tmany\n")).fault(1))
        .contains("a.tsv, line 2", "many");
    assertThat(load("link-labels", file("a.tsv", "")).fault(1)).contains("a.tsv");
    Files.delete(file);
    assertThat(load("link-labels", file).fault(1)).contains("a.tsv", "no such file");
    assertThat(labels()).containsExactly("イヌ 犬 1");
  }

  @Test
  void aTrialNeverReplacesAWholeLoad() throws IOException {
    Path file = file("a.tsv", "イヌ\t犬\nネコ\t猫\n");
    load("link-labels", "--limit", 1, file).done();
    assertThat(labels()).hasSize(1);
    load("link-labels", file).done();
    assertThat(load("link-labels", "--limit", 1, file).fault(1)).contains("--limit");
    assertThat(labels()).hasSize(2);
  }

  @Test
  void readsAnotherEncodingWhenTold() throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "犬\t動物\n", Charset.forName("Shift_JIS"));
    assertThat(load("categories", file).fault(1)).contains("line 1", "--encoding");
    load("categories", "--encoding", "Shift_JIS", file).done();
    assertThat(edges("IN_CATEGORY", "none")).containsExactly("犬 動物");
  }

  @Test
  void keepsTheSpellingThatCameFirstAndUsersTextAsText() throws IOException {
    String hostile = "'}) DETACH DELETE n //";
    load("categories", file("a", "z\tＵＮＩＸ\na\tunix\n" + hostile + "\tUnix\n")).done();
    assertThat(edges("IN_CATEGORY", "none")).containsExactly(hostile + " ＵＮＩＸ", "a ＵＮＩＸ", "z ＵＮＩＸ");
  }

  @Test
  void refusesTheWrongLanguageAndSkipsStrayDocuments() throws IOException {
    // Both say "fruit such as apples and pears".
    String chinese = "苹果、梨等水果是我们常吃的。\n";
    String japanese = "林檎や梨などの果物を食べる。\n";
    assertThat(load("text", file("zh.txt", chinese)).fault(1)).contains("zh.txt", "--lang zh");
    assertThat(hyper("build", "--lang", "zh", file("ja.txt", japanese)).fault(1))
        .contains("--lang ja");
    assertThat(load("categories", file("zh.tsv", "鸡\t动物\n鸭\t动物\n鹅\t动物\n")).fault(1))
        .contains("--lang zh");
    assertThat(query("MATCH (t:Term) RETURN t.name")).isEmpty();

    Path mixed =
        file("mixed.txt", chinese + japanese + "We eat fruit such as apples.\n사과는 과일이다.\n");
    assertThat(load("text", mixed).rows())
        .contains(mixed + " skipped documents in Chinese 1 e.g. mixed.txt:1")
        .filteredOn(row -> row.contains("skipped"))
        .hasSize(3);
    assertThat(edges("EVIDENCE", "none")).containsExactly("林檎 果物", "梨 果物");
  }

  @Test
  void loadsBesideTheNodesOfAProfile() throws IOException {
    // Gyokuro and green tea.
    query("CREATE (:Product {sku: 'D1', name: '玉露'}), (:Product {sku: 'D2', name: '緑茶'}) RETURN 1");
    query("CALL hyper.init()");
    query("CALL hyper.configure('shop', {lang: 'ja', termLabel: 'Product', idProperty: 'sku'})");
    hyper("load", "categories", "--profile", "shop", file("tags.tsv", "玉露\t緑茶\n")).done();
    hyper("load", "decisions", "--profile", "shop", file("d.tsv", "#D1\t#D2\tyes\n")).done();
    hyper("build", "--profile", "shop", file("a.txt", "玉露などの緑茶を飲む。\n".repeat(6))).done();

    assertThat(query("CALL hyper.source.list({profile: 'shop'}) YIELD kind RETURN kind"))
        .contains("categories", "text", "vectors");
    assertThat(query("MATCH (a)-[r:ISA]->(b) RETURN a.sku, b.sku, r.origin"))
        .containsExactly("D1 D2 curator");
    assertThat(query("MATCH (t:Term) RETURN t.name")).isEmpty();
    assertThat(hyper("load", "terms", "--profile", "shp", file("t", "茶\n")).fault(1))
        .contains("shop");
  }

  @Test
  void minesTheSameAtAnyThreadCount() throws IOException {
    // "Case N: animals such as dogs and cats were seen", among enough filler for several batches.
    String text =
        IntStream.range(0, 400)
            .mapToObj(i -> "例" + i + "、つまり犬や猫などの動物を見た。" + "あ。".repeat(500) + "\n")
            .collect(Collectors.joining());
    Path file = file("a.txt", text);
    for (int threads : List.of(1, 4)) {
      Server.clear();
      load("text", "--threads", threads, file).done();
      assertThat(edges("EVIDENCE", "counts")).contains("犬 動物 [400]", "猫 動物 [400]");
      assertThat(edges("EVIDENCE", "documents"))
          .contains("犬 動物 [\"a.txt:1\",\"a.txt:2\",\"a.txt:3\"]");
    }
  }

  @Test
  void minesAgainWithTheUsersPatternsAndStopWords() throws IOException {
    // "Animals, with the dog in the vanguard. Pets such as cats."
    Path text = file("a.txt", "犬を先鋒とする動物。猫などのペット。\n");
    load("text", text).done();
    assertThat(edges("EVIDENCE", "none")).containsExactly("猫 ペット");
    load("patterns", file("p", "先鋒\tlist を先鋒とする class\n")).done();
    load("stop-words", file("s", "ペット\n")).done();
    load("text", text).done();
    assertThat(edges("EVIDENCE", "patterns")).containsExactly("犬 動物 [\"先鋒\"]");
    assertThat(load("patterns", file("p", "先鋒\tlist\n")).fault(1)).contains("line 1");
  }
}
