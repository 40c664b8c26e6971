package hyper.core.text.zh;

import static hyper.core.text.Characters.at;

import hyper.core.text.Sentence;
import hyper.core.text.Token;
import hyper.core.text.Word.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Reads a list whose members are joined by commas (鲤鱼，鲫鱼，草鱼) as one clause, as if they were joined
 * by 、. A comma more often ends a clause, so the parts between commas must be nouns and nothing
 * else.
 */
final class CommaLists {
  private static final int MAX_PART = 14;
  private static final int MAX_PARTS = 100;
  private static final Pattern LIST_END = Pattern.compile("等|之类");

  /** The start of a clause that sets the scene: its noun is no member. */
  private static final Pattern SETTING =
      Pattern.compile("在|于|对于?|关于|至于|根?据|按|从|自|随着|除了?|作为|为了?|由于|截至");

  private CommaLists() {}

  /** Whether the text between two offsets is all short parts between commas. */
  static boolean mayBeList(String text, int from, int to) {
    for (int start = from, end; start < to; start = end + 1) {
      end = Math.min(to, Clause.endOf(text, start));
      if (!isShort(text, start, end) || (end < to && text.charAt(end) != ',')) {
        return false;
      }
    }
    return true;
  }

  /** The clause up to this offset, and the earlier parts of a list that it ends. */
  static Clause before(Sentence sentence, int offset) {
    String text = sentence.text();
    int start = Clause.startOf(text, offset);
    Clause last = Clause.between(sentence, start, offset);
    if (at(text, start - 1) != ',' || !isShort(text, start, offset) || !isNouns(last)) {
      return last;
    }
    List<Clause> parts = new ArrayList<>(List.of(last));
    while (at(text, start - 1) == ',' && parts.size() < MAX_PARTS) {
      int end = start - 1;
      start = Clause.startOf(text, end);
      Clause part = Clause.between(sentence, start, end);
      boolean whole = isShort(text, start, end) && isNouns(part);
      Clause member = whole ? part : TermPhrases.lastTerm(part);
      if (!isNouns(member) || part.startsWith(SETTING) || !areAlike(member, last)) {
        break;
      }
      parts.add(0, part);
      if (!whole) {
        break;
      }
    }
    // A single comma is a list's only if what stands on one side of it is no clause.
    boolean pair =
        parts.size() == 2
            && isOneWordEach(last)
            && (parts.get(0).size() == 1 || endsWithClass(sentence, offset));
    return parts.size() > 2 || pair ? join(parts) : last;
  }

  private static boolean isOneWordEach(Clause part) {
    return Coordination.split(part).stream().allMatch(member -> member.size() == 1);
  }

  private static boolean endsWithClass(Sentence sentence, int trigger) {
    return Clause.after(sentence, trigger).words().stream()
        .skip(1)
        .allMatch(TermPhrases::isNominal);
  }

  /**
   * The clause from this offset, and the later parts of a list that it starts.
   *
   * @param limit where the list must end, or -1
   */
  static Clause after(Sentence sentence, int offset, int limit) {
    String text = sentence.text();
    int stop = limit < 0 ? text.length() : limit;
    int end = Math.min(stop, Clause.endOf(text, offset));
    Clause first = Clause.between(sentence, offset, end);
    List<Clause> parts = new ArrayList<>(List.of(first));
    boolean open = isShort(text, offset, end) && !first.contains(LIST_END) && isNouns(first);
    while (open && end < stop && text.charAt(end) == ',' && parts.size() < MAX_PARTS) {
      int start = end + 1;
      end = Math.min(stop, Clause.endOf(text, start));
      Clause clause = Clause.between(sentence, start, end);
      Clause part = clause.upTo(LIST_END);
      if (!isNouns(part) || part.text().contains("、") || !areAlike(part, first)) {
        return limit < 0 ? join(parts) : first.to(0);
      }
      parts.add(part);
      open = part.size() == clause.size();
    }
    return end < limit ? first.to(0) : join(parts);
  }

  /** A writer who has 、 at hand does not join members by commas. */
  private static boolean isShort(String text, int start, int end) {
    return start < end && end - start <= MAX_PART && !text.substring(start, end).contains("、");
  }

  private static boolean isNouns(Clause part) {
    return Coordination.split(part).stream()
        .allMatch(
            member ->
                TermPhrases.isTerm(member)
                    && (member.size() > 1 || member.last().tag() != Tag.VERB));
  }

  /** A place beside a common noun says where: 北京，苹果等水果. */
  private static boolean areAlike(Clause one, Clause other) {
    Tag tag = one.last().tag();
    Tag otherTag = other.last().tag();
    return !(tag == Tag.PLACE && otherTag == Tag.NOUN)
        && !(tag == Tag.NOUN && otherTag == Tag.PLACE);
  }

  private static Clause join(List<Clause> parts) {
    List<Token> words = new ArrayList<>(parts.get(0).words());
    for (Clause part : parts.subList(1, parts.size())) {
      words.add(new Token(part.first().start() - 1, "、", Tag.PUNCTUATION, ""));
      words.addAll(part.words());
    }
    return new Clause(parts.get(0).sentence(), words);
  }
}
