package hyper.readers.document;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.readers.Samples;
import java.util.List;
import org.junit.jupiter.api.Test;

class ParagraphsTest {
  private static List<String> read(String text) {
    return Samples.documents(Samples.input("a.txt", text)).stream()
        .map(document -> document.id() + " " + document.text())
        .toList();
  }

  @Test
  void wrappedLinesAreOneParagraphCitedByItsFirstLine() {
    String text =
        """
        朝市の案内
        駅前で朝市を開きます。地元の家庭
        菜園から届く野菜や、港から届く鮮
        魚を売ります。雨の日には市民会館
        一階で開きます。

        主な出店者
        ・山の上にある小さな果樹園の直売所
        ・港の近くにある古くからの干物の店
        """;
    assertThat(read(text))
        .containsExactly(
            "a.txt:1 朝市の案内",
            "a.txt:2 駅前で朝市を開きます。地元の家庭菜園から届く野菜や、港から届く鮮魚を売ります。雨の日には市民会館一階で開きます。",
            "a.txt:7 主な出店者",
            "a.txt:8 ・山の上にある小さな果樹園の直売所",
            "a.txt:9 ・港の近くにある古くからの干物の店");
  }

  @Test
  void linesOfOneLengthWithoutFullStopsStayApart() {
    List<String> paragraphs = read("国産大豆を使った無添加の木綿豆腐\n".repeat(100));
    assertThat(paragraphs).hasSize(100).endsWith("a.txt:100 国産大豆を使った無添加の木綿豆腐");
  }
}
