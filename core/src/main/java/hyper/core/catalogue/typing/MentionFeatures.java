package hyper.core.catalogue.typing;

import hyper.core.backbone.Backbone;
import hyper.core.backbone.Concept;
import hyper.core.fusion.learning.Feature;
import hyper.core.text.Characters;
import hyper.core.text.NounTypes;
import hyper.core.text.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Describes the mentions of one listing by features. Most say where a mention stands and how the
 * shop uses it, and so hold in any trade.
 */
final class MentionFeatures {
  private static final List<String> NUMBERS =
      IntStream.range(0, 20).mapToObj(Integer::toString).toList();
  private static final double[] COUNTS = {1, 2, 3, 5, 9, 17, 33};
  private static final double[] SHOP_COUNTS = {1, 3, 6, 20};
  private static final double[] SHOP_SIZES = {30, 3000};
  private static final double[] KNOWN_SHARES = {0.25, 0.7};
  private static final double[] SHARES = {0.03, 0.15, 0.35, 0.6, 0.85};
  private static final double[] LENGTHS = {2, 3, 4, 5, 7, 10, 14};
  private static final double[] TITLE_LENGTHS = {12, 22, 36};
  private static final double[] OFFSETS = {1, 5, 12, 24, 45};

  private final Vocabulary vocabulary;
  private final ParsedTitle title;
  private final MentionFinder found;
  private final String shopSize;
  private final String knownTypes;
  private final boolean afterFirstReading;

  /** The mentions of goods in the title, without those that are rather a colour or the like. */
  private final List<Mention> goods;

  private final String numberOfGoods;
  private final String titleLength;
  private List<Feature> features = new ArrayList<>();

  MentionFeatures(Shop shop, ParsedTitle title, MentionFinder found) {
    vocabulary = shop.vocabulary();
    this.title = title;
    this.found = found;
    shopSize = bin(shop.titles(), SHOP_SIZES);
    afterFirstReading = shop.hasBeenRead();
    knownTypes = shop.titles() < SHOP_SIZES[0] ? "" : bin(shop.shareOfKnownTypes(), KNOWN_SHARES);
    titleLength = bin(title.text().length(), TITLE_LENGTHS);
    goods =
        found.mentions().stream()
            .filter(
                mention ->
                    mention.source() == Mention.Source.COMPOUND
                        || (mention.source() == Mention.Source.KNOWN
                            && title.classOf(mention.start(), mention.end()) == null))
            .toList();
    numberOfGoods = count(goods.stream().map(Mention::name).distinct().count(), 3);
  }

  /** The mention with its features. */
  Mention describe(Mention mention) {
    features = new ArrayList<>(64);
    String source = mention.source().name();
    add("source", source, "");
    add("goods in title", source, numberOfGoods);
    if (afterFirstReading) {
      add("known types in shop", source, knownTypes);
    }
    describeSupport(mention);
    if (mention.concept() != null) {
      add("kind", mention.concept().kind().id(), "");
      add("narrower types", bin(mention.concept().descendants(), COUNTS), "");
      add("very wide", bin(mention.concept().descendants() / 40.0, COUNTS), "");
    }
    switch (mention.source()) {
      case KNOWN, PHRASE -> {
        describeWords(mention);
        describeShopUse(mention);
        describePlace(mention, source);
      }
      case COMPOUND, IMPLIED -> {
        add("implied type", source, mention.name());
        describePlace(mention, mention.source() == Mention.Source.IMPLIED ? source : "KNOWN");
      }
      case SHOP, TAG, DESCRIPTION ->
          add("chosen elsewhere", source, share(found.word(mention.key()).covered()));
    }
    return mention.with(features);
  }

  /** What the rest of the listing says of the mention's type. */
  private void describeSupport(Mention mention) {
    String source = mention.source().name();
    int same = 0;
    int narrower = 0;
    int wider = 0;
    int alike = 0;
    boolean endsAlike = false;
    for (Mention other : found.mentions()) {
      boolean apart = other.end() <= mention.start() || other.start() >= mention.end();
      if (!apart || !other.isInTitle() || other.source() == Mention.Source.SHOP) {
        continue;
      }
      if (other.key().equals(mention.key())) {
        same++;
      } else if (other.concept() == null) {
        endsAlike |= areAlike(mention, other) && title.endsRun(other.end());
      } else {
        narrower += other.isKindOf(mention) ? 1 : 0;
        wider += mention.isKindOf(other) ? 1 : 0;
        alike += areAlike(mention, other) ? 1 : 0;
      }
    }
    add("phrase ends alike", source, String.valueOf(endsAlike));
    add("repeated", source, count(same, 3));
    add("narrower in title", source, count(narrower, 2));
    add("wider in title", source, count(wider, 2));
    add("alike in title", source, count(alike, 3));
    add("support", count(same + narrower + wider + alike, 4), numberOfGoods);
    if (afterFirstReading) {
      String written = mention.source().isName() ? title.key(mention.start(), mention.end()) : "";
      add("vote", source, share(found.votes().best(mention, written)));
      add("agreement", source, share(found.votes().agreement(mention, written)));
    }
    if (found.hasTypeInTags()) {
      add("in tags", String.valueOf(found.isInTags(mention)), "");
    }
    if (found.isInDescription(mention)) {
      add("in description", source, "");
    }
  }

  /** Whether two types are siblings in the backbone, or end in the same ideograph. */
  static boolean areAlike(Mention one, Mention other) {
    char last = one.key().charAt(one.key().length() - 1);
    return (Characters.isHan(last) && other.key().charAt(other.key().length() - 1) == last)
        || (one.concept() != null
            && other.concept() != null
            && one.concept().parents().equals(other.concept().parents()));
  }

  /** The mention's own words. */
  private void describeWords(Mention mention) {
    int start = mention.start();
    int end = mention.end();
    String source = mention.source().name();
    String key = title.key(start, end);
    String script = script(key.charAt(key.length() - 1));
    add(source, script, bin(key.length(), LENGTHS));
    add("class", source, name(title.classOf(start, end)));
    add("last tag", source, title.tag(end - 1).name());
    KnownType known = vocabulary.typeOfKey(key);
    if (known != null) {
      add("basis", known.basis().name(), "");
      add("gap within", title.text().gapWithin(start, end).name(), script);
      return;
    }
    int words = 0;
    for (int i = start; i < end; i = title.wordEnd(i)) {
      words++;
      if (title.tag(i) == Word.Tag.FUNCTION
          || title.tag(i).isProper()
          || title.classAt(i) != null) {
        add("holds", title.classAt(i) == null ? title.tag(i).name() : name(title.classAt(i)), "");
      }
    }
    String last = title.key(Math.max(start, title.wordStart(end)), end);
    add("words", count(words, 4), script);
    add("first tag", title.tag(start).name(), count(words, 2));
    add("first word", count(title.wordEnd(start) - start, 3), count(words, 3));
    add("last word", count(last.length(), 3), count(words, 3));
    add("ends with", script.equals("han") ? key.substring(key.length() - 1) : last, "");
    NounTypes nouns = NounTypes.of(vocabulary.language());
    String ending = nouns.ending(key);
    add("ending", nouns.type(key).name(), count(ending.length(), 2));
    List<Concept> senses = Backbone.shipped().names(vocabulary.language()).senses(key);
    if (!senses.isEmpty() && !Vocabulary.isGoods(senses.get(0))) {
      add("other sense", "", "");
      add("other sense", senses.get(0).kind().id(), "");
    }
    NameEndings endings = vocabulary.endings();
    add("ends names", bin(endings.count(key, key.length()), COUNTS), script);
    add("mostly ends names", share(endings.share(key, key.length())), script);
    if (Characters.isHan(key.charAt(0))) {
      add(
          "starts as names end",
          share(endings.share(key, 1)),
          count(title.wordEnd(start) - start, 2));
    }
    describeKnownParts(mention);
  }

  private void describeKnownParts(Mention phrase) {
    for (Mention part : goods) {
      if (part.start() >= phrase.start() && part.end() == phrase.end()) {
        add("known head", bin(part.end() - part.start(), LENGTHS), "");
        Concept head = Objects.requireNonNull(part.concept());
        add("known head's narrower types", bin(head.descendants(), COUNTS), "");
        if (afterFirstReading) {
          add(
              "known head chosen",
              share(found.word(title.key(part.start(), part.end())).chosen()),
              "");
        }
      } else if (part.start() >= phrase.start() && part.end() < phrase.end()) {
        add("known modifier", count(phrase.end() - part.end(), 3), "");
      } else if (part.start() < phrase.end() && part.end() > phrase.start()) {
        add("cuts known", String.valueOf(part.end() > phrase.end()), "");
      }
    }
  }

  private void describeShopUse(Mention mention) {
    String source = mention.source().name();
    ShopWord word = found.word(title.key(mention.start(), mention.end()));
    add(source + " listings", bin(word.listings(), SHOP_COUNTS), shopSize);
    if (word.hinted()) {
      add("hinted", source, "");
    }
    if (word.listings() > 0) {
      String context = word.listings() < 5 ? "rare " + source : source;
      add("ends runs", context, share(word.endsRun()));
      add("starts runs", context, share(word.startsRun()));
      add("leads", context, share(word.leads()));
      add("bound left", context, share(word.boundLeft()));
      add("bound right", context, share(word.boundRight()));
      if (afterFirstReading) {
        add("chosen", context, share(word.chosen()));
        add("covered", context, share(word.covered()));
      }
    }
    int lastWord = title.wordStart(mention.end());
    if (mention.concept() == null && lastWord > mention.start()) {
      ShopWord head = found.word(title.key(lastWord, mention.end()));
      add("head ends runs", head.listings() < 3 ? "" : share(head.endsRun()), "");
      if (afterFirstReading && head.listings() >= 3) {
        add("head covered", share(head.covered()), "");
      }
      ShopWord first = found.word(title.key(mention.start(), title.wordEnd(mention.start())));
      add("first word leads", first.listings() < 2 ? "" : share(first.leads()), "");
    }
  }

  /** Where the mention stands, and what stands beside it. */
  private void describePlace(Mention mention, String source) {
    int start = mention.start();
    int end = mention.end();
    FoldedText text = title.text();
    add("left edge", source, title.edge(start).name());
    add("right edge", source, title.edge(end).name());
    add("edges", title.edge(start).name(), title.edge(end).name());
    add("bracketed", source, String.valueOf(text.isBracketed(start)));
    int offset = 0;
    int clauses = 0;
    for (int i = 0; i < start; i++) {
      if (!text.isBracketed(i) && title.classAt(i) != WordClass.PROMOTION) {
        offset++;
        clauses += title.edge(i + 1).compareTo(ParsedTitle.Edge.SPACE) >= 0 ? 1 : 0;
      }
    }
    add("offset", source, bin(offset, OFFSETS));
    add("clause", bin(clauses, COUNTS), "");
    add("from end", source, bin(text.length() - end, OFFSETS));
    int rest = 0;
    for (int i = end; i < text.length(); i++) {
      rest += title.classAt(i) == null && !text.isBracketed(i) && !text.isDigit(i) ? 1 : 0;
    }
    add("words left", bin(rest, OFFSETS), titleLength);
    add("clauses and length", count(clauses, 2), titleLength);
    add("since marker", bin(title.wordsSinceMarker(start) + 1, COUNTS), "");
    add("until marker", bin(title.wordsUntilMarker(end) + 1, COUNTS), "");
    if (start > 0) {
      String joined = String.valueOf(title.edge(start).compareTo(ParsedTitle.Edge.SPACE) < 0);
      add("class before", name(title.classAt(start - 1)), joined);
      add("tag before", title.tag(start - 1).name(), joined);
      add("word before", title.key(title.wordStart(start), start), "");
    }
    if (end < text.length()) {
      String joined = String.valueOf(title.edge(end).compareTo(ParsedTitle.Edge.SPACE) < 0);
      String next = title.key(end, title.wordEnd(end));
      add("class after", name(title.classAt(end)), joined);
      add("tag after", title.tag(end).name(), joined);
      add("word after", next, "");
      if (!title.endsRun(end)) {
        describeContinuation(next, source);
      }
    }
    describeOtherGoods(mention, source);
  }

  /** A mention is seldom the type if the run goes on with a word that could be its head. */
  private void describeContinuation(String next, String source) {
    NounTypes nouns = NounTypes.of(vocabulary.language());
    add("ending after", nouns.type(next).name(), count(next.length(), 2));
    add(
        "next ends names",
        share(vocabulary.endings().share(next, next.length())),
        count(next.length(), 2));
    ShopWord word = found.word(next);
    add("next ends runs", source, word.listings() < 3 ? "" : share(word.endsRun()));
    if (afterFirstReading && word.listings() >= 3) {
      add("next covered", share(word.covered()), "");
    }
  }

  private void describeOtherGoods(Mention mention, String source) {
    int before = 0;
    int after = 0;
    int laterInRun = 0;
    int runEnd = mention.end();
    while (title.edge(runEnd).compareTo(ParsedTitle.Edge.SPACE) < 0) {
      runEnd++;
    }
    for (Mention other : goods) {
      String relation =
          other.isKindOf(mention) || mention.isKindOf(other) || areAlike(mention, other)
              ? "related"
              : "unrelated";
      if (other.end() <= mention.start()) {
        before++;
      } else if (other.start() >= mention.end()) {
        after++;
        laterInRun += other.end() <= runEnd ? 1 : 0;
      } else if (mention.concept() != null
          && other.end() - other.start() > mention.end() - mention.start()) {
        add("overlapped by longer", String.valueOf(other.end() == mention.end()), "");
      } else if (mention.concept() != null
          && (other.start() < mention.start()) != (other.end() > mention.end())) {
        add("crossed", String.valueOf(other.start() < mention.start()), "");
      }
      if (other.start() == mention.end()) {
        add("goods next", relation, title.edge(mention.end()).name());
      } else if (other.end() == mention.start()) {
        add("goods just before", relation, title.edge(mention.start()).name());
      }
    }
    add("goods before", source, count(before, 4));
    add("goods around", count(before, 1) + count(after, 1), titleLength);
    add("goods after", source, count(after, 3));
    add("goods later in run", source, count(laterInRun, 2));
    describeAccessories(mention, source);
  }

  private void describeAccessories(Mention mention, String source) {
    for (Vocabulary.Match match : title.matches()) {
      if (match.entry().accessory && match.end() == mention.end()) {
        add("is accessory", source, String.valueOf(match.start() == mention.start()));
        return;
      }
      if (match.entry().accessory
          && match.start() >= mention.end()
          && title.wordsSinceMarker(match.start()) < 0
          && title.wordsUntilMarker(match.end()) < 0) {
        add("accessory follows", bin(match.start() - mention.end(), OFFSETS), "");
        return;
      }
    }
  }

  private void add(String name, String first, String second) {
    features.add(new Feature(name, first, second));
  }

  private static String script(char c) {
    return Characters.isHan(c)
        ? "han"
        : Characters.isKatakana(c) ? "katakana" : Characters.isLatin(c) ? "latin" : "other";
  }

  private static String name(@Nullable WordClass wordClass) {
    return wordClass == null ? "" : wordClass.name();
  }

  private static String count(long count, int most) {
    return NUMBERS.get((int) Math.min(count, most));
  }

  static String share(double share) {
    return bin(share, SHARES);
  }

  /** How many of the limits a value reaches. */
  private static String bin(double value, double[] limits) {
    int reached = 0;
    while (reached < limits.length && value >= limits[reached]) {
      reached++;
    }
    return NUMBERS.get(reached);
  }
}
