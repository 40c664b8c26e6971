package hyper.core.catalogue.typing;

import hyper.core.backbone.Concept;
import hyper.core.scoring.Model;
import hyper.core.text.Characters;
import hyper.core.text.Language;
import hyper.core.work.Workers;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * Tells the type of a product from its listing. docs/catalogues.md describes how. Thread-safe if
 * its model's statistics are.
 */
public final class ListingReader {
  /** A known word of this length at the end of a name is no coincidence. */
  private static final int MIN_CERTAIN_HEAD = 4;

  private final Vocabulary vocabulary;
  private final Shop shop;
  private final TypeWeights weights;

  private ListingReader(Language language, Model model) {
    vocabulary = Vocabulary.of(language);
    shop = new Shop(vocabulary, model);
    weights = TypeWeights.of(language);
  }

  /**
   * Learns a shop's words from its listings, of which there may be none.
   *
   * @param knownTypes names that are likely to be types, such as those of the shop's categories
   */
  public static ListingReader learn(
      Language language, List<Listing> listings, Collection<String> knownTypes, Workers workers) {
    ShopSurvey survey = new ShopSurvey(Vocabulary.of(language), listings, knownTypes, workers);
    return restore(language, survey.read(TypeWeights.of(language)).model());
  }

  /** The reader that had this {@link #model}. */
  public static ListingReader restore(Language language, Model model) {
    return new ListingReader(language, model);
  }

  /** What was learnt. After {@link #learn}, its statistics are a {@link Model.Table}. */
  public Model model() {
    return shop.model();
  }

  /** The backbone's concept that a type's name means in a shop, which may not be its main sense. */
  public Optional<Concept> conceptOf(String type) {
    return Optional.ofNullable(vocabulary.typeNamed(type)).map(KnownType::concept);
  }

  public Reading read(Listing listing) {
    ParsedTitle title = new ParsedTitle(vocabulary, listing.title());
    List<Mention> mentions = shop.mentions(listing, title);
    List<Ranking.Scored> ranked =
        new Ranking(mentions, weights, TypeWeights.Stage.SECOND_READING).scored();
    List<TypeGuess> types = ranked.stream().map(type -> guess(type, title.text())).toList();
    Mention best = ranked.isEmpty() ? null : ranked.get(0).mention();
    return new Reading(types, TitleParts.of(title, shop, mentions, best));
  }

  private static TypeGuess guess(Ranking.Scored type, FoldedText title) {
    Mention mention = type.mention();
    int start = mention.isInTitle() ? title.originalStart(mention.start()) : -1;
    int end = mention.isInTitle() ? title.originalEnd(mention.end()) : -1;
    return new TypeGuess(mention.name(), type.score(), start, end);
  }

  /** What a tag says of the products that have it. */
  public Role roleOf(String tag) {
    return new TagRoles(shop).of(tag);
  }

  /**
   * The nearest wider type of a type that the backbone lacks: 炊飯器 for 単機能炊飯器. It is one of the
   * backbone's or of the shop's. The list is empty if there is none, or if the backbone has the
   * type itself.
   */
  public List<String> widerTypes(String type) {
    ParsedTitle name = new ParsedTitle(vocabulary, type);
    int end = name.text().length();
    if (vocabulary.typeNamed(type) != null) {
      return List.of();
    }
    for (int start = 1; start < end; start++) {
      boolean isWord =
          name.edge(start).compareTo(ParsedTitle.Edge.WORD) >= 0
              || (end - start >= MIN_CERTAIN_HEAD && !name.text().isLatin(start))
              || (end - start > 1 && Characters.isHan(name.text().text().charAt(start)));
      KnownType known = vocabulary.typeOfKey(name.key(start, end));
      ShopWord word = shop.word(name.key(start, end));
      if (isWord && known != null && known.basis() == KnownType.Basis.MAIN_SENSE) {
        return List.of(known.name());
      }
      if (isWord && known == null && word.isType() && !word.spelling().isEmpty()) {
        return List.of(word.spelling());
      }
    }
    return List.of();
  }
}
