package hyper.core.text;

/** Finds all that one document says about terms. Thread-safe. */
public final class Miner {
  private final Language language;

  public Miner(Language language) {
    this.language = language;
  }

  public void mine(Document document, Findings findings) {
    String title = document.title();
    if (document.kind() == Document.Kind.ARTICLE) {
      findings.term(title);
      language.define(title, document.text(), findings);
    }
    document.categories().forEach(category -> findings.category(title, category));
    document.links().forEach(link -> findings.linkLabel(link.label(), link.target()));
    language.mine(document.text(), findings);
  }
}
