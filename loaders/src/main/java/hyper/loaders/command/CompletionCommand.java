package hyper.loaders.command;

import hyper.loaders.console.Console;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code hyper completion}. */
@Command(
    name = "completion",
    description = "Print tab completion for Bash and Zsh: source <(hyper completion).")
public final class CompletionCommand implements Runnable {
  private final Console console;

  @Spec private @Nullable CommandSpec spec;

  public CompletionCommand(Console console) {
    this.console = console;
  }

  @Override
  public void run() {
    CommandSpec root = Objects.requireNonNull(spec).root();
    console.out().print(AutoComplete.bash(root.name(), root.commandLine()));
    console.out().flush();
  }
}
