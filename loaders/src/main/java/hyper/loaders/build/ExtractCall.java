package hyper.loaders.build;

import hyper.core.HyperException;
import hyper.loaders.console.Console;
import hyper.loaders.console.Progress;
import hyper.loaders.console.Table;
import hyper.loaders.database.Database;
import java.util.Map;

/** A call of {@code hyper.extract}, whose advice is put in the words of the command line. */
public final class ExtractCall {
  private ExtractCall() {}

  /** The summary, with one row a language. */
  public static Table run(Database database, Console console, Map<String, Object> config) {
    try {
      return Progress.during(
          console,
          "Extracting",
          () -> database.query("CALL hyper.extract($config)", Map.of("config", config)));
    } catch (HyperException e) {
      throw new HyperException(
          String.valueOf(e.getMessage())
              .replace("dryRun: true", "'hyper extract --dry-run'")
              .replace("force: true", "--force"),
          e);
    }
  }
}
