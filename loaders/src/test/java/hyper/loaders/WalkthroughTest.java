package hyper.loaders;

import static hyper.loaders.Outcome.local;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the commands that the manual shows with their output, and compares all but the numbers. */
@Tag("slow")
class WalkthroughTest {
  private static final Pattern COMMAND =
      Pattern.compile("(?ms)^\\$ hyper (.*?)\\n(.*?)(?=^\\$ |^```)");
  private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|\\S+");
  private static final String LEFT_OUT = "...\n";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"corpus", "catalogue", "curator"})
  void eachCommandPrintsWhatThePageShows(String user) throws IOException {
    String page = Files.readString(Examples.ROOT.resolve("docs/walkthrough-" + user + ".md"));
    List<MatchResult> commands = COMMAND.matcher(page).results().toList();
    assertThat(commands).hasSizeGreaterThan(3);

    for (MatchResult command : commands) {
      String printed = local(arguments(command.group(1))).done();
      if (!command.group(2).equals(LEFT_OUT)) {
        assertThat(words(printed)).as(command.group(1)).isEqualTo(words(command.group(2)));
      }
    }
  }

  private Object[] arguments(String command) {
    List<Object> arguments = new ArrayList<>();
    String before = "";
    for (MatchResult match : WORD.matcher(command).results().toList()) {
      String word = match.group(1) == null ? match.group() : match.group(1);
      if (before.equals("--db") || before.equals("--output")) {
        arguments.add(folder.resolve(word));
      } else {
        arguments.add(word.startsWith("docs/") ? Examples.ROOT.resolve(word) : word);
      }
      before = word;
    }
    return arguments.toArray();
  }

  /** The output without its numbers, the folders of its files and the widths of its columns. */
  private static String words(String output) {
    return output.replaceAll("\\S*docs/samples/|[0-9.]+|--+", "").replaceAll("\\s+", " ").strip();
  }
}
