package hyper.core.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Finds triggers in the raw characters, and has a grammar read their slots. At one place the
 * longest trigger is tried first, then the patterns in their order; the first that fits wins.
 */
final class PatternMiner {
  /** Each search for a topic reads the whole sentence, so their number is bounded against spam. */
  private static final int MAX_TOPICS = 120;

  /** A member is paired with this many after it, so a long list costs linear time. */
  private static final int CO_HYPONYM_REACH = 6;

  /**
   * One alternative of a pattern's trigger, spelt as in folded text.
   *
   * @param second its second character, or 0: it rules out most that start with a common particle
   * @param number the pattern's place among all patterns
   */
  private record Trigger(
      String text, char second, LexicalPattern pattern, int number, List<String> closers) {}

  private final Grammar grammar;
  private final Predicate<String> isStopWord;
  private final int patterns;

  /** The triggers by their first character. */
  private final Trigger[][] triggers = new Trigger[Character.MAX_VALUE + 1][];

  private final CharSet initials;

  PatternMiner(
      List<LexicalPattern> patterns,
      UnaryOperator<String> asInText,
      Grammar grammar,
      Predicate<String> isStopWord) {
    this.grammar = grammar;
    this.isStopWord = isStopWord;
    this.patterns = patterns.size();
    List<Trigger> all = new ArrayList<>();
    for (int i = 0; i < patterns.size(); i++) {
      LexicalPattern pattern = patterns.get(i);
      List<String> closers = pattern.closers().stream().map(asInText).toList();
      for (String trigger : pattern.triggers()) {
        String text = asInText.apply(trigger);
        all.add(new Trigger(text, text.length() > 1 ? text.charAt(1) : 0, pattern, i, closers));
      }
    }
    all.sort(Comparator.comparingInt(trigger -> -trigger.text().length()));
    all.stream()
        .collect(Collectors.groupingBy(trigger -> trigger.text().charAt(0)))
        .forEach((initial, some) -> triggers[initial] = some.toArray(Trigger[]::new));
    initials = CharSet.where(c -> triggers[c] != null);
  }

  /** Mines a sentence. {@code examples} gives the example for a trigger at an offset. */
  void mine(Sentence sentence, IntFunction<String> examples, Findings findings) {
    new Search(sentence, examples, findings).run();
  }

  /** The search of one sentence. */
  private final class Search {
    private final Sentence sentence;
    private final String text;
    private final IntFunction<String> examples;
    private final Findings findings;

    /** Several triggers may see one list or one pair, which a sentence states only once. */
    private final Set<List<String>> seen = new HashSet<>();

    /** Where each pattern's next closer was last found: 0 before a search, and -1 for nowhere. */
    private final int[] closers = new int[patterns];

    private int topics;

    Search(Sentence sentence, IntFunction<String> examples, Findings findings) {
      this.sentence = sentence;
      this.text = sentence.text();
      this.examples = examples;
      this.findings = findings;
    }

    void run() {
      for (int i = initials.next(text, 0); i < text.length(); i = initials.next(text, i + 1)) {
        char second = i + 1 < text.length() ? text.charAt(i + 1) : 0;
        for (Trigger trigger : triggers[text.charAt(i)]) {
          if ((trigger.second() == 0 || trigger.second() == second)
              && text.startsWith(trigger.text(), i)
              && (trigger.pattern().left() != LexicalPattern.Slot.TOPIC || topics++ < MAX_TOPICS)
              && read(trigger, i)) {
            i += trigger.text().length() - 1;
            break;
          }
        }
      }
    }

    private boolean read(Trigger trigger, int start) {
      LexicalPattern pattern = trigger.pattern();
      int end = start + trigger.text().length();
      int closer = nextCloser(trigger, end);
      if (closer < 0 && !trigger.closers().isEmpty()) {
        return false;
      }
      Grammar.Match match = new Grammar.Match(pattern, sentence, start, end, closer);
      if (!grammar.admits(match)) {
        return false;
      }
      List<String> left = grammar.left(match);
      List<String> right = left.isEmpty() ? List.of() : grammar.right(match);
      if (right.isEmpty()) {
        return false;
      }
      if (!pattern.left().isClass() && !pattern.right().isClass()) {
        List<String> members = new ArrayList<>(left);
        members.addAll(right);
        coHyponyms(meaningful(members));
        return true;
      }
      List<String> members = meaningful(pattern.left().isClass() ? right : left);
      String example = examples.apply(start);
      for (String hypernym : meaningful(pattern.left().isClass() ? left : right)) {
        for (String member : members) {
          if (!member.equals(hypernym) && seen.add(List.of(member, hypernym, "is a"))) {
            findings.evidence(member, hypernym, grammar.name(match, members), example);
          }
        }
      }
      coHyponyms(members);
      return true;
    }

    /** Where the first of the trigger's closers starts, at or after this offset, or -1. */
    private int nextCloser(Trigger trigger, int from) {
      int first = closers[trigger.number()];
      if (first >= 0 && first < from) {
        first = -1;
        for (String closer : trigger.closers()) {
          int at = text.indexOf(closer, from);
          first = at >= 0 && (first < 0 || at < first) ? at : first;
        }
        closers[trigger.number()] = first;
      }
      return first;
    }

    private void coHyponyms(List<String> members) {
      for (int i = 0; i < members.size(); i++) {
        for (int j = i + 1; j < members.size() && j <= i + CO_HYPONYM_REACH; j++) {
          if (seen.add(List.of(members.get(i), members.get(j)))) {
            findings.coHyponyms(members.get(i), members.get(j));
          }
        }
      }
    }
  }

  private List<String> meaningful(List<String> phrases) {
    List<String> kept = new ArrayList<>(phrases.size());
    for (String phrase : phrases) {
      if (!kept.contains(phrase) && !isStopWord.test(phrase)) {
        kept.add(phrase);
      }
    }
    return kept;
  }
}
