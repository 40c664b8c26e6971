package hyper.core.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class FoldingTest {
  @Test
  void foldsWidthCaseAndSpacing() {
    assertThat(Folding.key("ｽﾏｰﾄﾌｫﾝ")).isEqualTo("スマートフォン"); // smartphone
    assertThat(Folding.key("ＵＮＩＸ")).isEqualTo("unix");
    assertThat(Folding.key("\ufeff New\u3000 York\t")).isEqualTo("new york");
    assertThat(Folding.key("葛\udb40\udd00城")).isEqualTo("葛城"); // with a variation selector
    assertThat(Folding.key("か\u3099")).isEqualTo("が"); // as macOS spells file names
  }

  @Test
  void keepsWhatTellsTermsApart() {
    assertThat(Folding.key("C++")).isEqualTo("c++");
    assertThat(Folding.key("𠮷野家")).isEqualTo("𠮷野家");
  }

  @Test
  void theKeyOfAKeyIsItself() {
    Random random = new Random(1);
    int[] awkward = "İẞΣ゛ﾞ¨ ㍻\u200b\u0301\u3099かA".codePoints().toArray();
    for (int round = 0; round < 50_000; round++) {
      StringBuilder name = new StringBuilder();
      for (int i = random.nextInt(6); i >= 0; i--) {
        name.appendCodePoint(
            random.nextBoolean()
                ? awkward[random.nextInt(awkward.length)]
                : random.nextInt(0x20000));
      }
      String key = Folding.key(name.toString());
      assertThat(Folding.key(key)).isEqualTo(key);
    }
  }
}
