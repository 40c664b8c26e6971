package hyper.core.text;

import hyper.core.HyperException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A trigger with a slot on each side, written as a template such as {@code list などの|等の class}.
 *
 * <p>One slot holds the class and the other its members; two lists give co-hyponyms alone. A fourth
 * part, as in {@code term 是 ...class 之一}, must follow the right slot.
 *
 * @param name what its evidence is called; patterns of equal precision may share one
 */
public record LexicalPattern(
    String name, Slot left, List<String> triggers, Slot right, List<String> closers) {

  private static final Pattern TEMPLATE =
      Pattern.compile("(?i)(\\S+) (.+) (list|term|topic|class|\\.{3}class)(?: |$)(.*)");

  /** A trigger may hold a space only between words in Latin letters, as "such as" does. */
  private static final Pattern STRAY_SPACE = Pattern.compile("[^\\p{IsLatin},.] | \\P{IsLatin}");

  /** What stands beside a trigger. Each language's {@link Grammar} says how far it reaches. */
  public enum Slot {
    /** One or more noun phrases, co-ordinated. */
    LIST("list"),
    /** One noun phrase, as a hyponym. */
    TERM("term"),
    /** The topic of the sentence, as a hyponym, however far from the trigger. */
    TOPIC("topic"),
    /** The noun phrase next to the trigger, as a hypernym. */
    CLASS("class"),
    /** The noun phrase that ends the clause, after any modifiers, as a hypernym. */
    PREDICATE("...class");

    private final String spelling;

    Slot(String spelling) {
      this.spelling = spelling;
    }

    public boolean isClass() {
      return this == CLASS || this == PREDICATE;
    }
  }

  /** Reads a template, in which | separates the alternatives of a trigger. */
  public static LexicalPattern parse(String name, String template) {
    Matcher parts = TEMPLATE.matcher(template.strip().replaceAll("(?U)\\s+", " "));
    if (!parts.matches() || STRAY_SPACE.matcher(parts.group(2) + "|" + parts.group(4)).find()) {
      throw malformed(template);
    }
    Slot left = slot(parts.group(1), template);
    Slot right = slot(parts.group(3), template);
    if (left.isClass() == right.isClass() && (left != Slot.LIST || right != Slot.LIST)) {
      throw malformed(template);
    }
    List<String> closers =
        !parts.group(4).isEmpty() ? alternatives(parts.group(4), template) : List.of();
    return new LexicalPattern(name, left, alternatives(parts.group(2), template), right, closers);
  }

  private static List<String> alternatives(String part, String template) {
    List<String> alternatives = List.of(part.split("[|｜]", -1));
    if (alternatives.contains("")) {
      throw malformed(template);
    }
    return alternatives;
  }

  private static Slot slot(String spelling, String template) {
    return Arrays.stream(Slot.values())
        .filter(slot -> slot.spelling.equalsIgnoreCase(spelling))
        .findFirst()
        .orElseThrow(() -> malformed(template));
  }

  private static HyperException malformed(String template) {
    return new HyperException(
        "Cannot read the pattern '"
            + template
            + "': write a trigger between 'class' and one of 'list', 'term' or 'topic', with"
            + " spaces, as in 'list などの class' or 'class such as list'.");
  }
}
