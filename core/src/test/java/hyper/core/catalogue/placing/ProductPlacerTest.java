package hyper.core.catalogue.placing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hyper.core.HyperException;
import hyper.core.backbone.Backbone;
import hyper.core.catalogue.placing.CategoryGuess.Reason;
import hyper.core.catalogue.placing.Shop.Trained;
import hyper.core.work.Workers;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class ProductPlacerTest {
  private static final String RICE_COOKERS = "家電 > 炊飯器";
  private static final String VACUUMS = "家電 > 掃除機";
  private static final String PANS = "キッチン > フライパン";
  private static final String OFFERS = "特集 > 新生活";

  private static Shop homeShop() {
    return new Shop("ja", RICE_COOKERS, VACUUMS, PANS, OFFERS)
        .sells("炊飯器 3合 ホワイト", "IH 炊飯器 5合", "炊飯器 一人暮らし 2合", "マイコン 炊飯器 黒")
        .sells("掃除機 軽量", "コードレス 掃除機 静音", "フライパン 26cm", "鉄 フライパン 深型");
  }

  @Test
  void placesByNameSynonymAndWiderClass() {
    Trained shop = new Shop("zh", "数码 > 移动电源", "数码 > 耳机", "食品 > 碳酸饮料", "食品 > 水果").learn();
    assertThat(shop.written("清凉牌 碳酸饮料 330ml")).isEqualTo("食品 > 碳酸饮料");
    assertThat(shop.written("大容量 充电宝 白色")).isEqualTo("数码 > 移动电源");
    assertThat(shop.best("海南 芒果 5斤")).isEqualTo("食品 > 水果");
    CategoryGuess guess = shop.guess("海南 芒果 5斤").orElseThrow();
    assertThat(guess.reason()).isEqualTo(Reason.WIDER_CLASS);
    assertThat(guess.word()).isEqualTo("芒果");
  }

  @Test
  void knowsDepartmentsAlsoWhereTheirNamesRunTogether() {
    Trained shop = new Shop("zh", "母婴宠物", "个护家清", "果蔬").learn();
    assertThat(shop.best("婴儿纸尿裤 L码")).isEqualTo("母婴宠物");
    assertThat(shop.best("薄荷牙膏 120g")).isEqualTo("个护家清");
  }

  @Test
  void everyDepartmentListsConceptsOfTheBackbone() {
    assertThat(
            Departments.SHIPPED.all().stream().flatMap(department -> department.members().stream()))
        .allMatch(id -> Backbone.shipped().find(id).isPresent());
  }

  @Test
  void thePathTellsCategoriesOfOneNameApart() {
    Trained shop = new Shop("en", "Golf > Gloves", "Boxing > Gloves", "Gardening > Gloves").learn();
    assertThat(shop.best("Leather gloves for boxing, red")).isEqualTo("Boxing > Gloves");
    assertThat(shop.best("Leather gloves for golf, white")).isEqualTo("Golf > Gloves");
  }

  @Test
  void aModifierInAListIsNotTheGoods() {
    Trained shop = new Shop("zh", "电脑 > 键盘/鼠标护腕垫", "电脑 > 耳机/耳麦", "电脑 > 移动电源").learn();
    assertThat(shop.placer().hasCategoryFor("键盘")).isFalse();
    assertThat(shop.placer().hasCategoryFor("耳机")).isTrue();
    assertThat(shop.placer().hasCategoryFor("充电宝")).isTrue();
  }

  @Test
  void unrelatedGoodsWithTheSameLastWordAreNoRival() {
    Trained shop = new Shop("ja", "家電 > 生活家電", "日用品 > 洗濯槽クリーナー").learn();
    assertThat(shop.best("ロボットクリーナー 薄型 洗濯槽の下にも入る")).isEqualTo("家電 > 生活家電");
  }

  @Test
  void aCategoryHoldsWhatItsNameMeansInALesserSense() {
    Trained shop = new Shop("zh", "家居 > 洗衣粉", "家居 > 清洁产品", "食品 > 大米").learn();
    assertThat(shop.best("薰衣草 洗衣液 2kg")).isEqualTo("家居 > 洗衣粉");
  }

  @Test
  void aGeneralWordInAListNamesNoGoods() {
    Trained shop = new Shop("zh", "护理 > 灌肠套件/用品", "文具").learn();
    assertThat(shop.placer().hasCategoryFor("用品")).isFalse();
  }

  @Test
  void goesOnlyAsDeepAsItIsSure() {
    Trained shop = homeShop().learn();
    assertThat(shop.written("圧力 炊飯器 1升")).isEqualTo(RICE_COOKERS);
    assertThat(shop.best("冷蔵庫 2ドア 150L")).isEqualTo("家電");
    assertThat(shop.written("冷蔵庫 2ドア 150L")).isIn("家電", "");
    assertThat(shop.written("Tシャツ 半袖 メンズ")).isEmpty();
  }

  @Test
  void aSpecialKindNeedsAWordOfTheTitle() {
    String general = "カメラ > ビデオカメラ";
    String special = general + " > 水中ビデオカメラ";
    Trained shop = new Shop("ja", special, general + " > 業務ビデオカメラ", "カメラ > 三脚").learn();
    assertThat(shop.best("ビデオカメラ 4K ブラック")).isEqualTo(general);
    assertThat(shop.best("水中 ビデオカメラ 4K")).isEqualTo(special);
  }

  @Test
  void kanaOfOtherWordsDoNotAddUpToAModifier() {
    Trained shop = new Shop("ja", "雑貨 > ステッカー > ウォールステッカー").learn();
    assertThat(shop.best("ステッカー ウォーター シール")).isEqualTo("雑貨 > ステッカー");
  }

  @Test
  void aSpecialAudienceNeedsAWordOfTheTitle() {
    Trained shop = new Shop("ja", "衣類 > キッズ > ソックス", "衣類 > 小物 > 足元 > ソックス").learn();
    assertThat(shop.best("靴下 綿 3足組")).isEqualTo("衣類 > 小物 > 足元 > ソックス");
    assertThat(shop.best("子供 靴下 綿 3足組")).isEqualTo("衣類 > キッズ > ソックス");
  }

  @Test
  void theOnlyCategoryForATypeNeedsNoWordForItsAudience() {
    Trained shop = new Shop("ja", "レディース > スカート", "レディース > ブラウス", "メンズ > ネクタイ").learn();
    assertThat(shop.written("スカート ロング 花柄")).isEqualTo("レディース > スカート");
    assertThat(shop.written("子供 ネクタイ 入学式")).isEmpty();
  }

  @Test
  void suppliesForGoodsAreNotTheGoods() {
    Trained shop = new Shop("ja", "家電 > 冷蔵庫/洗濯機用品", "家電 > 掃除機").learn();
    assertThat(shop.placer().hasCategoryFor("冷蔵庫")).isFalse();
    assertThat(shop.placer().hasCategoryFor("洗濯機")).isFalse();
  }

  @Test
  void anUndividedDepartmentIsSureOnlyAfterExamplesOfTheType() {
    Shop shop = new Shop("zh", "服饰内衣", "家居", "食品").sells("船袜 3双", "运动袜 白色", "棉袜 5双");
    assertThat(shop.learn().best("纯棉袜子 黑色")).isEqualTo("服饰内衣");
    assertThat(shop.learn().written("纯棉袜子 黑色")).isEmpty();
    shop.shelves("家居", "男士袜子 3双", "袜子 灰色", "加厚袜子", "中筒袜子 2双");
    assertThat(shop.learn().written("纯棉袜子 黑色")).isEqualTo("家居");
  }

  @Test
  void learnsShelvesWhoseNamesSayNothing() {
    Trained shop =
        new Shop("zh", "A1", "B2")
            .shelves("A1", "红富士苹果 5斤", "进口香蕉 1kg", "砂糖橘 3斤")
            .shelves("B2", "去屑洗发水 400ml", "美白牙膏 90g", "保湿沐浴露 1L")
            .learn();
    assertThat(shop.best("新疆葡萄")).isEqualTo("A1");
    assertThat(shop.best("护发素")).isEqualTo("B2");
  }

  @Test
  void oneCorrectionMovesLikeProductsAndNoOthers() {
    Trained shop = homeShop().shelves(OFFERS, "炊飯器 4合 レッド").learn();
    assertThat(shop.best("IH 炊飯器 5合")).isEqualTo(OFFERS);
    assertThat(shop.written("コードレス 掃除機 静音")).isEqualTo(VACUUMS);
    assertThat(shop.written("Tシャツ 半袖 メンズ")).isEmpty();
  }

  @Test
  void aRejectionBindsItsProductAndCastsDoubtOnLikeOnes() {
    Trained before = homeShop().learn();
    assertThat(before.best("掃除機 軽量", VACUUMS, "no such id")).isNotEqualTo(VACUUMS);
    assertThat(before.best("掃除機 軽量", "家電")).doesNotStartWith("家電");
    assertThat(homeShop().rejects(VACUUMS, "掃除機 紙パック式").learn().written("掃除機 軽量"))
        .isNotEqualTo(VACUUMS);
  }

  @Test
  void aRestoredPlacerAgreesAndFollowsAChangedTree() {
    Shop shop = homeShop().shelves(OFFERS, "電気ケトル 1L");
    Trained learnt = shop.learn();
    for (String title : new String[] {"電気ケトル 0.8L", "炊飯器 3合", "冷蔵庫"}) {
      assertThat(restored(shop, learnt, shop.tree).guess(title)).isEqualTo(learnt.guess(title));
    }
    Trained changed = restored(shop, learnt, Shop.tree("家具 > 椅子", OFFERS, VACUUMS));
    assertThat(changed.best("電気ケトル 0.8L")).isEqualTo(OFFERS);
    assertThat(changed.best("木製 椅子")).isEqualTo("家具 > 椅子");
  }

  @Test
  void anyTextGetsTheSameProbabilitiesOnAnyNumberOfThreads() {
    Random random = new Random(1);
    String characters = "炊飯器掃除機用ーケス ・/(）a1㍿\ud83dﾞ";
    String[] texts = new String[200];
    for (int i = 0; i < texts.length; i++) {
      StringBuilder text = new StringBuilder();
      random
          .ints(random.nextInt(12), 0, characters.length())
          .forEach(at -> text.append(characters.charAt(at)));
      texts[i] = text.toString();
    }
    Shop shop = new Shop("ja", texts).sells(texts).shelves(texts[0], Arrays.copyOf(texts, 20));
    Trained one = shop.learn();
    Trained three = shop.learn(Workers.of(3));
    for (String text : texts) {
      assertThat(three.guess(text)).isEqualTo(one.guess(text));
      one.guess(text).ifPresent(guess -> assertThat(guess.score()).isBetween(0.0, 1.0));
    }
  }

  @Test
  void anEmptyTreeHasNoPlace() {
    assertThat(new Shop("ja").sells("炊飯器").learn().guess("炊飯器")).isEmpty();
  }

  @Test
  void refusesAnExampleOutsideTheTree() {
    assertThatThrownBy(() -> homeShop().shelves("家具", "椅子").learn())
        .isInstanceOf(HyperException.class)
        .hasMessageContaining("家具");
  }

  @Test
  void stopsWhenItIsTerminated() {
    Workers terminated =
        new Workers(
            2,
            () -> {
              throw new CancellationException();
            });
    assertThatThrownBy(() -> homeShop().learn(terminated))
        .isInstanceOf(CancellationException.class);
  }

  private static Trained restored(Shop shop, Trained learnt, CategoryTree tree) {
    return new Trained(
        learnt.reader(),
        ProductPlacer.restore(
            shop.language, tree, learnt.reader(), learnt.placer().model(), Workers.of(1)));
  }
}
