package hyper.benchmarks.speed.text;

import hyper.benchmarks.Benchmark;
import hyper.core.languages.Languages;
import hyper.core.text.Language;
import hyper.core.work.Workers;
import hyper.loaders.console.Table;
import hyper.loaders.mining.DryRun;
import hyper.readers.Input;
import hyper.readers.Tally;
import hyper.readers.document.Documents;
import hyper.training.DataFolder;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.LongAdder;
import picocli.CommandLine.Command;

/** The rate of each step in reading the sample of Japanese Wikipedia, in MB of XML a second. */
@Command(name = "dump", description = "Reading a multistream dump, on one thread and on all.")
public final class DumpBenchmark extends Benchmark {
  private static final Language JA = Languages.of("ja");
  private static final int ROUNDS = 3;

  private final Table table = new Table("step", "threads", "MB of XML/s", "note");
  private double megabytes;

  @Override
  protected Table measure(Workers workers) {
    Input packed = DataFolder.fromEnvironment().file("ja/jawiki-sample.xml.bz2");
    byte[] xml;
    try (InputStream in = packed.open()) {
      xml = in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    megabytes = xml.length / 1e6;
    Input unpacked = Input.of("dump.xml", xml.length, () -> new ByteArrayInputStream(xml));
    Path scratch = Path.of(System.getProperty("java.io.tmpdir"));
    LongAdder text = new LongAdder();
    new DryRun(JA, 1, scratch)
        .read(
            List.of(unpacked),
            page -> text.add(page.text().getBytes(StandardCharsets.UTF_8).length));
    String sizes =
        String.format(
            Locale.ROOT,
            "%.1f MB packed, %.1f of XML, %.1f of text",
            packed.size() / 1e6,
            megabytes,
            text.sum() / 1e6);

    time(
        "cut into pages",
        1,
        sizes,
        () -> Documents.open(unpacked, JA, new Tally()).forEach(page -> {}));
    for (int threads : List.of(1, workers.concurrency())) {
      DryRun loader = new DryRun(JA, threads, scratch);
      time("decompress", threads, "", () -> decompress(packed.withThreads(threads)));
      time(
          "decompress, cut and parse", threads, "", () -> loader.read(List.of(packed), page -> {}));
    }
    return table;
  }

  private static void decompress(Input input) {
    try (InputStream in = input.open()) {
      in.transferTo(OutputStream.nullOutputStream());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The best of a few rounds, since a real dump leaves the compiler all the time it needs. */
  private void time(String step, int threads, String note, Runnable work) {
    double least = Double.MAX_VALUE;
    for (int round = 0; round < ROUNDS; round++) {
      long start = System.nanoTime();
      work.run();
      least = Math.min(least, Peers.secondsSince(start));
    }
    table.add(step, threads, Math.round(megabytes / least), note);
  }
}
