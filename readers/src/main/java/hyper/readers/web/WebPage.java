package hyper.readers.web;

import hyper.core.text.Document;
import hyper.core.text.Language;
import hyper.core.text.LanguageGuess;
import hyper.readers.Encodings;
import hyper.readers.Limits;
import hyper.readers.Place;
import hyper.readers.Tally;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.netpreserve.jwarc.HttpResponse;
import org.netpreserve.jwarc.MediaType;
import org.netpreserve.jwarc.Message;
import org.netpreserve.jwarc.WarcResponse;

/**
 * One crawled page. The web is full of broken pages, so each is skipped and counted.
 *
 * @param isHttp whether the block is an HTTP response, or else the bare content
 */
record WebPage(Place place, String url, boolean isHttp, MediaType blockType, byte[] block) {
  static final String TOO_LARGE = "pages over " + Limits.PAGE + " bytes";

  /**
   * With more undecodable characters than one in this many, the declared character set is wrong.
   */
  private static final int CHARACTERS_PER_BAD_ONE = 50;

  private static final Pattern TAG = Pattern.compile("\\uFEFF?\\s*<[!?A-Za-z]");
  private static final int OPENING_BYTES = 256;

  static MediaType type(Message message) {
    return MediaType.parseLeniently(message.headers().first("Content-Type").orElse("text/html"));
  }

  Optional<Document> parse(Language language, Tally tally) {
    try {
      if (!isHttp) {
        return document(blockType, block, language, tally);
      }
      HttpResponse response =
          new WarcResponse.Builder(url).body(MediaType.HTTP_RESPONSE, block).build().http();
      if (response.status() != 200) {
        return skip("error and redirect responses", tally);
      }
      // Some crawlers store the decoded page under the headers of the encoded one.
      int start = response.serializeHeader().length;
      if (opensWithTag(start)) {
        return document(
            type(response), Arrays.copyOfRange(block, start, block.length), language, tally);
      }
      try (InputStream body = response.bodyDecoded().stream()) {
        return document(type(response), body.readNBytes(Limits.PAGE + 1), language, tally);
      }
    } catch (IOException | UncheckedIOException | IllegalArgumentException e) {
      return skip("responses that cannot be decoded", tally);
    }
  }

  private boolean opensWithTag(int start) {
    int length = Math.min(OPENING_BYTES, block.length - start);
    return length > 0
        && TAG.matcher(new String(block, start, length, StandardCharsets.UTF_8)).lookingAt();
  }

  private Optional<Document> document(
      MediaType type, byte[] content, Language language, Tally tally) throws IOException {
    String subtype = type.subtype().toLowerCase(Locale.ROOT);
    if (!subtype.contains("html") && !subtype.equals("plain")) {
      return skip("responses that are not pages", tally);
    }
    if (content.length > Limits.PAGE) {
      return skip(TOO_LARGE, tally);
    }
    Optional<Charset> declared = Encodings.named(type.parameters().getOrDefault("charset", ""));
    Document page =
        subtype.equals("plain")
            ? plain(new String(content, declared.orElse(StandardCharsets.UTF_8)))
            : Html.read(content, declared).document(url);
    String text = page.text();
    long undecoded = text.chars().filter(c -> c == '\uFFFD').count();
    if (undecoded > 1 && undecoded * CHARACTERS_PER_BAD_ONE > text.length()) {
      return skip("pages that are not in their declared character set", tally);
    }
    if (!LanguageGuess.of(text).code().equals(language.code())) {
      return skip("pages in another language", tally);
    }
    tally.read("web pages");
    return Optional.of(page);
  }

  private Document plain(String text) {
    Stream<String> lines = text.lines().map(String::strip).filter(line -> !line.isEmpty());
    return Document.of(url, "", lines.collect(Collectors.joining("\n")));
  }

  private Optional<Document> skip(String reason, Tally tally) {
    tally.skip(reason, place);
    return Optional.empty();
  }
}
