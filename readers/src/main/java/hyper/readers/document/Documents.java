package hyper.readers.document;

import hyper.core.HyperException;
import hyper.core.text.Language;
import hyper.readers.Compression;
import hyper.readers.Cursor;
import hyper.readers.Input;
import hyper.readers.Lines;
import hyper.readers.Page;
import hyper.readers.Tally;
import hyper.readers.binary.BinaryFormat;
import hyper.readers.web.Crawl;
import hyper.readers.wiki.Dump;
import hyper.readers.wiki.SearchDump;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;

/** Opens a text file of any format, which it knows by its content; Markdown by its name. */
public final class Documents {
  private static final int SAMPLE_LINES = 50;
  private static final int SAMPLE_CHARACTERS = 4_000;
  private static final Pattern JSON_OBJECT = Pattern.compile("\\{\\s*[\"']");
  private static final Pattern JSON_ARRAY = Pattern.compile("\\[\\s*\\{\\s*\"");
  private static final Pattern MARKUP = Pattern.compile("(?i)<(\\?xml|!doctype|html|page>)");

  /** The first tag of a page, after any byte order mark, XML declaration and comments. */
  private static final Pattern HTML =
      Pattern.compile(
          "(?is)(\357\273\277)?(\\s++|<\\?xml[^>]*>|<!--.*?-->)*+<(!doctype html|html|head|body)[\\s>]");

  private Documents() {}

  /** The file's pages. Those of a web crawl are kept only if they are in this language. */
  public static Cursor<Page> open(Input input, Language language, Tally tally) {
    BufferedInputStream in = input.open();
    try {
      DocumentFiles files = new DocumentFiles(input, tally);
      Optional<BinaryFormat> binary = BinaryFormat.of(input, in);
      if (binary.isPresent()) {
        return files.binary(binary.get(), in);
      }
      if (Compression.peek(in, "WARC/1.0".length()).matches("WARC/\\d\\.\\d")) {
        return new Crawl(input, in, language, tally);
      }
      if (input.hasExtension("md") || input.hasExtension("markdown")) {
        return files.markdown(new Lines(input, in));
      }
      if (input.hasExtension("html")
          || input.hasExtension("htm")
          || HTML.matcher(Compression.peek(in, SAMPLE_CHARACTERS)).lookingAt()) {
        return files.html(in);
      }
      return ofLines(input, new Lines(input, in), language, tally);
    } catch (IOException e) {
      IOUtils.closeQuietly(in);
      throw input.unreadable(input.name(), e);
    } catch (RuntimeException e) {
      IOUtils.closeQuietly(in);
      throw e;
    }
  }

  private static Cursor<Page> ofLines(Input input, Lines lines, Language language, Tally tally) {
    String head = head(lines);
    if (head.startsWith("<") && head.contains("<mediawiki")) {
      return new Dump(lines, language, tally);
    }
    if (SearchDump.opens(head)) {
      return new LinePages(lines, (line, place) -> SearchDump.parse(line, place, language, tally));
    }
    if (JSON_ARRAY.matcher(head).lookingAt()) {
      throw new HyperException(
          input.name() + ": this is a JSON array. Put one object on each line: jq -c '.[]'.");
    }
    if (JSON_OBJECT.matcher(head).lookingAt() || input.hasExtension("jsonl")) {
      return new LinePages(lines, (line, place) -> JsonLine.parse(line, place, tally));
    }
    if (head.startsWith("<doc id=")) {
      throw new HyperException(
          input.name()
              + ": these are WikiExtractor's <doc> pages. Run it with --json, or load the dump itself.");
    }
    if (MARKUP.matcher(head).lookingAt()) {
      throw new HyperException(
          input.name()
              + ": this is XML, but neither a MediaWiki dump nor HTML. Convert it to plain text or JSON lines.");
    }
    return new Paragraphs(lines, language, tally);
  }

  private static String head(Lines lines) {
    StringBuilder head = new StringBuilder();
    String line;
    for (int i = 0;
        i < SAMPLE_LINES && head.length() < SAMPLE_CHARACTERS && (line = lines.peek(i)) != null;
        i++) {
      head.append(line, 0, Math.min(line.length(), SAMPLE_CHARACTERS)).append('\n');
    }
    return head.toString().strip();
  }
}
