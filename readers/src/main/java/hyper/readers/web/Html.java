package hyper.readers.web;

import hyper.readers.Encodings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.Set;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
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

  private final StringBuilder text = new StringBuilder();

  private Html() {}

  /** Without a character set from the server, jsoup follows the page's own. */
  static String text(byte[] page, Optional<Charset> fromServer) throws IOException {
    Document document = parse(page, fromServer);
    Optional<Charset> superset = Encodings.named(document.charset().name());
    if (!superset.equals(Optional.of(document.charset()))) {
      document = parse(page, superset);
    }
    Html html = new Html();
    document.body().filter(html);
    return html.text.toString();
  }

  private static Document parse(byte[] page, Optional<Charset> charset) throws IOException {
    return Jsoup.parse(new ByteArrayInputStream(page), charset.map(Charset::name).orElse(null), "");
  }

  @Override
  public FilterResult head(Node node, int depth) {
    if (node instanceof TextNode words) {
      text.append(words.text());
    } else if (node instanceof Element element
        && (NOT_PROSE.contains(element.normalName()) || element.hasAttr("hidden"))) {
      return FilterResult.SKIP_ENTIRELY;
    }
    return tail(node, depth);
  }

  @Override
  public FilterResult tail(Node node, int depth) {
    if (node instanceof Element element && (element.isBlock() || element.nameIs("br"))) {
      text.append('\n');
    }
    return FilterResult.CONTINUE;
  }
}
