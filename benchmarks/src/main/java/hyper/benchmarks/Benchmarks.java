package hyper.benchmarks;

import hyper.benchmarks.catalogue.CatalogueBenchmark;
import hyper.benchmarks.curation.BrowseBenchmark;
import hyper.benchmarks.curation.CallsBenchmark;
import hyper.benchmarks.curation.ReviewBenchmark;
import hyper.benchmarks.fusion.FusionBenchmark;
import hyper.benchmarks.nightly.NightlyBenchmark;
import hyper.benchmarks.projection.QualityBenchmark;
import hyper.benchmarks.samples.DrawSample;
import hyper.benchmarks.samples.ScoreSample;
import hyper.benchmarks.spark.EqualityBenchmark;
import hyper.benchmarks.spark.ThroughputBenchmark;
import hyper.benchmarks.speed.SpeedBenchmark;
import hyper.benchmarks.speed.graph.ScaleBenchmark;
import hyper.benchmarks.speed.graph.SizesBenchmark;
import hyper.benchmarks.speed.text.DumpBenchmark;
import hyper.benchmarks.speed.text.LargeTextBenchmark;
import hyper.benchmarks.speed.text.WikipediaBenchmark;
import hyper.training.Commands;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The entry point. Each benchmark is a subcommand that extends {@link Benchmark}. */
@Command(
    name = "benchmarks/run",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    subcommands = {
      SpeedBenchmark.class,
      ScaleBenchmark.class,
      DumpBenchmark.class,
      LargeTextBenchmark.class,
      WikipediaBenchmark.class,
      SizesBenchmark.class,
      NightlyBenchmark.class,
      CatalogueBenchmark.class,
      QualityBenchmark.class,
      EqualityBenchmark.class,
      ThroughputBenchmark.class,
      ReviewBenchmark.class,
      CallsBenchmark.class,
      BrowseBenchmark.class,
      FusionBenchmark.class,
      DrawSample.class,
      ScoreSample.class
    })
public final class Benchmarks {
  private Benchmarks() {}

  public static void main(String[] arguments) {
    System.exit(Commands.execute(new Benchmarks(), arguments));
  }
}
