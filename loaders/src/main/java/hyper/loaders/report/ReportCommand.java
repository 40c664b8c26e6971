package hyper.loaders.report;

import hyper.core.HyperException;
import hyper.core.text.Language;
import hyper.loaders.command.GraphCommand;
import hyper.loaders.command.ProfileOption;
import hyper.loaders.console.Console;
import hyper.loaders.console.Progress;
import hyper.loaders.database.Database;
import hyper.readers.OutputFile;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code hyper report}. */
@Command(name = "report", description = "Write an HTML page about the state of the taxonomy.")
public final class ReportCommand extends GraphCommand {
  @Option(
      names = "--output",
      paramLabel = "FILE",
      order = 1,
      description = "The file to write, such as report.html (default: standard output).")
  private @Nullable Path output;

  @Option(
      names = "--lang",
      paramLabel = "L",
      order = 2,
      description = "One language (default: all).")
  private @Nullable Language language;

  @Mixin private ProfileOption profile = new ProfileOption();

  public ReportCommand(Console console) {
    super(console);
  }

  @Override
  public void run() {
    if (output == null || output.toString().equals("-")) {
      write(console.out());
      console.out().flush();
    } else {
      OutputFile.write(output, this::write);
      console.say("Wrote " + output + ": open it in a web browser.");
    }
  }

  private void write(PrintWriter out) {
    Map<String, Object> config = profile.addTo(new HashMap<>());
    if (language != null) {
      config.put("lang", language.code());
    }
    try (Database database = open()) {
      List<Overview> overviews =
          Progress.during(console, "Reading the taxonomy", () -> Overview.read(database, config));
      if (overviews.isEmpty()) {
        throw new HyperException(
            "There are no edges to report on: load data, then run 'hyper extract'."
                + profile.hint(database));
      }
      new ReportPage(new Html(out), database, config).write(overviews);
    }
  }
}
