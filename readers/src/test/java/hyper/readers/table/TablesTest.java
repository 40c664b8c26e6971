package hyper.readers.table;

import static hyper.readers.Samples.all;
import static hyper.readers.Samples.fuzz;
import static hyper.readers.Samples.input;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import de.siegmar.fastcsv.writer.CsvWriter;
import hyper.core.HyperException;
import hyper.readers.Cursor;
import hyper.readers.Input;
import hyper.readers.Tally;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** 犬 dog, 猫 cat, 動物 animal, 魚 fish. */
class TablesTest {
  private static final List<String> CLEAN = List.of("犬|猫|0.75", "猫|魚|0.5");

  private final Tally tally = new Tally();
  private TableOptions options = TableOptions.DEFAULTS;

  private List<String> rows(TableKind kind, Input input) {
    return printed(Tables.open(input, List.of(kind), options, tally), "|");
  }

  /** Each row as its values in the order of the columns. */
  static List<String> printed(Cursor<Row> rows, String between) {
    return all(rows).stream()
        .map(
            row ->
                row.kind().columns().stream()
                    .filter(column -> row.has(column.name()))
                    .map(column -> row.toMap().get(column.name()).toString())
                    .collect(Collectors.joining(between)))
        .toList();
  }

  private List<String> rows(TableKind kind, String text) {
    return rows(kind, input("t", text));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "犬\t猫\t0.75\n猫\t魚\t0.5",
        "\uFEFFterm,other,similarity\r\n犬,猫,0.75\r\n猫,魚,0.5\r\n",
        "犬;猫;0,75\n猫;魚;0,5\n",
        "sep=;\nterm;other;similarity\n犬;猫;0,75\n;;\n猫;魚;5E-01\n",
        "\"term\",\"other\",\"similarity\"\n\"犬\",\"猫\",\"0,75\"\n\"猫\",\"魚\",\"50%\"\n",
        "Similar terms,,\n\nSimilarity,Other,note, Term \n0.75,猫,\"two\nlines\",犬\n\n0.5,魚,,猫\n",
        "Similar terms\n犬\t猫\t0.75\t\t\n 猫\u3000\t魚\t０．５\n",
        "単語1,単語2,類似度\r犬,猫,.75\r単語1,単語2,類似度\r猫,魚,.5\r"
      })
  void readsTablesAsPeopleSaveThem(String text) {
    assertThat(rows(TableKind.SIMILARITY, text)).isEqualTo(CLEAN);
  }

  @Test
  void readsExcelsUnicodeText() {
    byte[] file = "\uFEFF犬\t猫\t0.75\r\n猫\t魚\t0.5\r\n".getBytes(StandardCharsets.UTF_16LE);
    assertThat(rows(TableKind.SIMILARITY, input("t", file))).isEqualTo(CLEAN);
  }

  @ParameterizedTest
  @CsvSource({"GBK,GBK", "windows-31j,Shift_JIS"})
  void asksForTheEncodingAtTheFirstLineThatNeedsIt(String charset, String label) {
    String text = "term,category\n" + "a1,b1\n".repeat(20_000) + "犬①,動物\n";
    Input input = input("t.csv", text.getBytes(Charset.forName(charset)));
    assertThatThrownBy(() -> rows(TableKind.CATEGORIES, input))
        .hasMessageContainingAll("t.csv, line 20002", "--encoding");
    assertThat(rows(TableKind.CATEGORIES, input.withEncoding(label))).endsWith("犬①|動物");
  }

  @Test
  void keepsBareQuotesAndCodeAsText() {
    String text =
        "\"a\"@b\t犬\n\"open\t犬\n12\"\t犬\n\"x\ty\"\n'}) DETACH DELETE n //\t<script>\n#1\t=A1\n";
    assertThat(rows(TableKind.CATEGORIES, text))
        .isEqualTo(text.replace('\t', '|').lines().toList());
  }

  @Test
  void keepsCommasInAListOfTerms() {
    assertThat(rows(TableKind.TERMS, "1,2-二氯乙烷\n犬\n名称\n")).containsExactly("1,2-二氯乙烷", "犬", "名称");
    assertThat(rows(TableKind.TERMS, "id,term\n1,犬\n")).containsExactly("犬");
    assertThat(rows(TableKind.TERMS, input("t.csv", "term,\n犬,\n"))).containsExactly("犬");
  }

  @Test
  void fillsInDefaults() {
    assertThat(rows(TableKind.EVIDENCE, "犬\t動物\n猫\t動物\tis-a\t1,200\n"))
        .containsExactly("犬|動物|given|1", "猫|動物|is-a|1200");
  }

  @Test
  void takesDecisionsFromAReviewSheet() {
    String sheet = "hyponym,hypernym,score,label,why\n犬,動物,0.9,TRUE,x\n猫,犬,0.5,,\n猫,魚,0.4,×\n";
    assertThat(rows(TableKind.DECISIONS, sheet)).containsExactly("犬|動物|true", "猫|魚|false");
    assertThat(tally.skipped())
        .containsExactly(new Tally.Skipped("rows without a label", 1, "t, line 3"));
    assertThat(tally.counts()).containsEntry("rows", 2L);
  }

  @Test
  void tellsTheKindsOfGoldFileApart() {
    List<TableKind> kinds = List.of(TableKind.GOLD_PAIRS, TableKind.GOLD_TERMS);
    for (String header : List.of("", "term\taccepted\n")) {
      Row term =
          all(Tables.open(input("t", header + "犬\t動物|獣\n"), kinds, TableOptions.DEFAULTS, tally))
              .get(0);
      assertThat(term.list("accepted")).containsExactly("動物", "獣");
    }
    Row pair =
        all(Tables.open(input("t", "犬\t動物\t1\t3\n"), kinds, TableOptions.DEFAULTS, tally)).get(0);
    assertThat(pair.label("label")).isTrue();
    assertThat(pair.count("fold")).isEqualTo(3);
  }

  @Test
  void readsOnlyTheTagsOfCnDbpedia() {
    String triples = "甲\t中文名\t甲\n甲\tBaiduTAG\t人物\n";
    assertThat(rows(TableKind.CATEGORIES, triples)).containsExactly("甲|人物");
    assertThatThrownBy(() -> rows(TableKind.EVIDENCE, triples))
        .hasMessageContaining("'categories'");
  }

  static Stream<Arguments> malformed() {
    return Stream.of(
        arguments(TableKind.CATEGORIES, "犬\t動物\n猫\n", "t, line 2: the row has no category"),
        arguments(TableKind.CATEGORIES, "犬,動物\n犬,猫,動物\n", "t, line 2: the row has 3 cells"),
        arguments(TableKind.CATEGORIES, "犬,動物\n\"猫,動物\n魚,動物\n", "line 2: a quote is not closed"),
        arguments(
            TableKind.CATEGORIES, "item,group\n犬,動物\n", "line 1: 'item,group' looks like a header"),
        arguments(TableKind.CATEGORIES, "犬".repeat(1001) + "\t動物\n", "at most 1000 characters"),
        arguments(TableKind.LINK_LABELS, "\"犬\n猫\"\t動物\n魚\t動物\n", "line 1: a quote is not"),
        arguments(TableKind.LINK_LABELS, "魚\t動物\n犬\t\"動\n物\"\t3\n", "line 2: a quote is not"),
        arguments(TableKind.CATEGORIES, "%PDF-1.7", "this is a PDF file, not a table"),
        arguments(TableKind.SIMILARITY, "犬\t猫\t7.5\n", "the similarity is '7.5'"),
        arguments(TableKind.CO_HYPONYMS, "犬\t猫\t1.000\n", "the count is '1.000'"),
        arguments(TableKind.EVIDENCE, "犬\t動物\t12\n", "the pattern is the number '12'"),
        arguments(TableKind.DECISIONS, "犬\t動物\tmaybe\n", "the label is 'maybe'"));
  }

  @ParameterizedTest
  @MethodSource("malformed")
  void saysWhatIsWrongAndWhere(TableKind kind, String text, String message) {
    assertThatThrownBy(() -> rows(kind, text))
        .isInstanceOf(HyperException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(chars = {',', ';', '\t'})
  void readsBackWhatACsvWriterWrote(char separator) throws IOException {
    Random random = new Random(separator);
    String[] pieces = {"犬", "𠮷", "\"", ",", ";", "'", "#", "a b", "\\"};
    List<String> expected = new ArrayList<>();
    StringWriter text = new StringWriter();
    try (CsvWriter csv = CsvWriter.builder().fieldSeparator(separator).build(text)) {
      csv.writeRecord("term", "note", "category");
      for (int i = 0; i < 500; i++) {
        String[] cells = new String[2];
        Arrays.setAll(
            cells,
            c ->
                random
                    .ints(1 + random.nextInt(4), 0, pieces.length)
                    .mapToObj(p -> pieces[p])
                    .collect(Collectors.joining()));
        csv.writeRecord(cells[0], i % 7 == 0 ? "two\n\"lines\"" : "", cells[1]);
        expected.add(cells[0] + "|" + cells[1]);
      }
    }
    options = new TableOptions(List.of(), "", TableOptions.NONE, "");
    assertThat(rows(TableKind.CATEGORIES, text.toString())).isEqualTo(expected);
  }

  @Test
  void survivesDamage() {
    String text =
        "sep=,\nhyponym,hypernym,pattern,count\n\"a,b\",犬,\"x\ny\",1e3\n猫,魚,p,\"1,200\"\n";
    fuzz(text.getBytes(StandardCharsets.UTF_8), input -> rows(TableKind.EVIDENCE, input));
  }
}
