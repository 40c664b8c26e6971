package hyper.readers.document;

import static hyper.readers.Samples.documents;
import static hyper.readers.Samples.fuzz;
import static hyper.readers.Samples.input;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import hyper.core.HyperException;
import hyper.core.text.Document;
import hyper.readers.Samples;
import hyper.readers.Tally;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** 犬は動物。 A dog is an animal. */
class DocumentsTest {
  @Test
  void readsAParagraphALine() {
    assertThat(documents(input("data/a.txt", "犬は動物。\n\n {猫} \n")))
        .containsExactly(Document.of("a.txt:1", "", "犬は動物。"), Document.of("a.txt:3", "", "{猫}"));
  }

  @Test
  void readsJsonLinesWithoutTheRepeatedTitle() {
    String lines =
        """
        {"id":1,"meta":{"text":"no"},"title":"犬","text":"犬\\n\\n犬（）は動物。"}

        {"url":"u","title":null,"text":["一","二"]}
        {"title":"空","text":""}
        """;
    Tally tally = new Tally();
    assertThat(documents(input("a", lines), "ja", tally))
        .containsExactly(Document.of("a:1", "犬", "犬は動物。"), Document.of("u", "", "一\n二"));
    assertThat(tally.skipped())
        .containsExactly(new Tally.Skipped("documents without text", 1, "a, line 4"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<a href=\\\"C++%20%28x%29\\\">言語</a>",
        "&lt;a href=\\\"C++ (x)\\\"&gt;言語&lt;/a&gt;"
      })
  void takesLinkLabelsFromWikiExtractor(String link) {
    Document document =
        documents(input("a", "{\"title\":\"甲\",\"text\":\"甲は" + link + "。\"}")).get(0);
    assertThat(document.text()).isEqualTo("甲は言語。");
    assertThat(document.links()).containsExactly(new Document.Link("言語", "C++ (x)"));
  }

  static Stream<Arguments> malformed() {
    return Stream.of(
        arguments("{\"text\":\"a\"}\n{\"text\":\"b", "a, line 2: this is not valid JSON"),
        arguments("{\"title\":\"a\"}", "has no \"text\""),
        arguments("{\"text\":{}}", "\"text\" is not text"),
        arguments("{\"text\":\"a\"}{\"text\":\"b\"}", "several JSON values"),
        arguments("{\"x\":" + "[".repeat(100_000), "nested deeper than 200"),
        arguments("[\n {\"text\":\"a\"}]", "JSON array"),
        arguments("<?xml version=\"1.0\"?><rss/>", "neither a MediaWiki dump nor HTML"),
        arguments("<doc id=\"1\" title=\"a\">", "--json"));
  }

  @ParameterizedTest
  @MethodSource("malformed")
  void saysWhatIsWrongAndWhere(String text, String message) {
    assertThatThrownBy(() -> documents(input("a", text)))
        .isInstanceOf(HyperException.class)
        .hasMessageContaining(message);
  }

  @Test
  void putsAScrapedNameOnOneLine() {
    String line = "{\"title\": \"New\\r\\nYork\", \"text\": \"a\", \"categories\": [\"b\\tc\"]}";
    Document document = documents(input("a", line)).get(0);
    assertThat(document.title()).isEqualTo("New York");
    assertThat(document.categories()).containsExactly("b c");
  }

  @Test
  void survivesDamage() {
    String line =
        "{\"title\":\"犬\",\"categories\":[\"a\"],\"text\":\"<a href=\\\"%E7%8C%AB\\\">$1</a>-{b}-\"}\n";
    fuzz(line.repeat(2).getBytes(UTF_8), Samples::documents);
  }
}
