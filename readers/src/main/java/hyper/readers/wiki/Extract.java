package hyper.readers.wiki;

import hyper.core.text.Document;
import hyper.core.text.Document.Kind;
import hyper.core.text.Document.Link;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A title with its text, which a tool such as WikiExtractor may have made from a wiki page. */
public final class Extract {
  /** WikiExtractor 3 escapes its own tags. */
  private static final Pattern ANCHOR =
      Pattern.compile(
          "(?:<|&lt;)a href=\"([^\"]{0,3000}+)\"(?:>|&gt;)(.{0,300}?)(?:<|&lt;)/a(?:>|&gt;)");

  private static final Pattern VARIANTS = Pattern.compile("-\\{([^{}]{0,1000}+)}-");

  private Extract() {}

  public static Document document(String id, String title, String text, List<String> categories) {
    List<Link> links = new ArrayList<>();
    String plain = text;
    if (plain.contains("a href=\"")) {
      plain = ANCHOR.matcher(plain).replaceAll(anchor -> label(anchor, links));
    }
    // WikiExtractor escapes its text as HTML, with or without links: R&amp;B.
    plain = Inline.unescape(plain);
    if (plain.contains("-{")) {
      plain = VARIANTS.matcher(plain).replaceAll(Extract::wording);
    }
    List<String> lines = plain.lines().map(Inline::tidy).filter(line -> !line.isEmpty()).toList();
    // Extractors repeat the title above the lead.
    int lead = !lines.isEmpty() && lines.get(0).equals(title) ? 1 : 0;
    if (!title.isEmpty()
        && lead + 1 < lines.size()
        && Prose.isHatnote(lines.get(lead))
        && lines.get(lead + 1).startsWith(title)) {
      lead++;
    }
    String body = String.join("\n", lines.subList(lead, lines.size()));
    Titles.Namespace namespace = Titles.namespace(title);
    boolean category = namespace == Titles.Namespace.CATEGORY;
    String name = category ? Titles.withoutNamespace(title).strip() : title;
    boolean term =
        !name.isEmpty()
            && (category
                ? Titles.isAboutThings(name)
                : namespace == Titles.Namespace.MAIN && Titles.isArticle(name, body, categories));
    return new Document(
        id,
        term ? (category ? Kind.CATEGORY : Kind.ARTICLE) : Kind.TEXT,
        name,
        body,
        term ? categories.stream().filter(Titles::isAboutThings).toList() : List.of(),
        List.copyOf(links),
        List.of());
  }

  private static String wording(MatchResult variants) {
    return Matcher.quoteReplacement(Variants.choose(List.of(variants.group(1).split("\\|", -1))));
  }

  private static String label(MatchResult anchor, List<Link> links) {
    String target = decoded(anchor.group(1));
    if (!target.contains("//") && !target.startsWith("/")) {
      Inline.addLabel(anchor.group(2), target, links);
    }
    return Matcher.quoteReplacement(anchor.group(2));
  }

  private static String decoded(String href) {
    try {
      return URLDecoder.decode(href.replace("+", "%2B"), StandardCharsets.UTF_8);
    } catch (IllegalArgumentException notEncoded) {
      return href;
    }
  }
}
