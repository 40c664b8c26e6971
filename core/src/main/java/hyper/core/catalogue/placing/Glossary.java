package hyper.core.catalogue.placing;

import com.carrotsearch.hppc.BitMixer;
import com.carrotsearch.hppc.LongHashSet;
import com.carrotsearch.hppc.LongObjectHashMap;
import hyper.core.backbone.Backbone;
import hyper.core.backbone.Concept;
import hyper.core.backbone.ConceptNames;
import hyper.core.text.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The names that are looked for in a text: the backbone's, and those of a tree's categories. */
final class Glossary {
  private static final Set<String> KINDS_OF_GOODS =
      Set.of("artefact", "food", "substance", "living thing", "work");

  private final Language language;
  private final LongObjectHashMap<Entry> entries = new LongObjectHashMap<>();
  private final LongHashSet beginnings = new LongHashSet();

  /**
   * A name.
   *
   * @param hash that of its {@link Units}
   * @param concept what it means in a shop, if the backbone knows
   */
  record Entry(String name, long hash, @Nullable Concept concept) {
    /** A number that the name shares with its synonyms. */
    long meaning() {
      return concept == null ? hash : meaningOf(concept);
    }
  }

  /** A name that takes up the units from {@code from} up to {@code to}. */
  record Mention(Entry entry, int from, int to) {}

  Glossary(Language language) {
    this.language = language;
    ConceptNames names = Backbone.shipped().names(language);
    for (Concept concept : Backbone.shipped().concepts()) {
      for (Concept.Name name : concept.names(language.code())) {
        add(name.text(), senseInShops(name.text(), names));
      }
    }
  }

  static long meaningOf(Concept concept) {
    return BitMixer.mix64(concept.id().hashCode());
  }

  static boolean isGoods(Concept concept) {
    return KINDS_OF_GOODS.contains(concept.kind().id());
  }

  Units units(String text) {
    return new Units(text, language);
  }

  /** Adds a category's name. Once all are added, the glossary is thread-safe. */
  void add(String name) {
    add(name, null);
  }

  /** The entry for a stretch, which is made up if there is none. */
  Entry entry(Units units, int from, int to) {
    long hash = units.hash(from, to);
    Entry entry = entries.get(hash);
    return entry != null ? entry : new Entry(units.text(from, to), hash, null);
  }

  Entry entry(String name) {
    Units units = units(name);
    return entry(units, 0, units.size());
  }

  /** The names in a stretch, from left to right. Of two that start together, the longer counts. */
  List<Mention> mentions(Units units, int from, int to) {
    List<Mention> mentions = new ArrayList<>();
    int covered = from;
    for (int start = from; start < to; start++) {
      Mention mention = longestAt(units, start, to);
      // Names may overlap, as a text without spaces can be cut in several ways.
      if (mention != null && mention.to() > covered) {
        mentions.add(mention);
        covered = mention.to();
      }
    }
    return mentions;
  }

  /** The longest name that ends a longer one: "case" in "phone case". */
  @Nullable Mention head(Units units) {
    for (int start = 1; start < units.size(); start++) {
      Entry entry = entries.get(units.hash(start, units.size()));
      if (entry != null && entry.concept() != null && units.canBeWord(start, units.size())) {
        return new Mention(entry, start, units.size());
      }
    }
    return null;
  }

  /** The concept of a name or else, as a wider one, that of its head. */
  @Nullable Concept nearestConcept(Units units) {
    Concept own = entry(units, 0, units.size()).concept();
    Mention head = own == null ? head(units) : null;
    return head == null ? own : head.entry().concept();
  }

  private @Nullable Mention longestAt(Units units, int start, int limit) {
    Mention longest = null;
    long hash = 0;
    for (int end = start + 1; end <= limit; end++) {
      hash = units.extend(hash, end - 1);
      if (!beginnings.contains(hash) || (end > start + 1 && !units.continues(end - 1))) {
        break;
      }
      Entry entry = entries.get(hash);
      if (entry != null && units.canBeWord(start, end)) {
        longest = new Mention(entry, start, end);
      }
    }
    return longest;
  }

  private void add(String name, @Nullable Concept concept) {
    Units units = units(name);
    long hash = 0;
    for (int unit = 0; unit < units.size(); unit++) {
      hash = units.extend(hash, unit);
      beginnings.add(hash);
    }
    if (units.size() > 0 && !entries.containsKey(hash)) {
      entries.put(hash, new Entry(name, hash, concept));
    }
  }

  /** In a shop a word means goods if it can, even where that is not its main sense. */
  private @Nullable Concept senseInShops(String name, ConceptNames names) {
    Concept main = names.mainSense(name).orElse(null);
    if (main != null && isGoods(main)) {
      return main;
    }
    List<Concept> goods =
        names.senses(language.key(name)).stream().filter(Glossary::isGoods).toList();
    return goods.size() == 1 ? goods.get(0) : main;
  }
}
