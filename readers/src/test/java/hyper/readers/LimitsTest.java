package hyper.readers;

import static hyper.readers.Samples.all;
import static hyper.readers.Samples.documents;
import static hyper.readers.Samples.dump;
import static hyper.readers.Samples.input;
import static hyper.readers.Samples.page;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import hyper.core.HyperException;
import hyper.readers.table.TableKind;
import hyper.readers.table.Tables;
import hyper.readers.vectors.VectorFiles;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.apache.commons.io.input.InfiniteCircularInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The limits that docs/formats.md states. */
class LimitsTest {
  private static List<?> table(TableKind kind, String text) {
    return all(Tables.open(input("f", text), kind, new Tally()));
  }

  private static List<?> json(String fields) {
    return documents(input("f", "{\"text\": \"a\", " + fields + "}"));
  }

  private static Arguments limit(String name, int size, IntFunction<List<?>> read, String message) {
    return argumentSet(name, size, read, message);
  }

  static Stream<Arguments> errors() {
    return Stream.of(
        limit("line", Limits.LINE, n -> documents(input("f", "a".repeat(n))), "line is longer"),
        limit("cell", Limits.TERM, n -> table(TableKind.TERMS, "a".repeat(n)), "at most 1000"),
        limit("title", Limits.TERM, n -> documents(dump(page("a".repeat(n), 0, "b"))), "1 to 1000"),
        limit("JSON title", Limits.TERM, n -> json("\"title\": \"" + "a".repeat(n) + "\""), "1000"),
        limit(
            "line breaks in a cell",
            100,
            n -> table(TableKind.TERMS, "term,note\na,\"" + "b\n".repeat(n) + "\""),
            "line 2: a quote is not closed"),
        limit(
            "JSON nesting",
            Limits.NESTING,
            n -> json("\"x\": " + "[".repeat(n - 1) + "]".repeat(n - 1)),
            "deeper than 200"),
        limit(
            "XML nesting",
            Limits.NESTING,
            n -> documents(dump("<a>".repeat(n - 1), "</a>".repeat(n - 1), page("a", 0, "b"))),
            "200"),
        limit(
            "vector",
            Limits.DIMENSIONS,
            n -> all(VectorFiles.open(input("f", "a" + " 1".repeat(n)), new Tally())),
            "1 to 4096"));
  }

  @ParameterizedTest
  @MethodSource("errors")
  void readsUpToALimitAndRefusesOneMore(int size, IntFunction<List<?>> read, String message) {
    assertThat(read.apply(size)).hasSize(1);
    assertThatThrownBy(() -> read.apply(size + 1))
        .isInstanceOf(HyperException.class)
        .hasMessageContaining(message);
  }

  @Test
  void skipsAndCountsAVectorWhoseWordIsTooLong() {
    Tally tally = new Tally();
    String word = "a".repeat(Limits.TERM);
    assertThat(all(VectorFiles.open(input("f", word + " 1 2\nb" + word + " 1 2\n"), tally)))
        .hasSize(1);
    assertThat(tally.skipped()).extracting(Tally.Skipped::firstPlace).containsExactly("f, line 2");
  }

  @Test
  void skipsAPageThatTemplatesWouldBlowUp() {
    Tally tally = new Tally();
    Input dump = dump(page("a".repeat(Limits.TERM), 0, "{{PAGENAME}}".repeat(20_000)));
    assertThat(documents(dump, "ja", tally)).isEmpty();
    assertThat(tally.skipped()).singleElement().asString().contains("too long");
  }

  @Test
  void looksAheadNoFurtherThanALineMayBeLong() {
    byte[] line = ("a".repeat(Limits.LINE / 2 + 1) + "\n").getBytes(UTF_8);
    Input endless = Input.of("f", -1, () -> new InfiniteCircularInputStream(line));
    try (Lines lines = new Lines(endless, endless.open())) {
      assertThat(lines.peek(49)).isNull();
      lines.next();
      assertThat(lines.peek(1)).isNotNull();
    }
  }

  /** A parser that fetched would wait for an answer, and so be stopped by the timeout. */
  @ParameterizedTest
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  @ValueSource(
      strings = {
        "<!DOCTYPE mediawiki SYSTEM 'URL'><mediawiki>",
        "<!DOCTYPE mediawiki [<!ENTITY % p SYSTEM 'URL'>%p;]><mediawiki>",
        "<!DOCTYPE mediawiki [<!ENTITY e SYSTEM 'URL'>]><mediawiki>",
        "<!DOCTYPE mediawiki [<!ENTITY a 'aaaa'><!ENTITY e '&a;&a;&a;'>]><mediawiki>",
        "<mediawiki xmlns:x='http://www.w3.org/2001/XInclude'><x:include href='URL'/>",
        "<mediawiki xmlns:x='http://www.w3.org/2001/XMLSchema-instance' x:schemaLocation='a URL'>"
      })
  void aDumpNeitherFetchesNorExpandsAnything(String opening) throws IOException {
    try (ServerSocketChannel listener = ServerSocketChannel.open()) {
      listener.bind(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0));
      listener.configureBlocking(false);
      String head = opening.replace("URL", "http://127.0.0.1:" + listener.socket().getLocalPort());

      assertThat(documents(input("f", head + page("a", 0, "b") + "</mediawiki>"))).hasSize(1);
      assertThatThrownBy(() -> documents(input("f", head + page("&e;", 0, "b") + "</mediawiki>")))
          .hasMessageContaining("XML is broken");
      assertThat(listener.accept()).isNull();
    }
  }
}
