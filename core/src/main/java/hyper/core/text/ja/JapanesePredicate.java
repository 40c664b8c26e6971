package hyper.core.text.ja;

import hyper.core.WordList;
import hyper.core.text.Characters;
import hyper.core.text.Sentence;
import hyper.core.text.Word.Tag;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the classes that a clause ends with: Akiba and Sakai's section 3.4.1. */
final class JapanesePredicate {
  /** The endings by their last character, the longest first. */
  private static final Map<Character, List<String>> ENDINGS =
      WordList.words(JapanesePredicate.class, "predicate-endings.txt").stream()
          .sorted(Comparator.comparingInt(ending -> -ending.length()))
          .collect(Collectors.groupingBy(ending -> ending.charAt(ending.length() - 1)));

  private static final Set<String> RELATIONS =
      WordList.words(JapanesePredicate.class, "relations.txt");
  private static final List<String> CONJUNCTIONS =
      List.of("あるいは", "もしくは", "ならびに", "および", "または", "並びに", "及び", "又は", "かつ", "や", "、", ",", "・");

  /** Last words that make a noun an origin, a rank or a list. */
  private static final Set<String> NO_CLASS =
      Set.of(
          "出身", "生まれ", "在住", "所属", "所蔵", "不詳", "不明", "一覧", "最大", "最初", "最古", "有数", "屈指", "各地", "ごと",
          "向け");

  private JapanesePredicate() {}

  /** Where the clause that ends at this offset would end without its endings (の一種である). */
  static int stripEndings(String text, int offset) {
    int end = offset;
    while ("。.、, ".indexOf(Characters.at(text, end - 1)) >= 0) {
      end--;
    }
    int previous;
    do {
      previous = end;
      end = Asides.skipBack(text, end);
      for (String ending : ENDINGS.getOrDefault(Characters.at(text, end - 1), List.of())) {
        if (text.startsWith(ending, end - ending.length())) {
          end -= ending.length();
          break;
        }
      }
    } while (end < previous);
    return end;
  }

  /** The co-ordinated nouns between two offsets that end at the second, the last one first. */
  static List<Compound> nouns(Sentence sentence, int from, int end) {
    String text = sentence.text();
    List<Compound> nouns = new ArrayList<>();
    boolean quoted = Characters.at(text, end - 1) == '」';
    Compound noun = Compound.before(sentence, quoted ? end - 1 : end);
    while (noun != null && noun.start() >= from) {
      nouns.add(noun);
      int start = conjunctionBefore(text, noun.start());
      noun = start < noun.start() ? Compound.before(sentence, start) : null;
      if (noun != null && (noun.isAdverbial() || endsClause(noun))) {
        break;
      }
    }
    return nouns;
  }

  /** Whether a noun stands for a verb, as in 江戸で活躍、. */
  static boolean endsClause(Compound noun) {
    char previous = Characters.at(noun.sentence().text(), noun.start() - 1);
    return noun.last().tag() == Tag.VERBAL_NOUN && "をにがでとらへりて".indexOf(previous) >= 0;
  }

  private static int conjunctionBefore(String text, int offset) {
    for (String conjunction : CONJUNCTIONS) {
      if (text.startsWith(conjunction, offset - conjunction.length())) {
        int start = offset - conjunction.length();
        return conjunction.length() > 1 && Characters.at(text, start - 1) == '、'
            ? start - 1
            : start;
      }
    }
    return offset;
  }

  /** The class that a noun names, or null if it names a relation, an origin or an amount. */
  static @Nullable Compound classOf(Compound noun) {
    Compound name = noun.asClass();
    if (name == null || isRelation(name)) {
      return null;
    }
    String last = name.last().text();
    boolean credit = name.hasName() && last.length() == 1 && "作著編撰筆蔵室".contains(last);
    credit |= last.equals("卒") || (last.equals("下") && name.tokens().size() > 1);
    return credit || NO_CLASS.contains(last) ? null : name;
  }

  static boolean isRelation(Compound noun) {
    String last = noun.last().text();
    return RELATIONS.contains(noun.spelling()) || (last.length() > 1 && RELATIONS.contains(last));
  }
}
