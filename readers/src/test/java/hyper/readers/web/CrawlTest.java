package hyper.readers.web;

import static hyper.readers.Samples.all;
import static hyper.readers.Samples.compressed;
import static hyper.readers.Samples.documents;
import static hyper.readers.Samples.fuzz;
import static hyper.readers.Samples.input;
import static hyper.readers.Samples.utf8;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hyper.core.languages.Languages;
import hyper.core.text.Document;
import hyper.readers.Page;
import hyper.readers.Samples;
import hyper.readers.Tally;
import hyper.readers.document.Documents;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CrawlTest {
  /** "Animals such as dogs and cats", with a character that plain Shift_JIS lacks. */
  private static final String JAPANESE = "①犬や猫などの動物。";

  /** "Fruit such as apples." */
  private static final String CHINESE = "苹果等水果。";

  private final Tally tally = new Tally();

  private static byte[] join(byte[]... parts) {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    Stream.of(parts).forEach(all::writeBytes);
    return all.toByteArray();
  }

  private static byte[] record(String type, String contentType, byte[] block) {
    String header =
        "WARC/1.0\r\nWARC-Type: %s\r\nWARC-Target-URI: http://www.A.example:80/a b\r\nContent-Type: %s\r\nContent-Length: %d\r\n\r\n";
    return join(
        header.formatted(type, contentType, block.length).getBytes(UTF_8),
        block,
        "\r\n\r\n".getBytes(UTF_8));
  }

  private static byte[] response(String statusAndHeaders, byte[] body) {
    return record(
        "response",
        "application/http; msgtype=response",
        join(("HTTP/1.1 " + statusAndHeaders + "\r\n\r\n").getBytes(UTF_8), body));
  }

  private static byte[] html(String html, String charset) {
    return response("200 OK\r\nContent-Type: text/html", html.getBytes(Charset.forName(charset)));
  }

  private List<String> texts(String lang, byte[]... records) {
    return documents(input("c", compressed("gz", List.of(records))), lang, tally).stream()
        .map(Document::text)
        .toList();
  }

  @Test
  void decodesEachPageAsItDeclares() {
    byte[] sjis = JAPANESE.getBytes(Charset.forName("windows-31j"));
    assertThat(
            texts(
                "ja",
                response("200 OK\r\nContent-Type: text/html; charset=Shift_JIS", sjis),
                html("<meta charset=shift_jis>" + JAPANESE, "windows-31j"),
                response(
                    "200 OK\r\nContent-Encoding: gzip", compressed("gz", utf8(List.of(JAPANESE)))),
                record("conversion", "text/plain", JAPANESE.getBytes(UTF_8))))
        .containsExactly(JAPANESE, JAPANESE, JAPANESE, JAPANESE);
  }

  @Test
  void findsADeclarationThatIsLateOrOddlyNamedOrImpossible() {
    String script = "<script>" + "x".repeat(9_000) + "</script>";
    assertThat(
            texts(
                "ja",
                html(script + "<meta charset='EUC-JP'>" + JAPANESE, "x-eucJP-Open"),
                html("<?xml version=\"1.0\" encoding=\"Shift_JIS\"?><p>" + JAPANESE, "windows-31j"),
                html("<meta charset=utf-16>" + JAPANESE, "UTF-8")))
        .containsExactly(JAPANESE, JAPANESE, JAPANESE);
    String meta = "<meta http-equiv=Content-Type content=\"text/html; charset=%s\">水果";
    assertThat(
            texts(
                "zh",
                html(meta.formatted("x-gbk"), "GBK"),
                html(meta.formatted("cn-big5"), "Big5")))
        .containsExactly("水果", "水果"); // fruit
  }

  @Test
  void joinsWhatTheSourceWrapsAndLeavesOutHiddenText() {
    // "Smartphones and mobile phones", "dogs, cats", "hidden", "one, two".
    String page =
        "スマート\r\n  フォンや<b>携帯</b>\n電話 New\nYork<p>いぬ ねこ<p style='display: none'>かくし<pre><code>いち\nに</code></pre>";
    assertThat(texts("ja", html(page, "UTF-8")))
        .containsExactly("スマートフォンや携帯電話 New York\nいぬ ねこ\nいち\nに");
  }

  @Test
  void refusesAHeaderThatRunsOn() {
    byte[] file =
        join(html(JAPANESE, "UTF-8"), ("WARC/1.0\r\nX: " + "a".repeat(1_100_000)).getBytes(UTF_8));
    assertThatThrownBy(() -> documents(input("c", file)))
        .hasMessageStartingWith("c, record 2: the header is longer than");
  }

  @Test
  void keepsOnlyPagesOfTheLanguageAndCountsTheRest() {
    assertThat(
            texts(
                "zh",
                html("<meta charset=gb2312>" + CHINESE, "GBK"),
                html(JAPANESE, "UTF-8"),
                html("An English page about the word 犬.", "UTF-8"),
                html(CHINESE, "GBK"),
                response("404 Not Found", CHINESE.getBytes(UTF_8)),
                response("200 OK\r\nContent-Type: image/png", new byte[9]),
                response("200 OK\r\nContent-Encoding: gzip", new byte[9]),
                record("request", "application/http", new byte[9])))
        .containsExactly(CHINESE);
    assertThat(tally.skipped())
        .extracting(s -> s.count() + " " + s.reason())
        .containsExactly(
            "1 error and redirect responses",
            "2 pages in another language",
            "1 pages that are not in their declared character set",
            "1 responses that are not pages",
            "1 responses that cannot be decoded");
  }

  @Test
  void givesABlockALineWithoutMenusOrReadings() {
    String page =
        "<nav>ホーム</nav><h1>見出し</h1><p><ruby>犬<rt>いぬ</rt></ruby>は<a>動物</a>。<br>ねこ<script>x</script>";
    assertThat(texts("ja", html(page, "UTF-8"))).containsExactly("見出し\n犬は動物。\nねこ");
  }

  @Test
  void identifiesAPageByItsAddress() {
    Page page =
        all(Documents.open(input("c", html(JAPANESE, "UTF-8")), Languages.of("ja"), tally)).get(0);

    assertThat(page.parse()).contains(Document.of("http://www.A.example:80/a b", "", JAPANESE));
  }

  @Test
  void refusesAFileThatIsCutOff() {
    byte[] file = join(html(JAPANESE, "UTF-8"), html(JAPANESE, "UTF-8"));
    assertThatThrownBy(() -> documents(input("c", Arrays.copyOf(file, file.length - 12))))
        .hasMessageContaining("c, record 2: the file is cut off");
  }

  @Test
  void skipsABadRecordAndReadsOn() {
    byte[] good = html(JAPANESE, "UTF-8");
    byte[] badLength = "WARC/1.0\r\nContent-Length: many\r\n\r\nx\r\n\r\n".getBytes(UTF_8);
    byte[] noHeader = "<html>lost</html>\r\n\r\n".getBytes(UTF_8);

    assertThat(texts("ja", good, badLength, good, noHeader, good))
        .containsExactly(JAPANESE, JAPANESE, JAPANESE);
    assertThat(tally.skipped())
        .extracting(s -> s.count() + " " + s.reason())
        .containsExactly("2 records with a bad header or length");
  }

  @Test
  void readsADecodedPageUnderTheHeadersOfTheEncodedOne() {
    String headers =
        "200 OK\r\nContent-Encoding: gzip\r\nTransfer-Encoding: chunked\r\nContent-Length: 4";
    assertThat(texts("ja", response(headers, ("<p>" + JAPANESE).getBytes(UTF_8))))
        .containsExactly(JAPANESE);
  }

  @Test
  void survivesDamage() {
    fuzz(
        join(
            response(
                "200 OK\r\nContent-Type: text/html; charset=utf-8\r\nTransfer-Encoding: chunked",
                "3\r\n<p>\r\n0\r\n\r\n".getBytes(UTF_8)),
            record("conversion", "text/plain", JAPANESE.getBytes(UTF_8))),
        Samples::documents);
  }
}
