package hyper.core.catalogue.placing;

import com.carrotsearch.hppc.LongObjectHashMap;
import hyper.core.catalogue.placing.CategoryGuess.Reason;
import hyper.core.catalogue.placing.Glossary.Entry;
import hyper.core.catalogue.placing.Glossary.Mention;
import hyper.core.text.Language;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the categories whose names fit a type. Thread-safe. */
final class NameIndex {
  private static final int MAX_MATCHES = 80;
  private static final int MAX_CACHED = 50_000;
  private static final int MAX_ALIKE = 150;

  private final CategoryTree tree;
  private final Glossary glossary;
  private final Function<String, List<String>> widerTypes;
  private final List<List<Topic>> topics = new ArrayList<>();
  private final LongObjectHashMap<List<Name>> byMeaning = new LongObjectHashMap<>();
  private final LongObjectHashMap<List<Name>> byPartner = new LongObjectHashMap<>();
  private final LongObjectHashMap<List<Compound>> byHead = new LongObjectHashMap<>();
  private final LongObjectHashMap<List<Name>> byWiderConcept = new LongObjectHashMap<>();
  private final LongObjectHashMap<List<Name>> byPair = new LongObjectHashMap<>();
  private final Map<Long, List<Match>> cache = new ConcurrentHashMap<>();

  /**
   * A category that a type may belong in.
   *
   * @param strength 1 if the type is the category's whole name
   * @param condition what the category's name says beyond the type, as "bicycle" in "bicycle locks"
   */
  record Match(int node, double strength, Reason reason, @Nullable Topic condition) {}

  private record Name(int node, double weight, Units units, Entry entry) {}

  private record Compound(Name name, Topic modifier) {}

  NameIndex(
      CategoryTree tree,
      Language language,
      Function<String, List<String>> widerTypes,
      Workers workers) {
    this.tree = tree;
    this.widerTypes = widerTypes;
    glossary = Glossary.of(language);
    CategoryName.Parser parser = new CategoryName.Parser(glossary);
    List<List<CategoryName>> names =
        workers.map(
            tree.size(), node -> parser.parse(node, tree.name(node), tree.pathTo(node).length));
    for (List<CategoryName> ofCategory : names) {
      workers.check();
      topics.add(new ArrayList<>());
      ofCategory.forEach(this::index);
    }
    names.forEach(ofCategory -> ofCategory.forEach(name -> glossary.add(name.text())));
  }

  Glossary glossary() {
    return glossary;
  }

  /** Whether some category is named by this type or a synonym of it. */
  boolean hasCategoryFor(Entry type) {
    return listed(byMeaning, type.meaning()).stream().anyMatch(name -> name.weight() >= 0.4);
  }

  /** How much of a category's name a listing mentions, from 0 to 1. */
  double shareMentioned(int node, Wording wording) {
    double most = 0;
    for (Topic topic : topics.get(node)) {
      most = Math.max(most, topic.shareIn(wording));
    }
    return most;
  }

  /** The categories for what goes with these goods. */
  List<Match> forAccessoriesOf(Entry goods) {
    List<Name> names = listed(byPartner, goods.meaning());
    return names.isEmpty()
        ? List.of()
        : names.stream()
            .map(name -> new Match(name.node(), name.weight(), Reason.RELATED_GOODS, null))
            .toList();
  }

  /** The categories that a type may belong in, the best first. */
  List<Match> matches(Entry type) {
    List<Match> matches = cache.get(type.hash());
    if (matches == null) {
      matches = new Search(type).run();
      if (cache.size() >= MAX_CACHED) {
        cache.clear();
      }
      cache.put(type.hash(), matches);
    }
    return matches;
  }

  private void index(CategoryName given) {
    Units units = glossary.units(given.text());
    Name name =
        new Name(given.node(), given.weight(), units, glossary.entry(units, 0, units.size()));
    topics.get(name.node()).add(new Topic(units, units.size(), glossary));
    if (given.accessories()) {
      put(byPartner, name.entry().meaning(), name);
      return;
    }
    put(byMeaning, name.entry().meaning(), name);
    Sense sense = name.entry().sense();
    if (sense != null && sense.department() != sense.meaning()) {
      put(byMeaning, sense.department(), name);
    }
    for (int start = 1; start < units.size(); start++) {
      if (units.canBeWord(start, units.size()) && units.continues(start)) {
        long head = glossary.entry(units, start, units.size()).meaning();
        put(byHead, head, new Compound(name, new Topic(units, start, glossary)));
      }
    }
    for (long pair : pairs(units)) {
      put(byPair, pair, name);
    }
    if (name.weight() >= 0.5) {
      glossary.groups(units).forEach(group -> put(byWiderConcept, group.meaning(), name));
    }
  }

  /** The pairs of neighbouring characters, the whole words, and the last unit. */
  private static long[] pairs(Units units) {
    long[] pairs = new long[units.size()];
    for (int unit = 0; unit < pairs.length; unit++) {
      boolean alone = units.isWord(unit) || unit + 1 == pairs.length;
      pairs[unit] = units.hash(unit, alone ? unit + 1 : unit + 2);
    }
    return java.util.Arrays.stream(pairs).distinct().toArray();
  }

  private static <T> void put(LongObjectHashMap<List<T>> index, long key, T value) {
    if (!index.containsKey(key)) {
      index.put(key, new ArrayList<>(2));
    }
    index.get(key).add(value);
  }

  private static <T> List<T> listed(LongObjectHashMap<List<T>> index, long key) {
    return index.getOrDefault(key, List.of());
  }

  /** The search for one type's categories. */
  private final class Search {
    private final Entry type;
    private final Units units;
    private final Map<Integer, Match> plain = new HashMap<>();
    private final List<Match> conditional = new ArrayList<>();

    Search(Entry type) {
      this.type = type;
      units = glossary.units(type.name());
    }

    List<Match> run() {
      for (Name name : listed(byMeaning, type.meaning())) {
        boolean same = name.entry().hash() == type.hash();
        offer(name.node(), name.weight() * (same ? 1 : 0.8), same ? Reason.NAME : Reason.SYNONYM);
      }
      addCompounds(type.meaning(), 1);
      Sense concept = type.sense();
      if (concept != null) {
        addWider(concept, 1);
      }
      addHeads(concept == null ? 0.5 : 0.15);
      addSimilar();
      List<Match> matches = new ArrayList<>(plain.values());
      matches.addAll(conditional);
      matches.sort(
          Comparator.comparingDouble((Match match) -> -match.strength())
              .thenComparingInt(Match::node));
      return List.copyOf(matches.subList(0, Math.min(MAX_MATCHES, matches.size())));
    }

    /** A compound is a kind of each of its endings, and more surely of a longer one. */
    private void addHeads(double strength) {
      for (int start = 1; start < units.size(); start++) {
        if (units.canBeWord(start, units.size())) {
          double content = Math.min(1, units.content(start, units.size()));
          addClass(
              glossary.entry(units, start, units.size()).meaning(), strength * content * content);
        }
      }
      Mention head = glossary.head(units);
      Sense concept = head == null ? null : head.entry().sense();
      if (head != null && concept != null) {
        addWider(concept, strength * Math.min(1, units.content(head.from(), head.to())));
      }
      if (type.sense() == null) {
        for (String wider : widerTypes.apply(type.name())) {
          addClass(glossary.entry(wider).meaning(), strength);
        }
      }
    }

    private void addWider(Sense sense, double strength) {
      for (Sense.Group group : sense.groups()) {
        if (group.meaning() != sense.meaning()) {
          addClass(group.meaning(), strength * group.closeness() * 0.8);
        }
        addRelated(group.meaning(), strength * group.closeness() * 0.3);
      }
    }

    private void addClass(long meaning, double strength) {
      for (Name name : listed(byMeaning, meaning)) {
        offer(name.node(), strength * name.weight(), Reason.WIDER_CLASS);
      }
      addCompounds(meaning, strength);
    }

    private void addCompounds(long head, double strength) {
      List<Compound> compounds = listed(byHead, head);
      double each = strength * 0.1 / Math.pow(compounds.size(), 0.3);
      for (Compound compound : compounds) {
        Name name = compound.name();
        if (name.entry().meaning() != type.meaning()) {
          conditional.add(
              new Match(
                  name.node(), each * name.weight(), Reason.SIMILAR_NAME, compound.modifier()));
        }
      }
    }

    /** The categories for other members of a class vote for the categories that they lie in. */
    private void addRelated(long group, double strength) {
      List<Name> members = listed(byWiderConcept, group);
      if (members.size() > MAX_ALIKE) {
        return;
      }
      Map<Integer, Double> votes = new HashMap<>();
      for (Name member : members) {
        int parent = tree.parentOf(member.node());
        boolean fine = tree.pathTo(member.node()).length > 2;
        votes.merge(fine ? parent : member.node(), member.weight(), Double::sum);
      }
      votes.forEach(
          (node, vote) ->
              offer(node, strength * vote / (members.size() + 1), Reason.RELATED_GOODS));
    }

    /** Names that share pairs of characters with the type, by Dice's coefficient. */
    private void addSimilar() {
      long[] pairs = pairs(units);
      Map<Name, Integer> shared = new java.util.IdentityHashMap<>();
      for (long pair : pairs) {
        List<Name> names = listed(byPair, pair);
        if (names.size() <= MAX_ALIKE) {
          names.forEach(name -> shared.merge(name, 1, Integer::sum));
        }
      }
      shared.forEach(
          (name, count) -> {
            double dice = 2.0 * count / (pairs.length + name.units().size());
            if (dice > 0.3) {
              offer(name.node(), 0.3 * name.weight() * dice * dice * dice, Reason.SIMILAR_NAME);
            }
          });
    }

    private void offer(int node, double strength, Reason reason) {
      plain.merge(
          node,
          new Match(node, strength, reason, null),
          (old, offered) -> offered.strength() > old.strength() ? offered : old);
    }
  }
}
