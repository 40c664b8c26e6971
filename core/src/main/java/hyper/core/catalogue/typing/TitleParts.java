package hyper.core.catalogue.typing;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gives the parts of one title their roles, once its type is known. The first role given stays. */
final class TitleParts {
  private final ParsedTitle title;
  private final FoldedText text;

  /** The characters of the original title that have a role. */
  private final BitSet taken = new BitSet();

  private final List<TitlePart> parts = new ArrayList<>();

  private TitleParts(ParsedTitle title) {
    this.title = title;
    text = title.text();
  }

  static List<TitlePart> of(
      ParsedTitle title, Shop shop, List<Mention> mentions, @Nullable Mention type) {
    TitleParts parts = new TitleParts(title);
    if (type != null) {
      parts.addTypes(mentions, type);
    }
    parts.addOtherProducts(mentions);
    parts.addListedWords();
    parts.addModels();
    parts.addBrand(shop);
    parts.parts.sort(Comparator.comparingInt(TitlePart::start));
    return List.copyOf(parts.parts);
  }

  private void addTypes(List<Mention> mentions, Mention type) {
    if (type.source().isName()) {
      add(type.start(), type.end(), Role.TYPE);
    }
    for (Mention other : mentions) {
      boolean related = other.concept() != null && (other.isKindOf(type) || type.isKindOf(other));
      if (other.source().isName() && (related || other.key().equals(type.key()))) {
        add(other.start(), other.end(), Role.TYPE);
      }
    }
    for (Mention other : mentions) {
      if (other.source() == Mention.Source.IMPLIED) {
        Role role = other.isKindOf(type) || type.isKindOf(other) ? Role.MODEL : Role.OTHER_PRODUCT;
        add(other.start(), endOfNumber(other.end()), role);
      }
    }
  }

  /** The end of the number that follows a product line's name, as in iPhone 15. */
  private int endOfNumber(int start) {
    boolean follows =
        text.isDigit(start)
            && text.gap(start) != FoldedText.Gap.PUNCTUATION
            && title.classAt(start) == null;
    return follows ? title.wordEnd(start) : start;
  }

  private void addOtherProducts(List<Mention> mentions) {
    for (Mention mention : mentions) {
      if (mention.source() == Mention.Source.KNOWN
          && title.classAt(mention.start()) == null
          && (title.wordsSinceMarker(mention.start()) >= 0
              || title.wordsUntilMarker(mention.end()) >= 0)) {
        boolean flavour = Objects.requireNonNull(mention.concept()).kind().id().equals("food");
        add(mention.start(), mention.end(), flavour ? Role.ATTRIBUTE : Role.OTHER_PRODUCT);
      }
    }
  }

  private void addListedWords() {
    for (int start = 0, end; start < text.length(); start = end) {
      WordClass wordClass = title.classAt(start);
      end = start + 1;
      while (wordClass != null
          && title.classAt(end) == wordClass
          && !taken.get(text.originalStart(end))
          && text.gap(end) != FoldedText.Gap.PUNCTUATION
          && title.edge(end) != ParsedTitle.Edge.SPACE) {
        end++;
      }
      if (wordClass != null && wordClass.role() != Role.UNKNOWN) {
        add(start, end, wordClass.role());
      }
    }
  }

  /** A model number is Latin letters and digits, which hyphens may join. */
  private void addModels() {
    for (int start = 0, end; start < text.length(); start = end) {
      end = start + 1;
      while (text.isBetweenLatin(end) && text.gap(end).compareTo(FoldedText.Gap.LINK) <= 0) {
        end++;
      }
      long digits = IntStream.range(start, end).filter(text::isDigit).count();
      if (digits > 0 && digits < end - start) {
        add(start, end, Role.MODEL);
      }
    }
  }

  /** A brand that no list has is the longest phrase that often starts the shop's titles. */
  private void addBrand(Shop shop) {
    List<ParsedTitle.Span> phrases = title.phrases();
    Collections.reverse(phrases);
    for (ParsedTitle.Span span : phrases) {
      if (title.leads(span.start())
          && span.end() - span.start() > 1
          && shop.word(title.key(span.start(), span.end())).looksLikeBrand()) {
        add(span.start(), span.end(), Role.BRAND);
      }
    }
  }

  private void add(int start, int end, Role role) {
    TitlePart part = new TitlePart(text.originalStart(start), text.originalEnd(end), role);
    if (taken.get(part.start(), part.end()).isEmpty()) {
      taken.set(part.start(), part.end());
      parts.add(part);
    }
  }
}
