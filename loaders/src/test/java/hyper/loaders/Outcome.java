package hyper.loaders;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.loaders.console.Console;
import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** What one run of the command printed, and its exit status. */
public record Outcome(int status, String out, String err) {
  public static Outcome of(Map<String, String> environment, String input, Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    Console console =
        new Console(
            new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)),
            new PrintWriter(out),
            new PrintWriter(err),
            environment,
            0);
    int status =
        Hyper.run(console, Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
    return new Outcome(status, out.toString(), err.toString());
  }

  /** Runs with no variable set and no input. */
  public static Outcome local(Object... arguments) {
    return of(Map.of(), "", arguments);
  }

  /** The standard output of a run that must have succeeded. */
  public String done() {
    assertThat(status).as(err).isZero();
    return out;
  }

  /** The rows of TSV output, with spaces between cells. */
  public List<String> rows() {
    return done().lines().skip(1).map(line -> line.replace('\t', ' ').strip()).toList();
  }

  /** The only line of a run that must have ended with this status. */
  public String fault(int expected) {
    assertThat(status).as(err).isEqualTo(expected);
    assertThat(err).hasLineCount(1).doesNotContain("Exception");
    return err;
  }
}
