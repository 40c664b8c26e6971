package hyper.loaders.command;

import hyper.loaders.console.Console;
import hyper.loaders.database.Database;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code hyper query}. */
@Command(name = "query", description = "Run a Cypher statement and print its rows.")
public final class QueryCommand extends GraphCommand {
  @Parameters(paramLabel = "CYPHER", description = "The statement, or - for standard input.")
  private String cypher = "";

  @Option(
      names = "--param",
      paramLabel = "NAME=VALUE",
      description = "The value of $NAME: JSON, or else text. May be repeated.")
  private Map<String, String> parameters = new LinkedHashMap<>();

  @Option(names = "--create", description = "Create the embedded database if there is none.")
  private boolean create;

  @Mixin private OutputOptions output = new OutputOptions();

  public QueryCommand(Console console) {
    super(console);
  }

  @Override
  public void run() {
    Map<String, Object> values = new LinkedHashMap<>();
    parameters.forEach((name, value) -> values.put(name, Literal.parse(value)));
    String statement = statement();
    try (Database database = open(create)) {
      output.write(console, rows -> database.stream(statement, values, rows));
    }
  }

  private String statement() {
    try {
      return cypher.equals("-")
          ? new String(console.in().readAllBytes(), StandardCharsets.UTF_8)
          : cypher;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
