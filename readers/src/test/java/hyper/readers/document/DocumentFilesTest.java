package hyper.readers.document;

import static hyper.readers.Samples.input;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hyper.core.text.Document;
import hyper.core.text.Outline;
import hyper.readers.Input;
import hyper.readers.Limits;
import hyper.readers.Samples;
import hyper.readers.Tally;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** 果物 fruit, 柑橘 citrus, 蜜柑 mandarin; 柴犬は犬である: the Shiba is a dog. */
class DocumentFilesTest {
  private final Tally tally = new Tally();

  private List<Document> read(Input input) {
    return Samples.documents(input, "ja", tally);
  }

  private void assertFruitPage(Input input) {
    Document page = read(input).get(0);
    assertThat(page.id()).isEqualTo(input.name());
    assertThat(page.text().lines()).containsExactly("「柴犬」は犬である。", "果物", "柑橘", "蜜柑");
    Outline.ItemList list = page.outline().lists().get(0);
    assertThat(list.headings()).containsExactly("果物");
    assertThat(list.items())
        .containsExactly(Outline.Item.plain(1, "柑橘"), Outline.Item.plain(2, "蜜柑"));
  }

  @Test
  void readsMarkdown() {
    assertFruitPage(
        input(
            "a.md",
            "---\ntitle: x\n---\n**「柴犬」**は~~猫~~[犬](https://example.org)で\nある[^1]。\n\n## 果物\n- 柑橘\n  1. 蜜柑\n"));
  }

  @Test
  void readsHtmlInTheEncodingThatItDeclaresOrIsGiven() {
    String body = "<p>「柴犬」は<b>犬</b>である。<h2>果物</h2><ul><li>柑橘<ol><li>蜜柑</ol></ul>";
    Charset japanese = Charset.forName("Shift_JIS");
    String declared = "<!-- saved -->\n<!DOCTYPE html><meta charset=Shift_JIS>" + body;
    assertFruitPage(input("pipe", declared.getBytes(japanese)));
    Input undeclared = input("a.html", body.getBytes(japanese));
    assertThatThrownBy(() -> read(undeclared)).hasMessageContaining("--encoding");
    assertFruitPage(undeclared.withEncoding("Shift_JIS"));
  }

  @Test
  void readsWordWithItsHeadingsAndLists() throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (XWPFDocument word = new XWPFDocument()) {
      XWPFParagraph sentence = word.createParagraph();
      sentence.createRun().setText("「柴犬」は");
      sentence.createRun().getCTR().addNewDelText().setStringValue("猫");
      sentence.createRun().setText("犬である。");
      XWPFParagraph heading = word.createParagraph();
      heading.getCTP().addNewPPr().addNewOutlineLvl().setVal(BigInteger.ONE);
      heading.createRun().setText("果物");
      List<String> items = List.of("柑橘", "蜜柑");
      for (String text : items) {
        XWPFParagraph item = word.createParagraph();
        item.setNumID(BigInteger.ONE);
        item.setNumILvl(BigInteger.valueOf(items.indexOf(text)));
        item.createRun().setText(text);
      }
      word.write(file);
    }
    assertFruitPage(input("a.docx", file.toByteArray()));
  }

  /** A page for each text, in a Japanese font that is not embedded. */
  private static byte[] pdf(String password, String... pages) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (PDDocument pdf = new PDDocument()) {
      for (String text : pages) {
        PDPage page = new PDPage();
        page.setResources(japaneseFont());
        PDStream content = new PDStream(pdf);
        try (OutputStream out = content.createOutputStream(COSName.FLATE_DECODE)) {
          out.write("BT /F 10 Tf 14 TL 50 700 Td ".getBytes(UTF_8));
          for (String line : text.lines().toList()) {
            String codes = HexFormat.of().formatHex(line.getBytes(UTF_16BE));
            out.write(("<" + codes + "> Tj T* ").getBytes(UTF_8));
          }
          out.write("ET".getBytes(UTF_8));
        }
        page.setContents(content);
        pdf.addPage(page);
      }
      if (!password.isEmpty()) {
        pdf.protect(new StandardProtectionPolicy(password, password, new AccessPermission()));
      }
      pdf.save(file);
    }
    return file.toByteArray();
  }

  private static PDResources japaneseFont() {
    COSDictionary characters = new COSDictionary();
    characters.setString(COSName.REGISTRY, "Adobe");
    characters.setString(COSName.ORDERING, "Japan1");
    characters.setInt(COSName.SUPPLEMENT, 2);
    COSDictionary glyphs = font(COSName.CID_FONT_TYPE0);
    glyphs.setItem(COSName.CIDSYSTEMINFO, characters);
    COSDictionary font = font(COSName.TYPE0);
    font.setName(COSName.ENCODING, "UniJIS-UCS2-H");
    font.setItem(COSName.DESCENDANT_FONTS, new COSArray(List.of(glyphs)));
    COSDictionary fonts = new COSDictionary();
    fonts.setItem("F", font);
    PDResources resources = new PDResources();
    resources.getCOSObject().setItem(COSName.FONT, fonts);
    return resources;
  }

  private static COSDictionary font(COSName subtype) {
    COSDictionary font = new COSDictionary();
    font.setItem(COSName.TYPE, COSName.FONT);
    font.setItem(COSName.SUBTYPE, subtype);
    font.setName(COSName.BASE_FONT, "HeiseiMin-W3");
    return font;
  }

  @Test
  void keepsThePagesOfAPdfTogetherWithoutTheirNumbers() throws IOException {
    List<Document> read = read(input("a.pdf", pdf("", "柴犬は\n犬で\n- 1 -", "ある。\n2", "")));
    assertThat(read).extracting(Document::text).containsExactly("柴犬は\n犬で\nある。");
    assertThat(tally.skipped())
        .containsExactly(new Tally.Skipped("PDF pages without text", 1, "a.pdf, page 3"));
  }

  @Test
  void namesAndCountsScannedAndEncryptedPdfs() throws IOException {
    assertThat(read(input("a.pdf", pdf("", "")))).isEmpty();
    assertThat(read(input("b.pdf", pdf("", "", "")))).isEmpty();
    assertThat(read(input("c.pdf", pdf("secret", "柴犬")))).isEmpty();
    assertThat(tally.skipped())
        .containsExactly(
            new Tally.Skipped("PDF files without text, such as scans", 2, "a.pdf; b.pdf"),
            new Tally.Skipped("encrypted PDF files", 1, "c.pdf"));
  }

  @Test
  void readsParquet(@TempDir Path folder) throws IOException {
    Path file = Samples.parquet(folder, List.of("id", "Title", "text"), List.of("1", "柴犬", "犬。"));
    assertThat(read(Input.of(file))).containsExactly(Document.of("t.parquet:1", "柴犬", "犬。"));
  }

  @Test
  void refusesWhatIsPastTheLimits() throws IOException {
    assertThatThrownBy(() -> read(input("a.md", "> ".repeat(100_000) + "犬")))
        .hasMessageContaining("nested deeper than 200");
    assertThatThrownBy(() -> read(input("a.md", "犬\n".repeat(Limits.MARKDOWN))))
        .hasMessageContaining("at most " + Limits.MARKDOWN);
    assertThatThrownBy(() -> read(input("a.html", "<p>".repeat(Limits.TAGS + 1))))
        .hasMessageContaining("tags");
    assertThatThrownBy(() -> read(input("a.docx", zip("word/document.xml", 17_000_000))))
        .hasMessageContaining("unpacks to more than");
  }

  @Test
  void namesOtherArchivesAndDamage() {
    assertThatThrownBy(() -> read(input("a", zip("xl/workbook.xml", 1))))
        .hasMessageContaining("Excel workbook");
    assertThatThrownBy(() -> read(input("a", zip("a.txt", 1)))).hasMessageContaining("Unpack");
    for (String start : List.of("%PDF-1.7\n", "PK\3\4", "PAR1\25")) {
      assertThatThrownBy(() -> read(input("a", start)))
          .hasMessageStartingWith("a: the file is cut");
    }
  }

  private static byte[] zip(String entry, int size) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(file)) {
      zip.putNextEntry(new ZipEntry(entry));
      zip.write(new byte[size]);
    }
    return file.toByteArray();
  }
}
