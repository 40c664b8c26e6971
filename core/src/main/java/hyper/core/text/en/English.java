package hyper.core.text.en;

import hyper.core.backbone.Backbone;
import hyper.core.text.Characters;
import hyper.core.text.Findings;
import hyper.core.text.Folding;
import hyper.core.text.Language;
import hyper.core.text.Lexicon;
import hyper.core.text.NormalizedSentence;
import hyper.core.text.PatternLanguage;
import hyper.core.text.Phrase;
import hyper.core.text.Token;
import hyper.core.text.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** English, tagged by OpenNLP. */
public final class English extends PatternLanguage {
  public static final English INSTANCE = new English(Lexicon.of(English.class));

  /** Hearst's patterns, under our names and under that of published counts. */
  private static final Set<String> PUBLISHED =
      Set.of("hearst", "such-as", "such-class-as", "and-other", "including", "especially");

  private static final Pattern HYPHEN_IN_WORD =
      Pattern.compile("(?<=\\p{IsLatin})-(?=\\p{IsLatin})");

  private English(Lexicon lexicon) {
    super(lexicon, EnglishNormalizer.INSTANCE, Tagger.INSTANCE, new EnglishGrammar());
  }

  @Override
  protected Language with(Lexicon other) {
    return new English(other);
  }

  @Override
  public String code() {
    return "en";
  }

  @Override
  public String key(String name) {
    return fold(name);
  }

  /** Folds case, plurals and hyphens. An acronym that spells a word, such as US, keeps its case. */
  static String fold(String name) {
    if (WordLists.ACRONYMS.contains(name.strip())) {
      return name.strip();
    }
    String key = Folding.key(name);
    return Plurals.fold(key.indexOf('-') < 0 ? key : HYPHEN_IN_WORD.matcher(key).replaceAll(" "));
  }

  /** A longer name may well be plural by nature: human rights, United States. */
  @Override
  public boolean isInflected(String name) {
    return name.indexOf(' ') < 0 && Plurals.isPlural(name);
  }

  @Override
  public boolean hasSpaces() {
    return true;
  }

  @Override
  public boolean endsWith(String key, String ending) {
    return key.equals(ending) || key.endsWith(" " + ending);
  }

  @Override
  public boolean contains(String key, String part) {
    return (" " + key + " ").contains(" " + part + " ");
  }

  @Override
  public List<String> possibleHeads(String key) {
    return EnglishHeads.possibleHeads(key);
  }

  @Override
  public boolean hasHead(String key, String head) {
    return key.contains(head) && possibleHeads(key).contains(head);
  }

  /** Open words are not tagged here, which would take many times as long: they are UNKNOWN. */
  @Override
  public List<Word> words(String text) {
    List<Word> words = new ArrayList<>();
    for (Token token : Tokenizer.words(Characters.plain(text), 0)) {
      String key = fold(token.text());
      if (!key.isEmpty()) {
        words.add(new Word(key, token.tag()));
      }
    }
    return words;
  }

  @Override
  public Phrase phrase(String name) {
    return EnglishHeads.phrase(Characters.plain(name));
  }

  @Override
  public boolean gainsFromSmoothing() {
    return true;
  }

  /** Only a single word in lower case implies a class: a longer name has its head. */
  @Override
  public List<String> impliedClasses(String name) {
    return name.chars().allMatch(Character::isLowerCase)
        ? Backbone.shipped().endings(this).implied(Plurals.singular(name), any -> true)
        : List.of();
  }

  @Override
  public String className(String label) {
    return EnglishHeads.className(Characters.plain(label));
  }

  /** Many infoboxes are named after a topic, as "Infobox television" is. */
  @Override
  public String infoboxClass(String infobox) {
    String name = className(Tokenizer.lower(infobox));
    if (endsWith(name, "biography")) {
      return "person";
    }
    return WordLists.INFOBOX_CLASSES.contains(name.substring(name.lastIndexOf(' ') + 1))
        ? name
        : "";
  }

  @Override
  public String categoryClass(String category) {
    return EnglishHeads.categoryClass(Characters.plain(category));
  }

  @Override
  public String termOfTitle(String title, List<NormalizedSentence> text) {
    return EnglishOpening.termOfTitle(title, text);
  }

  @Override
  public Set<String> publishedPatterns() {
    return PUBLISHED;
  }

  @Override
  public void define(String title, List<NormalizedSentence> text, Findings findings) {
    new EnglishOpening(this, title, findings).read(text);
  }
}
