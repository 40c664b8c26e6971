package hyper.loaders.command;

import hyper.core.text.Language;
import hyper.loaders.build.ExtractCall;
import hyper.loaders.console.Console;
import hyper.loaders.console.Table;
import hyper.loaders.database.Database;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code hyper extract}. */
@Command(
    name = "extract",
    description = "Turn the loaded evidence into ISA relationships, and type and place products.")
public final class ExtractCommand extends GraphCommand {
  private static final List<String> CHANGE =
      List.of(
          "change",
          "hyponym",
          "hypernym",
          "score",
          "previousScore",
          "depth",
          "hyponymId",
          "hypernymId",
          "kind");

  @Option(names = "--lang", paramLabel = "L", description = "en, ja or zh (default: each in turn).")
  private @Nullable Language language;

  @Option(
      names = "--dry-run",
      description =
          "Write nothing, and print the edges that would be created, updated and deleted.")
  private boolean dryRun;

  @Mixin private ForceOption force = new ForceOption();
  @Mixin private SettingOptions settings = new SettingOptions();
  @Mixin private ProfileOption profile = new ProfileOption();
  @Mixin private OutputOptions output = new OutputOptions();

  public ExtractCommand(Console console) {
    super(console);
  }

  @Override
  public void run() {
    Map<String, Object> config = profile.addTo(force.addTo(settings.config()));
    if (language != null) {
      config.put("lang", language.code());
    }
    if (dryRun) {
      config.put("dryRun", true);
    }
    try (Database database = open()) {
      output.write(console, rows -> extract(database, config).sendTo(rows));
    }
  }

  private Table extract(Database database, Map<String, Object> config) {
    Table summary = ExtractCall.run(database, console, config);
    return Boolean.TRUE.equals(config.get("dryRun")) ? changes(summary) : counts(summary);
  }

  /**
   * The summary without its warnings, which are printed, and the columns that only a dry run fills.
   */
  private static Table counts(Table summary) {
    List<String> columns = new ArrayList<>(summary.columns());
    columns.removeAll(List.of("blocked", "changes", "warnings"));
    Table table = new Table(columns.toArray(String[]::new));
    summary.rows().forEach(row -> table.add(columns.stream().map(row::get).toArray()));
    return table;
  }

  private Table changes(Table summary) {
    Table table = new Table(CHANGE.toArray(String[]::new));
    for (Table.Row row : summary.rows()) {
      row.list("changes")
          .forEach(change -> table.add(CHANGE.stream().map(((Map<?, ?>) change)::get).toArray()));
      console.say(
          "%s: would create %d edges, update %d and delete %d.%s"
              .formatted(
                  row.text("lang"),
                  row.integer("created"),
                  row.integer("updated"),
                  row.integer("deleted"),
                  row.flag("blocked") ? " That deletes too many, so it needs --force." : ""));
    }
    return table;
  }
}
