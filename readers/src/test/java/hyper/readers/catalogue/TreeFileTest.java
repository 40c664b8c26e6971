package hyper.readers.catalogue;

import static hyper.readers.Samples.all;
import static hyper.readers.Samples.input;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hyper.readers.Input;
import hyper.readers.Tally;
import hyper.readers.table.TableOptions;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Trees in their published forms. 食品 food, 茶 tea, 緑茶 green tea. */
class TreeFileTest {
  private static final String PREFIXES =
      "# A tree\n@prefix s: <http://www.w3.org/2004/02/skos/core#> .\n";

  private final Tally tally = new Tally();

  private List<String> rows(String lang, Input input) {
    return all(TreeFile.open(input, lang, TableOptions.DEFAULTS, tally)).stream()
        .filter(new UniqueIds(tally)::add)
        .map(row -> row.cells().get(0) + "=" + row.cells().get(1))
        .toList();
  }

  private List<String> rows(String text) {
    return rows("ja", input("t", text));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id\tpath\n01\tFood, Drink\n2\tFood, Drink > 茶\n3\tFood, Drink > 茶 > 緑茶\n",
        "01,\"Food, Drink\"\n2,\"Food, Drink > 茶\"\n3,\"Food, Drink > 茶 > 緑茶\"\n",
        "# Google_Product_Taxonomy_Version: 2021-09-21\n01 - Food, Drink\n2 - Food, Drink > 茶\n3 - Food, Drink > 茶 > 緑茶\n",
        "01,\"Food, Drink\",,,\n2,\"Food, Drink\",茶,,\n3,\"Food, Drink\",茶,緑茶,\n",
        "Our tree\n\n01;Food, Drink;;\n2;Food, Drink;茶;\n3;Food, Drink;茶;緑茶\n",
        "カテゴリID\t第1階層\t第2階層\t第3階層\n01\tFood, Drink\n2\tFood, Drink\t茶\n3\tFood, Drink\t茶\t緑茶\n",
        "id\tparent_id\tname\n01\t0\tFood, Drink\n2\t01\t茶\n3\t2.0\t緑茶\n",
        PREFIXES
            + "<01> s:prefLabel 'Food, Drink'@en; s:narrower <2> . <2> s:prefLabel 'Tea'@en, '茶'@ja-JP .\n"
            + "<3> s:prefLabel '绿茶'@zh, '緑茶'@ja; s:broader <2>, <01> . <4> a s:Concept; s:prefLabel '狗'@zh .",
        """
        <?xml version="1.0"?>
        <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://www.w3.org/2004/02/skos/core#" xml:lang="ja">
          <Concept rdf:about="01"><prefLabel>Food, Drink</prefLabel></Concept>
          <Concept rdf:about="2"><prefLabel>茶</prefLabel><broader rdf:resource="01"/>
            <narrower><Concept rdf:about="3"><prefLabel>緑茶</prefLabel></Concept></narrower></Concept>
        </rdf:RDF>"""
      })
  void everyFormGivesTheSameTree(String text) {
    assertThat(rows(text))
        .containsExactly("01=Food, Drink", "2=Food, Drink > 茶", "3=Food, Drink > 茶 > 緑茶");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "# Google_Product_Taxonomy_Version: 2021-09-21\nFood, Drink\nFood, Drink > 茶\nFood, Drink > 茶 > 0 - 3 years\n",
        "path\nFood, Drink\nFood, Drink>茶\n# Aged\nFood, Drink＞茶＞0 - 3 years\n",
        "\"Food, Drink\",,\n\"Food, Drink\",茶,\n\"Food, Drink\",茶,0 - 3 years\n",
        "大分類\t中分類\t小分類\nFood, Drink\nFood, Drink\t茶\nFood, Drink\t茶\t0 - 3 years\n",
        "child\tparent\n茶\tFood, Drink\n0 - 3 years\t茶\n"
      })
  void idsMayBeLeftOut(String text) {
    assertThat(rows(text))
        .containsExactly("=Food, Drink", "=Food, Drink > 茶", "=Food, Drink > 茶 > 0 - 3 years");
  }

  @Test
  void googlesWorkbookHasAnIdAndThenALevelInEachColumn() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (HSSFWorkbook workbook = new HSSFWorkbook()) {
      var sheet = workbook.createSheet();
      for (int i = 0; i < 2; i++) {
        var row = sheet.createRow(i);
        row.createCell(0).setCellValue(499_970 + i);
        row.createCell(1).setCellValue("食品");
        row.createCell(2).setCellValue("茶".repeat(i));
      }
      workbook.write(bytes);
    }
    assertThat(rows("ja", input("t.xls", bytes.toByteArray())))
        .containsExactly("499970=食品", "499971=食品 > 茶");
  }

  @Test
  void shopifysIdsStayWhole() {
    assertThat(
            rows(
                """
                # Shopify Product Taxonomy - Categories: 2026-05
                # Format: {GID} : {Ancestor name} > ... > {Category name}

                gid://shopify/TaxonomyCategory/fb   : 食品
                gid://shopify/TaxonomyCategory/fb-1 : 食品 > 茶
                """))
        .containsExactly(
            "gid://shopify/TaxonomyCategory/fb=食品", "gid://shopify/TaxonomyCategory/fb-1=食品 > 茶");
  }

  @Test
  void theLanguageChoosesTheLabels() {
    Input skos =
        input(
            "t", PREFIXES + "<urn:a> a s:Concept; s:prefLabel '綠茶'@zh-Hant, '绿茶 > 1kg'@zh-Hans .");
    assertThat(rows("zh", skos)).containsExactly("urn:a=绿茶 〉 1kg");
    assertThatThrownBy(() -> rows("ja", skos)).hasMessageContaining("--lang");
  }

  @Test
  void aCycleIsNamed() {
    assertThatThrownBy(() -> rows("id,name,parent\n1,緑茶,2\n2,茶,3\n3,食品,2\n"))
        .hasMessageContaining("cycle: '茶' (line 3) under '食品' (line 4) under '茶'");
    assertThatThrownBy(() -> rows(PREFIXES + "<a> s:prefLabel '茶'; s:broader <a> ."))
        .hasMessageContaining("cycle: '茶' (line 3) under '茶'");
  }

  @Test
  void otherFaultsNameTheirLines() {
    assertThatThrownBy(() -> rows("#N/A,食品\n2,食品,茶\n")).hasMessageContainingAll("line 1", "#N/A");
    assertThatThrownBy(() -> rows("1,食品\n2,食品,茶\tx\n")).hasMessageContaining("line 2");
    assertThatThrownBy(() -> rows("1 - 食品\n1 - 食品 > 茶\n"))
        .hasMessageContainingAll("line 2", "in line 1");
    assertThatThrownBy(() -> rows("id,name,parent\n1,茶,9\n"))
        .hasMessageContainingAll("line 2", "'9'");
    assertThatThrownBy(() -> rows("1,,食品\n2,1,茶\n3,2,緑茶\n"))
        .hasMessageContaining("id, name, parent");
    assertThatThrownBy(() -> rows("大分類,中分類\n食品,茶\n,酒\n"))
        .hasMessageContainingAll("line 3", "blank");
    assertThatThrownBy(() -> rows("食品/茶\n食品/酒\n")).hasMessageContaining("--path-separator '/'");
    assertThatThrownBy(() -> rows(PREFIXES + "<a> x:y 1 ."))
        .hasMessageContainingAll("line 3", "Turtle");
  }
}
