package hyper.core.text;

import java.util.List;

/** Finds all that one document says about terms. Thread-safe. */
public final class Miner {
  private final Language language;

  public Miner(Language language) {
    this.language = language;
  }

  public void mine(Document document, Findings findings) {
    if (document.kind() == Document.Kind.CATEGORY_REDIRECT) {
      findings.categoryRedirect(
          document.title(), document.categories().stream().findFirst().orElse(""));
      return;
    }
    List<NormalizedSentence> text = language.sentences(document.text());
    boolean article = document.kind() == Document.Kind.ARTICLE;
    String title = article ? language.termOfTitle(document.title(), text) : document.title();
    if (article) {
      findings.term(title);
      language.define(title, text, findings);
      String qualifier = Title.of(title).qualifier();
      if (!qualifier.isEmpty()) {
        report(title, language.className(qualifier), Findings.QUALIFIER, findings);
      }
      for (String infobox : document.infoboxes()) {
        report(title, language.infoboxClass(infobox), Findings.INFOBOX, findings);
      }
    }
    new ListMiner(language, document, findings).mine();
    for (String category : document.categories()) {
      report(title, language.categoryClass(category), Findings.PLURAL_CATEGORY, findings);
      findings.category(title, category);
    }
    document.links().forEach(link -> findings.linkLabel(link.label(), link.target()));
    language.mine(text, findings);
  }

  private void report(String title, String name, String pattern, Findings findings) {
    String key = language.key(name);
    if (!key.isEmpty() && !language.isStopWord(key) && !key.equals(language.key(title))) {
      findings.evidence(title, name, pattern, "");
    }
  }
}
