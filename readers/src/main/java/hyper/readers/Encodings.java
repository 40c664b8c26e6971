package hyper.readers;

import hyper.core.HyperException;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Character sets by the names that users and web pages give them. */
public final class Encodings {
  /**
   * Files called Shift_JIS, GB2312 or Big5 hold characters such as ①, 镕 and 埗 that only these have.
   */
  private static final Map<String, String> SUPERSETS =
      Map.of(
          "Shift_JIS",
          "windows-31j",
          "x-IBM942C",
          "windows-31j",
          "EUC-JP",
          "x-eucJP-Open",
          "GB2312",
          "GB18030",
          "GBK",
          "GB18030",
          "Big5",
          "x-MS950-HKSCS",
          "Big5-HKSCS",
          "x-MS950-HKSCS");

  /** Names that browsers know and Java does not. */
  private static final Map<String, String> ALIASES =
      Map.of(
          "x-gbk",
          "GBK",
          "gb_2312",
          "GBK",
          "gb_2312-80",
          "GBK",
          "gb-2312",
          "GBK",
          "cn-big5",
          "Big5",
          "x-x-big5",
          "Big5");

  private Encodings() {}

  /** The character set that a user names. */
  public static Charset of(String label) {
    return named(label)
        .orElseThrow(
            () ->
                new HyperException(
                    "Unknown encoding "
                        + Place.quote(label)
                        + ": use a name such as UTF-8, GBK, Big5, Shift_JIS or EUC-JP."));
  }

  public static Optional<Charset> named(String label) {
    try {
      String given = label.replace("'", "").strip().toLowerCase(Locale.ROOT);
      String name = Charset.forName(ALIASES.getOrDefault(given, given)).name();
      return Optional.of(Charset.forName(SUPERSETS.getOrDefault(name, name)));
    } catch (IllegalArgumentException unknown) {
      return Optional.empty();
    }
  }
}
