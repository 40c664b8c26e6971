package hyper.core.text.zh;

import hyper.core.backbone.Backbone;
import hyper.core.text.Phrase;
import hyper.core.text.Sentence;
import hyper.core.text.Title;
import hyper.core.text.Token;
import hyper.core.text.Word;
import hyper.core.text.Word.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the nouns that a term ends with: 公司 in 甲茶业公司, 疮 in 狼疮. */
final class ChineseHeads {
  private static final int MAX_HEAD = 8;

  /** A dish is named after its ingredient, but 红烧鸡 is no bird. */
  private static final Pattern DISH =
      Pattern.compile("(?:红烧|清蒸|凉拌|糖醋|麻辣|香辣|香酥|白切|宫保|[炒炖焖煎烤炸卤熏烩煲蒸煮烧拌腌焗]).*[鸡鸭鹅鸽鱼虾蟹兔羊牛猪瓜菇笋豆花蛋参肉]$");

  /** Four characters around a classical particle: 目光如鼠. */
  private static final Pattern IDIOM = Pattern.compile("[以如].{3}|.[不如若而].{2}|.{2}[不如若而].");

  private static final String PLACE_SUFFIXES = "省市县区镇乡村州郡岛山河江湖湾港峰寺站路街桥";

  private ChineseHeads() {}

  static Phrase phrase(String name) {
    Title title = Title.of(name);
    Sentence sentence = new Sentence(title.name(), Ansj.INSTANCE);
    List<Word> words = new ArrayList<>();
    for (Token token : sentence.tokens()) {
      String key = Chinese.fold(token.text());
      if (!key.isEmpty()) {
        words.add(new Word(key, token.tag()));
      }
    }
    int length = sentence.text().length();
    Clause clause = Clause.between(sentence, 0, length);
    boolean noun = !clause.isEmpty() && isNounPhrase(clause);
    List<String> heads = new ArrayList<>();
    int wordHeads = 0;
    if (noun && clause.last().end() == length && hasHead(clause)) {
      atWordBoundaries(clause, heads);
      wordHeads = heads.size();
      insideLastWord(clause, heads);
    }
    return new Phrase(words, List.copyOf(heads), wordHeads, title.qualifier(), noun);
  }

  private static boolean isNounPhrase(Clause name) {
    Token last = name.last();
    if (name.size() == 1) {
      return last.tag() != Tag.PUNCTUATION && !WordLists.PARTICLES.contains(last.text());
    }
    boolean dangles =
        name.first().tag() == Tag.PUNCTUATION
            || "的之了和与及或等是".contains(name.first().text())
            || TermPhrases.isBreak(last);
    return !dangles && name.lastIndex(i -> "是,。;".contains(name.get(i).text())) < 0;
  }

  private static boolean hasHead(Clause name) {
    return !Clause.isQuotation(name.last())
        && !name.last().partOfSpeech().equals("i")
        && !name.contains(DISH)
        && !IDIOM.matcher(name.text()).matches();
  }

  private static void atWordBoundaries(Clause name, List<String> heads) {
    Token last = name.last();
    boolean common = !last.tag().isProper() || (last.tag() == Tag.NAME && !isNameLike(name));
    boolean action = last.tag() == Tag.VERB && !TermPhrases.isSingle(last);
    if (!common || !(TermPhrases.canEnd(last) || action) || Ansj.isLatin(last.text().charAt(0))) {
      return;
    }
    for (int i = name.size() - 1; i > 0 && last.end() - name.get(i).start() <= MAX_HEAD; i--) {
      Token word = name.get(i);
      boolean inner = i < name.size() - 1;
      if (TermPhrases.isBreak(word)
          || Clause.isQuotation(word)
          || (inner && !name.touches(i + 1))) {
        return;
      }
      if (inner && (word.tag() == Tag.NUMBER || ClassPhrases.isName(word))) {
        return;
      }
      // A lone character before other words is most often the end of an unknown one.
      if (TermPhrases.isSingle(word) ? !inner && isHead(word.text(), name) : isOpener(name, i)) {
        heads.add(0, name.from(i).spelling());
      }
    }
  }

  private static boolean isOpener(Clause name, int index) {
    boolean boundEnd = index == name.size() - 2 && TermPhrases.isSingle(name.last());
    return name.get(index).tag() != Tag.VERB || boundEnd || index == name.size() - 1;
  }

  private static void insideLastWord(Clause name, List<String> heads) {
    Token last = name.last();
    String word = last.text();
    if (TermPhrases.isSingle(last) || !last.tag().isNoun() || isFalseCompound(word)) {
      return;
    }
    boolean common = !ClassPhrases.isName(last);
    for (int i = 1; i < word.length() - 1; i++) {
      if ((common || (last.tag() != Tag.PERSON && i > 1)) && splits(word, i)) {
        heads.add(name.sentence().spelling(last.start() + i, last.end()));
      }
    }
    String character = word.substring(word.length() - 1);
    boolean head =
        last.tag() == Tag.PLACE
            ? PLACE_SUFFIXES.contains(character) && (word.length() > 2 || "县省".contains(character))
            : last.tag() != Tag.VERBAL_NOUN && isHead(character, name);
    if (head && !isFalseCompound(word.substring(word.length() - 2))) {
      heads.add(name.sentence().spelling(last.end() - 1, last.end()));
    }
  }

  /** Whether the end is a noun, and a likelier part than the start: 小/行星 but 心理/学. */
  private static boolean splits(String word, int index) {
    String end = word.substring(index);
    return Ansj.lists(end, "n")
        && Ansj.frequency(end) >= Ansj.frequency(word.substring(0, index + 1));
  }

  private static boolean isFalseCompound(String word) {
    return WordLists.FALSE_COMPOUNDS.contains(word);
  }

  private static boolean isHead(String character, Clause name) {
    return WordLists.HEADS.contains(character)
        || (WordLists.HEADS_IN_NAMES.contains(character) && !isNameLike(name));
  }

  /** Whether it may be a person's name, which the segmenter does not always see. */
  private static boolean isNameLike(Clause name) {
    String text = name.text();
    boolean surname =
        name.size() > 1 && text.length() <= 3 && name.first().partOfSpeech().equals("nr");
    return surname || name.last().tag() == Tag.PERSON || text.contains("·");
  }

  /** The class that a name's ending implies. Most names have none, and are not segmented. */
  static List<String> impliedClasses(String name) {
    String text = Ansj.INSTANCE.fold(Title.of(name).name());
    return Backbone.shipped()
        .endings(Chinese.INSTANCE)
        .implied(text, ending -> isTrueEnding(ending, text));
  }

  private static boolean isTrueEnding(String ending, String text) {
    Clause name = Clause.between(new Sentence(text, Ansj.INSTANCE), 0, text.length());
    if (name.isEmpty() || !isNounPhrase(name) || !hasHead(name)) {
      return false;
    }
    Token last = name.last();
    boolean named = isNameLike(name) || last.tag() == Tag.PLACE;
    return (!named || ending.length() > 1 || WordLists.HEADS.contains(ending))
        && (!Coordination.isAction(name) || TermPhrases.isSingle(last))
        && !isFalseCompound(text.substring(text.length() - 2))
        && !isFalseCompound(last.text());
  }

  /** The class that ends a qualifier or an infobox's name, or the empty string. */
  static String className(String label) {
    Sentence sentence = new Sentence(label, Ansj.INSTANCE);
    Clause clause = Clause.between(sentence, 0, label.length());
    Clause noun = ClassPhrases.lastClass(clause);
    if (noun.isEmpty()) {
      return "";
    }
    // 甲 (乙县) lies in a county, and 甲 (物理学) belongs to a field.
    String text = noun.text();
    String last = text.substring(text.length() - 1);
    boolean setting = PLACE_SUFFIXES.contains(last) || "国朝代".contains(last);
    boolean field = last.equals("学") && !text.matches(".*[大中小]学");
    boolean named = noun.last().tag() == Tag.NAME || noun.last().tag() == Tag.UNKNOWN;
    return setting || field || named ? "" : noun.spelling();
  }
}
