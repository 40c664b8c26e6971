package hyper.readers.binary;

import hyper.core.HyperException;
import hyper.readers.Compression;
import hyper.readers.Input;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/** A format that is known by its first bytes, and is not read line by line. */
public enum BinaryFormat {
  PDF("%PDF-", "a PDF file"),
  ZIP("PK\3\4", "an Office file or a zip archive"),
  OLD_OFFICE("\320\317\21\340", "an old or encrypted Office file"),
  PARQUET("PAR1\25", "a Parquet file"),
  IMAGE("\211PNG\r\n|\377\330\377[\333-\356]|GIF8[79]a|RIFF....WEBP", "an image");

  private static final int MAGIC_BYTES = 12;

  private final Pattern magic;
  private final String description;

  BinaryFormat(String magic, String description) {
    this.magic = Pattern.compile(magic, Pattern.DOTALL);
    this.description = description;
  }

  /** The format of these opened bytes, none of which is consumed. */
  public static Optional<BinaryFormat> of(Input input, BufferedInputStream in) {
    try {
      String head = Compression.peek(in, MAGIC_BYTES);
      return Arrays.stream(values()).filter(f -> f.magic.matcher(head).lookingAt()).findFirst();
    } catch (IOException e) {
      throw input.unreadable(input.name(), e);
    }
  }

  /** The error for an old Office file that is no workbook, or for any that has a password. */
  public static HyperException unreadableOfficeFile(String name) {
    return new HyperException(
        "%s: this is %s. Save it as .xlsx or .docx, without a password."
            .formatted(name, OLD_OFFICE.description));
  }

  /** The error for such a file where something else is expected. */
  public HyperException refusal(Input input, String expected) {
    return new HyperException(
        "%s: this is %s, not %s. Check the file, and the kind that it is loaded as."
            .formatted(input.name(), description, expected));
  }
}
