package hyper.core.text.ja;

import hyper.core.WordList;
import hyper.core.text.Characters;
import hyper.core.text.Phrase;
import hyper.core.text.Sentence;
import hyper.core.text.Title;
import hyper.core.text.Token;
import hyper.core.text.Word;
import hyper.core.text.Word.Tag;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Finds the shorter nouns that a name ends with: a Japanese compound is a kind of its last part.
 */
final class JapaneseHeads {
  private static final Set<String> BOUND =
      WordList.words(JapaneseHeads.class, "bound-suffixes.txt");
  private static final Set<String> NAME_SUFFIXES =
      WordList.words(JapaneseHeads.class, "name-suffixes.txt");

  /** Shorter runs of katakana turn up inside unrelated words: マス and カット in マスカット. */
  private static final int MIN_KATAKANA = 3;

  /** Katakana this long is a word even after an unknown one. */
  private static final int SURE_KATAKANA = 5;

  static final int MAX_PERSON = 6;

  private static final int MAX_NAME_SUFFIX = 3;

  /** The end of an infobox's name that only says "information" or numbers the box. */
  private static final Pattern BOX_SUFFIX =
      Pattern.compile("の?(?:基本情報|基礎情報|情報|スペック表|概要)\\d*$|(?<=\\p{IsHan})\\d$");

  private JapaneseHeads() {}

  static Phrase phrase(String name) {
    Title title = Title.of(name);
    Sentence sentence = new Sentence(title.name(), Ipadic.INSTANCE);
    List<Token> tokens = sentence.tokens();
    List<Word> words =
        tokens.stream()
            .map(token -> new Word(Japanese.fold(token.text()), token.tag()))
            .filter(word -> !word.text().isEmpty())
            .toList();
    int from = tokens.size();
    while (from > 0 && Compound.belongs(sentence, tokens.get(from - 1))) {
      from--;
    }
    List<String> heads = new ArrayList<>();
    int wordHeads = 0;
    if (from < tokens.size()) {
      Compound compound = new Compound(sentence, tokens.subList(from, tokens.size()));
      boolean headed = !isPerson(compound) && !compound.isQuantity();
      if (headed) {
        atWords(compound, heads);
      }
      nameSuffixes(compound, heads);
      heads.sort(Comparator.comparingInt(head -> -head.length()));
      wordHeads = heads.size();
      if (headed) {
        insideLastWord(compound, heads);
      }
    }
    return new Phrase(
        words, List.copyOf(heads), wordHeads, title.qualifier(), isNounPhrase(tokens));
  }

  private static boolean isNounPhrase(List<Token> tokens) {
    if (tokens.isEmpty()) {
      return false;
    }
    Token first = tokens.get(0);
    Token last = tokens.get(tokens.size() - 1);
    boolean opens = !first.partOfSpeech().equals("助詞") && !first.partOfSpeech().equals("助動詞");
    boolean closes =
        last.tag().isNoun()
            || Script.isNominal(last.text().charAt(last.text().length() - 1))
            || last.partOfSpeech().equals(Ipadic.CONTINUATIVE)
            || (tokens.size() > 1 && "+#.!?".indexOf(last.text().charAt(0)) >= 0);
    return opens && closes && tokens.stream().noneMatch(token -> "、。,".contains(token.text()));
  }

  /** The dictionary cuts given names that it lacks into single characters, which are no heads. */
  private static boolean isPerson(Compound compound) {
    Token last = compound.last();
    String name = compound.spelling();
    boolean clan =
        "源平橘".indexOf(name.charAt(0)) >= 0 && compound.tokens().get(0).text().length() == 1;
    if (last.tag() == Tag.PERSON
        || name.endsWith("麻呂")
        || (clan && name.length() == 3 && !NAME_SUFFIXES.contains(last.text()))) {
      return true;
    }
    boolean suffix = last.tag() == Tag.SUFFIX && !last.partOfSpeech().equals(Ipadic.COUNTER);
    return compound.tokens().get(0).tag() == Tag.PERSON
        && compound.end() - compound.start() <= MAX_PERSON
        && last.text().length() == 1
        && !suffix
        && !NAME_SUFFIXES.contains(last.text());
  }

  /** The dictionary holds 安徳天皇 whole, and cuts 宇治上神社 after 神. */
  private static void nameSuffixes(Compound compound, List<String> heads) {
    String name = compound.spelling();
    for (int i = Math.max(1, name.length() - MAX_NAME_SUFFIX); i < name.length() - 1; i++) {
      String tail = name.substring(i);
      if (NAME_SUFFIXES.contains(tail) && !heads.contains(tail)) {
        heads.add(tail);
      }
    }
  }

  private static void atWords(Compound compound, List<String> heads) {
    List<Token> tokens = compound.tokens();
    if (compound.last().tag().isProper() || compound.last().tag() == Tag.NUMBER) {
      return;
    }
    for (int i = compound.start() == 0 ? 1 : 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      Compound head = new Compound(compound.sentence(), tokens.subList(i, tokens.size()));
      boolean last = i == tokens.size() - 1;
      boolean opens =
          switch (token.tag()) {
            case NOUN, VERBAL_NOUN -> last || i == 0 || token.text().length() > 1;
            case SUFFIX -> last || i == 0;
            case UNKNOWN, PLACE, MODIFIER, VERB -> i == 0;
            default -> false;
          };
      Compound plain = head.asClass();
      if (opens
          && plain != null
          && plain.start() == head.start()
          && !BOUND.contains(head.spelling())
          && (i == 0 ? !isFragment(head.spelling()) : !splitsKana(tokens.get(i - 1), token))) {
        heads.add(head.spelling());
      }
    }
  }

  private static boolean isFragment(String text) {
    char first = text.charAt(0);
    return Characters.isHiragana(first) && (text.length() < 2 || "ゃゅょっん".indexOf(first) >= 0);
  }

  private static boolean splitsKana(Token previous, Token token) {
    char first = token.text().charAt(0);
    if (Characters.isHiragana(first)) {
      return isFragment(token.text()) || Characters.isHiragana(previous.text().charAt(0));
    }
    return Characters.isKatakana(first)
        && Characters.isKatakana(previous.text().charAt(previous.text().length() - 1))
        && token.text().length() < SURE_KATAKANA
        && (token.text().length() < MIN_KATAKANA
            || previous.text().length() < MIN_KATAKANA
            || previous.tag() == Tag.UNKNOWN
            || previous.tag() == Tag.PERSON);
  }

  private static void insideLastWord(Compound compound, List<String> heads) {
    Token word = compound.last();
    String text = word.text();
    for (int i = Math.max(1, text.length() - Compound.MAX_LENGTH); i < text.length(); i++) {
      String tail = compound.sentence().spelling(word.start() + i, word.end());
      if (!Character.isLowSurrogate(text.charAt(i)) && !heads.contains(tail) && isHead(word, i)) {
        heads.add(tail);
      }
    }
  }

  private static boolean isHead(Token word, int index) {
    String stem = word.text().substring(0, index);
    String tail = word.text().substring(index);
    char first = tail.charAt(0);
    if (Characters.isKatakana(first) && Characters.isKatakana(stem.charAt(index - 1))) {
      return !word.tag().isProper()
          && Math.min(index, tail.length()) >= MIN_KATAKANA
          && isCommonNoun(tail)
          && (tail.length() >= SURE_KATAKANA || isCommonNoun(stem));
    }
    if (!Characters.isHan(first) && !Characters.isKatakana(first)) {
      return false;
    }
    if (word.tag().isProper()) {
      return index > 1 && (tail.length() > 1 ? isCommonNoun(tail) : NAME_SUFFIXES.contains(tail));
    }
    if (tail.length() > 1) {
      return !Characters.isHiragana(tail.charAt(tail.length() - 1)) && isCommonNoun(tail);
    }
    // The characters of an action or a quality (販売, 誠実) are equals: neither is its class.
    return Characters.isHan(first)
        && !BOUND.contains(tail)
        && word.tag() != Tag.VERBAL_NOUN
        && !word.partOfSpeech().equals(Ipadic.ADJECTIVAL)
        && Ipadic.INSTANCE
            .lookUp(tail)
            .filter(tag -> tag != Tag.VERB && tag != Tag.NUMBER)
            .isPresent();
  }

  private static boolean isCommonNoun(String text) {
    return Ipadic.INSTANCE
        .lookUp(text)
        .filter(tag -> tag == Tag.NOUN || tag == Tag.VERBAL_NOUN)
        .isPresent();
  }

  /** Whether a name is a person's family and given name, as far as the dictionary can tell. */
  static boolean isFullName(String name) {
    Sentence sentence = new Sentence(name, Ipadic.INSTANCE);
    List<Token> tokens = sentence.tokens();
    return tokens.size() > 1
        && tokens.get(0).tag().isProper()
        && tokens.get(tokens.size() - 1).tag() == Tag.PERSON
        && tokens.stream().allMatch(token -> Compound.belongs(sentence, token));
  }

  /** Whether a name's ending says what it is, unlike the last character of a name or an action. */
  static boolean isTrueEnding(String ending, String name) {
    Sentence sentence = new Sentence(name, Ipadic.INSTANCE);
    Compound noun = Compound.before(sentence, name.length());
    if (noun == null || noun.isQuantity()) {
      return false;
    }
    Token last = noun.last();
    if (ending.length() > 1) {
      return true;
    }
    // Given names often end in these.
    if ("宗教石".contains(ending) && noun.hasName()) {
      return false;
    }
    if (isPerson(noun) || last.tag().isProper()) {
      return last.tag() != Tag.PERSON && name.length() > 2 && NAME_SUFFIXES.contains(ending);
    }
    return last.text().length() == 1
        || (last.tag() != Tag.VERBAL_NOUN && !last.partOfSpeech().equals(Ipadic.ADJECTIVAL));
  }

  /** The class that a qualifier or an infobox's name ends with, or the empty string. */
  static String className(String label) {
    Sentence sentence = new Sentence(BOX_SUFFIX.matcher(label).replaceFirst(""), Ipadic.INSTANCE);
    Compound noun = Compound.before(sentence, sentence.text().length());
    Compound name = noun == null ? null : JapanesePredicate.classOf(noun);
    boolean common =
        name != null
            && !name.hasName()
            && !name.isAdverbial()
            && !Characters.isLatin(name.last().text().charAt(0))
            && (name.tokens().size() == 1 || !name.last().partOfSpeech().equals("地域"));
    return name != null && common ? name.spelling() : "";
  }
}
