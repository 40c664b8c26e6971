package hyper.loaders.command;

import hyper.core.text.Language;
import hyper.loaders.console.Console;
import hyper.loaders.console.Progress;
import hyper.loaders.console.Table;
import hyper.loaders.database.Database;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code hyper extract}. */
@Command(name = "extract", description = "Turn the loaded evidence into ISA relationships.")
public final class ExtractCommand extends GraphCommand {
  @Option(names = "--lang", paramLabel = "L", description = "ja or zh (default: each in turn).")
  private @Nullable Language language;

  @Mixin private SettingOptions settings = new SettingOptions();
  @Mixin private FormatOption format = new FormatOption();

  public ExtractCommand(Console console) {
    super(console);
  }

  @Override
  public void run() {
    Map<String, Object> config = settings.config();
    if (language != null) {
      config.put("lang", language.code());
    }
    try (Database database = open()) {
      Table summary =
          Progress.during(
              console,
              "Extracting",
              () -> database.query("CALL hyper.extract($config)", Map.of("config", config)));
      summary.sendTo(format.printer(console));
    }
  }
}
