package hyper.spark;

import hyper.core.HyperException;
import hyper.core.findings.Finding;
import hyper.core.findings.MinimumCounts;
import hyper.core.languages.Languages;
import hyper.core.text.LanguageFilter;
import hyper.readers.Tally;
import hyper.readers.mined.Manifest;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.CollectionAccumulator;
import org.apache.spark.util.SerializableConfiguration;

/**
 * The driver's side: one stage mines, one shuffle sorts, and one stage adds up and writes. Between
 * the stages the driver learns which files are damaged and how large the text is.
 */
final class MiningJob {
  /** Stored input for each task of the second stage. */
  private static final long SHARE_BYTES = 256 << 20;

  private static final int MAX_SHARES = 10_000;

  /** The manifest, and how many rows of each kind were written. */
  record Done(Manifest manifest, Map<String, Long> written) {}

  /** What executors need. A closure that held the job itself could not be sent to them. */
  private record Setting(Broadcast<SerializableConfiguration> hadoop, Recipe recipe, Output output)
      implements Serializable {
    Storage storage() {
      return new Storage(hadoop.value().value());
    }
  }

  private final JavaSparkContext spark;
  private final Storage storage;
  private final Setting setting;
  private final List<Part> parts;
  private final ByPair shares;

  MiningJob(
      JavaSparkContext spark, Storage storage, Recipe recipe, Output output, List<Part> parts) {
    this.spark = spark;
    this.storage = storage;
    this.setting =
        new Setting(
            spark.broadcast(new SerializableConfiguration(storage.hadoop())), recipe, output);
    this.parts = parts;
    long bytes = parts.stream().mapToLong(Part::bytes).sum();
    this.shares =
        new ByPair(
            Math.max(spark.defaultParallelism(), (int) Math.min(bytes / SHARE_BYTES, MAX_SHARES)));
  }

  /** Without minimums, it takes those that the command would. A failure leaves the folder empty. */
  Done run(Optional<MinimumCounts> minimums) {
    try {
      return mineAndSum(minimums);
    } catch (Exception fault) {
      // Only once Spark has stopped does no task write any more.
      spark.stop();
      try {
        setting.output.keepOnly(List.of(), storage);
      } catch (StorageFault second) {
        fault.addSuppressed(second);
      }
      throw fault;
    }
  }

  private Done mineAndSum(Optional<MinimumCounts> minimums) {
    CollectionAccumulator<Receipt> sent = spark.sc().collectionAccumulator();
    JavaPairRDD<Finding, Integer> findings = mine(sent);
    findings.collectPartitions(new int[] {shares.emptyPartition()});

    Map<Integer, Receipt> mined = new TreeMap<>();
    sent.value().forEach(receipt -> mined.putIfAbsent(receipt.task(), receipt));
    Map<Integer, String> damaged = new TreeMap<>();
    for (Receipt receipt : mined.values()) {
      if (receipt.damage() != null) {
        damaged.putIfAbsent(fileOf(receipt), receipt.damage());
      }
    }
    List<Receipt> sound =
        mined.values().stream().filter(receipt -> !damaged.containsKey(fileOf(receipt))).toList();
    Tally tally = tally(sound, damaged);
    LanguageFilter filter = new LanguageFilter(Languages.of(setting.recipe.lang()));
    sound.forEach(receipt -> filter.add(receipt.languages()));
    filter.requireTextInLanguage("The input", "--lang %s");
    long characters = sound.stream().mapToLong(Receipt::characters).sum();

    List<Receipt> summed =
        sum(
            findings,
            new HashSet<>(damaged.keySet()),
            minimums.orElse(MinimumCounts.forText(characters)));
    Tally written = new Tally();
    summed.forEach(receipt -> written.add(receipt.counts(), receipt.skipped()));
    tally.add(Map.of(), written.skipped());

    List<String> files =
        Stream.concat(summed.stream(), sound.stream())
            .map(Receipt::file)
            .filter(Objects::nonNull)
            .toList();
    OwnLexicon lexicon = setting.recipe.lexicon();
    Manifest manifest =
        new Manifest(
            setting.recipe.lang(),
            setting.output.keepOnly(files, storage),
            lexicon.templates(),
            lexicon.stopWords(),
            List.copyOf(damaged.values()),
            tally);
    setting.output.finish(manifest, storage);
    return new Done(manifest, written.counts());
  }

  /** The largest parts go first, so that none is left to run alone at the end. */
  private JavaPairRDD<Finding, Integer> mine(CollectionAccumulator<Receipt> sent) {
    List<Part> queue = new ArrayList<>(parts);
    queue.sort(Comparator.comparingLong(Part::bytes).reversed());
    Setting all = setting;
    int count = parts.size();
    return spark
        .parallelize(queue, count)
        .flatMapToPair(
            part -> new Mining(part, count, all.recipe, all.storage(), all.output, sent::add))
        .repartitionAndSortWithinPartitions(shares, new ByPair.KeyOrder());
  }

  private List<Receipt> sum(
      JavaPairRDD<Finding, Integer> findings, Set<Integer> damaged, MinimumCounts minimums) {
    Setting all = setting;
    int empty = shares.emptyPartition();
    return findings
        .mapPartitions(
            share ->
                TaskContext.getPartitionId() == empty
                    ? Collections.<Receipt>emptyIterator()
                    : List.of(Summing.run(share, damaged, minimums, all.storage(), all.output))
                        .iterator())
        .collect();
  }

  private int fileOf(Receipt mined) {
    return parts.get(mined.task()).fileNumber();
  }

  private static Tally tally(List<Receipt> sound, Map<Integer, String> damaged) {
    Tally tally = new Tally();
    sound.forEach(receipt -> tally.add(receipt.counts(), receipt.skipped()));
    damaged.values().forEach(problem -> tally.skip("damaged files", problem));
    if (tally.counts().isEmpty()) {
      throw new HyperException(
          tally.skipped().stream()
              .map(s -> " but %s (%s)".formatted(s.reason(), s.firstPlace()))
              .findFirst()
              .orElse("")
              .transform(but -> "The input holds nothing" + but + ". Check the paths and --lang."));
    }
    return tally;
  }
}
