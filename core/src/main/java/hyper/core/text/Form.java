package hyper.core.text;

import java.util.List;

/**
 * What a term's name alone says about it: a compact digest of its {@link Phrase}.
 *
 * @param heads as in the phrase
 * @param implied the classes that its ending implies
 * @param length in characters, without the qualifier
 * @param proper whether any word is a proper noun
 * @param clause whether it holds a particle or a verb, as 日本の画家 does
 * @param lastWord the phrase's main word, folded like a key
 * @param ending the phrase's own, or else the last character; 0 stands for any digit and a for any
 *     Latin letter
 * @param script the scripts that it mixes: h for Han, i for hiragana, k for katakana, l for Latin,
 *     d for digits and p for anything else
 */
public record Form(
    List<String> heads,
    int wordHeads,
    List<String> implied,
    boolean qualified,
    boolean nounPhrase,
    int length,
    int words,
    Word.Tag firstTag,
    Word.Tag lastTag,
    boolean proper,
    boolean clause,
    String lastWord,
    String ending,
    String script,
    NounType type,
    Basis basis) {

  private static final String SCRIPTS = "hikldp";

  /** What the type rests on, the surest first. */
  public enum Basis {
    /** The name is itself a common noun of that type. */
    WHOLE,
    /** It ends with such a noun. */
    WORD,
    /** The segmenter takes it for a person, a place or an organisation. */
    TAG,
    /** Its last word ends with such a noun. */
    ENDING,
    NONE
  }

  public static Form of(Language language, String name) {
    Phrase phrase = language.phrase(name);
    String key = language.key(Title.of(name).name());
    List<Word> words =
        phrase.words().isEmpty() ? List.of(new Word(key, Word.Tag.PUNCTUATION)) : phrase.words();
    Word last = words.get(Math.max(0, phrase.mainWord()));
    NounTypes types = NounTypes.of(language);
    String entry = types.ending(key);
    Basis basis = basis(key, entry, last);
    return new Form(
        List.copyOf(phrase.heads()),
        phrase.wordHeads(),
        language.impliedClasses(name),
        !phrase.qualifier().isEmpty(),
        phrase.nounPhrase(),
        key.codePointCount(0, key.length()),
        words.size(),
        words.get(0).tag(),
        last.tag(),
        words.stream().anyMatch(word -> word.tag().isProper()),
        words.stream()
            .anyMatch(word -> word.tag() == Word.Tag.FUNCTION || word.tag() == Word.Tag.VERB),
        // Most terms repeat these strings, so sharing them saves memory.
        last.text().intern(),
        (phrase.ending().isEmpty() ? ending(key) : phrase.ending()).intern(),
        script(key).intern(),
        switch (basis) {
          case TAG -> tagged(last);
          case NONE -> NounType.UNKNOWN;
          default -> types.type(key);
        },
        basis);
  }

  private static Basis basis(String key, String entry, Word last) {
    if (!entry.isEmpty() && entry.length() >= last.text().length()) {
      return entry.equals(key) ? Basis.WHOLE : Basis.WORD;
    }
    // A place's name often ends with what it is (泰山); a person's ends with anything.
    if (last.tag() == Word.Tag.PERSON || (entry.isEmpty() && tagged(last) != NounType.UNKNOWN)) {
      return Basis.TAG;
    }
    // Sounds spelt in kana or Latin letters match by chance: ゴルバチョフ is no フ.
    boolean chance = entry.length() < 4 && !script(entry).contains("h");
    return chance ? Basis.NONE : Basis.ENDING;
  }

  private static NounType tagged(Word word) {
    return switch (word.tag()) {
      case PERSON -> NounType.PERSON;
      case PLACE -> NounType.PLACE;
      case ORGANIZATION -> NounType.ORGANIZATION;
      default -> NounType.UNKNOWN;
    };
  }

  private static String ending(String key) {
    int last = key.isEmpty() ? ' ' : key.codePointBefore(key.length());
    return switch (scriptOf(last)) {
      case 'd' -> "0";
      case 'l' -> "a";
      default -> Character.toString(last);
    };
  }

  private static String script(String key) {
    int mixed =
        key.codePoints().map(c -> 1 << SCRIPTS.indexOf(scriptOf(c))).reduce(0, (a, b) -> a | b);
    StringBuilder script = new StringBuilder();
    for (int i = 0; i < SCRIPTS.length(); i++) {
      if ((mixed & 1 << i) != 0) {
        script.append(SCRIPTS.charAt(i));
      }
    }
    return script.toString();
  }

  private static char scriptOf(int c) {
    if (c >= '0' && c <= '9') {
      return 'd';
    }
    return switch (c == 'ー' ? Character.UnicodeScript.KATAKANA : Character.UnicodeScript.of(c)) {
      case HAN -> 'h';
      case HIRAGANA -> 'i';
      case KATAKANA -> 'k';
      case LATIN -> 'l';
      default -> 'p';
    };
  }
}
