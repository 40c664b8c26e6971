package hyper.core.catalogue.typing;

import hyper.core.scoring.Model;
import java.util.List;

/**
 * All that is known of the words in a shop's listings.
 *
 * @param model what a {@link ShopSurvey} learnt
 */
public record Shop(Vocabulary vocabulary, Model model) {
  /** The model's parameter that holds the number of titles that were counted. */
  static final String TITLES = "titles";

  /**
   * The parameter for the share of titles that the first reading gave one of the backbone's types.
   */
  static final String KNOWN_TYPES = "knownTypes";

  /** Every mention of a type in the listing, with its features. */
  public List<Mention> mentions(Listing listing) {
    return mentions(listing, new ParsedTitle(vocabulary, listing.title()));
  }

  List<Mention> mentions(Listing listing, ParsedTitle title) {
    MentionFinder found = new MentionFinder(this, listing, title);
    return found.mentions().stream()
        .map(new MentionFeatures(this, title, found)::describe)
        .toList();
  }

  ShopWord word(String key) {
    float[] stored = model.statistics().of(key);
    return stored == null ? ShopWord.UNSEEN : ShopWord.of(stored);
  }

  int titles() {
    return model.parameter(TITLES).length == 0 ? 0 : (int) model.parameter(TITLES)[0];
  }

  /** Whether the model holds the results of the first reading. */
  boolean hasBeenRead() {
    return model.parameter(KNOWN_TYPES).length > 0;
  }

  double shareOfKnownTypes() {
    return hasBeenRead() ? model.parameter(KNOWN_TYPES)[0] : 0;
  }
}
