package hyper.training.typing;

import hyper.core.catalogue.typing.Listing;
import hyper.core.catalogue.typing.Mention;
import hyper.core.catalogue.typing.Shop;
import hyper.core.catalogue.typing.ShopSurvey;
import hyper.core.catalogue.typing.Vocabulary;
import hyper.core.text.Language;
import hyper.core.work.Lots;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The circumstances in which listings are read. One set of weights is fitted to all of them. */
enum Setting {
  /** The whole shop has been learnt, and it has Google's tree. */
  USUAL(1.3, true),
  /** The listings are new to a shop that has no tree, and have made-up tags. */
  NEW_AND_TAGGED(0.4, false),
  /** Nothing has been learnt. */
  NO_SHOP(0.4, false),
  /** A shop of a few hundred listings, half of whose types the backbone lacks. */
  SMALL_SHOP(0.4, false),
  /** The backbone lacks half of the types. */
  HALF_THE_GOODS(0.6, true),
  /** The backbone knows no goods at all, and there is no tree. */
  NO_GOODS(0.4, false);

  private static final double TAGGED_RIGHTLY = 0.6;
  private static final double TAGGED_WRONGLY = 0.15;

  private final double weight;
  private final boolean hasTree;

  Setting(double weight, boolean hasTree) {
    this.weight = weight;
    this.hasTree = hasTree;
  }

  /** How much one example counts. */
  double weight() {
    return weight;
  }

  private Vocabulary vocabulary(Language language) {
    Lots lots = new Lots(name().hashCode());
    return switch (this) {
      case USUAL, NEW_AND_TAGGED, NO_SHOP -> Vocabulary.of(language);
      case SMALL_SHOP, HALF_THE_GOODS ->
          new Vocabulary(language, concept -> lots.of(concept.id().hashCode()) < 0.5);
      case NO_GOODS -> new Vocabulary(language, concept -> false);
    };
  }

  ShopSurvey survey(LabelledShop shop, Workers workers) {
    List<Listing> learnt =
        IntStream.range(0, shop.listings().size())
            .filter(index -> learns(shop.labels().containsKey(index), index))
            .mapToObj(shop.listings()::get)
            .toList();
    return new ShopSurvey(
        vocabulary(shop.language()), learnt, hasTree ? shop.categories() : List.of(), workers);
  }

  private boolean learns(boolean labelled, int index) {
    return switch (this) {
      case USUAL, HALF_THE_GOODS, NO_GOODS -> true;
      case NEW_AND_TAGGED -> !labelled && index % 2 == 0;
      case NO_SHOP -> false;
      case SMALL_SHOP -> labelled;
    };
  }

  /**
   * The labelled listing with this index. The real listings have no tags, so these are made up: a
   * right type for some, and for a few another type that the title mentions or another listing has.
   */
  Listing listing(LabelledShop shop, int index, Shop learnt) {
    Listing listing = shop.listings().get(index);
    if (this != NEW_AND_TAGGED) {
      return listing;
    }
    Random random = new Random(Double.doubleToLongBits(new Lots(0).of(index)));
    List<String> tags = new ArrayList<>();
    List<String> mentioned =
        learnt.mentions(listing).stream()
            .filter(m -> m.concept() != null)
            .map(Mention::name)
            .toList();
    List<List<String>> labels = List.copyOf(shop.labels().values());
    draw(shop.labels().getOrDefault(index, List.of()), TAGGED_RIGHTLY, random, tags);
    draw(mentioned, TAGGED_WRONGLY, random, tags);
    draw(labels.get(random.nextInt(labels.size())), TAGGED_WRONGLY / 2, random, tags);
    return new Listing(listing.title(), listing.description(), tags);
  }

  private static void draw(List<String> names, double chance, Random random, List<String> tags) {
    if (!names.isEmpty() && random.nextDouble() < chance) {
      tags.add(names.get(random.nextInt(names.size())));
    }
  }
}
