package hyper.core.catalogue.placing;

import com.carrotsearch.hppc.LongHashSet;
import com.carrotsearch.hppc.LongObjectHashMap;
import hyper.core.backbone.Backbone;
import hyper.core.backbone.Concept;
import hyper.core.backbone.ConceptNames;
import hyper.core.catalogue.placing.Departments.Department;
import hyper.core.text.Language;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The names that are looked for in a text: the backbone's, departments' and a tree's. */
final class Glossary {
  private static final Map<String, Glossary> SHIPPED = new ConcurrentHashMap<>();

  private final Language language;
  private final LongObjectHashMap<Entry> entries;
  private final LongHashSet beginnings;

  /**
   * A name.
   *
   * @param hash that of its {@link Units}
   * @param sense what it means in a shop, if Hyper knows
   */
  record Entry(String name, long hash, @Nullable Sense sense) {
    boolean isDepartment() {
      return sense != null && sense.isDepartment();
    }

    /** A number that the name shares with its synonyms. */
    long meaning() {
      return sense == null ? hash : sense.meaning();
    }
  }

  /** A name that takes up the units from {@code from} up to {@code to}. */
  record Mention(Entry entry, int from, int to) {}

  private Glossary(Language language, LongObjectHashMap<Entry> entries, LongHashSet beginnings) {
    this.language = language;
    this.entries = entries;
    this.beginnings = beginnings;
  }

  /** A new glossary of the names that ship with Hyper. */
  static Glossary of(Language language) {
    Glossary shipped = SHIPPED.computeIfAbsent(language.code(), code -> readShipped(language));
    return new Glossary(language, shipped.entries.clone(), shipped.beginnings.clone());
  }

  private static Glossary readShipped(Language language) {
    Glossary glossary = new Glossary(language, new LongObjectHashMap<>(), new LongHashSet());
    ConceptNames names = Backbone.shipped().names(language);
    for (Department department : Departments.SHIPPED.all()) {
      for (String name : department.names().getOrDefault(language.code(), List.of())) {
        glossary.add(
            glossary.units(name),
            Sense.of(glossary.conceptInShops(name, names), department, language.code()));
      }
    }
    Map<Concept, Sense> senses = new HashMap<>();
    for (Concept concept : Backbone.shipped().concepts()) {
      for (Concept.Name name : concept.names(language.code())) {
        Concept meant = glossary.conceptInShops(name.text(), names);
        if (meant != null) {
          glossary.add(
              glossary.units(name.text()),
              senses.computeIfAbsent(meant, any -> Sense.of(meant, null, language.code())));
        }
      }
    }
    return glossary;
  }

  Units units(String text) {
    return new Units(text, language);
  }

  /** Adds a category's name. Once all are added, the glossary is thread-safe. */
  void add(Units name) {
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

  /** The meanings of the other goods that a name can stand for. */
  List<Long> otherGoods(Entry entry) {
    return Backbone.shipped().names(language).senses(language.key(entry.name())).stream()
        .filter(Sense::isGoods)
        .map(Sense::meaningOf)
        .filter(meaning -> meaning != entry.meaning())
        .toList();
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
      if (entry != null && entry.sense() != null && units.canBeWord(start, units.size())) {
        return new Mention(entry, start, units.size());
      }
    }
    return null;
  }

  /** The groups that a name belongs to. Those of an unknown compound are its head's. */
  List<Sense.Group> groups(Units units) {
    Sense sense = entry(units, 0, units.size()).sense();
    Mention head = sense == null ? head(units) : null;
    sense = head == null ? sense : head.entry().sense();
    return sense == null ? List.of() : sense.groups();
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

  private void add(Units units, @Nullable Sense sense) {
    long hash = 0;
    for (int unit = 0; unit < units.size(); unit++) {
      hash = units.extend(hash, unit);
      beginnings.add(hash);
    }
    if (units.size() > 0 && !entries.containsKey(hash)) {
      entries.put(hash, new Entry(units.text(0, units.size()), hash, sense));
    }
  }

  /** In a shop a word means goods if it can, even where that is not its main sense. */
  private @Nullable Concept conceptInShops(String name, ConceptNames names) {
    Concept main = names.mainSense(name).orElse(null);
    if (main != null && Sense.isGoods(main)) {
      return main;
    }
    List<Concept> goods = names.senses(language.key(name)).stream().filter(Sense::isGoods).toList();
    return goods.size() == 1 ? goods.get(0) : main;
  }
}
