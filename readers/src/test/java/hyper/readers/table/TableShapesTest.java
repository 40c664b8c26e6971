package hyper.readers.table;

import static hyper.readers.Samples.fuzz;
import static hyper.readers.Samples.input;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hyper.readers.Input;
import hyper.readers.Samples;
import hyper.readers.Tally;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import org.dhatim.fastexcel.Workbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Headers, lists, paths and formats. 犬 dog, 猫 cat, 動物 animal, ペット pet, 茶 tea, 飲料 drink. */
class TableShapesTest {
  private final Tally tally = new Tally();
  private TableKind kind = TableKind.CATEGORIES;
  private TableOptions options = TableOptions.DEFAULTS;

  private List<String> rows(Input input) {
    return TablesTest.printed(Tables.open(input, List.of(kind), options, tally), " ");
  }

  private List<String> rows(String text) {
    return rows(input("t", text));
  }

  private void columns(String... names) {
    options = new TableOptions(List.of(names), "", "", "");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "犬\t動物|ペット\n",
        "犬,動物 ｜ ペット|\n",
        "商品名,ジャンル\n犬,動物\n犬,ペット\n",
        "大分類,品名\n動物,犬\nペット,犬\n",
        "大分類,小分類,品名\n生物,動物,犬\n生物,ペット,犬\n",
        "term,categories\n犬,\"['動物', 'ペット']\"\n",
        "{\"term\": \"犬\", \"category\": \"動物\"}\n\n{\"category\": \"ペット\", \"term\": \"犬\"}\n",
        "{\"title\": \"犬\", \"id\": {\"a\": [1]}, \"categories\": [\"動物\", \"ペット\"]}\n",
        "[\"犬\", \"動物\"]\n[\"犬\", \"ペット\"]\n"
      })
  void readsTheSamePairs(String text) {
    assertThat(rows(text)).containsExactly("犬 動物", "犬 ペット");
  }

  @Test
  void readsAPathAsItsSteps() {
    assertThat(rows("玉露\t食品 > 飲料 > 茶\n麦茶\t食品＞飲料＞茶、湯\n型\tList<T>x\n"))
        .containsExactly("玉露 茶", "飲料 食品", "茶 飲料", "麦茶 茶、湯", "茶、湯 飲料", "型 List<T>x");
    kind = TableKind.DECISIONS;
    assertThat(rows("玉露\t飲料 > 茶\t1\n")).containsExactly("玉露 飲料 > 茶 true");
  }

  @Test
  void splitsAtCommasIfThePartsStandAloneElsewhere() {
    assertThat(rows("犬\tペット、動物\n猫\tペット\n熊\t動物\n鯉\t魚, 動物\n"))
        .containsExactlyInAnyOrder("犬 ペット", "犬 動物", "猫 ペット", "熊 動物", "鯉 魚", "鯉 動物");
  }

  @Test
  void keepsRarePunctuationInItsName() {
    assertThat(rows("犬\t動物\n".repeat(200) + "甲\t農、林業\n")).endsWith("甲 農、林業");
    assertThat(rows("甲、乙\t2,4-ジオール\n丙\t曲 (甲、乙)\n丁\tTCP/IP\n")).hasSize(3);
    kind = TableKind.TAXONOMY;
    assertThat(rows("hyponym\thypernym\tscore\torigin\n甲\t農、林|業\t1\n")).containsExactly("甲 農、林|業");
  }

  @ParameterizedTest
  @ValueSource(strings = {"、", ",", "，", ";", "/"})
  void asksWhereACellMayBeAListOrAName(String mark) {
    String text = "猫\t動物\n羊羹\t和菓子" + mark + " 菓子\n";
    assertThatThrownBy(() -> rows(text))
        .hasMessageContainingAll("t, line 2", "--list-separator '" + mark + "'");
    options = new TableOptions(List.of(), "", mark, "");
    assertThat(rows(text)).containsExactly("猫 動物", "羊羹 和菓子", "羊羹 菓子");
    options = new TableOptions(List.of(), "", "", mark);
    assertThat(rows(text)).containsExactly("猫 動物", "羊羹 菓子", "菓子 和菓子");
    options = new TableOptions(List.of(), "", "none", "");
    assertThat(rows(text)).hasSize(2);
  }

  @Test
  void asksAboutBarsAmongTerms() {
    assertThatThrownBy(() -> rows("犬|猫\t動物\n")).hasMessageContaining("--list-separator '|'");
    options = new TableOptions(List.of(), "", "|", "");
    assertThat(rows("犬|猫\t動物\n")).containsExactly("犬 動物", "猫 動物");
  }

  @ParameterizedTest
  @ValueSource(strings = {"料理名,系統", "料理,料理ジャンル", "菜名,菜系", "货物,二级类目", "thing,shelf"})
  void asksForTheColumnsOfAnUnknownHeader(String header) {
    String text = header + "\n犬,動物\n";
    assertThatThrownBy(() -> rows(text)).hasMessageContainingAll("line 1", "--columns");
    columns(header.split(","));
    assertThat(rows(text)).containsExactly("犬 動物");
    columns("2", "1");
    assertThat(rows(text)).containsExactly("動物 犬");
    columns("甲", "乙");
    assertThatThrownBy(() -> rows(text)).hasMessageContainingAll(header, "'甲,乙'");
  }

  @Test
  void takesWordsThatComeAgainForData() {
    assertThat(rows("演歌\t音楽ジャンル\n民謡\t音楽ジャンル\n")).hasSize(2);
    assertThat(rows("京都\t地名\n犬\t哺乳類\n")).hasSize(2);
    columns("3", "1");
    assertThat(rows("動物\t7\t犬\t8\n")).containsExactly("犬 動物");
  }

  @Test
  void namesWhatIsWrongWithJson() {
    assertThatThrownBy(() -> rows("{\"x\": \"犬\", \"y\": \"動物\"}"))
        .hasMessageContainingAll("'x,y'", "--columns");
    assertThatThrownBy(() -> rows("[\n{\"term\": \"犬\"}]")).hasMessageContaining("jq -c '.[]'");
    assertThatThrownBy(() -> rows("{\"term\": \"犬\", \"category\": {\"a\": 1}}"))
        .hasMessageContaining("the category is '{…}");
    assertThatThrownBy(() -> rows("# export\n{\"term\": \"犬\", \"category\": \"動物\"}"))
        .hasMessageContaining("line 1: this is not one whole JSON object");
    String line = "{\"term\": \"犬\", \"category\": [\"動物\", null], \"n\": {\"a\": 1}}\n";
    fuzz(line.repeat(2).getBytes(StandardCharsets.UTF_8), this::rows);
  }

  @Test
  void takesBackTabsAndLineBreaksInACuratorsName() {
    kind = TableKind.DECISIONS;
    assertThat(rows("hyponym\thypernym\tlabel\tby\tat\tlang\n犬\t動物\taccept\t\"a\tb\nc\"\tnow\n"))
        .containsExactly("犬 動物 true a\tb\nc now");
  }

  @Test
  void readsHongKongsCharactersAsBig5() {
    Input input = input("t", HexFormat.of().parseHex("96f50961")).withEncoding("Big5");
    assertThat(rows(input)).containsExactly("埗 a");
  }

  private static byte[] workbook(Consumer<Workbook> content) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Workbook workbook = new Workbook(bytes, "test", "1.0")) {
      content.accept(workbook);
    }
    return bytes.toByteArray();
  }

  @Test
  void readsTheSheetThatHasTheHeader() throws IOException {
    kind = TableKind.DECISIONS;
    byte[] file =
        workbook(
            book -> {
              book.newWorksheet("empty");
              book.newWorksheet("説明").value(0, 0, "記入例");
              var sheet = book.newWorksheet("判定");
              sheet.value(0, 0, "確認表");
              List<String> header = List.of("判定", "上位語", "下位語", "at");
              header.forEach(name -> sheet.value(2, 1 + header.indexOf(name), name));
              sheet.value(3, 1, true);
              sheet.value(3, 2, "機種");
              sheet.value(3, 3, 747);
              sheet.value(3, 4, LocalDateTime.of(2025, 4, 1, 9, 30));
              sheet.style(3, 4).format("yyyy/m/d h:mm").set();
            });
    assertThat(rows(input("t.xlsx", file))).containsExactly("747 機種 true 2025-04-01T09:30");
    assertThat(tally.skipped())
        .contains(
            new Tally.Skipped("title rows", 1, "t.xlsx, row 1"),
            new Tally.Skipped("sheets without a known header", 1, "t.xlsx, sheet '説明'"));
    fuzz(file, this::rows);
  }

  @Test
  void asksWhichOfSeveralSheets() throws IOException {
    kind = TableKind.TERMS;
    Input input =
        input(
            "t.xlsx",
            workbook(book -> List.of("犬", "猫").forEach(s -> book.newWorksheet(s).value(0, 0, s))));
    assertThatThrownBy(() -> rows(input)).hasMessageContainingAll("'犬', '猫'", "--sheet");
    options = new TableOptions(List.of(), "猫", "", "");
    assertThat(rows(input)).containsExactly("猫");
  }

  @Test
  void takesNoFormulaWithoutAResultForABlank() throws IOException {
    kind = TableKind.CO_HYPONYMS;
    byte[] file =
        workbook(
            book -> {
              var sheet = book.newWorksheet("s");
              sheet.value(0, 0, "犬");
              sheet.value(0, 1, "猫");
              sheet.formula(0, 2, "1+2");
            });
    assertThatThrownBy(() -> rows(input("t", file))).hasMessageContaining("the count is '=1+2");
  }

  @Test
  void readsParquet(@TempDir Path folder) throws IOException {
    Path file =
        Samples.parquet(folder, List.of("category", "note", "term"), List.of("動物", "", "犬"));
    assertThat(rows(Input.of(file))).containsExactly("犬 動物");
  }
}
