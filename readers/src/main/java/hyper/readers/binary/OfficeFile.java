package hyper.readers.binary;

import hyper.readers.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Tells the zip archives of Word and Excel apart, and bounds them before a library unpacks them.
 */
public enum OfficeFile {
  /** All of its XML is held in memory as a tree. */
  WORD("word/", 50_000_000, 1_500_000, "this is a Word document, not a table. Load it as 'text'."),

  /** Its sheets are streamed, and the texts that they share are held in memory. */
  EXCEL(
      "xl/",
      Limits.UNPACKED,
      10_000_000,
      "this is an Excel workbook. Load it as a table, such as 'categories'.");

  private static final Pattern STREAMED = Pattern.compile("xl/worksheets/[^/]*");
  private static final Pattern NEVER_READ =
      Pattern.compile("xl/(pivotCache/|calcChain).*|(word|xl)/(media|embeddings|fonts)/.*");

  private final String folder;
  private final long maxHeldBytes;
  private final long maxHeldTags;
  private final String misplaced;

  OfficeFile(String folder, long maxHeldBytes, long maxHeldTags, String misplaced) {
    this.folder = folder;
    this.maxHeldBytes = maxHeldBytes;
    this.maxHeldTags = maxHeldTags;
    this.misplaced = misplaced;
  }

  /** Refuses a file of another program, and one that unpacks to too much. */
  public void require(LocalFile file) throws IOException {
    try (ZipFile zip = new ZipFile(file.path().toFile())) {
      List<? extends ZipEntry> parts = zip.stream().toList();
      if (!made(parts)) {
        OfficeFile other = this == WORD ? EXCEL : WORD;
        throw file.fault(
            other.made(parts)
                ? other.misplaced
                : "this is a zip archive, or an Office file other than .docx and .xlsx. Unpack an archive; save a document as .docx, .xlsx or PDF.");
      }
      Budget held = new Budget(file, maxHeldBytes, maxHeldTags);
      Budget streamed = new Budget(file, Limits.BINARY_FILE, Long.MAX_VALUE);
      for (ZipEntry part : parts) {
        if (!NEVER_READ.matcher(part.getName()).matches()) {
          try (InputStream in = zip.getInputStream(part)) {
            (STREAMED.matcher(part.getName()).matches() ? streamed : held).spend(in);
          }
        }
      }
    }
  }

  private boolean made(List<? extends ZipEntry> parts) {
    return parts.stream().anyMatch(part -> part.getName().startsWith(folder));
  }

  /** Counts what parts really unpack to, since the sizes that an archive declares may be false. */
  private static final class Budget {
    private final byte[] buffer = new byte[1 << 16];
    private final LocalFile file;
    private final long maxBytes;
    private final long maxTags;
    private long bytes;
    private long tags;

    Budget(LocalFile file, long maxBytes, long maxTags) {
      this.file = file;
      this.maxBytes = maxBytes;
      this.maxTags = maxTags;
    }

    void spend(InputStream part) throws IOException {
      long lastTag = bytes;
      for (int count = part.read(buffer); count >= 0; count = part.read(buffer)) {
        for (int i = 0; i < count; i++) {
          if (buffer[i] == '<') {
            tags++;
            lastTag = bytes + i;
          }
        }
        bytes += count;
        requireAtMost(bytes, maxBytes, "bytes");
        requireAtMost(tags, maxTags, "XML tags");
        requireAtMost(bytes - lastTag, Limits.LINE, "bytes in one text");
      }
    }

    private void requireAtMost(long count, long limit, String unit) {
      if (count > limit) {
        throw file.fault(
            "the file unpacks to more than %d %s. Split it, or save it as text or CSV."
                .formatted(limit, unit));
      }
    }
  }
}
