package hyper.loaders.export;

import hyper.core.text.Language;
import hyper.loaders.command.GraphCommand;
import hyper.loaders.command.WithinOptions;
import hyper.loaders.console.Console;
import hyper.loaders.database.Database;
import hyper.readers.OutputFile;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code hyper export}. */
@Command(name = "export", description = "Write the taxonomy's direct edges, or the decisions.")
public final class ExportCommand extends GraphCommand {
  private enum Syntax {
    TSV,
    SKOS,
    GRAPHML
  }

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      order = 1,
      description = "tsv, skos (Turtle) or graphml (default: by the output's ending, else tsv).")
  private @Nullable Syntax format;

  @Option(
      names = "--output",
      paramLabel = "FILE",
      order = 2,
      description = "The file to write (default: standard output).")
  private @Nullable Path output;

  @Option(names = "--lang", paramLabel = "L", order = 3, description = "ja or zh (default: both).")
  private @Nullable Language language;

  @Mixin private WithinOptions within = new WithinOptions();

  @Option(names = "--classes-only", order = 5, description = "Leave out instances.")
  private boolean classesOnly;

  @Option(
      names = "--decisions",
      order = 6,
      description = "Write the curators' decisions instead, as TSV for 'hyper load decisions'.")
  private boolean decisions;

  @Option(
      names = "--base",
      paramLabel = "IRI",
      order = 7,
      description = "What the IRIs of SKOS concepts start with (default: ${DEFAULT-VALUE}).")
  private URI base = URI.create("urn:hyper:");

  public ExportCommand(Console console) {
    super(console);
  }

  @Override
  public void run() {
    if (decisions && (syntax() != Syntax.TSV || classesOnly || !within.config().isEmpty())) {
      throw wrongCall(
          "--decisions writes all of a language's decisions, as TSV: leave out --format,"
              + " --within and --classes-only.");
    }
    if (!base.isAbsolute()) {
      throw wrongCall("--base must be an absolute IRI, such as https://example.org/terms/.");
    }
    if (output == null || output.toString().equals("-")) {
      export(console.out());
      console.out().flush();
    } else {
      OutputFile.write(output, this::export);
    }
  }

  private void export(PrintWriter out) {
    try (Database database = open()) {
      if (decisions) {
        new Tsv(out).writeDecisions(database, config());
        return;
      }
      Concepts concepts = new Concepts(database, config());
      switch (syntax()) {
        case TSV -> new Tsv(out).write(concepts);
        case SKOS -> new Skos(out, base.toString()).write(concepts);
        case GRAPHML -> new GraphMl(out).write(concepts);
      }
    }
  }

  private Syntax syntax() {
    if (format != null) {
      return format;
    }
    String name = String.valueOf(output).toLowerCase(Locale.ROOT);
    if (name.endsWith(".ttl")) {
      return Syntax.SKOS;
    }
    return name.endsWith(".graphml") ? Syntax.GRAPHML : Syntax.TSV;
  }

  private Map<String, Object> config() {
    Map<String, Object> config = within.config();
    if (language != null) {
      config.put("lang", language.code());
    }
    if (classesOnly) {
      config.put("classesOnly", true);
    }
    return config;
  }
}
