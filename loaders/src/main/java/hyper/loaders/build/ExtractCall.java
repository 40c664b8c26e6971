package hyper.loaders.build;

import hyper.loaders.console.Console;
import hyper.loaders.console.Progress;
import hyper.loaders.console.Table;
import hyper.loaders.database.Database;
import java.util.Map;

/** A call of {@code hyper.extract}, with its progress and its warnings shown. */
public final class ExtractCall {
  private ExtractCall() {}

  /** The summary, with one row a language. */
  public static Table run(Database database, Console console, Map<String, Object> config) {
    Table summary =
        Progress.during(
            console,
            "Extracting",
            () -> database.query("CALL hyper.extract($config)", Map.of("config", config)));
    for (Table.Row row : summary.rows()) {
      row.list("warnings").forEach(warning -> console.say(row.text("lang") + ": " + warning));
    }
    return summary;
  }
}
