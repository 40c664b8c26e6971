package hyper.loaders;

import static hyper.loaders.Server.hyper;
import static hyper.loaders.Server.piped;
import static hyper.loaders.Server.query;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/**
 * A shop through the command. 炊飯器 rice cooker, 掃除機 vacuum cleaner, 家電 appliances, 売場 sales floor.
 */
@ExtendWith(Server.class)
class CatalogueTest {
  private static final String PRODUCTS =
      "商品コード,商品名,カテゴリ\n007,炊飯器 3合 ホワイト KR-300,\n008,掃除機 軽量 レッド VC-20,\n009,炊飯器 5合 KR-500,売場\n";
  private static final String IDS = "MATCH (p:Listing) RETURN p.id ORDER BY p.id";

  @TempDir Path folder;

  private Outcome load(String rows) throws IOException {
    return hyper("load", "products", "--lang=ja", Files.writeString(folder.resolve("p.csv"), rows));
  }

  @Test
  void aShopIsLoadedExtractedAndShown() throws IOException {
    load(PRODUCTS).done();
    piped("1 - 家電\n2 - 家電 > 炊飯器\n3 - 家電 > 掃除機\n", "load", "tree", "--lang=ja", "-").done();

    assertThat(hyper("extract", "--dry-run", "--format=tsv").rows())
        .anyMatch(row -> row.matches("created 掃除機 軽量.* 家電 > 掃除機 .* placement"));
    Outcome extraction = hyper("extract");
    assertThat(extraction.err()).contains("ja: ", "売場");
    assertThat(extraction.done()).doesNotContain("売場");

    Outcome export = hyper("export", "--products");
    assertThat(export.done())
        .startsWith("id\ttitle\ttype\ttypeScore\tcategoryId\tcategory\tcategoryScore\t");
    assertThat(export.rows().get(0)).matches("007 炊飯器 3合 ホワイト KR-300 炊飯器 [\\d.]+ 2 家電 > 炊飯器 .*");
    Outcome tree = hyper("tree", "家電");
    assertThat(tree.done()).contains("家電 [ja]  3 products", "掃除機  1.00  1 product\n");
    assertThat(tree.err()).contains("of 3 products, 3 have a type");
    assertThat(hyper("report").done())
        .contains("<b>3</b> have a type", "<td>炊飯器</td><td class=n>2</td>");
  }

  @Test
  void aReloadReplacesTheProductsUnlessItHasAFault() throws IOException {
    load(PRODUCTS).done();
    assertThat(load(PRODUCTS).done()).contains("already loaded");

    assertThat(load("id,title\n1,鍋\n2,\n").fault(1)).contains("line 3", "no title");
    assertThat(load("id,title\n1,鍋\n2,皿\n1,箸\n").fault(1)).contains("line 4", "line 2");
    assertThat(query(IDS)).containsExactly("007", "008", "009");

    load("id,title\n008,掃除機\n010,鍋\n").done();
    assertThat(query(IDS)).containsExactly("008", "010");
  }
}
