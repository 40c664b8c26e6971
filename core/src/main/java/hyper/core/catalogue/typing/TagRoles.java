package hyper.core.catalogue.typing;

import hyper.core.text.Characters;
import hyper.core.text.Word;
import java.util.stream.IntStream;

/**
 * Tells what a tag says of its products, from its words and from the shop's use of it in titles.
 */
record TagRoles(Shop shop) {

  /**
   * A phrase is no type if it is in this many listings, and was the type of less than this share.
   */
  private static final int MIN_LISTINGS = 8;

  private static final double MAX_SHARE_OF_OTHER = 0.03;

  Role of(String tag) {
    ParsedTitle parsed = new ParsedTitle(shop.vocabulary(), tag);
    int length = parsed.text().length();
    if (length == 0) {
      return Role.UNKNOWN;
    }
    String key = parsed.text().text();
    ShopWord word = shop.word(key);
    WordClass listed = parsed.classOf(0, length);
    KnownType known = shop.vocabulary().typeOfKey(key);
    if (word.isType() && (listed == null || known != null)) {
      return Role.TYPE;
    }
    if (has(parsed, WordClass.PROMOTION) || has(parsed, WordClass.PRICE_UNIT)) {
      return endsWithGoods(parsed) ? Role.TYPE : Role.PROMOTION;
    }
    if (listed != null) {
      return listed.role() == Role.UNKNOWN ? Role.ATTRIBUTE : listed.role();
    }
    if (known != null && known.basis() != KnownType.Basis.ENGLISH) {
      return Role.TYPE;
    }
    if (word.looksLikeBrand()) {
      return Role.BRAND;
    }
    boolean neverType = word.listings() >= MIN_LISTINGS && word.covered() < MAX_SHARE_OF_OTHER;
    return endsWithGoods(parsed) && !neverType ? Role.TYPE : ofUnlisted(parsed, word);
  }

  private Role ofUnlisted(ParsedTitle parsed, ShopWord word) {
    FoldedText text = parsed.text();
    WordClass last = parsed.classAt(text.length() - 1);
    if (last != null) {
      return last.role() == Role.UNKNOWN ? Role.ATTRIBUTE : last.role();
    }
    boolean latin = IntStream.range(0, text.length()).allMatch(text::isLatin);
    if (parsed.matches().stream().anyMatch(match -> match.entry().cue)
        || (latin && IntStream.range(0, text.length()).anyMatch(text::isDigit))) {
      return Role.MODEL;
    }

    if (parsed.classAt(0) == WordClass.BRAND
        || parsed.tag(0) == Word.Tag.ORGANIZATION
        || (latin && !shop.vocabulary().language().hasSpaces())) {
      return Role.BRAND;
    }
    if (word.hinted() && word.listings() == 0) {
      return Role.TYPE;
    }
    return word.listings() > 2 ? Role.ATTRIBUTE : Role.UNKNOWN;
  }

  private static boolean has(ParsedTitle parsed, WordClass wordClass) {
    return IntStream.range(0, parsed.text().length()).anyMatch(i -> parsed.classAt(i) == wordClass);
  }

  private static boolean endsWithGoods(ParsedTitle parsed) {
    for (Vocabulary.Match match : parsed.matches()) {
      KnownType type = match.entry().type;
      if (match.end() == parsed.text().length()
          && parsed.classAt(match.start()) == null
          && (match.length() > 2
              || !Characters.isKatakana(parsed.text().text().charAt(match.start())))
          && type != null
          && type.basis() == KnownType.Basis.MAIN_SENSE) {
        return true;
      }
    }
    return false;
  }
}
