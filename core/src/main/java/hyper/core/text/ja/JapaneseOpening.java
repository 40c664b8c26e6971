package hyper.core.text.ja;

import static hyper.core.text.Findings.DEFINITION;
import static hyper.core.text.OpeningReport.AND;
import static hyper.core.text.OpeningReport.BARE;
import static hyper.core.text.OpeningReport.LATE;
import static hyper.core.text.OpeningReport.NEXT;
import static hyper.core.text.OpeningReport.REACH;
import static hyper.core.text.OpeningReport.WORD;

import hyper.core.text.Characters;
import hyper.core.text.Findings;
import hyper.core.text.Language;
import hyper.core.text.NormalizedSentence;
import hyper.core.text.OpeningReport;
import hyper.core.text.Sentence;
import hyper.core.text.Word.Tag;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the classes and other names that the opening of one article gives its title. */
final class JapaneseOpening {
  private static final String MIDDLE = DEFINITION + "-middle";
  private static final String LAST = DEFINITION + "-last";
  private static final String WEAK = DEFINITION + "-weak";
  private static final String ACT = DEFINITION + "-act";
  private static final String AMONG = DEFINITION + "-among";
  private static final String PERSON = DEFINITION + "-person";
  private static final String DEED = DEFINITION + "-deed";

  /** How many sentences after the definition may add classes and names. */
  private static final int FOLLOWING = 2;

  private static final Pattern CLAUSE_END =
      Pattern.compile(
          "(?:でも?あり(?!ませ|え|得)|であって|であるが|であったが|だが|であるとともに|であると同時に)[、,]?|で[、,]"
              + "|(?<=の一つ|のひとつ|の一種|の1つ|の一人|のこと|の総称)(?:で(?![あすしも])|[、,])|(?<=を指し|をいい|を言い)[、,]");
  private static final Pattern NOMINALIZED = Pattern.compile("(?:する|される|させる|した|を行う)(?:こと|事)$");
  private static final Pattern DOING = Pattern.compile("[うくぐすつぬぶむる](?:こと|事)$");
  private static final Pattern AMONG_THEM =
      Pattern.compile("の(?:うち|内(?=[、,で])|(?:中|なか)で(?=も|最も|特に))");
  private static final Pattern AS = Pattern.compile("として[^、。]{0,20}れ(?:た|る|ている)(?:もの)?(?:である)?。");
  private static final Pattern LIFESPAN = Pattern.compile("生没年|生年不|没年不|生年未|没年未");
  private static final Pattern GLOSS = Pattern.compile("^[^は(]*\\(.*\\)[』」 ]*と?は");
  private static final Pattern UNCLOSED = Pattern.compile("[(（].*?[)）](?=\\s*と?は)");
  private static final Pattern OTHER_NAME =
      Pattern.compile(
          "^(?:通称|略称|別名|別称|旧称|愛称|正式名称)[は:・、]*[「『]?([^、。「」『』]+?)[」』]?(?:である)?。?$"
              + "|^(?:略して|単に)?[「『]?([^、。「」『』]+?)[」』]?とも(?:いう|言う|呼ばれる|呼ぶ|称される|表記される|書く)?。$");

  private static final Pattern NAMING = Pattern.compile("通称|略称|別名|別称|旧称|愛称|略して|本名|幼名|初名|法名");
  private static final Pattern NOT_A_NAME =
      Pattern.compile("[「『]|^俗に|^サンスクリット.|\\p{IsHan}(?:[はやを・]|では|には|から)");

  private final Language language;
  private final String name;
  private final OpeningReport found;
  private boolean personal;

  JapaneseOpening(Language language, String title, Findings findings) {
    this.language = language;
    this.found = new OpeningReport(language, title, JapaneseSubject::bare, findings);
    this.name = found.name();
  }

  void read(List<NormalizedSentence> text) {
    List<NormalizedSentence> originals = text.subList(0, Math.min(text.size(), REACH + FOLLOWING));
    int at = definition(originals);
    for (int i = at + 1; at >= 0 && i < Math.min(originals.size(), at + 1 + FOLLOWING); i++) {
      found.quote(originals.get(i).example(0));
      following(withoutAsides(originals.get(i).text()));
    }
    boolean lifespan = at >= 0 && LIFESPAN.matcher(originals.get(at).text()).find();
    if (found.hypernyms() == 0 && (personal || lifespan || JapaneseHeads.isFullName(name))) {
      found.quote(at < 0 ? "" : originals.get(at).example(0));
      found.hypernym("人物", PERSON);
    }
  }

  /** Reads the sentence that is about the title, and returns its index or -1. */
  private int definition(List<NormalizedSentence> originals) {
    boolean first = true;
    for (int i = 0; i < Math.min(originals.size(), REACH); i++) {
      Sentence sentence = withoutAsides(originals.get(i).text());
      String text = sentence.text();
      found.quote(originals.get(i).example(0));
      JapaneseSubject subject = JapaneseSubject.of(text, name);
      boolean glossed = GLOSS.matcher(Ipadic.INSTANCE.fold(originals.get(i).text())).find();
      if (subject == null && (first || glossed)) {
        subject = JapaneseSubject.variant(text, name, glossed);
      }
      if (subject != null) {
        subject.otherNames().forEach(this::otherName);
        predicate(sentence, subject.end(), first || glossed ? DEFINITION : LATE);
        return i;
      }
      // A headword on its own ends in a full stop; a title line does not.
      if (first && JapaneseSubject.bare(text).equals(JapaneseSubject.bare(name) + "。")) {
        return i;
      }
      if (first
          && text.endsWith("。")
          && !NAMING.matcher(text).lookingAt()
          && !CharacterFilter.hasTopic(text, 0, text.length())) {
        predicate(sentence, 0, BARE);
        if (found.hypernyms() > 0 || personal) {
          return i;
        }
      }
      first &= !text.endsWith("。");
    }
    return -1;
  }

  private static Sentence withoutAsides(String original) {
    String text = Asides.remove(new Sentence(original, Ipadic.INSTANCE));
    // Dates inside a reading often leave its bracket unclosed.
    if (text.contains("（") || text.contains("(")) {
      String mended = UNCLOSED.matcher(original).replaceFirst("");
      text = Asides.remove(new Sentence(mended, Ipadic.INSTANCE));
    }
    return new Sentence(text, Ipadic.INSTANCE);
  }

  /** A sentence after the definition goes on about the title unless it has a topic of its own. */
  private void following(Sentence sentence) {
    String text = sentence.text();
    Matcher other = OTHER_NAME.matcher(text);
    if (other.matches()) {
      otherName(other.group(1) != null ? other.group(1) : other.group(2));
    } else if (text.endsWith("。") && !NAMING.matcher(text).lookingAt()) {
      JapaneseSubject subject = JapaneseSubject.of(text, name);
      predicate(sentence, subject == null ? 0 : subject.end(), NEXT);
    }
  }

  /** Reads each clause that ends in a noun, until another topic takes over. */
  private void predicate(Sentence sentence, int from, String pattern) {
    String text = sentence.text();
    boolean main = pattern.equals(DEFINITION);
    int start = from;
    Matcher clause =
        CLAUSE_END.matcher(text).useTransparentBounds(true).region(from, text.length());
    while (clause.find()) {
      if (changesTopic(text, start, clause.start(), main && start == from)) {
        return;
      }
      // A bare で may also mean "at" or "by".
      boolean bare =
          clause.group().matches("で.")
              && JapanesePredicate.stripEndings(text, clause.start()) == clause.start();
      String first = bare ? MIDDLE : DEFINITION;
      clause(
          sentence, start, clause.start(), !main ? pattern : found.hypernyms() == 0 ? first : LAST);
      start = clause.end();
    }
    if (!changesTopic(
        text, start, text.length(), main && found.hypernyms() == 0 && start == from)) {
      clause(sentence, start, text.length(), main && found.hypernyms() > 0 ? LAST : pattern);
    }
    if (main) {
      before(AMONG_THEM, sentence, from, AMONG);
    }
    if (main && found.hypernyms() == 0) {
      before(AS, sentence, from, WEAK);
    }
  }

  /** Reports the noun before the first marker in the predicate. */
  private void before(Pattern marker, Sentence sentence, int from, String pattern) {
    Matcher match = marker.matcher(sentence.text()).region(from, sentence.text().length());
    Compound noun = match.find() ? Compound.before(sentence, match.start()) : null;
    if (noun != null && noun.start() >= from) {
      report(noun, pattern);
    }
  }

  /** In the first clause of a definition, another は belongs to a modifier (元は城だった寺). */
  private static boolean changesTopic(String text, int from, int to, boolean firstClause) {
    return !firstClause && CharacterFilter.hasTopic(text, from, to);
  }

  private void clause(Sentence sentence, int from, int to, String pattern) {
    String text = sentence.text();
    int end = JapanesePredicate.stripEndings(text, to);
    if (end <= from) {
      return;
    }
    boolean main = pattern.equals(DEFINITION) || pattern.equals(MIDDLE) || pattern.equals(LAST);
    Matcher nominalized = NOMINALIZED.matcher(text).region(from, end);
    if (main && nominalized.find()) {
      Compound act = Compound.before(sentence, nominalized.start());
      if (act != null && act.last().tag() == Tag.VERBAL_NOUN) {
        report(act, ACT);
      }
    }
    if (main && DOING.matcher(text).region(from, end).find()) {
      found.hypernym("行為", DEED);
    }
    int known = found.hypernyms();
    List<Compound> nouns = JapanesePredicate.nouns(sentence, from, end);
    for (int i = 0; i < nouns.size(); i++) {
      Compound noun = nouns.get(i);
      personal |= i == 0 && (JapanesePredicate.isRelation(noun) || noun.spelling().equals("者"));
      if (main ? JapanesePredicate.endsClause(noun) && end >= to - 1 : !isPlainNoun(noun)) {
        continue;
      }
      if (noun.isName()) {
        // The dictionary takes some common nouns, such as 山城, for names.
        if (main
            && i == 0
            && !pattern.equals(MIDDLE)
            && (noun.tokens().size() == 1 || noun.last().tag() != Tag.PERSON)) {
          report(noun, WEAK);
        }
      } else if (main && isWord(noun)) {
        report(noun, WORD);
      } else if (pattern.equals(MIDDLE) && noun.start() == from) {
        // With no modifier, the noun before で is often the field: 顔見世は、歌舞伎で、…
        report(noun, WEAK);
      } else {
        report(noun, i > 0 && main && found.hypernyms() > known ? AND : pattern);
      }
    }
  }

  /** Away from the definition, a closing noun is often a clipped verb (5歳で初舞台) or a quality. */
  private static boolean isPlainNoun(Compound noun) {
    char previous = Characters.at(noun.sentence().text(), noun.start() - 1);
    return "をにがでとへ:".indexOf(previous) < 0
        && !noun.isAdverbial()
        && !noun.last().partOfSpeech().equals(Ipadic.ADJECTIVAL)
        && (noun.last().tag() != Tag.VERBAL_NOUN || "のるたな".indexOf(previous) >= 0);
  }

  /** Whether the noun says only that the title is a word (仏教用語), not what the word means. */
  private static boolean isWord(Compound noun) {
    String text = noun.spelling();
    boolean meaning = noun.sentence().text().startsWith("意味する", noun.start() - 4);
    return (meaning && text.endsWith("語"))
        || (text.endsWith("用語") && !text.endsWith("公用語"))
        || text.equals("言葉")
        || text.equals("語")
        || text.equals("単語");
  }

  private void report(Compound noun, String pattern) {
    Compound hypernym = JapanesePredicate.classOf(noun);
    if (hypernym != null) {
      found.hypernym(hypernym.spelling(), pattern);
    }
  }

  private void otherName(String other) {
    if (other.length() > 1
        && !NOT_A_NAME.matcher(other).find()
        && other.length() <= Compound.MAX_LENGTH
        && language.phrase(other).nounPhrase()) {
      found.otherName(other);
    }
  }
}
