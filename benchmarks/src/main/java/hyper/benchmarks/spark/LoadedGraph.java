package hyper.benchmarks.spark;

import hyper.core.HyperException;
import hyper.loaders.Hyper;
import hyper.loaders.console.Console;
import hyper.loaders.database.Database;
import hyper.loaders.database.EmbeddedDatabase;
import hyper.loaders.database.Home;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** An embedded database that the command fills. */
record LoadedGraph(Path folder, String lang) {
  private static final List<String> CONTENT =
      List.of(
          "MATCH (t:Term) RETURN t.key, t.name, t:Category, t.hyperListed IS NOT NULL",
          """
          MATCH (a:Term)-[r]->(b:Term)
          RETURN type(r), a.name, b.name, r.count, r.patterns, r.counts, r.examples, r.documents""");

  /** Runs a command on these files. */
  LoadedGraph run(List<String> command, List<String> files) {
    List<String> arguments = new ArrayList<>(command);
    arguments.addAll(List.of("--lang", lang, "--db", folder.toString()));
    arguments.addAll(files);
    StringWriter said = new StringWriter();
    PrintWriter out = new PrintWriter(said);
    Console console = new Console(InputStream.nullInputStream(), out, out, Map.of(), 0);
    if (Hyper.run(console, arguments.toArray(String[]::new)) != 0) {
      throw new HyperException(said.toString());
    }
    return this;
  }

  LoadedGraph load(List<String> files) {
    return run(List.of("load", "text", "--source", "corpus"), files);
  }

  /** Every term and relationship with all that text gives it, sorted. */
  List<String> rows() {
    List<String> rows = new ArrayList<>();
    try (Database database = EmbeddedDatabase.open(new Home(folder))) {
      CONTENT.forEach(query -> database.stream(query, Map.of(), row -> rows.add(row.toString())));
    }
    rows.sort(null);
    return rows;
  }
}
