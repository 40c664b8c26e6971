package hyper.loaders.export;

import hyper.loaders.console.Format;
import hyper.loaders.database.Database;
import hyper.readers.OutputFile;
import java.nio.file.Path;
import java.util.Map;

/** What {@code hyper export --output FILE} writes, for callers that are no command. */
public final class TaxonomyFile {
  private TaxonomyFile() {}

  /** Writes what this configuration of hyper.taxonomy selects, in the format of the ending. */
  public static void write(Database database, Map<String, Object> config, Path file) {
    Concepts concepts = new Concepts(database, config, () -> "");
    Syntax syntax = Syntax.of(file);
    if (syntax.isTable()) {
      Format.writeAsNamed(file, rows -> new EdgeTable(rows).write(concepts));
    } else {
      OutputFile.write(file, out -> syntax.write(concepts, out, Skos.DEFAULT_BASE));
    }
  }
}
