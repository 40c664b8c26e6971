package hyper.loaders.export;

import hyper.core.text.Language;
import hyper.loaders.command.GraphCommand;
import hyper.loaders.command.OutputOptions;
import hyper.loaders.command.ProfileOption;
import hyper.loaders.command.WithinOptions;
import hyper.loaders.console.Console;
import hyper.loaders.console.Format;
import hyper.loaders.console.Rows;
import hyper.loaders.database.Database;
import hyper.readers.OutputFile;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code hyper export}. */
@Command(
    name = "export",
    description = "Write the taxonomy's direct edges, the products or the decisions.")
public final class ExportCommand extends GraphCommand {
  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      order = 1,
      description =
          "tsv, csv, skos (Turtle), graphml or synonyms (for Solr and Elasticsearch; default: by the output's ending, else tsv).")
  private @Nullable Syntax format;

  @Option(
      names = "--output",
      paramLabel = "FILE",
      order = 2,
      description =
          "The file to write, such as a .csv or .xlsx for Excel (default: standard output).")
  private @Nullable Path output;

  @Option(
      names = "--lang",
      paramLabel = "L",
      order = 3,
      description = "en, ja or zh (default: all).")
  private @Nullable Language language;

  @Mixin private WithinOptions within = new WithinOptions();

  @Mixin private ProfileOption profile = new ProfileOption();

  @Option(names = "--classes-only", order = 5, description = "Leave out instances.")
  private boolean classesOnly;

  @Option(
      names = "--decisions",
      order = 6,
      description = "Write the curators' decisions instead, as a table for 'hyper load decisions'.")
  private boolean decisions;

  @Option(
      names = "--products",
      order = 6,
      description = "Write the products instead, each with its best type and category.")
  private boolean products;

  @Option(
      names = "--base",
      paramLabel = "IRI",
      order = 7,
      description = "What the IRIs of SKOS concepts start with (default: ${DEFAULT-VALUE}).")
  private URI base = URI.create(Skos.DEFAULT_BASE);

  public ExportCommand(Console console) {
    super(console);
  }

  @Override
  public void run() {
    if (decisions && products) {
      throw wrongCall("--decisions and --products write different tables: give one of them.");
    }
    if ((decisions || products)
        && (!syntax().isTable() || classesOnly || !within.config().isEmpty())) {
      throw wrongCall(
          "--%s writes all %<s, as a table: leave out --format, --within, --under and --classes-only."
              .formatted(products ? "products" : "decisions"));
    }
    if (!base.isAbsolute()) {
      throw wrongCall("--base must be an absolute IRI, such as https://example.org/terms/.");
    }
    if (syntax().isTable()) {
      Format table = format == null ? null : Format.valueOf(format.name());
      OutputOptions.write(output, table, Format.TSV, console, this::exportTable);
    } else if (output == null || output.toString().equals("-")) {
      exportGraph(console.out());
      console.out().flush();
    } else {
      OutputFile.write(output, this::exportGraph);
    }
  }

  private void exportTable(Rows rows) {
    try (Database database = open()) {
      if (decisions) {
        new DecisionExport(database, console).write(config(), rows);
      } else if (products) {
        database.stream("CALL hyper.products($config)", Map.of("config", config()), rows);
      } else {
        new EdgeTable(rows).write(concepts(database));
      }
    }
  }

  private void exportGraph(PrintWriter out) {
    try (Database database = open()) {
      syntax().write(concepts(database), out, base.toString());
    }
  }

  private Concepts concepts(Database database) {
    return new Concepts(database, config(), () -> profile.hint(database));
  }

  private Syntax syntax() {
    return format != null ? format : Syntax.of(output);
  }

  private Map<String, Object> config() {
    Map<String, Object> config = profile.addTo(within.config());
    if (language != null) {
      config.put("lang", language.code());
    }
    if (classesOnly) {
      config.put("classesOnly", true);
    }
    return config;
  }
}
