package hyper.core.text;

import java.util.List;

/**
 * A page or a passage, free of markup.
 *
 * @param id how examples cite it when it has no title: a URL, or a file and a line
 * @param title the term that it is about, without a namespace, or the empty string
 * @param text paragraphs, one a line
 * @param links its link labels; a redirect's only link leads from its title to its target
 * @param infoboxes the names of its infoboxes, without the word for infobox
 * @param outline its lists and their headings; the text has the items too, as lines
 */
public record Document(
    String id,
    Kind kind,
    String title,
    String text,
    List<String> categories,
    List<Link> links,
    List<String> infoboxes,
    Outline outline) {

  /** A document without lists. */
  public Document(
      String id,
      Kind kind,
      String title,
      String text,
      List<String> categories,
      List<Link> links,
      List<String> infoboxes) {
    this(id, kind, title, text, categories, links, infoboxes, Outline.EMPTY);
  }

  /** What a document can be trusted to say. */
  public enum Kind {
    /** Its opening defines its title. */
    ARTICLE,
    /** Running text that defines nothing: a passage, a list or a disambiguation page. */
    TEXT,
    /** A category's own page, whose categories are its parents. */
    CATEGORY,
    /** A category whose members belong to its only category instead, or to none if it is hidden. */
    CATEGORY_REDIRECT,
    REDIRECT
  }

  /** A label that a link gives its target. */
  public record Link(String label, String target) {}

  /** A document of text alone: an article if it has a title. */
  public static Document of(String id, String title, String text) {
    Kind kind = title.isEmpty() ? Kind.TEXT : Kind.ARTICLE;
    return new Document(id, kind, title, text, List.of(), List.of(), List.of());
  }

  public Document withOutline(Outline other) {
    return new Document(id, kind, title, text, categories, links, infoboxes, other);
  }
}
