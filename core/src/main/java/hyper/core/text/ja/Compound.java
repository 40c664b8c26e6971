package hyper.core.text.ja;

import hyper.core.WordList;
import hyper.core.text.Characters;
import hyper.core.text.Sentence;
import hyper.core.text.Token;
import hyper.core.text.Word.Tag;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An unbroken run of nouns in a sentence, such as 自然言語処理技術. */
record Compound(Sentence sentence, List<Token> tokens) {
  /** A longer run is a table or a heading that has run into the text. */
  static final int MAX_LENGTH = 30;

  private static final Set<String> ADVERBIALS = WordList.words(Compound.class, "adverbials.txt");
  private static final Set<String> MODIFIERS = WordList.words(Compound.class, "modifiers.txt");

  /** Words that date or count the class that they precede. */
  private static final Set<String> DETERMINERS =
      Set.of("初代", "各", "諸", "全", "同", "元", "当", "約", "計", "他", "両", "一大", "歴代", "最大", "最古", "唯一");

  private static final Set<String> PLURALS = Set.of("たち", "達", "ら", "等", "ども", "全般", "全体", "自体");

  /** The compound that ends at this offset, or before the aside in brackets that does. */
  static @Nullable Compound before(Sentence sentence, int offset) {
    List<Token> tokens = new ArrayList<>();
    int end = Asides.skipBack(sentence.text(), offset);
    for (Token token = sentence.before(end);
        token != null && belongs(sentence, token);
        token = sentence.before(token.start())) {
      tokens.add(token);
      if (end - token.start() > MAX_LENGTH) {
        return null;
      }
    }
    Collections.reverse(tokens);
    while (tokens.size() > 1 && isAdverb(tokens.get(0), tokens.get(1))) {
      tokens.remove(0);
    }
    return whole(sentence, tokens);
  }

  /** The compound that starts at this offset. */
  static @Nullable Compound after(Sentence sentence, int offset) {
    List<Token> tokens = new ArrayList<>();
    for (Token token = sentence.after(offset);
        token != null && belongs(sentence, token);
        token = sentence.after(token.end())) {
      tokens.add(token);
      if (token.end() - offset > MAX_LENGTH) {
        return null;
      }
    }
    return whole(sentence, tokens);
  }

  private static @Nullable Compound whole(Sentence sentence, List<Token> tokens) {
    while (tokens.size() > 1 && PLURALS.contains(tokens.get(tokens.size() - 1).text())) {
      tokens.remove(tokens.size() - 1);
    }
    if (tokens.isEmpty()) {
      return null;
    }
    Compound compound = new Compound(sentence, tokens);
    Token first = tokens.get(0);
    // A hiragana word that the dictionary lacks is cut into fragments, which are no nouns.
    boolean fragment =
        Characters.isHiragana(first.text().charAt(0))
            && (compound.end() - compound.start() < 2 || first.tag() == Tag.SUFFIX);
    boolean mark =
        first.tag() == Tag.PUNCTUATION && !(first.text().equals(".") && tokens.size() > 1);
    return fragment || mark ? null : compound;
  }

  /** Whether the first word of a run is an adverb with no particle, as in 現在東京で. */
  private static boolean isAdverb(Token first, Token second) {
    return first.tag() == Tag.NOUN
        && (first.partOfSpeech().equals(Ipadic.ADVERBIAL) || first.text().equals("通称"))
        && first.text().length() > 1
        && second.tag() != Tag.SUFFIX;
  }

  static boolean belongs(Sentence sentence, Token token) {
    String text = sentence.text();
    char previous = Characters.at(text, token.start() - 1);
    char next = Characters.at(text, token.end());
    return switch (token.tag()) {
      case PUNCTUATION -> NameMarks.isInsideName(sentence, token);
      case MODIFIER -> token.partOfSpeech().equals(Ipadic.PREFIX) || isKanji(token);
      case VERB -> isKanji(token) ? !Characters.isHiragana(next) : isStem(token, previous, next);
      case FUNCTION ->
          isKanji(token)
              && (token.text().length() == 1 || token.partOfSpeech().equals("非自立"))
              && (Characters.isHan(previous) || Characters.isHan(next))
              && "又事為等際".indexOf(token.text().charAt(0)) < 0;
      default -> true;
    };
  }

  private static boolean isKanji(Token token) {
    return token.text().chars().allMatch(Characters::isHan);
  }

  /** Whether a verb is the stem inside a noun, as in 焼き菓子, and takes no object. */
  private static boolean isStem(Token verb, char previous, char next) {
    return verb.partOfSpeech().equals(Ipadic.CONTINUATIVE)
        && Characters.isHan(verb.text().charAt(0))
        && (Script.isNominal(next) || next == 'の' || next == 'や')
        && (!Characters.isHiragana(previous) || previous == 'の' || previous == 'や');
  }

  int start() {
    return tokens.get(0).start();
  }

  int end() {
    return last().end();
  }

  Token last() {
    return tokens.get(tokens.size() - 1);
  }

  String spelling() {
    return sentence.spelling(start(), end());
  }

  /** Whether it ends in a proper noun, or is the name of a person with a character split off. */
  boolean isName() {
    return last().tag().isProper()
        || (tokens.size() > 1
            && last().text().length() == 1
            && last().tag() != Tag.SUFFIX
            && tokens.stream().anyMatch(token -> token.tag() == Tag.PERSON));
  }

  boolean hasName() {
    return tokens.stream().anyMatch(token -> token.tag().isProper());
  }

  /** Whether it is a number, a date or a measure. */
  boolean isQuantity() {
    if (last().tag() == Tag.NUMBER) {
      return !Characters.isLatin(tokens.get(0).text().charAt(0))
          || tokens.get(0).tag() == Tag.NUMBER;
    }
    return tokens.size() > 1
        && tokens.get(tokens.size() - 2).tag() == Tag.NUMBER
        && tokens.get(0).tag() != Tag.UNKNOWN
        && tokens.get(0).tag() != Tag.PERSON
        && (last().partOfSpeech().equals(Ipadic.COUNTER)
            || Characters.isLatin(tokens.get(tokens.size() - 2).text().charAt(0)));
  }

  /** Whether it says when or how much, and so can stand before a comma without a particle. */
  boolean isAdverbial() {
    return last().partOfSpeech().equals(Ipadic.ADVERBIAL)
        || last().tag() == Tag.FUNCTION
        || ADVERBIALS.contains(last().text())
        || isQuantity();
  }

  /** Whether, before の, it describes the next noun and is not itself the thing meant. */
  boolean isModifier() {
    return isName()
        || isAdverbial()
        || MODIFIERS.contains(spelling())
        || (tokens.size() > 1 && MODIFIERS.contains("-" + last().text()));
  }

  /** The class that it names, free of dates and numerals: 藩主 for 掛川藩第5代藩主. */
  @Nullable Compound asClass() {
    if (tokens.size() == 2
        && tokens.get(0).text().matches("[一1]")
        && Characters.at(sentence.text(), start() - 1) == 'の') {
      // 能の一曲 is one 曲.
      return last().tag() == Tag.NUMBER ? null : new Compound(sentence, List.of(last()));
    }
    int from = 0;
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      boolean more = i + 1 < tokens.size();
      if (token.tag() == Tag.NUMBER && counts(i)) {
        boolean unit = more && isUnit(tokens.get(i + 1));
        from = unit ? i + 2 : i + 1;
        // Suffixes of the number are dropped with it: 4年制大学 gives 大学.
        while (from + 1 < tokens.size() && tokens.get(from).tag() == Tag.SUFFIX) {
          from++;
        }
      } else if (more
          && (i == from || token.text().equals("諸"))
          && DETERMINERS.contains(token.text())) {
        from = tokens.get(i + 1).tag() == Tag.SUFFIX || end() - token.end() < 2 ? from : i + 1;
      } else if (more && token.text().equals("初代")) {
        from = Math.max(from, i + 1);
      } else if (i > 0 && more && ADVERBIALS.contains(token.text())) {
        from = tokens.get(i + 1).tag() == Tag.SUFFIX ? from : i + 1;
      }
    }
    if (from >= tokens.size()
        || (from > 0 && end() - tokens.get(from).start() == 1 && last().tag() == Tag.SUFFIX)) {
      return null;
    }
    Compound rest = new Compound(sentence, tokens.subList(from, tokens.size()));
    boolean adjective = last().text().equals("的") || last().tag() == Tag.MODIFIER;
    return adjective || last().tag() == Tag.NUMBER ? null : rest;
  }

  /** Whether the number at this index counts, unlike those in 三味線 or MP3プレーヤー. */
  private boolean counts(int index) {
    Token number = tokens.get(index);
    char previous = Characters.at(sentence.text(), number.start() - 1);
    if (Characters.isLatin(number.text().charAt(0))) {
      return !Characters.isLatin(previous) && previous != '-';
    }
    return previous == '第'
        || index + 1 == tokens.size()
        || (index + 2 == tokens.size() && last().partOfSpeech().equals(Ipadic.COUNTER))
        || tokens.get(index + 1).text().matches("代目?|[世年次番]")
        || (index == 0 && number.text().equals("一") && end() - number.end() > 1);
  }

  private static boolean isUnit(Token token) {
    return token.partOfSpeech().equals(Ipadic.COUNTER)
        || (token.text().length() == 1 && token.tag() != Tag.NUMBER)
        || token.text().equals("代目");
  }
}
