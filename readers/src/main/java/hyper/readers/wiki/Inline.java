package hyper.readers.wiki;

import hyper.core.text.Document.Link;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Turns one preprocessed line of wikitext into plain text. */
final class Inline {
  /** A longer label is a phrase that happens to be linked, not a name. */
  private static final int MAX_LABEL = 60;

  private static final Pattern LINK =
      Pattern.compile("\\[\\[([^\\[\\]|]++)(?:\\|((?:[^\\[\\]]++|\\[(?!\\[)|](?!])){0,20}+))?]]");
  private static final Pattern EXTERNAL_LINK =
      Pattern.compile("\\[(?:https?:|ftp:)?//[^\\s\\[\\]]*+\\s*+([^\\[\\]]*+)]");
  private static final Pattern EMPHASIS = Pattern.compile("''++");

  /** A magic word such as __NOTOC__, which each wiki also has in its own language: ＿＿目次＿＿. */
  private static final Pattern SWITCH =
      Pattern.compile("(__|＿＿)[A-Z\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}ー]{2,30}+\\1");

  /** What dropped templates leave of （{{IPA|…}}、{{bd|…}}）. */
  private static final Pattern DANGLING =
      Pattern.compile(
          "（[\\h、，,;；:：]*+）| \\([\\h、，,;；:：]*+\\)|(?<=（)[、，;；]++|[、，;；][\\h、，;；]{0,8}+(?=）)");

  private Inline() {}

  /** The text that the line shows. Its link labels are added to the list. */
  static String render(String line, List<Link> links) {
    String text = line.contains("''") ? EMPHASIS.matcher(line).replaceAll("") : line;
    if (text.contains("[[")) {
      text =
          LINK.matcher(text)
              .replaceAll(
                  link -> Matcher.quoteReplacement(link(link.group(1), link.group(2), links)));
    }
    if (text.contains("//")) {
      text = EXTERNAL_LINK.matcher(text).replaceAll("$1");
    }
    if (text.contains("__") || text.contains("＿＿")) {
      text = SWITCH.matcher(text).replaceAll("");
    }
    return tidy(unescape(text.replace(String.valueOf(Preprocessor.GAP), "")));
  }

  /** The link that a line opens with, and the article that it leads to, if it is one. */
  static Optional<Link> openingLink(String line) {
    int start = 0;
    while (start < line.length() && line.charAt(start) == '\'') {
      start++;
    }
    Matcher link = LINK.matcher(line).region(start, line.length());
    if (!link.lookingAt()) {
      return Optional.empty();
    }
    String label = link.group(2) == null ? link.group(1) : link.group(2);
    return Optional.of(new Link(unescape(label).strip(), Titles.article(link.group(1))));
  }

  /** Adds a link label, if it gives a whole article another name. */
  static void addLabel(String label, String target, List<Link> links) {
    if (label.length() <= MAX_LABEL && !label.equals(target)) {
      String name = Titles.normalize(label);
      String article = Titles.article(target);
      if (!article.isEmpty()
          && !name.equals(article)
          && name.codePoints().anyMatch(Character::isLetter)) {
        links.add(new Link(name, article));
      }
    }
  }

  static String unescape(String text) {
    return text.indexOf('&') < 0 ? text : Parser.unescapeEntities(text, true);
  }

  static String tidy(String text) {
    String tidy = mayDangle(text) ? DANGLING.matcher(text).replaceAll("") : text;
    return tidy.replace('\u00A0', ' ').strip();
  }

  /** A quick look that spares nearly every line the pattern. */
  private static boolean mayDangle(String text) {
    for (int i = 1; i < text.length(); i++) {
      char c = text.charAt(i);
      char before = text.charAt(i - 1);
      if (((c == '）' || c == ')') && "（( 、，,;；:：".indexOf(before) >= 0)
          || (before == '（' && "、，;；".indexOf(c) >= 0)) {
        return true;
      }
    }
    return false;
  }

  private static String link(String target, @Nullable String label, List<Link> links) {
    if (label == null || label.isEmpty()) {
      return target.startsWith(":") ? target.substring(1) : target;
    }
    addLabel(label, target, links);
    return label;
  }
}
