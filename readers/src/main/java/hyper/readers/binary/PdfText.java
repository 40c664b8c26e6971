package hyper.readers.binary;

import hyper.readers.Limits;
import hyper.readers.Place;
import hyper.readers.Tally;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.pdmodel.font.FontMappers;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;

/** The text of a PDF file, with its lines as they are printed and without page numbers. */
public final class PdfText extends PDFTextStripper {
  private static final int CHARACTERS_ON_PAGE = 100_000;
  private static final int OPERATORS_ON_PAGE = 5_000_000;

  private static final String NUMBER =
      "[-–—(（\\h]*(?:第|Page|p\\.)?\\h*\\d{1,4}\\h*(?:/\\h*\\d{1,4})?\\h*(?:页|頁|ページ)?[-–—)）\\h]*";

  /** A page number would cut the sentence that runs on to the next page. */
  private static final Pattern PAGE_NUMBER =
      Pattern.compile("\\A" + NUMBER + "\n|(?<=\\A|\n)" + NUMBER + "\\z");

  /** Vertical text comes out with a line for each character. */
  private static final Pattern AFTER_LONE_CHARACTER = Pattern.compile("(?m)(?<=^.)\n(?=.$)");

  static {
    FontMappers.set(new NoSystemFonts());
  }

  private final LocalFile file;
  private final StringWriter page = new StringWriter();
  private final StringBuilder text = new StringBuilder();
  private final Tally blankPages = new Tally();
  private int characters;
  private int operators;

  private PdfText(LocalFile file) {
    this.file = file;
    setLineSeparator("\n");
    setPageEnd("");
  }

  /** The text, or nothing if the file is encrypted or scanned; the tally then names it. */
  public static Optional<String> read(LocalFile file, Tally tally) throws IOException {
    try (PDDocument pdf = Loader.loadPDF(file.path().toFile())) {
      PdfStreams.requireBounded(pdf, file);
      PdfText reader = new PdfText(file);
      reader.writeText(pdf, reader.page);
      if (reader.text.isEmpty()) {
        tally.skipFile("PDF files without text, such as scans", file.name());
        return Optional.empty();
      }
      tally.add(reader.blankPages.counts(), reader.blankPages.skipped());
      return Optional.of(reader.text.toString().strip());
    } catch (InvalidPasswordException e) {
      tally.skipFile("encrypted PDF files", file.name());
      return Optional.empty();
    }
  }

  @Override
  protected void processOperator(Operator operator, List<COSBase> operands) throws IOException {
    if (++operators > OPERATORS_ON_PAGE) {
      throw tooFull(OPERATORS_ON_PAGE + " drawing steps");
    }
    super.processOperator(operator, operands);
  }

  @Override
  protected void processTextPosition(TextPosition character) {
    if (++characters > CHARACTERS_ON_PAGE) {
      throw tooFull(CHARACTERS_ON_PAGE + " characters");
    }
    super.processTextPosition(character);
  }

  @Override
  protected void endPage(PDPage ended) {
    String lines = PAGE_NUMBER.matcher(page.toString().strip()).replaceAll("").strip();
    if (lines.isEmpty()) {
      blankPages.skip("PDF pages without text", place());
    } else {
      text.append(AFTER_LONE_CHARACTER.matcher(lines).replaceAll("")).append('\n');
    }
    if (text.length() > Limits.PAGE) {
      throw file.fault("the text is longer than " + Limits.PAGE + " characters. Split the file.");
    }
    page.getBuffer().setLength(0);
    characters = 0;
    operators = 0;
  }

  private RuntimeException tooFull(String limit) {
    return place().fault("the page has more than " + limit + ". Remove it.");
  }

  private Place place() {
    return new Place(file.name(), "page", getCurrentPageNo());
  }
}
