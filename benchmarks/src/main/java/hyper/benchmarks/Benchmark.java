package hyper.benchmarks;

import hyper.core.HyperException;
import hyper.core.work.Workers;
import hyper.loaders.console.Format;
import hyper.loaders.console.Table;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import picocli.CommandLine.Option;

/** A measurement whose result is one table. */
public abstract class Benchmark implements Runnable {
  @Option(names = "--format", description = "table (default), tsv or json.")
  private Format format = Format.TABLE;

  @Option(names = "--threads", description = "How many to use (default: one a core).")
  private int threads = Runtime.getRuntime().availableProcessors();

  protected abstract Table measure(Workers workers);

  /** The checks that failed while measuring. They end the run with an error, after the table. */
  protected List<String> faults() {
    return List.of();
  }

  @Override
  public final void run() {
    PrintWriter out = new PrintWriter(System.out, false, StandardCharsets.UTF_8);
    measure(Workers.of(threads)).sendTo(format.printer(out));
    out.flush();
    if (!faults().isEmpty()) {
      throw new HyperException(String.join(" ", faults()));
    }
  }
}
