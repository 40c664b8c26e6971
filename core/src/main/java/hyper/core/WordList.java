package hyper.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads the resource files that lie beside a class. A line that starts with # is a comment. */
public final class WordList {
  private WordList() {}

  /** The file's lines, without comments and blank ones. */
  public static List<String> lines(Class<?> owner, String file) {
    return indentedLines(owner, file).stream().map(String::strip).toList();
  }

  /** The same lines with their indentation. */
  public static List<String> indentedLines(Class<?> owner, String file) {
    try (InputStream in = Objects.requireNonNull(owner.getResourceAsStream(file), file)) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .map(String::stripTrailing)
          .filter(line -> !line.isEmpty() && !line.strip().startsWith("#"))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The file's words, which spaces or line ends separate. */
  public static Set<String> words(Class<?> owner, String file) {
    return lines(owner, file).stream()
        .flatMap(line -> Arrays.stream(line.split("\\s+")))
        .collect(Collectors.toUnmodifiableSet());
  }
}
