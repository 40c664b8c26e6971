package hyper.spark;

import hyper.core.HyperException;
import hyper.core.findings.MinimumCounts;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** What {@code spark-submit} starts. */
@Command(
    name = "spark-submit [Spark's options] hyper-spark.jar",
    description = "Mines text into a folder that 'hyper build', 'load text' and 'embed' take.",
    sortOptions = false,
    usageHelpWidth = 100)
public final class MineCommand implements Runnable {
  private static final long SPLIT_BYTES = 32 << 20;
  private static final long LONG_TASK_BYTES = 1 << 30;

  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description =
          "Hadoop files, folders or globs: MediaWiki XML, JSON lines, plain text, WARC or WET.")
  private List<String> paths = new ArrayList<>();

  @Option(names = "--lang", paramLabel = "L", required = true, description = "en, ja or zh.")
  private String lang = "";

  @Option(
      names = "--output",
      paramLabel = "FOLDER",
      required = true,
      description = "A new or empty folder that every executor can write to.")
  private String output = "";

  @Option(
      names = "--min-count",
      paramLabel = "N",
      description = "Drop co-hyponyms and running text's evidence seen fewer than N times.")
  private @Nullable Long minCount;

  @Option(names = "--no-words", description = "Write no segmented text, and so be quicker.")
  private boolean noWords;

  @Option(names = "--skip-damaged", description = "Leave out a file that is damaged, and count it.")
  private boolean skipDamaged;

  @Option(names = "--patterns", paramLabel = "FILE", description = "Your own: name, template.")
  private List<String> patterns = new ArrayList<>();

  @Option(names = "--stop-words", paramLabel = "FILE", description = "Your own, one a line.")
  private List<String> stopWords = new ArrayList<>();

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The text files' encoding, such as GBK or Shift_JIS (default: UTF-8).")
  private String encoding = "UTF-8";

  @Option(
      names = "--split-bytes",
      paramLabel = "N",
      description = "How much of a multistream dump a task takes (default: ${DEFAULT-VALUE}).")
  private long splitBytes = SPLIT_BYTES;

  @SuppressWarnings("UnusedVariable") // Picocli acts on it.
  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  private boolean help;

  @Spec private CommandSpec command = CommandSpec.create();

  private MineCommand() {}

  public static void main(String[] arguments) {
    int status =
        new CommandLine(new MineCommand())
            .setExpandAtFiles(false)
            .setOut(new PrintWriter(System.out, true, StandardCharsets.UTF_8))
            .setErr(new PrintWriter(System.err, true, StandardCharsets.UTF_8))
            .setExecutionExceptionHandler((fault, command, parsed) -> failed(fault, command))
            .execute(arguments);
    // YARN takes any call of exit for a failure.
    if (status != ExitCode.OK) {
      System.exit(status);
    }
  }

  @Override
  public void run() {
    if (splitBytes < 1 || (minCount != null && minCount < 1)) {
      throw new ParameterException(
          command.commandLine(), "--min-count and --split-bytes must be 1 or more.");
    }
    Optional<MinimumCounts> minimums =
        Optional.ofNullable(minCount).map(n -> new MinimumCounts(n, n));
    SparkConf settings =
        FindingSerializer.install(new SparkConf().setIfMissing("spark.app.name", "Hyper"));
    Report report = new Report(command.commandLine().getOut());
    try (JavaSparkContext spark = new JavaSparkContext(settings)) {
      report.listenTo(spark);
      Storage storage = new Storage(spark.hadoopConfiguration());
      Recipe recipe =
          new Recipe(
              lang, encoding, OwnLexicon.read(patterns, stopWords, storage), !noWords, skipDamaged);
      List<Part> parts = Part.plan(storage.find(paths), splitBytes, storage);
      warnOfLongTask(parts);
      report.add(
          new MiningJob(spark, storage, recipe, Output.claim(output, storage), parts)
              .run(minimums));
    }
    report.print();
  }

  private void warnOfLongTask(List<Part> parts) {
    parts.stream()
        .filter(part -> part.bytes() > LONG_TASK_BYTES)
        .findFirst()
        .ifPresent(
            part ->
                command
                    .commandLine()
                    .getErr()
                    .println(
                        part.file().path()
                            + " is large, and one core reads all of it. To use more, cut it into files of about 100 MB."));
  }

  /** Spark wraps an executor's fault in its own. */
  private static int failed(Exception fault, CommandLine command) throws Exception {
    for (Throwable cause = fault; cause != null; cause = cause.getCause()) {
      if (cause instanceof HyperException) {
        command.getErr().println("hyper: " + cause.getMessage());
        return ExitCode.SOFTWARE;
      }
    }
    throw fault;
  }
}
