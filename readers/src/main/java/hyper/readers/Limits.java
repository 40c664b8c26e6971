package hyper.readers;

/** Bounds on input. Each is well above real use, and keeps a bad file from filling the memory. */
public final class Limits {
  /** Characters in a line. A JSON line holds a whole article. */
  public static final int LINE = 16_000_000;

  /**
   * Characters in a wiki page or a PDF file, and bytes in a web page. MediaWiki itself stops at 2
   * MB.
   */
  public static final int PAGE = 16_000_000;

  /** Characters in a Markdown file. */
  public static final int MARKDOWN = 2_000_000;

  /** Tags in an HTML file, or in the HTML that a Markdown or Word file gives. */
  public static final int TAGS = 500_000;

  /** Bytes in the header of a WARC record. */
  public static final int RECORD_HEADER = 1_000_000;

  /** Bytes in the dictionary of a Zstandard file. */
  public static final int DICTIONARY = 32_000_000;

  /** Characters in a term. */
  public static final int TERM = 1_000;

  /** Characters in a product's description. */
  public static final int DESCRIPTION = 1_000_000;

  /** Levels of templates, links, XML elements or JSON values inside one another. */
  public static final int NESTING = 200;

  /** Values in the lists of one row of a table, and pairs that they give. */
  public static final int VALUES_IN_ROW = 100_000;

  /** Bytes in a PDF or Office file, and in a Parquet file that is piped or compressed. */
  public static final int BINARY_FILE = 1_000_000_000;

  /** Bytes in an .xls workbook, which takes some ten times as many in memory. */
  public static final int OLD_WORKBOOK = 50_000_000;

  /** Unpacked bytes of what is read into memory at once: a stream of a PDF, a page of Parquet. */
  public static final int UNPACKED = 100_000_000;

  /** Numbers in a vector. */
  public static final int DIMENSIONS = 4_096;

  private Limits() {}
}
