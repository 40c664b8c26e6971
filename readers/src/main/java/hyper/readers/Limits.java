package hyper.readers;

/** Bounds on input. Each is well above real use, and keeps a bad file from filling the memory. */
public final class Limits {
  /** Characters in a line. A JSON line holds a whole article. */
  public static final int LINE = 16_000_000;

  /** Characters in a wiki page, and bytes in a web page. MediaWiki itself stops at 2 MB. */
  public static final int PAGE = 16_000_000;

  /** Bytes in the header of a WARC record. */
  public static final int RECORD_HEADER = 1_000_000;

  /** Bytes in the dictionary of a Zstandard file. */
  public static final int DICTIONARY = 32_000_000;

  /** Characters in a term. */
  public static final int TERM = 1_000;

  /** Levels of templates, links, XML elements or JSON values inside one another. */
  public static final int NESTING = 200;

  /** Numbers in a vector. */
  public static final int DIMENSIONS = 4_096;

  private Limits() {}
}
