package hyper.core.text.zh;

import hyper.core.text.Brackets;
import hyper.core.text.Sentence;
import hyper.core.text.Token;
import hyper.core.text.Word.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The words between two commas, or a run of them. Spaces and bracketed asides are left out, and a
 * quotation is one word.
 */
record Clause(Sentence sentence, List<Token> words) {
  private static final String QUOTATION = "quotation";
  private static final String ENDS = ",;:。!?()\n";
  private static final String ASIDES = "([{〈【";
  private static final String ASIDE_ENDS = ")]}〉】";
  private static final String QUOTES = "《“「『";
  private static final int MAX_ASIDE = 200;

  /** The rest of the clause from this offset. */
  static Clause after(Sentence sentence, int offset) {
    return between(sentence, offset, endOf(sentence.text(), offset));
  }

  /** The clause up to this offset. */
  static Clause before(Sentence sentence, int offset) {
    return between(sentence, startOf(sentence.text(), offset), offset);
  }

  /** All the clauses from this offset on, without the empty ones. */
  static List<Clause> all(Sentence sentence, int offset) {
    List<Clause> clauses = new ArrayList<>();
    for (int start = offset; start < sentence.text().length(); ) {
      int end = endOf(sentence.text(), start);
      Clause clause = between(sentence, start, end);
      if (!clause.isEmpty()) {
        clauses.add(clause);
      }
      start = end + 1;
    }
    return clauses;
  }

  static int endOf(String text, int offset) {
    for (int i = offset; i < text.length(); i++) {
      int closing = closing(text, i);
      if (closing >= 0) {
        i = closing;
      } else if (endsClause(text, i)) {
        return i;
      }
    }
    return text.length();
  }

  static int startOf(String text, int offset) {
    int start = 0;
    for (int i = 0; i < offset; i++) {
      int closing = closing(text, i);
      if (closing >= 0 && closing < offset) {
        i = closing;
      } else if (closing >= 0 || endsClause(text, i)) {
        start = i + 1;
      }
    }
    return start;
  }

  private static boolean endsClause(String text, int index) {
    char c = text.charAt(index);
    if (c >= '一' || ENDS.indexOf(c) < 0) {
      return false;
    }
    boolean inNumber =
        c == ','
            && index > 0
            && index + 1 < text.length()
            && Character.isDigit(text.charAt(index - 1))
            && Character.isDigit(text.charAt(index + 1));
    return !inNumber;
  }

  private static int closing(String text, int open) {
    char c = text.charAt(open);
    if (c >= '一') {
      return -1;
    }
    if (c == '(' || QUOTES.indexOf(c) >= 0) {
      return Brackets.closing(text, open);
    }
    int kind = ASIDES.indexOf(c);
    int closing = kind < 0 ? -1 : text.indexOf(ASIDE_ENDS.charAt(kind), open);
    return closing - open < MAX_ASIDE ? closing : -1;
  }

  static Clause between(Sentence sentence, int start, int end) {
    String text = sentence.text();
    List<Token> words = new ArrayList<>();
    for (int i = start; i < end; ) {
      int closing = closing(text, i);
      Token token = sentence.at(i);
      if (closing >= 0 && closing < end) {
        if (QUOTES.indexOf(text.charAt(i)) >= 0) {
          words.add(new Token(i, text.substring(i, closing + 1), Tag.NAME, QUOTATION));
        }
        i = closing + 1;
      } else if (token == null || " \"'".indexOf(text.charAt(i)) >= 0) {
        i++;
      } else {
        add(clip(token, i, end), words, text);
        i = token.end();
      }
    }
    return new Clause(sentence, words);
  }

  /** Adds a word, or joins it to the one before if both are of one Latin name (Visual Basic). */
  private static void add(Token word, List<Token> words, String text) {
    int start = word.start();
    boolean joins =
        !words.isEmpty()
            && words.get(words.size() - 1).end() == start - 1
            && text.charAt(start - 1) == ' '
            && Ansj.isLatin(text.charAt(start - 2))
            && Ansj.isLatin(text.charAt(start));
    if (joins) {
      int first = words.remove(words.size() - 1).start();
      words.add(new Token(first, text.substring(first, word.end()), Tag.UNKNOWN, AnsjTags.JOINED));
    } else {
      words.add(word);
    }
  }

  private static Token clip(Token word, int start, int end) {
    if (word.start() >= start && word.end() <= end) {
      return word;
    }
    int from = Math.max(start, word.start());
    String text =
        word.text().substring(from - word.start(), Math.min(end, word.end()) - word.start());
    return new Token(from, text, Tag.UNKNOWN, AnsjTags.JOINED);
  }

  static boolean isQuotation(Token word) {
    return word.partOfSpeech().equals(QUOTATION);
  }

  boolean isEmpty() {
    return words.isEmpty();
  }

  int size() {
    return words.size();
  }

  Token get(int index) {
    return words.get(index);
  }

  Token first() {
    return words.get(0);
  }

  Token last() {
    return words.get(words.size() - 1);
  }

  /** The words from this index on. */
  Clause from(int index) {
    return new Clause(sentence, words.subList(index, words.size()));
  }

  /** The words before this index. */
  Clause to(int index) {
    return new Clause(sentence, words.subList(0, index));
  }

  /** The index of the last word that passes the test, or -1. */
  int lastIndex(IntPredicate test) {
    int index = words.size() - 1;
    while (index >= 0 && !test.test(index)) {
      index--;
    }
    return index;
  }

  /** Whether the word at this index follows the one before it with nothing left out between. */
  boolean touches(int index) {
    return get(index - 1).end() == get(index).start();
  }

  /** The words run together, folded. */
  String text() {
    StringBuilder text = new StringBuilder();
    words.forEach(word -> text.append(word.text()));
    return text.toString();
  }

  /** The words as their author spelt them, without the marks around a lone quotation. */
  String spelling() {
    int marks = size() == 1 && isQuotation(first()) ? 1 : 0;
    return isEmpty()
        ? ""
        : sentence.spelling(first().start() + marks, last().end() - marks).strip();
  }

  /** The part between two indices of {@link #text}. */
  Clause slice(int start, int end) {
    List<Token> part = new ArrayList<>();
    int at = 0;
    for (Token word : words) {
      int next = at + word.text().length();
      if (next > start && at < end && start < end) {
        part.add(clip(word, word.start() + start - at, word.start() + end - at));
      }
      at = next;
    }
    return new Clause(sentence, part);
  }

  boolean startsWith(Pattern prefix) {
    return prefix.matcher(text()).lookingAt();
  }

  boolean contains(Pattern part) {
    return part.matcher(text()).find();
  }

  /** What follows a prefix, or all if it is not there. */
  Clause withoutPrefix(Pattern prefix) {
    String text = text();
    Matcher match = prefix.matcher(text);
    return match.lookingAt() ? slice(match.end(), text.length()) : this;
  }

  /** What comes before the first match, or all if there is none. */
  Clause upTo(Pattern end) {
    Matcher match = end.matcher(text());
    return match.find() ? slice(0, match.start()) : this;
  }
}
