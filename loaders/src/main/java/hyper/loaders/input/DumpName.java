package hyper.loaders.input;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What Wikimedia's name for a dump says, such as {@code jawiki-2026-12-01-p1p9999.xml.bz2}.
 *
 * @param date eight digits, or "latest", which sorts after them
 * @param firstPage the least page id of this part of the dump
 */
public record DumpName(String wiki, String date, long firstPage, long lastPage) {
  private static final Pattern NAME =
      Pattern.compile(
          "(?:.*[/\\\\])?(?<wiki>[a-z_]+wik[a-z]+)-(?<date>\\d{4}-?\\d\\d-?\\d\\d|latest)"
              + "(?:-pages-(?:articles|meta-current)(?:-multistream)?(?<part>\\d{1,4})?"
              + "|-cirrussearch-(?<index>content|general))?"
              + "(?:(?:\\.xml)?-p(?<first>\\d{1,12})p(?<last>\\d{1,12}))?"
              + "(?:\\.xml|\\.json)?(?:\\.(?:bz2|gz|xz|zst))?");

  static Optional<DumpName> of(String path) {
    Matcher name = NAME.matcher(path);
    if (!name.matches()
        || (name.group("index") == null && !path.substring(name.end("date")).contains(".xml"))) {
      return Optional.empty();
    }
    long first = Long.MIN_VALUE;
    long last = Long.MAX_VALUE;
    if (name.group("first") != null) {
      first = Long.parseLong(name.group("first"));
      last = Long.parseLong(name.group("last"));
    } else if (name.group("part") != null) {
      // A part that has only a number meets no other part but one of the same number.
      first = -Long.parseLong(name.group("part"));
      last = first;
    } else if ("content".equals(name.group("index"))) {
      // The two search indexes share no page, and an XML dump has the pages of both.
      first = 0;
    } else if (name.group("index") != null) {
      last = first;
    }
    return Optional.of(
        new DumpName(name.group("wiki"), name.group("date").replace("-", ""), first, last));
  }

  /** Whether the two have pages in common. */
  public boolean overlaps(DumpName other) {
    return wiki.equals(other.wiki) && firstPage <= other.lastPage && other.firstPage <= lastPage;
  }

  /** Whether it is a part of a larger file of the same dump. */
  public boolean isPartOf(DumpName other) {
    return overlaps(other)
        && date.equals(other.date)
        && other.firstPage <= firstPage
        && lastPage <= other.lastPage
        && !equals(other);
  }

  /** Whether it adds nothing when it is given together with the other. */
  boolean isOutdatedBy(DumpName other) {
    return isPartOf(other) || (overlaps(other) && date.compareTo(other.date) < 0);
  }
}
