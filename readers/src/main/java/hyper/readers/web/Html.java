package hyper.readers.web;

import hyper.core.text.Document;
import hyper.core.text.Outline;
import hyper.readers.Encodings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;

/**
 * What an HTML page says, without its menus and controls.
 *
 * @param text a block on each line
 */
public record Html(String text, Outline outline) {
  /** Where a page declares its character set. jsoup looks less far, and knows fewer names. */
  private static final Pattern DECLARATION =
      Pattern.compile(
          "(?i)<(?:meta\\s[^<>]{0,200}?charset|\\?xml\\s[^<>]{0,200}?encoding)\\s*=[\\s\"']*([\\w-]+)");

  private static final int HEAD_BYTES = 1 << 16;

  /** A byte order mark goes before the given character set, and that before the page's own. */
  public static Html read(byte[] page, Optional<Charset> given) throws IOException {
    Charset charset = given.or(() -> declared(page)).orElse(StandardCharsets.UTF_8);
    return Blocks.read(Jsoup.parse(new ByteArrayInputStream(page), charset.name(), "").body());
  }

  /** Reads a page that is decoded already, such as one made from Markdown or Word. */
  public static Html read(String page) {
    return Blocks.read(Jsoup.parse(page).body());
  }

  /** The page as running text. It has no title, since a page's title is a headline, not a term. */
  public Document document(String id) {
    return Document.of(id, "", text).withOutline(outline);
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
}
