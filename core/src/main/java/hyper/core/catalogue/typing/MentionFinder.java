package hyper.core.catalogue.typing;

import hyper.core.backbone.Concept;
import hyper.core.text.Characters;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds every type that one listing may be of. It gives the mentions no features. */
final class MentionFinder {
  private static final int MAX_TAGS = 50;
  private static final int MAX_FROM_DESCRIPTION = 4;
  private static final int MIN_KATAKANA_WORD = 3;
  private static final double MIN_VOTE = 0.3;

  private final Vocabulary vocabulary;
  private final Shop shop;
  private final ParsedTitle title;
  private final List<Mention> mentions = new ArrayList<>();
  private final Map<String, ShopWord> words = new HashMap<>();
  private final Set<String> inTags = new HashSet<>();
  private final Set<String> inDescription = new HashSet<>();

  /** By the name of a type, the word of the title that speaks for it most. */
  private final Map<String, Vote> votes = new LinkedHashMap<>();

  private record Vote(double share, ParsedTitle.Span word) {}

  MentionFinder(Shop shop, Listing listing, ParsedTitle title) {
    vocabulary = shop.vocabulary();
    this.shop = shop;
    this.title = title;
    List<ParsedTitle.Span> phrases = title.phrases();
    addKnown();
    addImplied();
    phrases.forEach(this::addPhrase);
    phrases.forEach(this::vote);
    addBestVoted();
    listing.tags().stream().limit(MAX_TAGS).forEach(this::addTag);
    addDescription(new FoldedText(vocabulary.language(), listing.description()));
  }

  private void addKnown() {
    for (Vocabulary.Match match : title.matches()) {
      KnownType type = match.entry().type;
      WordClass wordClass = title.classOf(match.start(), match.end());
      if (type != null && (wordClass == null || !wordClass.isUnit())) {
        add(type.name(), Mention.Source.KNOWN, match.start(), match.end());
      }
    }
  }

  private void addImplied() {
    List<Vocabulary.Match> cues = title.matches().stream().filter(m -> m.entry().cue).toList();
    Set<Vocabulary.Match> taken = new HashSet<>();
    for (Implication rule : cues.isEmpty() ? List.<Implication>of() : vocabulary.implications()) {
      Stream<Vocabulary.Match> heads = cues.stream().filter(m -> rule.heads().contains(m.entry()));
      if (rule.context().isEmpty()) {
        heads.limit(1).forEach(m -> add(rule.type(), Mention.Source.IMPLIED, m.start(), m.end()));
      } else if (cues.stream().anyMatch(match -> rule.context().contains(match.entry()))) {
        heads.filter(taken::add).forEach(head -> addCompound(rule, head));
      }
    }
  }

  /** The compound's type takes the place of its head's own. */
  private void addCompound(Implication rule, Vocabulary.Match head) {
    mentions.removeIf(other -> other.start() == head.start() && other.end() == head.end());
    add(rule.type(), Mention.Source.COMPOUND, head.start(), head.end());
  }

  private void addPhrase(ParsedTitle.Span span) {
    if (couldBeType(span.start(), span.end())) {
      addUnknown(span.start(), span.end());
    }
    // The segmenter leaves a compound in katakana whole, so the shop's own words must part it.
    if (title.wordEnd(span.start()) == span.end()
        && Characters.isKatakana(title.text().text().charAt(span.start()))) {
      for (int start = span.start() + 2; start <= span.end() - MIN_KATAKANA_WORD; start++) {
        ShopWord ending = word(title.key(start, span.end()));
        if ((ending.hinted() || ending.startsRun() > 0) && couldBeType(start, span.end())) {
          addUnknown(start, span.end());
        }
      }
    }
  }

  private boolean couldBeType(int start, int end) {
    for (Vocabulary.Match match : title.matches()) {
      if (match.covers(start, end)
          && (match.entry().type != null || match.length() > end - start)) {
        return false;
      }
    }
    ShopWord word = word(title.key(start, end));
    boolean describes = title.classAt(end - 1) != null && title.classAt(end - 1) != WordClass.SET;
    return word.hinted()
        || (end - start > 1
            && !describes
            && IntStream.range(start, end).noneMatch(title.text()::isDigit)
            && title.classAt(start) != WordClass.OTHER_FOLLOWS
            && title.classAt(start) != WordClass.OTHER_PRECEDES
            && (word.listings() > 0
                || title.endsRun(end)
                || end - start <= 4
                || isOneWord(start, end)));
  }

  private boolean isOneWord(int start, int end) {
    return title.wordEnd(start) == end;
  }

  private void addUnknown(int start, int end) {
    String key = title.key(start, end);
    String name = nameOf(key, title.text().spelling(start, end));
    mentions.add(new Mention(name, key, null, Mention.Source.PHRASE, start, end, List.of()));
  }

  /** A learnt type is spelt one way in the whole shop. */
  private String nameOf(String key, String written) {
    String learnt = word(key).spelling();
    if (!learnt.isEmpty()) {
      return learnt;
    }
    return written.chars().anyMatch(Characters::isCjk)
        ? Normalizer.normalize(written, Normalizer.Form.NFKC)
        : vocabulary.language().key(written);
  }

  private void vote(ParsedTitle.Span span) {
    ShopWord word = word(title.key(span.start(), span.end()));
    if (!word.type().isEmpty()) {
      double share = word.typeShare() * word.listings() / (word.listings() + 2.0);
      votes.merge(
          word.type(),
          new Vote(share, span),
          (one, other) -> other.share > one.share ? other : one);
    }
  }

  private void addBestVoted() {
    votes.entrySet().stream()
        .filter(vote -> vote.getValue().share() >= MIN_VOTE && !isMentioned(vote.getKey()))
        .max(Comparator.comparingDouble(vote -> vote.getValue().share()))
        .ifPresent(
            vote -> {
              ParsedTitle.Span word = vote.getValue().word();
              add(vote.getKey(), Mention.Source.SHOP, word.start(), word.end());
            });
  }

  private void addTag(String tag) {
    String key = vocabulary.fold(tag);
    KnownType known = vocabulary.typeOfKey(key);
    String name = known == null ? nameOf(key, tag.strip()) : known.name();
    if (new TagRoles(shop).of(tag) == Role.TYPE) {
      inTags.add(vocabulary.fold(name));
      if (!isMentioned(name)) {
        add(name, Mention.Source.TAG, -1, -1);
      }
    }
  }

  private void addDescription(FoldedText description) {
    List<Vocabulary.Match> matches = vocabulary.matches(description);
    int added = 0;
    for (Vocabulary.Match match : matches) {
      KnownType type = match.entry().type;
      if (type != null
          && match.length() > 1
          && match.entry().wordClass == null
          && matches.stream()
              .noneMatch(
                  m -> m.length() > match.length() && m.covers(match.start(), match.end()))) {
        inDescription.add(vocabulary.fold(type.name()));
        if (!isMentioned(type.name()) && added++ < MAX_FROM_DESCRIPTION) {
          add(type.name(), Mention.Source.DESCRIPTION, -1, -1);
        }
      }
    }
  }

  private boolean isMentioned(String name) {
    return mentions.stream().anyMatch(mention -> mention.name().equals(name));
  }

  private void add(String name, Mention.Source source, int start, int end) {
    String key = vocabulary.fold(name);
    KnownType known = vocabulary.typeOfKey(key);
    Concept concept = known == null ? null : known.concept();
    mentions.add(new Mention(name, key, concept, source, start, end, List.of()));
  }

  List<Mention> mentions() {
    return mentions;
  }

  ShopWord word(String key) {
    return words.computeIfAbsent(key, unseen -> shop.word(key));
  }

  /**
   * The share of the shop's listings of this type among those with the title's most telling word.
   */
  double vote(Mention mention) {
    Vote vote = votes.get(mention.name());
    return vote == null ? 0 : vote.share();
  }

  boolean isInTags(Mention mention) {
    return inTags.contains(mention.key());
  }

  boolean hasTypeInTags() {
    return !inTags.isEmpty();
  }

  boolean isInDescription(Mention mention) {
    return inDescription.contains(mention.key());
  }
}
