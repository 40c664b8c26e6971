package hyper.training;

import hyper.core.HyperException;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;

/** Runs the commands of training and of the benchmarks. */
public final class Commands {
  private Commands() {}

  /** The exit status. A fault that the user can mend is printed as one line. */
  public static int execute(Object command, String... arguments) {
    return new CommandLine(command)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExecutionExceptionHandler(
            (fault, failed, parsed) -> {
              if (!(fault instanceof HyperException)) {
                throw fault;
              }
              failed.getErr().println(fault.getMessage());
              return ExitCode.SOFTWARE;
            })
        .execute(arguments);
  }
}
