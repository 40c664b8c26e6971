package hyper.benchmarks.spark;

import hyper.benchmarks.speed.Child;
import hyper.core.text.Language;
import hyper.loaders.console.Table;
import hyper.readers.Input;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The job and the command on the same crawl and the same cores, each in a fresh JVM. */
@Command(name = "spark-speed", description = "The Spark job's throughput a core, and its shuffle.")
public final class ThroughputBenchmark extends OnCorpora {
  private static final double MB = 1e6;

  /** The 60 million pages of the Japanese paper, if a page has 5 kB of text. */
  private static final double LARGE_CRAWL_BYTES = 60e6 * 5e3;

  @Option(
      names = "--copies",
      description = "Of the corpus in the crawl (default: ${DEFAULT-VALUE}).")
  private int copies = 2;

  @Override
  Table columns() {
    return new Table("corpus", "measure", "value");
  }

  @Override
  void addRow(Language language, List<Input> corpus, Path scratch, int cores, Table table)
      throws IOException {
    String lang = language.code();
    MadeCrawl crawl = MadeCrawl.write(corpus, language, copies, scratch.resolve("crawl"));
    String in = crawl.folder().toString();
    String[] command = command(lang, cores, scratch, in, false);
    Submitted job =
        Submitted.run(cores, List.of("--lang", lang, "--no-words", "--output", scratch + "/a", in));
    double segmenting = Double.parseDouble(command(lang, cores, scratch, in, true)[1]);
    Submitted words = Submitted.run(cores, List.of("--lang", lang, "--output", scratch + "/b", in));
    if (job.count("wrote", "(?!spelling).* rows") != Long.parseLong(command[0])) {
      faults.add("The job and the command found different rows in " + lang + ".");
    }

    double seconds = Double.parseDouble(command[1]);
    double share = crawl.bytes() / MB / cores;
    double perGigabyte = 1e3 / crawl.bytes();
    double hours = LARGE_CRAWL_BYTES / crawl.bytes() * cores / 3600;
    Measures row =
        (measure, value) -> table.add(lang, measure, String.format(Locale.ROOT, "%.1f", value));
    row.add("text, MB", crawl.bytes() / MB);
    row.add("command, MB/s a core", share / seconds);
    row.add("job with --no-words, MB/s a core", share / job.seconds());
    row.add("job's share of the command's, %", 100 * seconds / job.seconds());
    row.add("Spark's start and stop, not counted, s", job.child().cost().seconds() - job.seconds());
    row.add("command with words, MB/s a core", share / segmenting);
    row.add("job with words, MB/s a core", share / words.seconds());
    row.add("job's share of the command's with words, %", 100 * segmenting / words.seconds());
    row.add("shuffle, MB a GB", job.count("shuffled", "bytes") * perGigabyte);
    row.add("output with words, MB a GB", words.count("wrote", "bytes") * perGigabyte);
    row.add("estimate for 60 million pages with --no-words, core hours", hours * job.seconds());
    row.add("estimate for 60 million pages with words, core hours", hours * words.seconds());
  }

  private static String[] command(String lang, int cores, Path scratch, String in, boolean words)
      throws IOException {
    List<String> arguments = List.of(lang, "" + cores, scratch.toString(), in, "" + words);
    return Child.run(Child.java(Submitted.JVM, CommandAlone.class, arguments), Map.of())
        .output()
        .split(" ", -1);
  }

  private interface Measures {
    void add(String measure, double value);
  }
}
