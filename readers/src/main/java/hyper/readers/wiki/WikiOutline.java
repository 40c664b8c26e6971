package hyper.readers.wiki;

import hyper.core.text.Document.Link;
import hyper.core.text.Outline;
import java.util.ArrayList;

/** Makes the outline of a page from its preprocessed lines. */
final class WikiOutline {
  private static final Link NO_LINK = new Link("", "");

  private final Outline.Builder outline = new Outline.Builder();

  /** Editors write a line that starts with ";" as a small heading for the bullets after it. */
  private boolean belowTerm;

  void heading(String line) {
    int level = 0;
    while (level < line.length() && line.charAt(level) == '=') {
      level++;
    }
    String text = Inline.render(line.substring(level).replace("=", ""), new ArrayList<>());
    outline.heading(level, text);
    belowTerm = false;
  }

  void paragraph(String text) {
    if (!text.isEmpty()) {
      outline.paragraph(text);
      belowTerm = false;
    }
  }

  /**
   * Adds a line of a list. One whose last mark is ":" explains the item before it, and is no item.
   *
   * @param marks what the line starts with, such as "**"
   * @param source the wikitext after the marks
   * @param text what that shows
   */
  void item(String marks, String source, String text) {
    String kinds = marks.replace(" ", "").replace(String.valueOf(Preprocessor.GAP), "");
    if (text.isEmpty() || kinds.isEmpty() || kinds.endsWith(":")) {
      return;
    }
    boolean term = kinds.equals(";");
    int depth = kinds.length() + (belowTerm && !term ? 1 : 0);
    belowTerm |= term;
    Link link = Inline.openingLink(source).orElse(NO_LINK);
    outline.item(new Outline.Item(depth, text, link.label(), link.target()));
  }

  Outline build() {
    return outline.build();
  }
}
