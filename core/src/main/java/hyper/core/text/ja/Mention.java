package hyper.core.text.ja;

import hyper.core.text.Brackets;
import hyper.core.text.Characters;
import hyper.core.text.Sentence;
import hyper.core.text.Token;
import hyper.core.text.Word.Tag;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A term where a sentence names it: a compound, a name such as 壬申の乱, or a title in quotes.
 *
 * @param compound its last compound, or null if it is quoted
 */
record Mention(int start, int end, String spelling, @Nullable Compound compound) {
  private static final List<String> SEPARATORS =
      List.of(
          "ならびに", "あるいは", "もしくは", "および", "または", "そして", "並びに", "及び", "又は", "とか", "や", "と", "、", ",",
          "・");

  /** Nouns that end names with の inside. */
  private static final Set<String> EVENTS = Set.of("乱", "変", "役", "陣", "戦い", "合戦", "改革", "政変");

  private static final int MAX_MEMBERS = 100;

  static @Nullable Mention before(Sentence sentence, int offset) {
    String text = sentence.text();
    int end = Asides.skipBack(text, offset);
    char mark = Characters.at(text, end - 1);
    if (mark == '」' || mark == '』') {
      return quoted(sentence, Asides.opening(text, end - 1, (char) (mark - 1)), end - 1);
    }
    Compound compound = Compound.before(sentence, end);
    if (compound == null || compound.isQuantity()) {
      return null;
    }
    int start = compound.start();
    if (EVENTS.contains(compound.spelling()) && Characters.at(text, start - 1) == 'の') {
      Compound name = Compound.before(sentence, start - 1);
      start = name != null && name.end() == start - 1 ? name.start() : start;
    }
    return new Mention(start, compound.end(), sentence.spelling(start, compound.end()), compound);
  }

  static @Nullable Mention after(Sentence sentence, int offset) {
    String text = sentence.text();
    int start = Asides.skip(text, offset);
    char mark = Characters.at(text, start);
    if (mark == '「' || mark == '『') {
      return quoted(sentence, start, Brackets.closing(text, start));
    }
    Compound compound = Compound.after(sentence, start);
    if (compound != null && Characters.at(text, compound.end()) == 'の') {
      Compound event = Compound.after(sentence, compound.end() + 1);
      compound = event != null && EVENTS.contains(event.spelling()) ? event : compound;
    }
    if (compound == null || compound.isQuantity()) {
      return null;
    }
    return new Mention(start, compound.end(), sentence.spelling(start, compound.end()), compound);
  }

  /** Double quotes hold titles; single ones also hold speech, so there only nouns count. */
  private static @Nullable Mention quoted(Sentence sentence, int open, int close) {
    if (open < 0 || close <= open + 1 || close - open > Compound.MAX_LENGTH) {
      return null;
    }
    String text = sentence.text();
    int end = Asides.skipBack(text, close);
    if (end <= open + 1 || text.substring(open + 1, end).chars().anyMatch(Mention::breaksName)) {
      return null;
    }
    if (text.charAt(open) == '「') {
      for (int i = open + 1; i < end; ) {
        Token token = sentence.after(i);
        if (token == null || !(Compound.belongs(sentence, token) || token.text().equals("の"))) {
          return null;
        }
        i = token.end();
      }
    }
    return new Mention(open, close + 1, sentence.spelling(open + 1, end), null);
  }

  private static boolean breaksName(int c) {
    return "、。,「」『』()…".indexOf(c) >= 0;
  }

  /** The members of the list that ends at this offset, in order. */
  static List<Mention> listBefore(Sentence sentence, int offset) {
    String text = sentence.text();
    List<Mention> members = new ArrayList<>();
    Mention member = before(sentence, offset);
    while (member != null && members.size() < MAX_MEMBERS) {
      members.add(member);
      int start = member.startOfModifiers(sentence);
      int end = separatorBefore(text, start);
      if (end == start && "」』".indexOf(Characters.at(text, start - 1)) < 0) {
        break;
      }
      member = before(sentence, end);
      if (member != null && !member.continuesList(sentence, text.charAt(end))) {
        break;
      }
    }
    Collections.reverse(members);
    return members;
  }

  /** The members of the list that starts at this offset. */
  static List<Mention> listAfter(Sentence sentence, int offset) {
    String text = sentence.text();
    List<Mention> members = new ArrayList<>();
    Mention member = after(sentence, Characters.at(text, offset) == '、' ? offset + 1 : offset);
    while (member != null && members.size() < MAX_MEMBERS) {
      members.add(member);
      int end = Asides.skip(text, member.end);
      int start = separatorAfter(text, end);
      boolean more =
          start > end || (member.compound == null && "「『".indexOf(Characters.at(text, end)) >= 0);
      member = more ? after(sentence, start) : null;
    }
    return members;
  }

  /** Where it starts with the nouns that modify it: 中国の猫. */
  private int startOfModifiers(Sentence sentence) {
    int from = start;
    if (Characters.at(sentence.text(), from - 1) == 'の') {
      Compound modifier = Compound.before(sentence, from - 1);
      // In 犬や猫の毛, the list is of modifiers and not of what they modify.
      if (modifier != null && Characters.at(sentence.text(), modifier.start() - 1) == '、') {
        Mention other = before(sentence, modifier.start() - 1);
        if (other != null && Characters.at(sentence.text(), other.start - 1) == 'の') {
          from = modifier.start();
        }
      }
    }
    return from;
  }

  /** Whether it is a member, and not a date or the end of a clause, before this separator. */
  private boolean continuesList(Sentence sentence, char separator) {
    if (compound == null || (separator != '、' && separator != ',')) {
      return true;
    }
    char previous = Characters.at(sentence.text(), start - 1);
    boolean clause = compound.last().tag() == Tag.VERBAL_NOUN && "をにがでとらへ".indexOf(previous) >= 0;
    return !clause && !compound.isAdverbial();
  }

  private static int separatorBefore(String text, int offset) {
    int end = offset;
    while (Characters.at(text, end - 1) == ' ') {
      end--;
    }
    for (String separator : SEPARATORS) {
      if (text.startsWith(separator, end - separator.length())) {
        end -= separator.length();
        boolean doubled = separator.length() > 1 && Characters.at(text, end - 1) == '、';
        doubled |= separator.equals("、") && Characters.at(text, end - 1) == 'や';
        return doubled ? end - 1 : end;
      }
    }
    return offset;
  }

  private static int separatorAfter(String text, int offset) {
    for (String separator : SEPARATORS) {
      if (text.startsWith(separator, offset)) {
        int start = offset + separator.length();
        return separator.equals("、") ? separatorAfter(text, start) : start;
      }
    }
    return offset;
  }
}
