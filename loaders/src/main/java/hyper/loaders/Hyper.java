package hyper.loaders;

import hyper.core.HyperException;
import hyper.core.text.Language;
import hyper.loaders.command.BuildCommand;
import hyper.loaders.command.CompletionCommand;
import hyper.loaders.command.DemoCommand;
import hyper.loaders.command.EmbedCommand;
import hyper.loaders.command.ExtractCommand;
import hyper.loaders.command.LanguageCode;
import hyper.loaders.command.LoadCommand;
import hyper.loaders.command.QueryCommand;
import hyper.loaders.command.TreeCommand;
import hyper.loaders.console.Console;
import hyper.loaders.console.WindowsConsole;
import hyper.loaders.evaluate.EvaluateCommand;
import hyper.loaders.export.ExportCommand;
import hyper.loaders.report.ReportCommand;
import hyper.loaders.serve.ServeCommand;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code hyper} command. */
@Command(
    name = "hyper",
    description =
        "Builds is-a taxonomies from English, Japanese and Chinese text and categories, in Neo4j.",
    mixinStandardHelpOptions = true,
    versionProvider = Version.class,
    sortOptions = false,
    abbreviateSynopsis = true,
    usageHelpWidth = 100,
    scope = ScopeType.INHERIT)
public final class Hyper {
  private Hyper() {}

  public static void main(String[] arguments) {
    Console console =
        new Console(
            System.in,
            writer(FileDescriptor.out),
            writer(FileDescriptor.err),
            System.getenv(),
            Integer.getInteger("hyper.terminalWidth", 0));
    if (!console.environment().containsKey("HYPER_DEBUG")) {
      // Neo4j prints a stack trace of its own when the disk is full. The command says it in a line.
      System.setErr(
          new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
    }
    VectorApi.load();
    System.exit(run(console, arguments));
  }

  /** Runs one command, and returns its exit status: 0 done, 1 failed, 2 wrong call. */
  public static int run(Console console, String... arguments) {
    CommandLine commands = new CommandLine(new Hyper());
    subcommands(console, arguments).forEach(commands::addSubcommand);
    commands
        .registerConverter(Language.class, new LanguageCode())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setOut(console.out())
        .setErr(console.err())
        .setParameterExceptionHandler((fault, given) -> wrongCall(console, fault))
        .setExecutionExceptionHandler((fault, command, parsed) -> failed(console, fault));
    try {
      if (arguments.length == 0) {
        commands.usage(console.err());
        return ExitCode.USAGE;
      }
      int status = commands.execute(arguments);
      if (console.out().checkError() && status == ExitCode.OK) {
        console.say("hyper: Standard output did not take the whole result.");
        return ExitCode.SOFTWARE;
      }
      return status;
    } catch (VirtualMachineError | LinkageError | AssertionError e) {
      return failed(console, e);
    } finally {
      console.err().flush();
    }
  }

  /** The command that is called, or else all of them: describing each takes time. */
  private static List<Runnable> subcommands(Console console, String[] arguments) {
    List<Runnable> all =
        List.of(
            new DemoCommand(console),
            new BuildCommand(console),
            new LoadCommand(console),
            new EmbedCommand(console),
            new ExtractCommand(console),
            new EvaluateCommand(console),
            new QueryCommand(console),
            new TreeCommand(console),
            new ExportCommand(console),
            new ReportCommand(console),
            new ServeCommand(console));
    for (Runnable command : all) {
      String name = command.getClass().getAnnotation(Command.class).name();
      if (arguments.length > 0 && name.equals(arguments[0])) {
        return List.of(command);
      }
    }
    return Stream.concat(all.stream(), Stream.of(new CompletionCommand(console))).toList();
  }

  private static int wrongCall(Console console, ParameterException fault) {
    String message = String.valueOf(fault.getMessage());
    if (fault instanceof UnmatchedArgumentException unmatched) {
      // What follows an unknown option is not repeated, since it may be a password.
      message = "Unknown argument '" + unmatched.getUnmatched().get(0).split("=", 2)[0] + "'.";
      if (!unmatched.getSuggestions().isEmpty()) {
        message += " Did you mean " + unmatched.getSuggestions().get(0) + "?";
      }
    }
    String command = fault.getCommandLine().getCommandSpec().qualifiedName();
    String stop = message.endsWith(".") || message.endsWith("?") ? "" : ".";
    console.say("hyper: " + message + stop + " See '" + command + " --help'.");
    return ExitCode.USAGE;
  }

  private static int failed(Console console, Throwable fault) {
    console.say("hyper: " + explanation(fault));
    if (console.environment().containsKey("HYPER_DEBUG")) {
      fault.printStackTrace(console.err());
    }
    return ExitCode.SOFTWARE;
  }

  private static String explanation(Throwable fault) {
    for (Throwable cause = fault; cause != null; cause = cause.getCause()) {
      if (cause instanceof OutOfMemoryError) {
        return "Out of memory: run again with a larger heap, as in HYPER_HEAP=8g.";
      }
    }
    if (fault instanceof HyperException) {
      return String.valueOf(fault.getMessage());
    }
    if (fault instanceof UncheckedIOException) {
      return "A file could not be read or written ("
          + fault.getCause()
          + "): check the disk and its permissions.";
    }
    return "Unexpected fault ("
        + fault
        + "): set HYPER_DEBUG=1 to see where, and please report it.";
  }

  private static PrintWriter writer(FileDescriptor stream) {
    return WindowsConsole.of(stream == FileDescriptor.err)
        .map(window -> new PrintWriter(new BufferedWriter(window)))
        .orElseGet(
            () -> new PrintWriter(new FileOutputStream(stream), false, StandardCharsets.UTF_8));
  }
}
