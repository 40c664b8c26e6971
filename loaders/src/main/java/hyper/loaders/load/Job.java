package hyper.loaders.load;

import hyper.core.text.Language;
import hyper.loaders.console.Console;
import hyper.loaders.database.Database;
import java.nio.file.Path;

/**
 * What the steps of one command share.
 *
 * @param scratch a folder for temporary files
 */
public record Job(
    Database database,
    Language language,
    Reading reading,
    Console console,
    Path scratch,
    Summary summary) {

  Catalog catalog() {
    return new Catalog(database, language.code());
  }
}
