package hyper.core.catalogue.placing;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntHashSet;
import hyper.core.catalogue.placing.Glossary.Entry;
import hyper.core.catalogue.placing.Glossary.Mention;
import hyper.core.catalogue.typing.Listing;
import hyper.core.catalogue.typing.Reading;
import hyper.core.catalogue.typing.Role;
import hyper.core.catalogue.typing.TitlePart;
import hyper.core.catalogue.typing.TypeGuess;
import java.util.ArrayList;
import java.util.List;

/**
 * What a listing says, in the two forms that placing needs: <em>clues</em>, which are names to look
 * up in the tree, and hashed <em>features</em> for the learnt {@link Weights}.
 */
final class Wording {
  private static final int MAX_GRAM = 3;
  private static final int MAX_TYPES = 4;
  private static final int MAX_TAGS = 20;

  /** The best type counts at least so much, as there is nothing better to go by. */
  private static final double LEAST_FOR_BEST_TYPE = 0.4;

  /** A further type keeps at least this share of its score, since several can be right. */
  private static final double LEAST_FOR_FURTHER_TYPE = 0.3;

  /** How much any other word of the title counts, where a sure type counts 1. */
  private static final double MENTION = 0.07;

  // Added to a hash, these make another feature of the same word.
  private static final int OF_TYPE = 2;
  private static final int AT_START = 4;
  private static final int AT_END = 6;
  private static final int TAG = 8;

  private final Glossary glossary;
  private final IntHashSet present;
  private final IntArrayList features;
  private final IntHashSet implied = new IntHashSet(16);
  private final List<Clue> clues = new ArrayList<>();

  /**
   * A name that may say what the product is, or what it goes with.
   *
   * @param asType how likely the product is such a thing
   * @param asPartner how likely it is an accessory for such a thing
   * @param guessed whether the reader gave it as a type
   */
  record Clue(Entry entry, double asType, double asPartner, boolean guessed) {}

  Wording(Listing listing, Reading reading, Glossary glossary) {
    this.glossary = glossary;
    Units title = glossary.units(listing.title());
    present = new IntHashSet(4 * title.size() + 32);
    features = new IntArrayList(4 * title.size() + 32);
    // Every listing has this feature, so its weights are the intercepts.
    add(0);
    addGrams(title);
    addTypes(reading.types());
    for (Mention mention : glossary.mentions(title, 0, title.size())) {
      addMention(mention, title, roleAt(title.offset(mention.from()), reading));
    }
    for (String tag : listing.tags().subList(0, Math.min(MAX_TAGS, listing.tags().size()))) {
      Units units = glossary.units(tag);
      add(units.hash() + TAG);
      for (Mention mention : glossary.mentions(units, 0, units.size())) {
        addMention(mention, units, Role.UNKNOWN);
      }
    }
  }

  /** The types, the best first, and then the other names in the listing. */
  List<Clue> clues() {
    return clues;
  }

  int[] features() {
    return features.toArray();
  }

  /** Whether the listing has this short stretch of units, or this meaning or group. */
  boolean has(long hash) {
    return present.contains(Long.hashCode(hash));
  }

  /**
   * Whether this is a class of the type or a word's department, which the listing does not name.
   */
  boolean onlyImplies(long hash) {
    return implied.contains(Long.hashCode(hash));
  }

  private void addGrams(Units text) {
    for (int start = 0; start < text.size(); start++) {
      long hash = 0;
      for (int unit = start; unit < Math.min(text.size(), start + MAX_GRAM); unit++) {
        hash = text.extend(hash, unit);
        if (unit > start || !text.isKana(unit)) {
          add(hash);
        }
        if (start == 0) {
          add(hash + AT_START);
        }
        if (unit - start < 2 && text.endsCharacters(unit)) {
          add(hash + AT_END);
        }
      }
    }
  }

  private void addTypes(List<TypeGuess> types) {
    double unexplained = 1;
    for (TypeGuess type : types.subList(0, Math.min(MAX_TYPES, types.size()))) {
      Units units = glossary.units(type.name());
      Entry entry = glossary.entry(units, 0, units.size());
      double share = type.score() * Math.max(LEAST_FOR_FURTHER_TYPE, unexplained);
      if (clues.isEmpty()) {
        share = Math.max(LEAST_FOR_BEST_TYPE, share);
        addGrams(units);
        add(entry.meaning() + OF_TYPE);
        for (Sense.Group group : glossary.groups(units)) {
          add(group.meaning());
          add(group.meaning() + OF_TYPE);
          implied.add(Long.hashCode(group.meaning()));
        }
      }
      clues.add(new Clue(entry, share, 0, true));
      unexplained *= 1 - type.score();
    }
  }

  private void addMention(Mention mention, Units text, Role role) {
    if (role == Role.PROMOTION || role == Role.BRAND || role == Role.COLOUR) {
      return;
    }
    Entry entry = mention.entry();
    Sense sense = entry.sense();
    add(entry.meaning());
    for (Sense.Group group : sense == null ? List.<Sense.Group>of() : sense.groups()) {
      if (group.isDepartment() && !has(group.meaning())) {
        implied.add(Long.hashCode(group.meaning()));
      }
      if (!group.broad()) {
        add(group.meaning());
      }
    }
    implied.remove(Long.hashCode(sense == null ? entry.meaning() : sense.department()));
    // A longer name is less likely to be there by chance.
    double content = Math.min(1.5, text.content(mention.from(), mention.to()));
    double weight = MENTION * content * content;
    double asPartner = isType(entry) ? 0 : weight;
    clues.add(
        switch (role) {
          case TYPE -> new Clue(entry, weight, asPartner / 2, false);
          case UNKNOWN -> new Clue(entry, weight, asPartner, false);
          case OTHER_PRODUCT -> new Clue(entry, weight / 10, 3 * weight, false);
          default -> new Clue(entry, weight / 4, weight / 4, false);
        });
  }

  private boolean isType(Entry entry) {
    for (Clue clue : clues) {
      if (clue.asType() > LEAST_FOR_FURTHER_TYPE && clue.entry().meaning() == entry.meaning()) {
        return true;
      }
    }
    return false;
  }

  private void add(long hash) {
    if (present.add(Long.hashCode(hash))) {
      features.add(Long.hashCode(hash));
    }
  }

  private static Role roleAt(int offset, Reading reading) {
    for (TitlePart part : reading.parts()) {
      if (part.start() <= offset && offset < part.end()) {
        return part.role();
      }
    }
    return Role.UNKNOWN;
  }
}
