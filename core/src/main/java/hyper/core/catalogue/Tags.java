package hyper.core.catalogue;

import java.util.List;
import java.util.regex.Pattern;

/** A product's tags as shops write them in one text. */
public final class Tags {
  private static final Pattern BAR = Pattern.compile("[|｜]");

  /** A comma that groups digits, as in 1,000, separates nothing. */
  private static final Pattern MARKS =
      Pattern.compile("[、;；\\n]|(?<!\\d)[,，]|[,，](?!\\d{3})|(?:^|[\\s　])[#＃]");

  private Tags() {}

  /** Cuts a text at its bars or, if it has none, at commas, semicolons, lines and hashtags. */
  public static List<String> split(String text) {
    return (BAR.matcher(text).find() ? BAR : MARKS)
        .splitAsStream(text)
        .map(String::strip)
        .filter(tag -> !tag.isEmpty())
        .toList();
  }
}
