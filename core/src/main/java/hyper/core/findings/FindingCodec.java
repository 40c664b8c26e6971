package hyper.core.findings;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** A finding as few bytes, while it waits in a sort or a shuffle. No file that lasts holds them. */
public final class FindingCodec {
  private static final List<Finding.Kind> KINDS = List.of(Finding.Kind.values());

  private FindingCodec() {}

  public static void write(Finding finding, OutputStream out) throws IOException {
    Finding.Key key = finding.key();
    writeNumber(key.kind().ordinal(), out);
    writeText(key.first(), out);
    writeText(key.second(), out);
    writeText(key.pattern(), out);
    writeNumber(key.passage(), out);
    writeSpelling(finding.first(), key.first(), out);
    writeSpelling(finding.second(), key.second(), out);
    writeNumber(finding.position(), out);
    // A small whole number has only its highest bits set, so reversed it is short.
    writeNumber(Long.reverse(Double.doubleToLongBits(finding.value())), out);
    writeNumber(finding.examples().size(), out);
    for (Example example : finding.examples()) {
      writeText(example.sentence(), out);
      writeText(example.document(), out);
      writeNumber(example.position() - finding.position(), out);
    }
  }

  public static Finding read(InputStream in) throws IOException {
    Finding.Key key =
        new Finding.Key(
            KINDS.get((int) readNumber(in)),
            readText(in),
            readText(in),
            readText(in),
            readNumber(in));
    String first = readSpelling(key.first(), in);
    String second = readSpelling(key.second(), in);
    long position = readNumber(in);
    double value = Double.longBitsToDouble(Long.reverse(readNumber(in)));
    Example[] examples = new Example[(int) readNumber(in)];
    for (int i = 0; i < examples.length; i++) {
      examples[i] = new Example(readText(in), readText(in), position + readNumber(in));
    }
    return new Finding(key, first, second, position, value, List.of(examples));
  }

  /** Most terms are spelt as their key, which is not written twice. */
  private static void writeSpelling(String spelling, String key, OutputStream out)
      throws IOException {
    boolean differs = !spelling.equals(key);
    out.write(differs ? 1 : 0);
    if (differs) {
      writeText(spelling, out);
    }
  }

  private static String readSpelling(String key, InputStream in) throws IOException {
    return readNumber(in) == 0 ? key : readText(in);
  }

  private static void writeText(String text, OutputStream out) throws IOException {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    writeNumber(bytes.length, out);
    out.write(bytes);
  }

  private static String readText(InputStream in) throws IOException {
    return new String(in.readNBytes((int) readNumber(in)), StandardCharsets.UTF_8);
  }

  /** Seven bits a byte, lowest first. The eighth says that more follow. */
  private static void writeNumber(long number, OutputStream out) throws IOException {
    long rest = number;
    for (; rest >>> 7 != 0; rest >>>= 7) {
      out.write((int) rest | 0x80);
    }
    out.write((int) rest);
  }

  private static long readNumber(InputStream in) throws IOException {
    long number = 0;
    for (int shift = 0; ; shift += 7) {
      int next = in.read();
      if (next < 0) {
        throw new EOFException();
      }
      number |= (next & 0x7FL) << shift;
      if (next < 0x80) {
        return number;
      }
    }
  }
}
