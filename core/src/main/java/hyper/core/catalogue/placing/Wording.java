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
 * What a listing says, in the two forms that placing needs: the <em>clues</em>, which are names to
 * look up in the tree, and hashed <em>features</em> for the learnt {@link Weights}.
 */
final class Wording {
  private static final int MAX_GRAM = 3;
  private static final int MAX_TYPES = 4;
  private static final int MAX_TAGS = 20;
  private static final int OF_TYPE = 0x5bd1e995;
  private static final int CONSTANT = 8;

  private final Glossary glossary;
  private final IntHashSet present;
  private final IntArrayList features;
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
    add(CONSTANT);
    addGrams(title);
    List<TypeGuess> types = reading.types();
    double unexplained = 1;
    for (int rank = 0; rank < Math.min(MAX_TYPES, types.size()); rank++) {
      TypeGuess type = types.get(rank);
      // Several guesses can all be right, so a later one counts for less than its score.
      double share =
          rank == 0 ? Math.max(0.4, type.score()) : type.score() * Math.max(0.3, unexplained);
      addType(type.name(), share, rank == 0);
      unexplained *= 1 - type.score();
    }
    for (Mention mention : glossary.mentions(title, 0, title.size())) {
      addMention(mention, title, roleAt(title.offset(mention.from()), reading));
    }
    for (String tag : listing.tags().subList(0, Math.min(MAX_TAGS, listing.tags().size()))) {
      Units units = glossary.units(tag);
      add(feature(~units.hash()));
      glossary.mentions(units, 0, units.size()).forEach(m -> addMention(m, units, Role.UNKNOWN));
    }
  }

  /** The feature that a stretch of units or a meaning has. */
  static int feature(long hash) {
    return Long.hashCode(hash) & ~7;
  }

  List<Clue> clues() {
    return clues;
  }

  /** The features. One that counts more is there several times. */
  int[] features() {
    return features.toArray();
  }

  boolean has(int feature) {
    return present.contains(feature);
  }

  private void addGrams(Units text) {
    boolean cross = 0 > 0;
    for (int start = 0; start < text.size(); start++) {
      long hash = 0;
      for (int unit = start; unit < Math.min(text.size(), start + MAX_GRAM); unit++) {
        if (unit > start && !cross && !text.continues(unit)) {
          break;
        }
        hash = text.extend(hash, unit);
        if (unit > start || !text.isKana(unit)) {
          present.add(feature(hash));
          add(feature(hash) | (unit == start ? 4 : unit == start + 1 ? 5 : 6));
        }
        if (unit - start < 2
            && !text.isWord(unit)
            && (unit + 1 == text.size() || !text.continues(unit + 1) || text.isWord(unit + 1))) {
          add(feature(hash + 99) | 7);
        }
        if (start == 0) {
          add(feature(hash + 199) | 7);
        }
      }
    }
  }

  private void addType(String name, double share, boolean best) {
    Units units = glossary.units(name);
    Entry entry = glossary.entry(units, 0, units.size());
    clues.add(new Clue(entry, share, 0, true));
    if (best) {
      addGrams(units);
      add(feature(entry.meaning()) | 1);
      if (units.size() > 0) {
        add(feature(units.hash(units.size() - 1, units.size())) | 1);
      }
      for (Sense.Group group : glossary.groups(units)) {
        present.add(feature(group.meaning()));
        add(feature(group.meaning()) | 2);
      }
    }
  }

  private void addMention(Mention mention, Units text, Role role) {
    if (role == Role.PROMOTION || role == Role.BRAND || role == Role.COLOUR) {
      return;
    }
    Entry entry = mention.entry();
    Sense sense = entry.sense();
    double content = Math.min(1.5, text.content(mention.from(), mention.to()));
    present.add(feature(entry.meaning()));
    add(feature(entry.meaning()) | 3);
    if (sense != null && content >= 0.5) {
      for (Sense.Group group : sense.groups()) {
        if (!group.broad()) {
          present.add(feature(group.meaning()));
          add(feature(group.meaning()) | 3);
        }
      }
    }
    double weight = 0.04 * content * content;
    clues.add(
        switch (role) {
          case TYPE, UNKNOWN -> new Clue(entry, weight, weight, false);
          case OTHER_PRODUCT -> new Clue(entry, weight / 10, 3 * weight, false);
          default -> new Clue(entry, weight / 4, weight / 4, false);
        });
  }

  private void add(int feature) {
    if (present.add(feature)) {
      features.add(feature);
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
