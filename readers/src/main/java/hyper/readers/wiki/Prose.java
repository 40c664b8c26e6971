package hyper.readers.wiki;

import hyper.core.text.Document.Link;
import hyper.core.text.Outline;
import hyper.core.text.Title;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The second pass over wikitext: its paragraphs and list items, one a line, with the lead first.
 * Tables, headings, hatnotes and the lists of sources are left out. Headings and items also make
 * the outline.
 */
final class Prose {
  private static final String LIST_MARKS = "*#:;";
  private static final String SENTENCE_ENDS = "。．.！!？?：:";
  private static final Pattern SOURCES =
      Pattern.compile(
          "=+ *(References|Notes|See also|External links|Further reading|脚注|出典|参考文献|参考資料|外部リンク|関連項目|[参參]考(资料|資料|文献|文獻|来源|來源)?|外部(链接|連結|鏈接|连结)|[参參][见見看]|相[关關][条條]目) *=");
  private static final Pattern HATNOTE =
      Pattern.compile(
          "This (article|page) is about|For other uses|(この|本)(記事|項目?|ページ|稿)(では|は|で)|本(文|条目|條目|页|頁)(介[绍紹]|是关于|是關於)|(关于|關於).{1,60}[请請][见見参參]");

  private static final Pattern SIGN_OF_A_SENTENCE =
      Pattern.compile("[。．、，]| (is|are|was|were) an? ");

  private final String name;
  private final List<String> lines = new ArrayList<>();
  private final List<Link> links = new ArrayList<>();
  private final StringBuilder paragraph = new StringBuilder();
  private final WikiOutline outline = new WikiOutline();
  private int tables;
  private int headings;
  private boolean inSources;
  private int lead = -1;
  private int firstParagraph = -1;

  Prose(String title, String preprocessed) {
    name = Title.of(title).name();
    preprocessed.lines().forEach(this::read);
    endParagraph();
    int first = lead >= 0 ? lead : firstParagraph;
    if (first > 0) {
      lines.add(0, lines.remove(first));
    }
  }

  String text() {
    return String.join("\n", lines);
  }

  List<Link> links() {
    return List.copyOf(links);
  }

  Outline outline() {
    return outline.build();
  }

  private void read(String raw) {
    String line = raw.substring(skip(raw, " \t" + Preprocessor.GAP));
    String item = line.substring(skip(line, LIST_MARKS + " " + Preprocessor.GAP));
    if (isHeading(line)) {
      endParagraph();
      headings++;
      outline.heading(line);
      // Some tables are closed by a template, so their end is never seen.
      tables = 0;
      inSources = SOURCES.matcher(line).lookingAt();
    } else if (item.startsWith("{|")) {
      endParagraph();
      tables++;
    } else if (tables > 0) {
      if (line.startsWith("|}")) {
        tables--;
        read(line.substring(skip(line, "|} \t" + Preprocessor.GAP)));
      }
    } else if (awaitsPredicate() && !item.isEmpty() && !isDebris(item)) {
      continueParagraph(item);
    } else if (line.isEmpty() || inSources || isDebris(line)) {
      endParagraph();
    } else if (item.length() < line.length()) {
      endParagraph();
      if (headings > 0 || lead >= 0 || !line.startsWith(":")) {
        String text = Inline.render(item, links);
        add(text);
        outline.item(line.substring(0, line.length() - item.length()), item, text);
      }
    } else {
      continueParagraph(line);
    }
  }

  /** A lead such as "'''個人'''とは、" goes on in the first item of a list. */
  private boolean awaitsPredicate() {
    int length = paragraph.length();
    return lead < 0
        && headings == 0
        && length > 1
        && (paragraph.charAt(length - 1) == 'は' || paragraph.indexOf("は、", length - 2) >= 0);
  }

  static boolean isHatnote(String text) {
    return HATNOTE.matcher(text).lookingAt();
  }

  private static boolean isHeading(String line) {
    return line.startsWith("==") || (line.startsWith("=") && line.stripTrailing().endsWith("="));
  }

  /** Rows of a table that a template opened, and the remains of unbalanced braces. */
  private static boolean isDebris(String line) {
    return "|!}".indexOf(line.charAt(0)) >= 0 || line.startsWith("{{") || line.startsWith("----");
  }

  /** A single line break inside a sentence does not end it. */
  private void continueParagraph(String line) {
    if (line.startsWith("'''")) {
      endParagraph();
    }
    if (paragraph.length() > 0
        && Character.isLetterOrDigit(line.charAt(0))
        && line.charAt(0) < 128) {
      paragraph.append(' ');
    }
    paragraph.append(line);
    if (SENTENCE_ENDS.indexOf(line.charAt(line.length() - 1)) >= 0) {
      endParagraph();
    }
  }

  private void endParagraph() {
    if (paragraph.length() == 0) {
      return;
    }
    String source = paragraph.toString();
    paragraph.setLength(0);
    String text = Inline.render(source, links);
    boolean seeking = lead < 0 && (headings == 0 || (headings == 1 && firstParagraph < 0));
    if (seeking && !text.isEmpty()) {
      boolean bold = source.contains("'''");
      if (!bold && isHatnote(text)) {
        return;
      }
      firstParagraph = firstParagraph < 0 ? lines.size() : firstParagraph;
      // The lead names its subject in bold, in a sentence; a caption or a notice does not.
      if ((bold || text.startsWith(name)) && SIGN_OF_A_SENTENCE.matcher(text).find()) {
        lead = lines.size();
      }
    }
    add(text);
    outline.paragraph(text);
  }

  private void add(String text) {
    if (!text.isEmpty()) {
      lines.add(text);
    }
  }

  private static int skip(String line, String characters) {
    int at = 0;
    while (at < line.length() && characters.indexOf(line.charAt(at)) >= 0) {
      at++;
    }
    return at;
  }
}
