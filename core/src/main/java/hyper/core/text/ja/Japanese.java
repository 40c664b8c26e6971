package hyper.core.text.ja;

import hyper.core.backbone.Backbone;
import hyper.core.text.Findings;
import hyper.core.text.Folding;
import hyper.core.text.Language;
import hyper.core.text.Lexicon;
import hyper.core.text.NormalizedSentence;
import hyper.core.text.PatternLanguage;
import hyper.core.text.Phrase;
import hyper.core.text.Title;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Japanese, segmented with Kuromoji's dictionary. */
public final class Japanese extends PatternLanguage {
  public static final Japanese INSTANCE = new Japanese(Lexicon.of(Japanese.class), Ipadic.INSTANCE);

  /** Akiba and Sakai's Table 1. */
  private static final Set<String> PUBLISHED =
      Stream.of("など", "などの", "に似た", "のような", "という", "と呼ばれる", "以外の")
          .flatMap(pattern -> JapaneseGrammar.names(pattern).stream())
          .collect(Collectors.toUnmodifiableSet());

  private Japanese(Lexicon lexicon, Ipadic segmenter) {
    super(lexicon, JapaneseNormalizer.INSTANCE, segmenter, new JapaneseGrammar());
  }

  /** Japanese whose running text is segmented by Kuromoji's own search: the same, but slower. */
  public static Japanese onKuromoji() {
    return new Japanese(Lexicon.of(Japanese.class), Ipadic.PLAIN);
  }

  static String fold(String name) {
    // Each folding can make work for the other.
    String key = Folding.key(JapaneseNormalizer.withJapaneseRadicals(name));
    for (String next = LongVowels.fold(key); !next.equals(key); next = LongVowels.fold(key)) {
      key = Folding.key(next);
    }
    return key;
  }

  @Override
  protected Language with(Lexicon other) {
    return new Japanese(other, Ipadic.INSTANCE);
  }

  @Override
  public String code() {
    return "ja";
  }

  @Override
  public String key(String name) {
    return fold(name);
  }

  @Override
  public Phrase phrase(String name) {
    return JapaneseHeads.phrase(JapaneseNormalizer.INSTANCE.plainCharacters(name));
  }

  @Override
  public String className(String label) {
    return JapaneseHeads.className(label);
  }

  @Override
  public List<String> impliedClasses(String name) {
    String bare = Title.of(name).name();
    return Backbone.shipped()
        .endings(this)
        .implied(bare, ending -> JapaneseHeads.isTrueEnding(ending, bare));
  }

  @Override
  public UnaryOperator<String> readings() {
    return new Readings();
  }

  @Override
  public Set<String> publishedPatterns() {
    return PUBLISHED;
  }

  @Override
  public void define(String title, List<NormalizedSentence> text, Findings findings) {
    new JapaneseOpening(this, title, findings).read(text);
  }
}
