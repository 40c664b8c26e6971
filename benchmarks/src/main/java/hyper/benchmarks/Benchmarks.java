package hyper.benchmarks;

import hyper.benchmarks.corpus.PatternsBenchmark;
import hyper.benchmarks.curation.CallsBenchmark;
import hyper.benchmarks.curation.ReviewBenchmark;
import hyper.benchmarks.fusion.FitBenchmark;
import hyper.benchmarks.fusion.FusionBenchmark;
import hyper.benchmarks.nightly.NightlyBenchmark;
import hyper.benchmarks.projection.QualityBenchmark;
import hyper.benchmarks.projection.TrainingBenchmark;
import hyper.benchmarks.spark.EqualityBenchmark;
import hyper.benchmarks.spark.ThroughputBenchmark;
import hyper.benchmarks.speed.SpeedBenchmark;
import hyper.benchmarks.speed.graph.ScaleBenchmark;
import hyper.benchmarks.speed.graph.SizesBenchmark;
import hyper.benchmarks.speed.text.DumpBenchmark;
import hyper.benchmarks.speed.text.LargeTextBenchmark;
import hyper.benchmarks.speed.text.VectorsBenchmark;
import hyper.core.HyperException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ScopeType;

/** The entry point. Each benchmark is a subcommand that extends {@link Benchmark}. */
@Command(
    name = "benchmarks/run",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    subcommands = {
      SpeedBenchmark.class,
      ScaleBenchmark.class,
      VectorsBenchmark.class,
      DumpBenchmark.class,
      LargeTextBenchmark.class,
      SizesBenchmark.class,
      NightlyBenchmark.class,
      QualityBenchmark.class,
      TrainingBenchmark.class,
      PatternsBenchmark.class,
      EqualityBenchmark.class,
      ThroughputBenchmark.class,
      ReviewBenchmark.class,
      CallsBenchmark.class,
      FitBenchmark.class,
      FusionBenchmark.class
    })
public final class Benchmarks {
  private Benchmarks() {}

  public static void main(String[] arguments) {
    CommandLine commands = new CommandLine(new Benchmarks());
    commands.setCaseInsensitiveEnumValuesAllowed(true);
    commands.setExecutionExceptionHandler(
        (fault, command, parsed) -> {
          if (!(fault instanceof HyperException)) {
            throw fault;
          }
          command.getErr().println(fault.getMessage());
          return ExitCode.SOFTWARE;
        });
    System.exit(commands.execute(arguments));
  }
}
