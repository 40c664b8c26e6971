package hyper.core.catalogue.placing;

import com.carrotsearch.hppc.IntHashSet;
import com.carrotsearch.hppc.IntIntHashMap;
import com.carrotsearch.hppc.IntObjectHashMap;
import hyper.core.catalogue.placing.CategoryGuess.Reason;
import hyper.core.catalogue.placing.Glossary.Entry;
import hyper.core.catalogue.placing.Glossary.Mention;
import hyper.core.catalogue.placing.NameIndex.Compound;
import hyper.core.catalogue.placing.NameIndex.Name;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One search for the categories whose names fit a type. */
final class TypeSearch {
  /** The strength of a synonym, where that of the type's own name is 1. */
  private static final double SYNONYM = 0.8;

  /** That of the head of a type that the backbone lacks. */
  private static final double HEAD = 0.4;

  /** That of the head of a known type, whose wider classes tell more. */
  private static final double HEAD_OF_KNOWN = 0.12;

  /** That of a wider class or department, times its closeness. */
  private static final double WIDER = 0.55;

  /** That of the place where related goods lie. */
  private static final double RELATED = 0.5;

  /** That of the only category for a special kind of the type. */
  private static final double SPECIAL_KIND = 0.3;

  /** It falls by this power of the number of such categories. */
  private static final double RIVALRY = 0.8;

  /** The share of that for a special kind that lies below a category for the type in general. */
  private static final double BELOW_GENERAL = 0.15;

  /** The share for a kind that serves a special purpose. */
  private static final double FOR_A_PURPOSE = 0.4;

  /** The share for goods that the backbone knows as another kind of the type's head. */
  private static final double SIBLING = 0.3;

  /** What is added if the listing says that it is of that kind. */
  private static final double CONDITION_MET = 1.5;

  /** That of a name with the same characters. */
  private static final double SIMILAR = 0.25;

  /** The share of that for a synonym's characters. */
  private static final double SIMILAR_TO_SYNONYM = 0.7;

  /** The share that is left for groups beyond one that has a category. */
  private static final double BEYOND_CATEGORY = 0.7;

  /** The share that is left for a name that the backbone knows as unrelated goods. */
  private static final double UNRELATED = 0.1;

  private static final int MAX_MATCHES = 150;

  /** A group or a pair of characters that more names share says nothing about any. */
  private static final int MAX_SHARING = 150;

  /** A weaker match would hardly ever decide. */
  private static final double LEAST = 0.002;

  private final CategoryTree tree;
  private final NameIndex names;
  private final Glossary glossary;
  private final Entry type;
  private final IntObjectHashMap<Match> plain = new IntObjectHashMap<>();
  private final Map<Compound, Match> conditional = new LinkedHashMap<>();

  /**
   * The numbers of the names that are the type with a modifier. No looser match counts for them.
   */
  private final IntHashSet specialKinds = new IntHashSet();

  private TypeSearch(CategoryTree tree, NameIndex names, Entry type) {
    this.tree = tree;
    this.names = names;
    this.type = type;
    glossary = names.glossary();
  }

  /**
   * The categories that a type may belong in, the most promising first.
   *
   * @param widerTypes what the reader has learnt of a type that the backbone lacks
   */
  static List<Match> matches(
      Entry type, List<String> widerTypes, CategoryTree tree, NameIndex names) {
    return new TypeSearch(tree, names, type).run(widerTypes);
  }

  private List<Match> run(List<String> widerTypes) {
    Units units = glossary.units(type.name());
    for (Name name : names.meaning(type.meaning())) {
      boolean same = name.entry().hash() == type.hash();
      offer(name.node(), name.weight() * (same ? 1 : SYNONYM), same ? Reason.NAME : Reason.SYNONYM);
    }
    addCompounds(type.meaning(), 1);
    names.endingIn(type.meaning()).forEach(kind -> specialKinds.add(kind.name().number()));
    addSimilar(units, 1);
    Sense sense = type.sense();
    if (sense == null) {
      addHeads(units, HEAD);
      widerTypes.forEach(wider -> addClass(glossary.entry(wider).meaning(), HEAD));
    } else {
      addGroups(sense, 1);
      addHeads(units, HEAD_OF_KNOWN);
      for (String synonym : sense.names()) {
        Units other = glossary.units(synonym);
        if (other.hash() != type.hash()) {
          addSimilar(other, SIMILAR_TO_SYNONYM);
          addEndings(other, HEAD_OF_KNOWN);
        }
      }
    }
    List<Match> matches = new ArrayList<>(conditional.values());
    for (var match : plain.values()) {
      matches.add(match.value);
    }
    matches.sort(
        Comparator.comparingDouble((Match match) -> -match.promise())
            .thenComparingInt(Match::node));
    return List.copyOf(matches.subList(0, Math.min(MAX_MATCHES, matches.size())));
  }

  /** A compound is a kind of its head, and of all that its head is. */
  private void addHeads(Units units, double strength) {
    addEndings(units, strength);
    Mention head = glossary.head(units);
    Sense sense = head == null ? null : head.entry().sense();
    if (head != null && sense != null) {
      addGroups(sense, strength * Math.min(1, units.content(head.from(), head.to())));
    }
  }

  /** Any ending may be the head, though a single character is seldom telling. */
  private void addEndings(Units units, double strength) {
    for (int start = 1; start < units.size(); start++) {
      if (units.canBeWord(start, units.size())) {
        double content = Math.min(1, units.content(start, units.size()));
        Entry ending = glossary.entry(units, start, units.size());
        double chance = content < 1 ? unlessUnrelated(ending) : 1;
        addClass(ending.meaning(), strength * content * content * chance);
      }
    }
  }

  /** Once a group has a category of its own, the groups further up count for less. */
  private void addGroups(Sense sense, double strength) {
    double left = strength;
    for (Sense.Group group : sense.groups()) {
      if (group.meaning() != sense.meaning()) {
        addClass(group.meaning(), left * group.closeness() * WIDER);
      }
      addRelated(group.meaning(), left * group.closeness() * RELATED);
      if (names.meaning(group.meaning()).stream()
          .anyMatch(name -> name.weight() > NameIndex.REAL_NAME)) {
        left *= BEYOND_CATEGORY;
      }
    }
  }

  private void addClass(long meaning, double strength) {
    for (Name name : names.meaning(meaning)) {
      offer(name.node(), strength * name.weight(), Reason.WIDER_CLASS);
    }
    addCompounds(meaning, strength);
  }

  /** The categories for special kinds of a head. The more there are, the less likely is each. */
  private void addCompounds(long head, double strength) {
    List<Compound> compounds = names.endingIn(head);
    if (strength < 4 * LEAST) {
      return;
    }
    double each = SPECIAL_KIND / Math.pow(compounds.size(), RIVALRY);
    List<Name> general = names.meaning(head);
    for (Compound compound : compounds) {
      Name name = compound.name();
      if (name.entry().meaning() != type.meaning() && !specialKinds.contains(name.number())) {
        Topic modifier = compound.modifier();
        boolean sibling =
            head != type.meaning() && type.sense() != null && name.entry().sense() != null;
        double weight = strength * name.weight() * (sibling ? unlessUnrelated(name.entry()) : 1);
        double unmet =
            each
                * (liesBelow(name.node(), general) ? BELOW_GENERAL : 1)
                * (modifier.isPurpose() ? FOR_A_PURPOSE : 1)
                * (sibling ? SIBLING : 1);
        double ifMet = CONDITION_MET * Math.min(1, modifier.content());
        // Several synonyms may end in one head, which is still one reason.
        conditional.merge(
            compound,
            new Match(name.node(), weight * unmet, Reason.SIMILAR_NAME, modifier, weight * ifMet),
            (old, now) -> now.promise() > old.promise() ? now : old);
      }
    }
  }

  private boolean liesBelow(int node, List<Name> others) {
    return others.stream()
        .anyMatch(
            other ->
                other.node() != node
                    && other.weight() >= NameIndex.REAL_NAME
                    && tree.isWithin(node, other.node()));
  }

  /** The categories for other members of a group vote for the categories that they lie in. */
  private void addRelated(long group, double strength) {
    List<Name> members = names.membersOf(group);
    if (members.size() > MAX_SHARING || strength < LEAST) {
      return;
    }
    Map<Integer, Double> votes = new HashMap<>();
    for (Name member : members) {
      // A department, as any category at the top, takes related goods itself.
      boolean department =
          tree.parentOf(member.node()) == tree.root() || member.entry().isDepartment();
      votes.merge(
          department ? member.node() : tree.parentOf(member.node()), member.weight(), Double::sum);
    }
    votes.forEach(
        (node, vote) -> offer(node, strength * vote / (members.size() + 1), Reason.RELATED_GOODS));
  }

  /** The names that share pairs of characters with this one, by Dice's coefficient. */
  private void addSimilar(Units units, double strength) {
    long[] pairs = units.pairs();
    IntIntHashMap shared = new IntIntHashMap();
    for (long pair : pairs) {
      List<Name> sharing = names.sharing(pair);
      if (sharing.size() <= MAX_SHARING) {
        for (Name name : sharing) {
          if (specialKinds.contains(name.number())) {
            continue;
          }
          double dice = 2.0 * shared.addTo(name.number(), 1) / (pairs.length + name.pairs());
          offer(
              name.node(),
              strength
                  * SIMILAR
                  * name.weight()
                  * dice
                  * dice
                  * dice
                  * unlessUnrelated(name.entry()),
              Reason.SIMILAR_NAME);
        }
      }
    }
  }

  /** Known goods of another sort share characters by chance: 花生米 (peanuts) are no 米 (rice). */
  private double unlessUnrelated(Entry other) {
    Sense own = type.sense();
    Sense its = other.sense();
    return own == null || its == null || Sense.areAlike(own.groups(), its.groups()) ? 1 : UNRELATED;
  }

  private void offer(int node, double strength, Reason reason) {
    Match old = plain.get(node);
    if (strength >= LEAST && (old == null || strength > old.strength())) {
      plain.put(node, new Match(node, strength, reason));
    }
  }
}
