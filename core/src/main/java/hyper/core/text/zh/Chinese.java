package hyper.core.text.zh;

import hyper.core.text.Characters;
import hyper.core.text.Findings;
import hyper.core.text.Folding;
import hyper.core.text.Language;
import hyper.core.text.LexicalPattern;
import hyper.core.text.Lexicon;
import hyper.core.text.NormalizedSentence;
import hyper.core.text.PatternLanguage;
import hyper.core.text.Phrase;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Chinese in either script, segmented by ansj. */
public final class Chinese extends PatternLanguage {
  private static final Lexicon BUILT_IN = Lexicon.of(Chinese.class);

  public static final Chinese INSTANCE = new Chinese(BUILT_IN);

  /** Wang and He's Table 2, under our names and under those of their published counts. */
  private static final Set<String> PUBLISHED =
      Stream.of("is-a", "such-as", "是一种", "是一个", "之一", "例如", "包括")
          .flatMap(name -> Stream.of(name, name + ChineseGrammar.SINGLE))
          .collect(Collectors.toUnmodifiableSet());

  private static final Pattern DOT_IN_NAME = Pattern.compile("(?<=\\p{IsHan})\\.(?=\\p{IsHan})");

  private Chinese(Lexicon lexicon) {
    super(lexicon, ChineseNormalizer.INSTANCE, Ansj.INSTANCE, new ChineseGrammar());
  }

  static boolean isBuiltIn(LexicalPattern pattern) {
    return BUILT_IN.patterns().contains(pattern);
  }

  static String fold(String name) {
    String key = Simplified.of(Folding.key(name));
    return key.indexOf('.') < 0 ? key : DOT_IN_NAME.matcher(key).replaceAll("·");
  }

  @Override
  protected Language with(Lexicon other) {
    return new Chinese(other);
  }

  @Override
  public String code() {
    return "zh";
  }

  @Override
  public String key(String name) {
    return fold(name);
  }

  @Override
  public Phrase phrase(String name) {
    return ChineseHeads.phrase(Characters.plain(name));
  }

  @Override
  public String className(String label) {
    return ChineseHeads.className(label);
  }

  @Override
  public List<String> impliedClasses(String name) {
    return ChineseHeads.impliedClasses(name);
  }

  @Override
  public Set<String> publishedPatterns() {
    return PUBLISHED;
  }

  @Override
  public void define(String title, List<NormalizedSentence> text, Findings findings) {
    new ChineseOpening(this, title, findings).read(text);
  }
}
