package hyper.core.text;

import java.util.List;

/** Finds all that one document says about terms. Thread-safe. */
public final class Miner {
  private final Language language;

  public Miner(Language language) {
    this.language = language;
  }

  public void mine(Document document, Findings findings) {
    String title = document.title();
    if (document.kind() == Document.Kind.CATEGORY_REDIRECT) {
      findings.categoryRedirect(title, document.categories().stream().findFirst().orElse(""));
      return;
    }
    List<NormalizedSentence> text = language.sentences(document.text());
    if (document.kind() == Document.Kind.ARTICLE) {
      findings.term(title);
      language.define(title, text, findings);
      label(title, Title.of(title).qualifier(), Findings.QUALIFIER, findings);
      document.infoboxes().forEach(infobox -> label(title, infobox, Findings.INFOBOX, findings));
    }
    new ListMiner(language, document, findings).mine();
    document.categories().forEach(category -> findings.category(title, category));
    document.links().forEach(link -> findings.linkLabel(link.label(), link.target()));
    language.mine(text, findings);
  }

  /** A label names a class (映画) unless it ends in a name or a date (京都市西京区, 1998年). */
  private void label(String title, String label, String pattern, Findings findings) {
    if (label.isEmpty()) {
      return;
    }
    String name = language.className(label);
    String key = language.key(name);
    if (!key.isEmpty() && !language.isStopWord(key) && !key.equals(language.key(title))) {
      findings.evidence(title, name, pattern, "");
    }
  }
}
