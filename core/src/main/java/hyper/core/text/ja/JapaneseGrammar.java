package hyper.core.text.ja;

import hyper.core.WordList;
import hyper.core.text.Characters;
import hyper.core.text.Grammar;
import hyper.core.text.LexicalPattern.Slot;
import hyper.core.text.Sentence;
import hyper.core.text.Token;
import hyper.core.text.Word.Tag;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the slots of Japanese patterns. */
final class JapaneseGrammar implements Grammar {
  /** Patterns that give examples, where a list of one is far less often right than a longer one. */
  private static final Set<String> LISTING = Set.of("など", "などの", "等の", "など、", "といった", "のような");

  /** Patterns whose evidence is named by how many doubts there are about the reading. */
  private static final Set<String> GRADED =
      Set.of("など", "などの", "等の", "など、", "といった", "のような", "という", "と呼ばれる", "以外の", "はじめ");

  private static final List<String> GRADES = List.of("", "-weak", "-faint");
  private static final Set<String> ATTRIBUTES = WordList.words(Japanese.class, "attributes.txt");

  /** What follows a noun that the sentence denies or doubts. */
  private static final Pattern DENIAL =
      Pattern.compile(
          "(?:など|等|の一[種つ]|のひとつ)?(?:(?:では|でも|で|じゃ)(?:な[いくか]|無[いく]|あり[え得])"
              + "|(?:である|だ)?(?:とは|とも|と)(?:[言い]え[なず]|限ら|[見み]なさ(?:れ)?な|異な|違)|(?:である|なの)?か(?:どうか|否か|は))");

  /** What may follow the closer of a statement that the sentence asserts. */
  private static final Pattern ASSERTION =
      Pattern.compile(
          "(?:る|ている|である|であった|であり|でもある|だ|で|とされる|とされ|をいう|を言う|を指す|を指し)?(?:が|ため|ので)?(?:[。、,.(!]|$)");

  /** What calls the statement before it false. */
  private static final Pattern REFUTATION =
      Pattern.compile(
          "(?:[とって]{1,2}[い言]うの|[こそ]れ|(?:という|との|[こそ]の|[こそ]のような)(?:説明?|考え方?|主張|話|認識|理解|見方|噂|情報|記述))[はも]、?"
              + "[^、。]{0,8}?(?:誤り|誤解|誤って|間違|まちが|嘘|ウソ|うそ|デマ|迷信|俗説|勘違い|正しくな|正確ではな|事実ではな|事実に反|事実無根|否定され)"
              + "|と(?:誤解|勘違い)され|と思われがち|という(?:わけ|訳|の|こと)ではな|(?:実際に?|実|本当)は、?(?:そうではな|違[うっ])");

  /** What makes a noun part of the modifier of a later one. */
  private static final Pattern MODIFIER =
      Pattern.compile(
          "に(?:よる|おける|関する|対する|基づく|わたる|ある|属する|伴う)|の(?:ない|ある|よう)|を(?:持つ|もつ|用いた|使った)|と(?:呼ばれ|いう)");

  private static final int MAX_MODIFIERS = 4;

  @Override
  public boolean admits(Match match) {
    return CharacterFilter.admits(match);
  }

  @Override
  public List<String> left(Match match) {
    Sentence sentence = match.sentence();
    return switch (match.pattern().left()) {
      case LIST -> listBefore(match);
      case TERM -> spelling(Mention.before(sentence, match.start()));
      case TOPIC -> topic(sentence, CharacterFilter.topicEnd(match));
      case CLASS, PREDICATE -> classBefore(match);
    };
  }

  @Override
  public List<String> right(Match match) {
    return switch (match.pattern().right()) {
      case LIST -> listAfter(match);
      case TERM, TOPIC -> termAfter(match);
      case CLASS -> classAfter(match);
      case PREDICATE -> predicate(match);
    };
  }

  @Override
  public String name(Match match, List<String> members) {
    String name = match.pattern().name();
    boolean graded = GRADED.contains(name) && match.pattern().right() == Slot.CLASS;
    Compound noun = graded ? nounAfter(match) : null;
    if (noun == null) {
      return name;
    }
    String text = match.sentence().text();
    int doubts = members.size() == 1 && LISTING.contains(name) ? 1 : 0;
    // 犬などの飼育 names an action on the members, and in 犬などの野生の動物 the class comes later.
    doubts += noun.last().tag() == Tag.VERBAL_NOUN ? 1 : 0;
    doubts += Characters.at(text, Asides.skip(text, noun.end())) == 'の' ? 1 : 0;
    doubts += noun.hasName() ? 1 : 0;
    List<String> names = names(name);
    return names.get(Math.min(doubts, names.size() - 1));
  }

  /** The names that a pattern's evidence can have, the surest first. Rare patterns have fewer. */
  static List<String> names(String pattern) {
    int grades =
        pattern.equals("など") || pattern.equals("などの") ? 3 : GRADED.contains(pattern) ? 2 : 1;
    return GRADES.subList(0, grades).stream().map(grade -> pattern + grade).toList();
  }

  /** The topic, unless it has a modifier: この寺 and 甲の父 say nothing of 寺 or 父 in general. */
  private static List<String> topic(Sentence sentence, int end) {
    Mention topic = Mention.before(sentence, end);
    if (topic == null || "\n、".indexOf(Characters.at(sentence.text(), topic.start() - 1)) < 0) {
      return List.of();
    }
    Compound noun = topic.compound();
    boolean empty =
        noun != null
            && (noun.isAdverbial()
                || JapanesePredicate.isRelation(noun)
                || ATTRIBUTES.contains(noun.spelling()));
    return empty ? List.of() : spelling(topic);
  }

  private static List<String> classBefore(Match match) {
    Compound noun = Compound.before(match.sentence(), match.start());
    if (noun == null) {
      return List.of();
    }
    // Before an aside or a quote, anything may stand; only a plain common noun is a class there.
    boolean mark = match.end() - match.start() == 1;
    return mark && noun.hasName() ? List.of() : common(noun);
  }

  private static List<String> listBefore(Match match) {
    List<Mention> members = Mention.listBefore(match.sentence(), match.start());
    // 甲と乙の各国 gives examples, but 欧州の各国 only says where they are.
    boolean counted = match.pattern().name().equals("の各");
    return counted && members.size() < 2 ? List.of() : spellings(members);
  }

  private static List<String> listAfter(Match match) {
    Sentence sentence = match.sentence();
    List<Mention> members = Mention.listAfter(sentence, match.end());
    if (members.isEmpty()) {
      return List.of();
    }
    int end = Asides.skip(sentence.text(), members.get(members.size() - 1).end());
    if (match.closer() >= 0) {
      return end == match.closer() ? spellings(members) : List.of();
    }
    // In 犬や日本の猫, 日本 is no member.
    Compound last = members.get(members.size() - 1).compound();
    boolean modifier =
        last != null && Characters.at(sentence.text(), end) == 'の' && last.isModifier();
    return spellings(modifier ? members.subList(0, members.size() - 1) : members);
  }

  private static List<String> termAfter(Match match) {
    Sentence sentence = match.sentence();
    String text = sentence.text();
    char mark = text.charAt(match.end() - 1);
    Mention term =
        Mention.after(sentence, CharacterFilter.isQuote(mark) ? match.end() - 1 : match.end());
    if (term == null || isDenied(text, term.end())) {
      return List.of();
    }
    Compound noun = term.compound();
    if (noun == null) {
      return spelling(term);
    }
    if (mark == '・') {
      // The dot also separates the members of lists, but a title before a person is a class.
      boolean person = noun.tokens().get(0).tag() == Tag.PERSON && noun.isName();
      return person && noun.tokens().size() > 1 ? spelling(term) : List.of();
    }
    boolean modifier = Characters.at(text, Asides.skip(text, term.end())) == 'の';
    return modifier || noun.isAdverbial() || JapanesePredicate.isRelation(noun)
        ? List.of()
        : spelling(term);
  }

  private static List<String> classAfter(Match match) {
    Compound noun = nounAfter(match);
    if (noun == null) {
      return List.of();
    }
    String text = match.sentence().text();
    int end = Asides.skip(text, noun.end());
    boolean closed =
        match.closer() < 0
            ? !MODIFIER.matcher(text).region(end, text.length()).lookingAt()
            : end == match.closer();
    // AとしてのB says something of B, not of what stands before A.
    closed &= match.closer() < 0 || !text.startsWith("としての", end);
    return closed && isNoun(match.sentence(), noun, end) && !isDenied(text, end)
        ? common(noun)
        : List.of();
  }

  /** The first noun after the trigger that is not a modifier: 動物 in 多くの小さな動物の毛. */
  private static @Nullable Compound nounAfter(Match match) {
    Sentence sentence = match.sentence();
    String text = sentence.text();
    int start = Characters.at(text, match.end()) == '、' ? match.end() + 1 : match.end();
    for (int i = 0; i <= MAX_MODIFIERS; i++) {
      Compound noun = Compound.after(sentence, start);
      if (noun == null) {
        Token word = sentence.after(start);
        if (word == null || word.tag() != Tag.MODIFIER) {
          return null;
        }
        start = word.end();
        continue;
      }
      int end = Asides.skip(text, noun.end());
      char next = Characters.at(text, end);
      boolean adjective = next == 'な' && !text.startsWith("など", end) && !text.startsWith("なら", end);
      if (match.closer() >= 0 || !(adjective || (next == 'の' && noun.isModifier()))) {
        return noun;
      }
      start = end + 1;
    }
    return null;
  }

  /** Whether the words stand as a noun, and not as a verb (使用する) or an adverb (大量に). */
  private static boolean isNoun(Sentence sentence, Compound noun, int end) {
    Token next = sentence.after(end);
    return next == null
        || !(next.tag() == Tag.VERB
            || (next.text().equals("に") && noun.last().partOfSpeech().equals(Ipadic.ADJECTIVAL)));
  }

  private static List<String> predicate(Match match) {
    Sentence sentence = match.sentence();
    String text = sentence.text();
    int end = match.closer() < 0 ? text.length() : match.closer();
    boolean asserted =
        match.closer() < 0
            || match.pattern().closers().stream()
                .filter(closer -> text.startsWith(closer, end))
                .anyMatch(
                    closer ->
                        ASSERTION
                            .matcher(text)
                            .region(end + closer.length(), text.length())
                            .lookingAt());
    if (!asserted || REFUTATION.matcher(text).region(match.end(), text.length()).find()) {
      return List.of();
    }
    return JapanesePredicate.nouns(sentence, match.end(), JapanesePredicate.stripEndings(text, end))
        .stream()
        .limit(1)
        .filter(noun -> !JapanesePredicate.endsClause(noun))
        .flatMap(noun -> common(noun).stream())
        .toList();
  }

  private static boolean isDenied(String text, int offset) {
    return DENIAL.matcher(text).region(offset, text.length()).lookingAt();
  }

  /** The noun as a class, unless it is a name, a quality or a property of the members. */
  private static List<String> common(Compound noun) {
    Compound name = JapanesePredicate.classOf(noun);
    boolean fits =
        name != null
            && !name.isName()
            && !name.isAdverbial()
            && !name.last().partOfSpeech().equals(Ipadic.ADJECTIVAL)
            && !ATTRIBUTES.contains(name.spelling());
    return name != null && fits ? List.of(name.spelling()) : List.of();
  }

  private static List<String> spelling(@Nullable Mention mention) {
    return mention == null ? List.of() : List.of(mention.spelling());
  }

  private static List<String> spellings(List<Mention> mentions) {
    return mentions.stream().map(Mention::spelling).toList();
  }
}
