package hyper.core.fusion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Relation;
import hyper.core.languages.Languages;
import hyper.core.methods.Methods;
import hyper.core.scoring.Scorer;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.IsA;
import hyper.core.taxonomy.Taxonomy;
import hyper.core.work.Workers;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FusionTest {
  /** A graph written as "hyponym hypernym" pairs. */
  private static final class Graph {
    private final ArrayGraph.Builder builder;
    private ArrayGraph graph;
    private Scorer scorer;

    Graph(String language) {
      builder = ArrayGraph.builder(Languages.of(language));
    }

    Graph with(Relation relation, String... pairs) {
      for (String pair : pairs) {
        builder.link(
            relation, builder.term(pair.split(" ")[0]), builder.term(pair.split(" ")[1]), 1);
      }
      return this;
    }

    Graph defined(String... pairs) {
      for (String pair : pairs) {
        int term = builder.term(pair.split(" ")[0]);
        builder.listed(term).evidence(term, builder.term(pair.split(" ")[1]), "definition", 1);
      }
      return this;
    }

    Graph train(int threads) {
      graph = builder.build();
      Fusion fusion = new Fusion();
      scorer =
          fusion.scorer(
              graph,
              fusion.train(graph, Settings.DEFAULTS, Workers.of(threads)),
              Settings.DEFAULTS);
      return this;
    }

    double score(String pair) {
      return scorer.score(graph.intern(pair.split(" ")[0]), graph.intern(pair.split(" ")[1]));
    }

    List<IsA> edges() {
      Taxonomy taxonomy = Methods.extract(graph, scorer, Settings.DEFAULTS, Workers.of(2));
      return Stream.concat(taxonomy.extracted().stream(), taxonomy.closure().stream()).toList();
    }

    List<String> written() {
      return edges().stream().map(this::pair).toList();
    }

    String pair(IsA edge) {
      return graph.name(edge.hyponym()) + " " + graph.name(edge.hypernym());
    }
  }

  @Test
  void aTopicIsNoClassButTheHeadWordIs() {
    // A tea company under tea, a melon blight under watermelon, braised chicken under chicken.
    Graph tags =
        new Graph("zh").with(Relation.CATEGORY, "甲茶业公司 茶", "甲瓜枯病 西瓜", "红烧甲鸡 鸡", "鸡 家禽").train(2);
    assertThat(tags.written())
        .anyMatch(pair -> pair.matches("甲茶业公司 .*公司"))
        .anyMatch(pair -> pair.matches("甲瓜枯病 .*病"))
        .doesNotContain("甲茶业公司 茶", "甲瓜枯病 西瓜", "红烧甲鸡 家禽");
  }

  @Test
  void keepsCultivarsAndGeneraButNoRank() {
    // A maize variety, two genera in a family, and one country's painters in "painters by country".
    Graph tags =
        new Graph("zh").with(Relation.CATEGORY, "甲单99 玉米", "紫菀属 菊科", "蒿属 菊科", "甲国画家 各国画家").train(2);
    assertThat(tags.written()).contains("甲单99 玉米", "紫菀属 菊科", "甲国画家 画家").doesNotContain("紫菀属 科");
  }

  @Test
  void closureStopsAtClassesOfClasses() {
    // Cat, mammals, taxon; a manga artist and an occupation.
    Graph ja = new Graph("ja").defined("猫 哺乳類", "哺乳類 分類群", "哺乳類 動物", "手塚治虫 漫画家", "漫画家 職業").train(2);
    assertThat(ja.written())
        .contains("猫 哺乳類", "猫 動物", "手塚治虫 漫画家")
        .doesNotContain("猫 分類群", "手塚治虫 職業");
    // An idiom under idioms; fruit under words, and apple under fruit.
    Graph zh =
        new Graph("zh")
            .with(Relation.CATEGORY, "画蛇添足 成语", "水果 词语")
            .with(Relation.ACCEPTED, "苹果 水果")
            .train(2);
    assertThat(zh.written()).contains("画蛇添足 成语", "水果 词语").doesNotContain("苹果 词语");
  }

  @Test
  void closureKeepsToOneSenseOfAHomonym() {
    // The Fuji apple is a fruit, and no company.
    Graph zh = new Graph("zh").with(Relation.ACCEPTED, "红富士 苹果", "苹果 水果", "苹果 公司").train(2);
    assertThat(zh.written()).contains("红富士 水果").doesNotContain("红富士 公司");
  }

  @Test
  void tellsInstancesFromSubclasses() {
    // Hokusai is one painter, and ink painters are a kind of painter.
    Graph ja = new Graph("ja").defined("葛飾北斎 画家", "雪舟 水墨画家").train(2);
    assertThat(ja.edges().stream().map(edge -> ja.pair(edge) + " " + edge.kind()))
        .contains("葛飾北斎 画家 INSTANCE", "水墨画家 画家 SUBCLASS", "雪舟 画家 INSTANCE");
  }

  @Test
  void emptyWordsAreNeverClasses() {
    assertThat(new Graph("ja").defined("散歩 こと").train(1).score("散歩 こと"))
        .isZero(); // a walk is "a thing"
    assertThat(new Graph("zh").defined("苹果 一种").train(1).score("苹果 一种"))
        .isZero(); // an apple is "a kind"
  }

  @Test
  void similarTermsLendTheirClasses() {
    // Torpedo, among mine, naval mine and depth charge, which are defined as weapons.
    String[] weapons = {"地雷 兵器", "機雷 兵器", "爆雷 兵器"};
    Graph alone = new Graph("ja").defined(weapons).train(1);
    Graph among =
        new Graph("ja").defined(weapons).with(Relation.SIMILAR, "魚雷 地雷", "魚雷 機雷", "魚雷 爆雷").train(1);
    assertThat(among.score("魚雷 兵器")).isGreaterThan(alone.score("魚雷 兵器") + 0.1);
    assertThat(among.scorer.explain(among.graph.intern("魚雷"), among.graph.intern("兵器")))
        .anyMatch(share -> share.signal().equals("propagation") && share.lenders().contains("地雷"));
  }

  @Test
  void sharesAddUpToTheLogOdds() {
    Graph ja = new Graph("ja").defined("雪舟 画家").with(Relation.REJECTED, "雪舟 寺院").train(1);
    double sum =
        ja.scorer.explain(ja.graph.intern("雪舟"), ja.graph.intern("画家")).stream()
            .mapToDouble(Scorer.Share::share)
            .sum();
    assertThat(1 / (1 + Math.exp(-sum))).isCloseTo(ja.score("雪舟 画家"), within(1e-9));
  }

  private static String[] members(String category, int from, int to) {
    return IntStream.range(from, to)
        .mapToObj(i -> "甲单" + i + " " + category)
        .toArray(String[]::new);
  }

  private static Graph varieties() {
    return new Graph("zh")
        .with(Relation.CATEGORY, members("玉米", 0, 300))
        .with(Relation.CATEGORY, members("农村", 300, 400));
  }

  @Test
  void rejectionsAloneCostNoOtherEdge() {
    Graph rejected = varieties().with(Relation.REJECTED, members("玉米", 0, 30)).train(2);
    assertThat(rejected.written()).contains("甲单299 玉米").doesNotContain("甲单1 玉米");
  }

  @Test
  void aFewSeedsAreTrustedAndClosed() {
    Graph ja =
        new Graph("ja")
            .with(Relation.SEED, "三毛猫 猫", "猫 哺乳類", "哺乳類 動物")
            .train(1); // calico, cat, mammals, animal
    assertThat(ja.written()).contains("三毛猫 動物");
  }

  @Test
  void acceptedPairsAreClosedWhateverTheirNames() {
    Graph zh = new Graph("zh").with(Relation.ACCEPTED, "甲 乙", "乙 丙", "丙 t1", "t1 t2").train(1);
    assertThat(zh.written()).contains("甲 t2");
  }

  @Test
  void textDoesNotPutALargeClassUnderASmallOneForItsMembers() {
    // Many companies, and a sentence about one of them: "the company is a high-tech firm".
    String[] companies =
        IntStream.range(0, 30).mapToObj(i -> "甲" + i + " 公司").toArray(String[]::new);
    Graph zh =
        new Graph("zh")
            .with(Relation.ACCEPTED, companies)
            .defined("公司 高新技术企业", "公司 供应商", "公司 服务商")
            .train(1);
    assertThat(zh.written()).doesNotContain("甲1 高新技术企业");
  }

  @Test
  void aLargeClassWithOneDefinitionPassesItOn() {
    // Many breeds of dog, and "the dog is an animal".
    String[] breeds = IntStream.range(0, 30).mapToObj(i -> "甲" + i + " 犬").toArray(String[]::new);
    Graph ja = new Graph("ja").with(Relation.ACCEPTED, breeds).defined("犬 動物").train(1);
    assertThat(ja.written()).contains("甲1 動物");
  }

  @Test
  void selfTrainingGivesOneResultAtAnyConcurrency() {
    Graph one = withVectors().train(1);
    assertThat(one.edges()).isNotEmpty().isEqualTo(withVectors().train(4).edges());
    assertThat(one.scorer.explain(one.graph.intern("甲单7"), one.graph.intern("农村")))
        .anyMatch(share -> share.signal().equals("projection"));
  }

  private static Graph withVectors() {
    Graph graph = varieties();
    Random random = new Random(3);
    Stream.concat(Stream.of("玉米", "农村"), IntStream.range(0, 400).mapToObj(i -> "甲单" + i))
        .forEach(
            name -> {
              float[] vector = new float[8];
              IntStream.range(0, vector.length)
                  .forEach(i -> vector[i] = (float) random.nextGaussian());
              graph.builder.vector(graph.builder.term(name), vector);
            });
    return graph;
  }
}
