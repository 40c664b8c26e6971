package hyper.core.text;

import java.util.HashSet;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Reports what an article's opening says about its title: each class once, and neither a stop word
 * nor the title itself.
 */
public final class OpeningReport {
  /** The names of the patterns that all languages' openings have. docs/mining.md explains them. */
  public static final String AND = Findings.DEFINITION + "-and";

  public static final String NEXT = Findings.DEFINITION + "-next";
  public static final String LATE = Findings.DEFINITION + "-late";
  public static final String BARE = Findings.DEFINITION + "-bare";
  public static final String WORD = Findings.DEFINITION + "-word";

  /** How many sentences may come before the one that defines the title. */
  public static final int REACH = 6;

  private final Language language;
  private final String title;
  private final String name;
  private final UnaryOperator<String> comparable;
  private final String comparableName;
  private final Findings findings;
  private final Set<String> classes = new HashSet<>();
  private String example = "";

  /** Two names are the same if {@code comparable} makes them equal. */
  public OpeningReport(
      Language language, String title, UnaryOperator<String> comparable, Findings findings) {
    this.language = language;
    this.title = title;
    this.name = Characters.plain(Title.of(title).name());
    this.comparable = comparable;
    this.comparableName = comparable.apply(name);
    this.findings = findings;
  }

  /** The title as a normalized sentence would spell it, without its qualifier. */
  public String name() {
    return name;
  }

  /** Sets the example of the classes that are reported next. */
  public void quote(String sentence) {
    example = sentence;
  }

  /** Reports a class of the title, and returns whether it is a new and proper one. */
  public boolean hypernym(String hypernym, String pattern) {
    String key = language.key(hypernym);
    if (language.isStopWord(key) || isTitle(key) || !classes.add(key)) {
      return false;
    }
    findings.evidence(title, hypernym, pattern, example);
    return true;
  }

  /** How many classes have been reported. */
  public int hypernyms() {
    return classes.size();
  }

  /** Reports another name of the title, as a link label. */
  public void otherName(String other) {
    if (!isTitle(other)) {
      findings.linkLabel(other, title);
    }
  }

  private boolean isTitle(String other) {
    return comparable.apply(other).equals(comparableName);
  }
}
