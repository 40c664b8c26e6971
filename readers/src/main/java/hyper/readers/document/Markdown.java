package hyper.readers.document;

import hyper.core.HyperException;
import hyper.readers.Limits;
import hyper.readers.Lines;
import java.util.List;
import java.util.regex.Pattern;
import org.commonmark.Extension;
import org.commonmark.ext.front.matter.YamlFrontMatterExtension;
import org.commonmark.ext.gfm.strikethrough.Strikethrough;
import org.commonmark.ext.gfm.strikethrough.StrikethroughExtension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** Turns Markdown into HTML, without its front matter and struck-out text. */
final class Markdown {
  private static final List<Extension> EXTENSIONS =
      List.of(
          TablesExtension.create(),
          YamlFrontMatterExtension.create(),
          StrikethroughExtension.builder().requireTwoTildes(true).build());
  private static final Parser PARSER =
      Parser.builder().extensions(EXTENSIONS).maxOpenBlockParsers(Limits.NESTING + 1).build();
  private static final HtmlRenderer RENDERER =
      HtmlRenderer.builder().extensions(EXTENSIONS).build();

  private static final Pattern FOOTNOTE_MARK = Pattern.compile("\\[\\^[^]\\s]{1,40}]:?");

  private Markdown() {}

  static String html(Lines lines, String name) {
    StringBuilder source = new StringBuilder();
    lines.forEach(
        line -> {
          if (source.append(line).append('\n').length() > Limits.MARKDOWN) {
            throw new HyperException(
                "%s: a Markdown file may have at most %d characters. Split it, or rename it to .txt."
                    .formatted(name, Limits.MARKDOWN));
          }
        });
    Node root;
    try {
      root = PARSER.parse(FOOTNOTE_MARK.matcher(source).replaceAll(""));
    } catch (StackOverflowError e) {
      throw tooDeep(name);
    }
    prune(root, 0, name);
    // CommonMark sees no emphasis in **「犬」**は, where a bracket and a letter touch the stars.
    return RENDERER.render(root).replace("**", "");
  }

  private static void prune(Node node, int depth, String name) {
    if (depth > Limits.NESTING) {
      throw tooDeep(name);
    }
    Node next;
    for (Node child = node.getFirstChild(); child != null; child = next) {
      next = child.getNext();
      if (child instanceof Strikethrough) {
        child.unlink();
      } else {
        prune(child, depth + 1, name);
      }
    }
  }

  private static HyperException tooDeep(String name) {
    return new HyperException(
        "%s: lists, quotes or emphasis are nested deeper than %d. Flatten them."
            .formatted(name, Limits.NESTING));
  }
}
