package hyper.benchmarks.spark;

import hyper.core.text.Language;
import hyper.loaders.console.Table;
import hyper.readers.Input;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;

/** Loads each standard corpus through the job and without it, and fails if the graphs differ. */
@Command(name = "spark-equality", description = "Whether the Spark job gives the command's graph.")
public final class EqualityBenchmark extends OnCorpora {
  @Override
  Table columns() {
    return new Table("corpus", "command's rows", "job's rows", "equal");
  }

  @Override
  void addRow(Language language, List<Input> corpus, Path scratch, int cores, Table table)
      throws IOException {
    String lang = language.code();
    List<String> files = corpus.stream().map(Input::name).toList();
    String mined = scratch.resolve("mined").toString();
    List<String> arguments = new ArrayList<>(List.of("--lang", lang, "--output", mined));
    arguments.addAll(List.of("--no-words", "--split-bytes", "50000"));
    arguments.addAll(files);
    Submitted.run(cores, arguments);
    List<String> job = new LoadedGraph(scratch.resolve("job"), lang).load(List.of(mined)).rows();
    List<String> command = new LoadedGraph(scratch.resolve("command"), lang).load(files).rows();
    table.add(lang, (long) command.size(), (long) job.size(), job.equals(command));
    if (!job.equals(command)) {
      faults.add("The graphs in " + lang + " differ.");
    }
  }
}
