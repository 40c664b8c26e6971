package hyper.core.catalogue.typing;

import hyper.core.backbone.Concept;
import hyper.core.text.Characters;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds every type that one listing may be of. It gives the mentions no features. */
final class MentionFinder {
  private static final int MAX_TAGS = 50;
  private static final int MAX_FROM_DESCRIPTION = 4;
  private static final int MIN_KATAKANA_WORD = 3;

  private final Vocabulary vocabulary;
  private final Shop shop;
  private final ParsedTitle title;
  private final NameRules names;
  private final List<Mention> mentions = new ArrayList<>();
  private final Map<String, ShopWord> words = new HashMap<>();
  private final Set<String> inTags = new HashSet<>();
  private final Set<String> inDescription = new HashSet<>();

  private final Votes votes = new Votes();

  MentionFinder(Shop shop, Listing listing, ParsedTitle title) {
    vocabulary = shop.vocabulary();
    this.shop = shop;
    this.title = title;
    names = new NameRules(title);
    List<ParsedTitle.Span> phrases = title.phrases();
    addKnown();
    addImplied();
    phrases.forEach(this::addPhrase);
    phrases.forEach(this::vote);
    votes
        .strongest(type -> !isMentioned(type))
        .ifPresent(
            vote -> add(vote.type(), Mention.Source.SHOP, vote.word().start(), vote.word().end()));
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
    return names.allows(start, end, word(title.key(start, end)));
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
    if (title.classOf(span.start(), span.end()) == null) {
      String key = title.key(span.start(), span.end());
      votes.add(key, span, word(key));
    }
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

  Votes votes() {
    return votes;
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
