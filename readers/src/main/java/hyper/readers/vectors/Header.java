package hyper.readers.vectors;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The first line of a word2vec or fastText file. */
record Header(long rows, int dimensions) {
  private static final Pattern LINE = Pattern.compile("\\s*(\\d{1,12})[ \t]+(\\d{1,9})\\s*");

  static Optional<Header> of(String line) {
    Matcher numbers = LINE.matcher(line);
    return numbers.matches()
        ? Optional.of(
            new Header(Long.parseLong(numbers.group(1)), Integer.parseInt(numbers.group(2))))
        : Optional.empty();
  }
}
