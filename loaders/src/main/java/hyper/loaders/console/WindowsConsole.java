package hyper.loaders.console;

import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.Optional;
import org.jline.nativ.Kernel32;

/**
 * Writes to a console window of Windows as Unicode. Bytes would be shown in the window's code page,
 * and changing that clears the screen on Japanese and Chinese systems.
 */
public final class WindowsConsole extends Writer {
  private final long handle;

  private WindowsConsole(long handle) {
    this.handle = handle;
  }

  /** The window of standard error or output, or nothing if that is a file or a pipe. */
  public static Optional<Writer> of(boolean errors) {
    if (!System.getProperty("os.name").startsWith("Windows")) {
      return Optional.empty();
    }
    try {
      long handle =
          Kernel32.GetStdHandle(errors ? Kernel32.STD_ERROR_HANDLE : Kernel32.STD_OUTPUT_HANDLE);
      return Kernel32.GetConsoleMode(handle, new int[1]) == 0
          ? Optional.empty()
          : Optional.of(new WindowsConsole(handle));
    } catch (LinkageError noNativeLibrary) {
      return Optional.empty();
    }
  }

  @Override
  public void write(char[] text, int offset, int length) throws IOException {
    int[] written = new int[1];
    for (int done = 0; done < length; done += written[0]) {
      char[] rest = Arrays.copyOfRange(text, offset + done, offset + length);
      if (Kernel32.WriteConsoleW(handle, rest, rest.length, written, 0) == 0 || written[0] == 0) {
        throw new IOException("The console took no text.");
      }
    }
  }

  @Override
  public void flush() {}

  @Override
  public void close() {}
}
