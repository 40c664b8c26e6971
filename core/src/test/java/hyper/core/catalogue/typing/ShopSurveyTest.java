package hyper.core.catalogue.typing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hyper.core.languages.Languages;
import hyper.core.scoring.Model;
import hyper.core.text.Language;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Learns a made-up trade, of whose words the backbone can know none. */
class ShopSurveyTest {
  private static final Language JAPANESE = Languages.of("ja");
  private static final List<String> BRANDS = List.of("ゾルネバ", "ヌヴェガ", "ギュゼモ");
  private static final List<String> TYPES = List.of("ポルネッター", "ザビロニカ");
  private static final List<Listing> SHOP = shop();
  private static final ListingReader READER =
      ListingReader.learn(JAPANESE, SHOP, List.of(), Workers.of(2));

  private static List<Listing> shop() {
    List<String> extras = List.of("ブラック", "軽量", "2個", "送料無料", "日本製");
    return IntStream.range(0, 120)
        .mapToObj(
            i -> {
              String type = TYPES.get(i % 2);
              String repeated = i % 4 < 2 ? " 小型" + type : "";
              return Listing.of(
                  BRANDS.get(i % 3) + " " + type + " " + extras.get(i % 5) + repeated + " K-" + i);
            })
        .toList();
  }

  private static Map<String, String> table(ListingReader reader) {
    return ((Model.Table) reader.model().statistics())
        .byKey().entrySet().stream()
            .collect(Collectors.toMap(Map.Entry::getKey, word -> Arrays.toString(word.getValue())));
  }

  @Test
  void learnsTypesAndBrands() {
    TypeGuess best = READER.read(Listing.of("ヌヴェガ ポルネッタ ホワイト")).types().get(0);
    assertThat(best.name()).isEqualTo("ポルネッター");
    assertThat(best.score()).isGreaterThanOrEqualTo(0.8);
    assertThat(TYPES).allMatch(type -> READER.roleOf(type) == Role.TYPE);
    assertThat(BRANDS).allMatch(brand -> READER.roleOf(brand) == Role.BRAND);
    assertThat(READER.widerTypes("携帯ザビロニカ")).containsExactly("ザビロニカ");
  }

  @Test
  void readsAlikeWhenRestored() {
    ListingReader restored = ListingReader.restore(JAPANESE, READER.model());
    assertThat(SHOP).allMatch(listing -> restored.read(listing).equals(READER.read(listing)));
  }

  @Test
  void dependsOnNeitherOrderNorThreadsNorRepeats() {
    List<Listing> shuffled = new ArrayList<>(SHOP);
    shuffled.addAll(SHOP.subList(0, 30));
    Collections.shuffle(shuffled, new Random(1));
    assertThat(table(ListingReader.learn(JAPANESE, shuffled, List.of(), Workers.of(1))))
        .isEqualTo(table(READER));
  }

  @Test
  void takesACategorysNameAsAHint() {
    Listing listing = Listing.of("ヌヴェガ ザビロニカ");
    ListingReader plain = ListingReader.learn(JAPANESE, List.of(), List.of(), Workers.of(1));
    ListingReader hinted =
        ListingReader.learn(JAPANESE, List.of(), List.of("ザビロニカ・関連用品"), Workers.of(1));
    assertThat(scoreOf("ザビロニカ", hinted.read(listing)))
        .isGreaterThan(scoreOf("ザビロニカ", plain.read(listing)));
  }

  private static double scoreOf(String name, Reading reading) {
    return reading.types().stream()
        .filter(type -> type.name().equals(name))
        .mapToDouble(TypeGuess::score)
        .sum();
  }

  @Test
  void stopsWhenTerminated() {
    Workers stopped =
        new Workers(
            2,
            () -> {
              throw new IllegalStateException("terminated");
            });
    assertThatThrownBy(() -> ListingReader.learn(JAPANESE, SHOP, List.of(), stopped))
        .hasMessage("terminated");
  }
}
