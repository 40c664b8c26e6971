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
import org.dhatim.fastexcel.Workbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Shops' exports. 電気ケトル electric kettle, 家電 appliances, 調理 cooking, 新品 new, 白 white. */
class ProductFileTest {
  private static final List<Object> KETTLE =
      List.of("007", "電気ケトル", "", List.of("新品", "白"), "家電 > 調理");

  private final Tally tally = new Tally();
  private TableOptions options = TableOptions.DEFAULTS;

  private List<List<Object>> rows(Input input) {
    return all(new ProductFile(input, options, tally)).stream()
        .filter(new UniqueIds(tally)::add)
        .map(CatalogueRow::cells)
        .toList();
  }

  private List<List<Object>> rows(String text) {
    return rows(input("t", text));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "007\t電気ケトル\t\t新品|白\t家電>調理\n",
        "category,tags,title,id,price\n家電 > 調理,\"新品, 白\",電気ケトル,007,2980\n",
        "商品管理番号（商品URL）,商品名,タグ,表示先カテゴリ\n007,電気ケトル,新品、白,家電\\調理\n",
        "商品コード,商品名,タグ,中分類,大分類,小分類\n007,電気ケトル,#新品 #白,調理,家電,\n",
        "商品编号;商品标题;标签;一级类目;二级类目;一级类目ID\n007;電気ケトル;新品，白;家電;調理;3\n",
        "SKU,Name,Tags,Category,Subcategory\n007,電気ケトル,新品;白,家電,調理\n",
        "id,title,tags,category\n007,電気ケトル,\"['新品', '白']\",家電|家電 > 調理\n",
        "ID,Name,Visibility in catalog,Categories,Tags\n007,電気ケトル,visible,\"家電, 家電 > 調理\",\"新品, 白\"\n",
        "Handle,Title,Product Category,Tags\n007,電気ケトル,家電 > 調理,\"新品, 白\"\n007,,,\n",
        "{\"id\": \"007\", \"title\": \"電気ケトル\", \"tags\": [\"新品\", \"白\"], \"category\": [\"家電\", \"調理\"]}",
        "007,電気ケトル,,新品|白,家電>調理\n007,電気ケトル,,新品|白,家電 > 調理\n"
      })
  void everyShapeGivesTheSameProduct(String text) {
    assertThat(rows(text)).containsExactly(KETTLE);
  }

  @Test
  void furtherColumnsAreDeeperLevels() {
    options = new TableOptions(List.of("no", "what", "", "marks", "floor", "aisle"), "", "", "");
    assertThat(rows("aisle,floor,marks,what,no\n調理,家電,新品|白,電気ケトル,007\n")).containsExactly(KETTLE);
  }

  @Test
  void punctuationStaysInTitlesAndCategories() {
    assertThat(
            rows(
                "id\ttitle\ttags\tcategory\n1\t\"5\" pan | red, A>B\t1,000円\tFood, Drink > 五金/硬件\n"))
        .containsExactly(
            List.of("1", "\"5\" pan | red, A>B", "", List.of("1,000円"), "Food, Drink > 五金/硬件"));
  }

  @Test
  void uncategorizedIsNoCategory() {
    assertThat(rows("id,title,category\n1,鍋,Uncategorized\n2,皿,未分類\n"))
        .extracting(row -> row.get(4))
        .containsExactly("", "");
  }

  @Test
  void aLongDescriptionLosesItsMarkup() {
    String html = "<ul>\n" + "\t<li class=\"\"a\"\">軽い</li>\n".repeat(150) + "</ul>";
    assertThat(rows("id,title,Body (HTML)\n1,ケトル,\"" + html + "\"\n2,鍋,a < b\n"))
        .extracting(row -> row.get(2))
        .containsExactly("軽い ".repeat(150).strip(), "a < b");
  }

  @Test
  void aNumberKeepsTheZerosThatExcelShows() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Workbook workbook = new Workbook(bytes, "test", "1.0")) {
      var sheet = workbook.newWorksheet("a");
      sheet.value(0, 0, 7);
      sheet.style(0, 0).format("000").set();
      sheet.value(0, 1, "ケトル");
    }
    assertThat(rows(input("t.xlsx", bytes.toByteArray())).get(0).get(0)).isEqualTo("007");
  }

  @Test
  void faultsNameTheirLines() {
    assertThatThrownBy(() -> rows("id,title\n1,鍋\n2, \n"))
        .hasMessageContainingAll("line 3", "'2' has no title");
    assertThatThrownBy(() -> rows("id,title\n1,鍋\n2,皿\n1,箸\n"))
        .hasMessageContainingAll("line 4", "'1'", "in line 2");
    assertThatThrownBy(() -> rows("id,title\n4.90123E+12,鍋\n"))
        .hasMessageContaining("format the column as text");
    assertThatThrownBy(() -> rows("id,title\n1,\"鍋\n2,皿 5\"\n"))
        .hasMessageContainingAll("line 2", "quote");
    assertThatThrownBy(() -> rows("id,title,category\n1,鍋,家電|調理\n"))
        .hasMessageContaining("--path-separator '|'");
    assertThatThrownBy(() -> rows("番,物\n1,鍋\n2,皿\n")).hasMessageContaining("looks like a header");
  }
}
