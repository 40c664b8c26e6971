package hyper.readers.web;

import hyper.core.text.Outline;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;
import org.jspecify.annotations.Nullable;

/** Walks a page, and makes each block a line of its text and a part of its outline. */
final class Blocks implements NodeFilter {
  private static final Set<String> NOT_PROSE =
      Set.of(
          "script style noscript template nav aside footer select button textarea svg iframe rt rp"
              .split(" "));
  private static final Set<String> HEADINGS = Set.of("h1", "h2", "h3", "h4", "h5", "h6");
  private static final Set<String> LISTS = Set.of("ul", "ol", "dl");
  private static final Pattern UNSEEN = Pattern.compile("(?i)display\\s*:\\s*none");

  /** The roles, classes and ids of the menus that pages build without a {@code nav} element. */
  private static final Pattern MENU =
      Pattern.compile(
          "(?i)nav|menu|breadcrumb|sidebar|footer|pager|pagination|widget|related|share|(?<![a-z])(toc|tabs?|tags?|side)(?![a-z])");

  private static final char NO_BREAK_SPACE = '\u00A0';

  private final StringJoiner text = new StringJoiner("\n");
  private final Outline.Builder outline = new Outline.Builder();
  private final StringBuilder line = new StringBuilder();
  private boolean spaced;
  private boolean wrapped;
  private int preformatted;
  private int headingLevel;
  private int listDepth;

  /** Whether an item has begun whose first line is still to come. Its later lines explain it. */
  private boolean itemBegun;

  /** The link that opens the line, and its words once it has ended. */
  private @Nullable Element link;

  private String label = "";

  /** The outermost list of a menu, while the walk is inside it. */
  private @Nullable Element menu;

  private Blocks() {}

  static Html read(Element body) {
    Blocks blocks = new Blocks();
    body.filter(blocks);
    blocks.endLine();
    return new Html(blocks.text.toString(), blocks.outline.build());
  }

  @Override
  public FilterResult head(Node node, int depth) {
    if (node instanceof TextNode words) {
      append(words.getWholeText());
    } else if (node instanceof Element element) {
      if (!isProse(element)) {
        return FilterResult.SKIP_ENTIRELY;
      }
      enter(element);
    }
    return FilterResult.CONTINUE;
  }

  @Override
  public FilterResult tail(Node node, int depth) {
    if (node instanceof Element element) {
      leave(element);
    }
    return FilterResult.CONTINUE;
  }

  private void enter(Element element) {
    String name = element.normalName();
    if (element.isBlock() || name.equals("br")) {
      endLine();
    }
    if (HEADINGS.contains(name)) {
      headingLevel = name.charAt(1) - '0';
    } else if (LISTS.contains(name)) {
      menu = listDepth == 0 && isMenu(element) ? element : menu;
      listDepth++;
    } else if (name.equals("li") || name.equals("dt")) {
      itemBegun = true;
    } else if (name.equals("pre")) {
      preformatted++;
    } else if (name.equals("a") && line.isEmpty() && element.hasAttr("href")) {
      link = element;
    }
  }

  private void leave(Element element) {
    String name = element.normalName();
    if (element.equals(link)) {
      label = line.toString().strip();
    }
    if (element.isBlock()) {
      endLine();
    }
    if (HEADINGS.contains(name)) {
      headingLevel = 0;
    } else if (LISTS.contains(name)) {
      listDepth--;
      menu = listDepth == 0 ? null : menu;
    } else if (name.equals("li") || name.equals("dt")) {
      itemBegun = false;
    } else if (name.equals("pre")) {
      preformatted--;
    }
  }

  private void endLine() {
    String words = line.toString().strip();
    if (!words.isEmpty()) {
      text.add(words);
      addToOutline(words);
      itemBegun = false;
    }
    line.setLength(0);
    link = null;
    label = "";
  }

  private void addToOutline(String words) {
    if (menu != null) {
      return;
    }
    if (itemBegun) {
      outline.item(new Outline.Item(Math.max(listDepth, 1), words, label, ""));
    } else if (listDepth == 0 && headingLevel > 0) {
      outline.heading(headingLevel, words);
    } else if (listDepth == 0) {
      outline.paragraph(words);
    }
  }

  /** A line that the source wraps inside Chinese or Japanese leaves no gap. */
  private void append(String source) {
    for (int i = 0; i < source.length(); i++) {
      char c = source.charAt(i);
      if (preformatted > 0 && (c == '\n' || c == '\r')) {
        endLine();
      } else if (preformatted > 0) {
        line.append(c);
      } else if (c <= ' ' || c == NO_BREAK_SPACE) {
        spaced = true;
        wrapped |= c == '\n' || c == '\r';
      } else if (Character.getType(c) != Character.FORMAT) {
        if (spaced
            && !line.isEmpty()
            && !(wrapped && isWide(c) && isWide(line.charAt(line.length() - 1)))) {
          line.append(' ');
        }
        line.append(c);
        spaced = false;
        wrapped = false;
      }
    }
  }

  private static boolean isWide(char c) {
    return (c >= '、' && c <= '\u9FFF') || (c >= '！' && c <= 'ﾟ');
  }

  private static boolean isProse(Element element) {
    return !NOT_PROSE.contains(element.normalName())
        && !element.hasAttr("hidden")
        && !(element.hasAttr("style") && UNSEEN.matcher(element.attr("style")).find());
  }

  /** Only the nearest ancestors count: a whole page may have a class such as has-sidebar. */
  private static boolean isMenu(Element list) {
    Element element = list;
    for (int up = 0; up < 3 && element != null && !element.nameIs("body"); up++) {
      String names = element.attr("role") + " " + element.className() + " " + element.id();
      if (element.nameIs("header") || MENU.matcher(names).find()) {
        return true;
      }
      element = element.parent();
    }
    return false;
  }
}
