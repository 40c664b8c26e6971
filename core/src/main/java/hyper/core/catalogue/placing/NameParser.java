package hyper.core.catalogue.placing;

import hyper.core.WordList;
import hyper.core.catalogue.placing.Glossary.Mention;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Takes a category's name apart into the things that it lists. The parts of a list often share a
 * word: "Keyboard & Mouse Wrist Rests" lists keyboard wrist rests, and no keyboards.
 */
final class NameParser {
  private static final Pattern QUALIFIER = Pattern.compile("[(（][^)）]*[)）]");
  private static final Pattern SEPARATOR =
      Pattern.compile("[/／・･、,，&＆+|]| and | or |(?<=..)[与與和及](?=.)|(?<=.)[与與和及](?=..)");

  /** Ends a modifier that says what the goods are for, in Chinese and Japanese. */
  static final char FOR = '用';

  private static final int MAX_PARTS = 20;

  /** Departments lie at most so deep in a tree. */
  private static final int DEPARTMENT_LEVELS = 2;

  // The weights of the names that are found.
  private static final double LISTED = 0.85;
  private static final double COMPLETED = 0.7;
  private static final double WITHOUT_ENDING = 0.5;
  private static final double DOUBTFUL = 0.4;
  private static final double BEFORE_SUPPLIES = 0.15;
  private static final double FRAGMENT = 0.04;

  private final Glossary glossary;
  private final List<Units> generalEndings;
  private final List<Units> accessoryEndings;

  /**
   * One of the things that a category's name lists.
   *
   * @param weight how likely the name means this, up to 1
   * @param accessories whether the category is for what goes with these goods
   */
  record Listed(Units name, double weight, boolean accessories) {}

  /** How likely a part of a list stands alone, and what it is in full if not; else empty. */
  private record Completion(double alone, String text) {
    static final Completion NONE = new Completion(LISTED, "");
  }

  NameParser(Glossary glossary) {
    this.glossary = glossary;
    generalEndings = endings("general-endings.txt");
    accessoryEndings = endings("accessory-endings.txt");
  }

  /** What a category at this depth lists. */
  List<Listed> parse(String name, int depth) {
    String bare = QUALIFIER.matcher(name).replaceAll("");
    List<Units> parts =
        Arrays.stream(SEPARATOR.split(bare.isBlank() ? name : bare))
            .map(glossary::units)
            .filter(part -> part.size() > 0)
            .limit(MAX_PARTS)
            .toList();
    List<Listed> found = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      Units part = parts.get(i);
      Completion completion = i > 0 ? withModifier(parts.get(0), part) : Completion.NONE;
      for (int later = parts.size() - 1; later > i && completion.text().isEmpty(); later--) {
        completion = withHead(part, parts.get(later));
      }
      if (parts.size() == 1 || !isGeneralEnding(part)) {
        add(part, parts.size() == 1 ? 1 : completion.alone(), found);
      }
      if (!completion.text().isEmpty()) {
        Units completed = glossary.units(completion.text());
        boolean general = start(generalEndings, completed) < start(accessoryEndings, completed);
        add(completed, !general ? COMPLETED : isGeneralEnding(part) ? FRAGMENT : DOUBTFUL, found);
      } else if (depth <= DEPARTMENT_LEVELS) {
        addDepartments(part, found);
      }
    }
    return found;
  }

  /** A part that may borrow the last part's head, as "bath" does in "bath and beach towels". */
  private Completion withHead(Units part, Units last) {
    if (part.hash(part.size() - 1, part.size()) == last.hash(last.size() - 1, last.size())) {
      return Completion.NONE;
    }
    int accessory = start(accessoryEndings, last);
    int marked = Math.min(accessory, purposeMark(last));
    if (marked < last.size() && purposeMark(part) == part.size()) {
      boolean general = marked < accessory && marked >= start(generalEndings, last);
      double alone = !general ? FRAGMENT : isArticle(part) ? BEFORE_SUPPLIES : LISTED;
      return new Completion(alone, join(part, part.size(), last, marked));
    }
    List<Mention> words = glossary.mentions(last, 0, last.size() - 1);
    if (!words.isEmpty() && words.get(0).from() == 0) {
      int head = words.get(0).to();
      boolean parallel = areAlike(part, glossary.units(last.text(0, head)));
      if (parallel && head < start(generalEndings, last) && last.content(head, last.size()) > 0.7) {
        return new Completion(FRAGMENT, join(part, part.size(), last, head));
      }
    }
    int head = headOfCompound(last);
    if (head == last.size() || part.content() >= last.content()) {
      return Completion.NONE;
    }
    String joined = join(part, part.size(), last, head);
    boolean known = glossary.entry(joined).sense() != null;
    return known || !(isKnown(part) && (isKnown(last) || areAlike(part, last)))
        ? new Completion(known ? FRAGMENT : DOUBTFUL, joined)
        : Completion.NONE;
  }

  /** A part that may borrow the first part's modifier, as in "camera stands and mounts". */
  private Completion withModifier(Units first, Units part) {
    int mark = purposeMark(first);
    if (mark < start(generalEndings, first) && purposeMark(part) == part.size()) {
      return new Completion(FRAGMENT, join(first, mark + 1, part, 0));
    }
    if (part.content() < 0.7 && first.content() > 1) {
      return new Completion(FRAGMENT, join(first, first.size() - 1, part, 0));
    }
    int head = headOfCompound(first);
    return head < first.size() && part.content() <= first.content() - 0.75
        ? new Completion(
            areAlike(first, part) ? DOUBTFUL : DOUBTFUL / 3, join(first, head, part, 0))
        : Completion.NONE;
  }

  /** Chinese and Japanese shops run the names of departments together: 美妆个护. */
  private void addDepartments(Units part, List<Listed> found) {
    if (isKnown(part) || start(accessoryEndings, part) < part.size()) {
      return;
    }
    List<Mention> words =
        glossary.mentions(part, 0, part.size()).stream()
            .filter(word -> word.entry().isDepartment())
            .toList();
    double covered = words.stream().mapToInt(word -> word.to() - word.from()).sum();
    double share = Math.min(1, covered / part.size());
    for (Mention word : words) {
      found.add(new Listed(glossary.units(word.entry().name()), LISTED * share * share, false));
    }
  }

  private void add(Units name, double weight, List<Listed> found) {
    found.add(new Listed(name, weight, false));
    int accessory = start(accessoryEndings, name);
    int ending = Math.min(accessory, start(generalEndings, name));
    if (ending < name.size()) {
      boolean accessories = ending == accessory;
      Units goods = glossary.units(name.text(0, ending));
      // 洗濯機用品 (washing machine supplies) go with the goods, while キッチン用品 are the goods.
      boolean supplies = name.is(ending, FOR) && isArticle(goods);
      if (accessories || supplies) {
        found.add(new Listed(goods, weight, true));
      }
      if (!accessories) {
        found.add(new Listed(goods, weight * (supplies ? BEFORE_SUPPLIES : WITHOUT_ENDING), false));
      }
    }
  }

  /** Where the head starts in a name of at least two words; else its size. */
  private int headOfCompound(Units name) {
    Mention head = glossary.head(name);
    return head != null && name.content(0, head.from()) > 0.7 ? head.from() : name.size();
  }

  /** Such a part, as in "enema kits and supplies", names no goods of its own. */
  private boolean isGeneralEnding(Units part) {
    return generalEndings.stream().anyMatch(ending -> ending.hash() == part.hash());
  }

  private boolean isKnown(Units name) {
    return glossary.entry(name, 0, name.size()).sense() != null;
  }

  /** Whether the name is that of one kind of goods, and not of a department or an activity. */
  private boolean isArticle(Units name) {
    Sense sense = glossary.entry(name, 0, name.size()).sense();
    return sense != null
        && !sense.isDepartment()
        && sense.groups().stream().anyMatch(Sense.Group::isDepartment);
  }

  private boolean areAlike(Units one, Units other) {
    return Sense.areAlike(glossary.groups(one), glossary.groups(other));
  }

  /** Where {@link #FOR} stands inside a name; else the name's size. */
  private static int purposeMark(Units name) {
    for (int unit = 2; unit < name.size() - 1; unit++) {
      if (name.is(unit, FOR)) {
        return unit;
      }
    }
    return name.size();
  }

  /** The start of one name and the end of another. */
  private static String join(Units start, int to, Units end, int from) {
    return start.text(0, to) + (end.isWord(from) ? " " : "") + end.text(from, end.size());
  }

  /** Where the longest of these endings starts in a longer name; else the name's size. */
  private static int start(List<Units> endings, Units name) {
    int earliest = name.size();
    for (Units ending : endings) {
      int start = name.size() - ending.size();
      if (start > 0 && start < earliest && name.hash(start, name.size()) == ending.hash()) {
        earliest = start;
      }
    }
    return earliest;
  }

  private List<Units> endings(String file) {
    return WordList.words(NameParser.class, file).stream().map(glossary::units).toList();
  }
}
