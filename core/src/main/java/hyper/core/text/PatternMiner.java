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

  /** The second character, or 0, rules out most triggers that start with a common particle. */
  private record Trigger(String text, char second, LexicalPattern pattern, List<String> closers) {}

  private final Grammar grammar;
  private final CharSet closerStarts;
  private final Predicate<String> isStopWord;

  /** The triggers by their first character, which is looked up for every character of the text. */
  private final Trigger[][] triggers = new Trigger[Character.MAX_VALUE + 1][];

  PatternMiner(
      List<LexicalPattern> patterns,
      UnaryOperator<String> asInText,
      Grammar grammar,
      Predicate<String> isStopWord) {
    this.grammar = grammar;
    this.isStopWord = isStopWord;
    List<Trigger> all = new ArrayList<>();
    for (LexicalPattern pattern : patterns) {
      List<String> closers = pattern.closers().stream().map(asInText).toList();
      for (String trigger : pattern.triggers()) {
        String text = asInText.apply(trigger);
        all.add(new Trigger(text, text.length() > 1 ? text.charAt(1) : 0, pattern, closers));
      }
    }
    closerStarts =
        CharSet.of(
            all.stream()
                .flatMap(trigger -> trigger.closers().stream())
                .map(closer -> closer.substring(0, 1))
                .collect(Collectors.joining()));
    all.sort(Comparator.comparingInt(trigger -> -trigger.text().length()));
    all.stream()
        .collect(Collectors.groupingBy(trigger -> trigger.text().charAt(0)))
        .forEach((initial, some) -> triggers[initial] = some.toArray(Trigger[]::new));
  }

  /** Mines a sentence. {@code examples} gives the example for a trigger at an offset. */
  void mine(Sentence sentence, IntFunction<String> examples, Findings findings) {
    String text = sentence.text();
    // Several triggers may see one list or one pair, which a sentence states only once.
    Set<List<String>> seen = new HashSet<>();
    int topics = 0;
    for (int i = 0; i < text.length(); i++) {
      Trigger[] candidates = triggers[text.charAt(i)];
      if (candidates == null) {
        continue;
      }
      char second = i + 1 < text.length() ? text.charAt(i + 1) : 0;
      for (Trigger trigger : candidates) {
        if ((trigger.second() == 0 || trigger.second() == second)
            && text.startsWith(trigger.text(), i)
            && (trigger.pattern().left() != LexicalPattern.Slot.TOPIC || topics++ < MAX_TOPICS)
            && read(trigger, sentence, i, examples, seen, findings)) {
          i += trigger.text().length() - 1;
          break;
        }
      }
    }
  }

  private boolean read(
      Trigger trigger,
      Sentence sentence,
      int start,
      IntFunction<String> examples,
      Set<List<String>> seen,
      Findings findings) {
    LexicalPattern pattern = trigger.pattern();
    int end = start + trigger.text().length();
    int closer = firstOf(trigger.closers(), sentence.text(), end);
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
      coHyponyms(meaningful(members), seen, findings);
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
    coHyponyms(members, seen, findings);
    return true;
  }

  private List<String> meaningful(List<String> phrases) {
    return phrases.stream().distinct().filter(isStopWord.negate()).toList();
  }

  /** Where the first of these closers starts, at or after this offset, or -1. */
  private int firstOf(List<String> closers, String text, int from) {
    for (int i = from;
        !closers.isEmpty() && (i = closerStarts.next(text, i)) < text.length();
        i++) {
      for (String closer : closers) {
        if (closer.charAt(0) == text.charAt(i) && text.startsWith(closer, i)) {
          return i;
        }
      }
    }
    return -1;
  }

  private static void coHyponyms(List<String> members, Set<List<String>> seen, Findings findings) {
    for (int i = 0; i < members.size(); i++) {
      for (int j = i + 1; j < members.size() && j <= i + CO_HYPONYM_REACH; j++) {
        if (seen.add(List.of(members.get(i), members.get(j)))) {
          findings.coHyponyms(members.get(i), members.get(j));
        }
      }
    }
  }
}
