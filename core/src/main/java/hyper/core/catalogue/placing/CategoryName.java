package hyper.core.catalogue.placing;

import hyper.core.catalogue.placing.Glossary.Mention;
import hyper.core.text.WordList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/**
 * One of the things that a category's name lists. "Bath & Beach Towels" lists bath towels and beach
 * towels and, less likely, baths.
 *
 * @param weight how likely the name means this, up to 1
 * @param accessories whether the category is for what goes with these goods
 */
record CategoryName(int node, String text, double weight, boolean accessories) {
  private static final Pattern SEPARATOR =
      Pattern.compile("[/／・･、,，&＆+|()（）]| and | or |(?<=..)[与與和及](?=.)|(?<=.)[与與和及](?=..)");

  private static final double LISTED = 0.85;
  private static final double COMPLETED = 0.7;
  private static final double FRAGMENT = 0.25;
  private static final double WITHOUT_ENDING = 0.5;

  /** Takes the names of categories apart. */
  static final class Parser {
    private final Glossary glossary;
    private final List<Units> generalEndings;
    private final List<Units> accessoryEndings;

    Parser(Glossary glossary) {
      this.glossary = glossary;
      generalEndings = endings("general-endings.txt");
      accessoryEndings = endings("accessory-endings.txt");
    }

    List<CategoryName> parse(int node, String name, int depth) {
      List<Units> parts =
          Arrays.stream(SEPARATOR.split(name))
              .map(glossary::units)
              .filter(part -> part.size() > 0)
              .toList();
      List<CategoryName> names = new ArrayList<>();
      if (parts.size() != 1) {
        names.add(new CategoryName(node, name, 1, false));
      }
      for (int i = 0; i < parts.size(); i++) {
        Units part = parts.get(i);
        String completed = completed(parts, i);
        double weight = parts.size() == 1 ? 1 : completed.isEmpty() ? LISTED : FRAGMENT;
        add(node, part, weight, names);
        if (depth <= 2) {
          addDepartments(node, part, names);
        }
        if (!completed.isEmpty()) {
          add(node, glossary.units(completed), COMPLETED, names);
        }
      }
      return names;
    }

    /** Chinese and Japanese shops run the names of departments together: 美妆个护. */
    private void addDepartments(int node, Units part, List<CategoryName> names) {
      if (glossary.entry(part, 0, part.size()).sense() != null
          || start(accessoryEndings, part) < part.size()) {
        return;
      }
      List<Mention> words =
          glossary.mentions(part, 0, part.size()).stream()
              .filter(word -> word.entry().isDepartment())
              .toList();
      double share =
          Math.min(
              1, words.stream().mapToDouble(word -> word.to() - word.from()).sum() / part.size());
      for (Mention word : words) {
        names.add(new CategoryName(node, word.entry().name(), LISTED * share, false));
      }
    }

    /** A part with the words that it seems to share with another; empty if it stands alone. */
    private String completed(List<Units> parts, int index) {
      Units part = parts.get(index);
      Units first = parts.get(0);
      Units last = parts.get(parts.size() - 1);
      String text = part.text(0, part.size());
      String gap = part.isWord(0) ? " " : "";
      int ending = Math.min(start(accessoryEndings, last), start(generalEndings, last));
      if (index < parts.size() - 1) {
        int head = ending < last.size() ? ending : headOfCompound(last);
        boolean lacksHead =
            head < last.size()
                && !endsAlike(part, last)
                && (ending < last.size() || content(part) < content(last));
        return lacksHead ? text + gap + last.text(head, last.size()) : "";
      }
      int head = headOfCompound(first);
      boolean lacksModifier = head < first.size() && content(part) <= content(first) - 1;
      return lacksModifier ? first.text(0, head) + gap + text : "";
    }

    /** Where the head starts in a name of at least two words; else its size. */
    private int headOfCompound(Units name) {
      Mention head = glossary.head(name);
      return head != null && name.content(0, head.from()) >= 0.75 ? head.from() : name.size();
    }

    private void add(int node, Units name, double weight, List<CategoryName> names) {
      names.add(new CategoryName(node, name.text(0, name.size()), weight, false));
      int accessory = start(accessoryEndings, name);
      int ending = Math.min(accessory, start(generalEndings, name));
      if (ending < name.size()) {
        boolean accessories = ending == accessory;
        double share = accessories ? 1 : WITHOUT_ENDING;
        names.add(new CategoryName(node, name.text(0, ending), weight * share, accessories));
      }
    }

    private static double content(Units name) {
      return name.content(0, name.size());
    }

    private static boolean endsAlike(Units one, Units other) {
      return one.hash(one.size() - 1, one.size()) == other.hash(other.size() - 1, other.size());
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
      return WordList.words(CategoryName.class, file).stream().map(glossary::units).toList();
    }
  }
}
