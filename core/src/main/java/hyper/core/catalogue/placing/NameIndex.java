package hyper.core.catalogue.placing;

import com.carrotsearch.hppc.LongObjectHashMap;
import hyper.core.catalogue.placing.Glossary.Entry;
import hyper.core.catalogue.placing.NameParser.Listed;
import hyper.core.text.Language;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.List;

/** The names of a tree's categories, filed in each way that a type is looked up. Thread-safe. */
final class NameIndex {
  /** A name of less weight is probably only a piece of the category's real name. */
  static final double REAL_NAME = 0.4;

  private static final double HALF_A_WORD = 0.5;

  /**
   * The share of a name's weight for its other senses: 洗衣粉 (washing powder) may hold any detergent.
   */
  private static final double OTHER_SENSE = 0.7;

  private final Glossary glossary;
  private final List<List<Topic>> topics = new ArrayList<>();
  private final Filing<Name> byMeaning = new Filing<>();
  private final Filing<Name> byPartner = new Filing<>();
  private final Filing<Compound> byHead = new Filing<>();
  private final Filing<Name> byGroup = new Filing<>();
  private final Filing<Name> byPair = new Filing<>();
  private int names;

  /**
   * One of the things that a category's name lists.
   *
   * @param number counts the names from 0 up
   * @param pairs how many {@link Units#pairs} it has
   */
  record Name(int number, int node, double weight, Entry entry, int pairs) {}

  /** A name as a head and what is said before it. */
  record Compound(Name name, Topic modifier) {}

  NameIndex(CategoryTree tree, Language language, Workers workers) {
    glossary = Glossary.of(language);
    NameParser parser = new NameParser(glossary);
    List<List<Listed>> lists =
        workers.map(tree.size(), node -> parser.parse(tree.name(node), tree.pathTo(node).length));
    for (int node = 0; node < tree.size(); node++) {
      workers.check();
      topics.add(new ArrayList<>());
      for (Listed listed : lists.get(node)) {
        file(node, listed);
      }
    }
    lists.forEach(list -> list.forEach(listed -> glossary.add(listed.name())));
  }

  /** A glossary that also knows the categories' names. */
  Glossary glossary() {
    return glossary;
  }

  /** How many names there are. */
  int size() {
    return names;
  }

  /** The names with this {@link Entry#meaning}, or of this department. */
  List<Name> meaning(long meaning) {
    return byMeaning.get(meaning);
  }

  /** The names of categories for what goes with the goods that have this meaning. */
  List<Name> accessoriesOf(long meaning) {
    return byPartner.get(meaning);
  }

  /** The longer names that end in a word with this meaning. */
  List<Compound> endingIn(long meaning) {
    return byHead.get(meaning);
  }

  /** The names of members of a {@link Sense.Group}. */
  List<Name> membersOf(long group) {
    return byGroup.get(group);
  }

  /** The names that have this among their {@link Units#pairs}. */
  List<Name> sharing(long pair) {
    return byPair.get(pair);
  }

  /** How much of a category's name a listing mentions, from 0 to 1. */
  double shareMentioned(int node, Wording wording) {
    double most = 0;
    for (Topic topic : topics.get(node)) {
      most = Math.max(most, topic.shareIn(wording, 1));
    }
    return most;
  }

  private void file(int node, Listed listed) {
    Units units = listed.name();
    Entry entry = glossary.entry(units, 0, units.size());
    long[] pairs = units.pairs();
    Name name = new Name(names++, node, listed.weight(), entry, pairs.length);
    topics.get(node).add(new Topic(units, units.size(), glossary));
    if (listed.accessories()) {
      byPartner.add(entry.meaning(), name);
      return;
    }
    byMeaning.add(entry.meaning(), name);
    Sense sense = entry.sense();
    if (sense != null && sense.department() != sense.meaning()) {
      byMeaning.add(sense.department(), name);
    }
    for (long meaning : glossary.otherGoods(entry)) {
      byMeaning.add(
          meaning, new Name(name.number(), node, OTHER_SENSE * name.weight(), entry, pairs.length));
    }
    if (name.weight() < REAL_NAME) {
      return;
    }
    // "Sports trading cards" are cards of a special kind, but "trading" alone does not say which.
    Topic essential = null;
    for (int start = 1; start < units.size(); start++) {
      if (units.canBeWord(start, units.size()) && units.continues(start)) {
        Entry head = glossary.entry(units, start, units.size());
        Topic modifier = new Topic(units, start, glossary, essential);
        byHead.add(head.meaning(), new Compound(name, modifier));
        if (essential == null && head.sense() != null && units.content(0, start) > HALF_A_WORD) {
          essential = modifier;
        }
      }
    }
    for (long pair : pairs) {
      byPair.add(pair, name);
    }
    glossary.groups(units).forEach(group -> byGroup.add(group.meaning(), name));
  }

  /** Lists by a number. */
  private static final class Filing<T> {
    private final LongObjectHashMap<List<T>> lists = new LongObjectHashMap<>();

    void add(long key, T value) {
      if (!lists.containsKey(key)) {
        lists.put(key, new ArrayList<>(2));
      }
      lists.get(key).add(value);
    }

    List<T> get(long key) {
      return lists.getOrDefault(key, List.of());
    }
  }
}
