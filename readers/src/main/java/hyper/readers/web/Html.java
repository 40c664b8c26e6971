package hyper.readers.web;

import hyper.readers.Encodings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;

/** The text of a web page, a block on each line, without its menus and controls. */
final class Html implements NodeFilter {
  private static final Set<String> NOT_PROSE =
      Set.of(
          "script style noscript template nav aside footer select button textarea svg iframe rt rp"
              .split(" "));

  /** Where a page declares its character set. jsoup looks less far, and knows fewer names. */
  private static final Pattern DECLARATION =
      Pattern.compile(
          "(?i)<(?:meta\\s[^<>]{0,200}?charset|\\?xml\\s[^<>]{0,200}?encoding)\\s*=[\\s\"']*([\\w-]+)");

  private static final int HEAD_BYTES = 1 << 16;
  private static final char NO_BREAK_SPACE = '\u00A0';
  private static final Pattern UNSEEN = Pattern.compile("(?i)display\\s*:\\s*none");

  private final StringBuilder text = new StringBuilder();
  private int preformatted;
  private boolean spaced;
  private boolean wrapped;

  private Html() {}

  /** A byte order mark goes before the server's character set, and that before the page's own. */
  static String text(byte[] page, Optional<Charset> fromServer) throws IOException {
    Charset charset = fromServer.or(() -> declared(page)).orElse(StandardCharsets.UTF_8);
    Html html = new Html();
    Jsoup.parse(new ByteArrayInputStream(page), charset.name(), "").body().filter(html);
    return html.text.toString();
  }

  private static Optional<Charset> declared(byte[] page) {
    String head =
        new String(page, 0, Math.min(page.length, HEAD_BYTES), StandardCharsets.ISO_8859_1);
    Matcher declaration = DECLARATION.matcher(head);
    // A declaration that can be read as ASCII is not in UTF-16, whatever it says.
    return declaration.find()
        ? Encodings.named(declaration.group(1)).filter(named -> !named.name().startsWith("UTF-"))
        : Optional.empty();
  }

  @Override
  public FilterResult head(Node node, int depth) {
    if (node instanceof TextNode words && preformatted > 0) {
      text.append(words.getWholeText());
    } else if (node instanceof TextNode words) {
      append(words.getWholeText());
    } else if (node instanceof Element element && !isProse(element)) {
      return FilterResult.SKIP_ENTIRELY;
    }
    preformatted += node.nameIs("pre") ? 1 : 0;
    return breakAtBlock(node);
  }

  /** A line that the source wraps inside Chinese or Japanese leaves no gap. */
  private void append(String source) {
    for (int i = 0; i < source.length(); i++) {
      char c = source.charAt(i);
      if (c <= ' ' || c == NO_BREAK_SPACE) {
        spaced = true;
        wrapped |= c == '\n' || c == '\r';
      } else if (Character.getType(c) != Character.FORMAT) {
        if (spaced
            && !text.isEmpty()
            && !(wrapped && isWide(c) && isWide(text.charAt(text.length() - 1)))) {
          text.append(' ');
        }
        text.append(c);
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

  @Override
  public FilterResult tail(Node node, int depth) {
    preformatted -= node.nameIs("pre") ? 1 : 0;
    return breakAtBlock(node);
  }

  private FilterResult breakAtBlock(Node node) {
    if (node instanceof Element element && (element.isBlock() || element.nameIs("br"))) {
      text.append('\n');
    }
    return FilterResult.CONTINUE;
  }
}
