package hyper.benchmarks.speed.text;

import hyper.benchmarks.speed.Child;
import hyper.training.DataFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.neo4j.io.fs.FileUtils;

/** The commands that make the standard ja graph in a folder, by the launcher of a checkout. */
record JaGraph(Path checkout, Path folder, int threads) {
  void loadTables() throws IOException {
    read(List.of("load", "link-labels"), "link-labels.tsv.gz");
    read(List.of("load", "similarity"), "similarity.tsv.gz");
  }

  /** Runs a command on the graph's text. */
  Child onText(String... command) throws IOException {
    return read(List.of(command), "articles.jsonl.gz", "jawiki-sample.xml.bz2");
  }

  JaGraph copyTo(Path other) throws IOException {
    FileUtils.copyDirectory(folder, other);
    return new JaGraph(checkout, other, threads);
  }

  Child query(String cypher) throws IOException {
    return hyper(List.of("query", "--format=tsv", cypher));
  }

  private Child read(List<String> command, String... files) throws IOException {
    List<String> arguments = new ArrayList<>(command);
    for (String file : files) {
      arguments.add(DataFolder.fromEnvironment().folder().resolve("ja").resolve(file).toString());
    }
    arguments.addAll(List.of("--lang=ja", "--threads=" + threads));
    return hyper(arguments);
  }

  private Child hyper(List<String> arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of(checkout.resolve("hyper").toString()));
    command.addAll(arguments);
    command.add("--db=" + folder);
    return Child.run(command, Map.of("HYPER_HEAP", "4g"));
  }
}
