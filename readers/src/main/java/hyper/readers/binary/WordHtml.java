package hyper.readers.binary;

import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.poi.openxml4j.exceptions.InvalidFormatException;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.openxml4j.opc.PackageAccess;
import org.apache.poi.openxml4j.util.ZipSecureFile;
import org.apache.poi.xwpf.usermodel.IBodyElement;
import org.apache.poi.xwpf.usermodel.IRunElement;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.apache.poi.xwpf.usermodel.XWPFRun;
import org.apache.poi.xwpf.usermodel.XWPFSDT;
import org.apache.poi.xwpf.usermodel.XWPFStyle;
import org.apache.poi.xwpf.usermodel.XWPFTable;
import org.apache.poi.xwpf.usermodel.XWPFTableCell;
import org.apache.poi.xwpf.usermodel.XWPFTableRow;
import org.jsoup.nodes.Entities;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTDecimalNumber;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTNumPr;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTPPrBase;

/**
 * The body of a Word document as HTML: headings, paragraphs, lists and tables. Tracked deletions,
 * hidden text, ruby readings, notes, comments, headers and footers are left out.
 */
public final class WordHtml {
  /** Built-in styles have English names in every edition of Word. */
  private static final Pattern HEADING_STYLE = Pattern.compile("(?i)title|heading ([1-9])");

  /** "List Bullet 2" is a list of its own to Word, and the second level to a reader. */
  private static final Pattern LIST_STYLE = Pattern.compile("(?i)list (?:bullet|number) ([2-5])");

  private static final Pattern NOTE_MARK = Pattern.compile("\\[(foot|end)noteRef:-?\\d+]");
  private static final int LEVELS = 9;
  private static final int LAST_HTML_HEADING = 6;

  static {
    // OfficeFile bounds the size. POI's own guards refuse repetitive text and many pictures.
    ZipSecureFile.setMinInflateRatio(0);
    ZipSecureFile.setMaxFileCount(Integer.MAX_VALUE);
  }

  private final XWPFDocument document;
  private final StringBuilder html = new StringBuilder();
  private int openLists;

  private WordHtml(XWPFDocument document) {
    this.document = document;
  }

  public static String read(LocalFile file) throws IOException {
    OfficeFile.WORD.require(file);
    try {
      OPCPackage parts = OPCPackage.open(file.path().toFile(), PackageAccess.READ);
      file.<AutoCloseable>closing(parts::revert);
      WordHtml word = new WordHtml(new XWPFDocument(parts));
      word.body(word.document.getBodyElements());
      return word.html.toString();
    } catch (InvalidFormatException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  private void body(List<IBodyElement> elements) {
    for (IBodyElement element : elements) {
      if (element instanceof XWPFParagraph paragraph) {
        paragraph(paragraph);
      } else if (element instanceof XWPFTable table) {
        table(table);
      } else if (element instanceof XWPFSDT control) {
        block("p", control.getContent().getText());
      }
    }
    nestLists(0);
  }

  private void table(XWPFTable table) {
    nestLists(0);
    html.append("<table>");
    for (XWPFTableRow row : table.getRows()) {
      html.append("<tr>");
      for (XWPFTableCell cell : row.getTableCells()) {
        html.append("<td>");
        body(cell.getBodyElements());
      }
    }
    html.append("</table>");
  }

  private void paragraph(XWPFParagraph paragraph) {
    String text = text(paragraph);
    if (text.isBlank()) {
      return;
    }
    List<XWPFStyle> styles = styles(paragraph);
    List<CTPPrBase> formats =
        Stream.<CTPPrBase>concat(
                Stream.ofNullable(paragraph.getCTP().getPPr()),
                styles.stream().flatMap(style -> Stream.ofNullable(style.getCTStyle().getPPr())))
            .toList();
    int heading = headingLevel(styles, formats);
    int depth = listDepth(styles, formats);
    if (heading > 0) {
      block("h" + Math.min(heading, LAST_HTML_HEADING), text);
    } else if (depth > 0) {
      nestLists(depth);
      html.append("<li>").append(escaped(text));
    } else {
      block("p", text);
    }
  }

  /** The paragraph's style, then the one that it is based on, and so on. */
  private List<XWPFStyle> styles(XWPFParagraph paragraph) {
    if (document.getStyles() == null || paragraph.getStyleID() == null) {
      return List.of();
    }
    return Stream.iterate(
            document.getStyles().getStyle(paragraph.getStyleID()),
            Objects::nonNull,
            style -> document.getStyles().getStyle(String.valueOf(style.getBasisStyleID())))
        .limit(LEVELS)
        .toList();
  }

  /** From 1, or 0 for body text. Word counts outline levels from 0, and gives body text 9. */
  private static int headingLevel(List<XWPFStyle> styles, List<CTPPrBase> formats) {
    return formats.stream()
        .filter(CTPPrBase::isSetOutlineLvl)
        .findFirst()
        .map(format -> (number(format.getOutlineLvl()) + 1) % (LEVELS + 1))
        .or(() -> levelInName(styles, HEADING_STYLE))
        .orElse(0);
  }

  /** From 1, or 0 outside a list. The numbering 0 switches off that of the style. */
  private static int listDepth(List<XWPFStyle> styles, List<CTPPrBase> formats) {
    List<CTNumPr> numberings =
        formats.stream().filter(CTPPrBase::isSetNumPr).map(CTPPrBase::getNumPr).toList();
    Optional<CTNumPr> list = numberings.stream().filter(CTNumPr::isSetNumId).findFirst();
    if (list.isEmpty() || number(list.get().getNumId()) == 0) {
      return 0;
    }
    int level = numberings.get(0).isSetIlvl() ? number(numberings.get(0).getIlvl()) : 0;
    return Math.min(LEVELS, Math.max(level + 1, levelInName(styles, LIST_STYLE).orElse(1)));
  }

  private static Optional<Integer> levelInName(List<XWPFStyle> styles, Pattern name) {
    return styles.stream()
        .limit(1)
        .map(style -> name.matcher(String.valueOf(style.getName())))
        .filter(Matcher::matches)
        .map(match -> match.group(1) == null ? 1 : Integer.parseInt(match.group(1)))
        .findFirst();
  }

  private static int number(CTDecimalNumber number) {
    return Objects.requireNonNullElse(number.getVal(), BigInteger.ZERO).intValue();
  }

  private static String text(XWPFParagraph paragraph) {
    StringBuilder text = new StringBuilder();
    for (IRunElement element : paragraph.getIRuns()) {
      if (element instanceof XWPFSDT control) {
        text.append(control.getContent().getText());
      } else if (element instanceof XWPFRun run
          && run.getCTR().sizeOfDelTextArray() == 0
          && !run.isVanish()) {
        text.append(run.text());
      }
    }
    return NOTE_MARK.matcher(text).replaceAll("");
  }

  private void block(String tag, String text) {
    nestLists(0);
    html.append('<').append(tag).append('>').append(escaped(text));
    html.append("</").append(tag).append('>');
  }

  private void nestLists(int depth) {
    html.append("<ul>".repeat(Math.max(0, depth - openLists)));
    html.append("</ul>".repeat(Math.max(0, openLists - depth)));
    openLists = depth;
  }

  private static String escaped(String text) {
    return Entities.escape(text).replace("\n", "<br>");
  }
}
