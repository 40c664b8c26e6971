package hyper.core.text.ja;

import hyper.core.text.Findings;
import hyper.core.text.Language;
import hyper.core.text.LexicalPattern;
import hyper.core.text.Phrase;
import hyper.core.text.Word;
import java.text.Normalizer;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Japanese. Folds keys only; segmentation and mining are not implemented. */
public final class Japanese implements Language {
  public static final Japanese INSTANCE = new Japanese();

  private Japanese() {}

  @Override
  public String code() {
    return "ja";
  }

  @Override
  public String key(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT);
  }

  @Override
  public List<Word> words(String text) {
    return List.of(new Word(key(text), Word.Tag.UNKNOWN));
  }

  @Override
  public Phrase phrase(String name) {
    return new Phrase(words(name), List.of(), 0, "", true);
  }

  @Override
  public boolean isStopWord(String key) {
    return false;
  }

  @Override
  public boolean isClassOfClasses(String key) {
    return false;
  }

  @Override
  public Set<String> publishedPatterns() {
    return Set.of();
  }

  @Override
  public Language with(List<LexicalPattern> patterns, Collection<String> stopWords) {
    return this;
  }

  @Override
  public void mine(String text, Findings findings) {}

  @Override
  public void define(String title, String text, Findings findings) {}
}
