package hyper.core.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ListingTitlesTest {

  @Test
  void aShopsTitlesPrevailThoughSomeAreShort() {
    assertThat(ListingTitles.prevail(List.of("抽纸", "电热水壶", "晴川 柠檬味汽水500ml*12瓶"))).isTrue();
    assertThat(ListingTitles.prevail(List.of("羊羹", "【新品】電気ケトル 0.8L"))).isTrue();
    assertThat(ListingTitles.prevail(List.of("mug", "Stainless kettle 1.7L KT-17"))).isTrue();
  }

  @Test
  void theTitlesOfArticlesDoNot() {
    assertThat(ListingTitles.prevail(List.of("山田 太郎", "東京都立日比谷高等学校", "琵琶湖線 (西日本旅客鉄道)"))).isFalse();
    assertThat(ListingTitles.prevail(List.of("Bank of England", "Apollo 11"))).isFalse();
    assertThat(ListingTitles.prevail(List.of())).isFalse();
  }
}
