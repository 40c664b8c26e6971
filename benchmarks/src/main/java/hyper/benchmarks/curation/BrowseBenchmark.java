package hyper.benchmarks.curation;

import hyper.benchmarks.Benchmark;
import hyper.core.work.Workers;
import hyper.loaders.console.Table;
import hyper.loaders.database.EmbeddedDatabase;
import hyper.training.GraphFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * Times the calls that a curator waits for, in a Chinese graph to which it adds one very large
 * class. Each round answers the next question, so the calls are timed on a graph that is changing.
 */
@Command(name = "browse", description = "The time to open a branch, search, and get a question.")
public final class BrowseBenchmark extends Benchmark {
  /** "Test articles". Its members are named after it, so a search for it matches them all. */
  private static final String LARGE = "试验品";

  private static final int BATCH = 10_000;

  private static final String MEMBERS =
      """
      WITH [i IN range($from, $to) | [$large + i + '号', $large]] AS rows
      CALL hyper.load.categories(rows, {lang: 'zh'}) YIELD created AS tags
      CALL hyper.load.taxonomy(rows, {lang: 'zh'}) YIELD created
      RETURN tags, created""";

  private static final String NEXT =
      "hyper.review({lang: 'zh', mode: 'all', context: true, limit: 1, offset: 1})";

  private static final String ANSWER =
      """
      CALL hyper.review({lang: 'zh', mode: 'pairs', limit: 1}) YIELD hyponym, hypernym, kind
      CALL hyper.decide([{hyponym: hyponym, hypernym: hypernym, kind: kind, label: 'no'}], {lang: 'zh'})
      YIELD changed RETURN changed""";

  /** A class, and for the last page an offset, come as parameters. */
  private static final List<List<String>> CALLS =
      List.of(
          List.of("roots", "hyper.children(null, {lang: 'zh'})"),
          List.of("a branch", "hyper.children($class, {lang: 'zh'})"),
          List.of("the large class", "hyper.children($large, {lang: 'zh'})"),
          List.of("its last page", "hyper.children($large, {lang: 'zh', offset: $offset})"),
          List.of("a search", "hyper.search($class, {lang: 'zh'})"),
          List.of("a search for one character", "hyper.search(left($class, 1), {lang: 'zh'})"),
          List.of("a search that all its members match", "hyper.search($large, {lang: 'zh'})"),
          List.of("a term's details", "hyper.term($class, {lang: 'zh'})"),
          List.of("the next question", NEXT),
          List.of("the next pair", NEXT.replace("'all'", "'pairs'")),
          List.of("the question on the large class", NEXT.replace("offset: 1", "under: $large")));

  private static final String CLASSES =
      """
      MATCH (class:Term {lang: 'zh'}) WHERE class.name <> $large
      RETURN class.name AS name ORDER BY COUNT { (class)<-[:ISA]-() } DESC, name LIMIT $count""";

  @Parameters(paramLabel = "DB", description = "A copy of the standard graph zh. It is changed.")
  private Path folder = Path.of("");

  @Option(names = "--members", description = "The size of the large class (default: 200000).")
  private int members = 200_000;

  @Option(
      names = "--rounds",
      description = "How many to time, after as many to warm up (default: 20).")
  private int rounds = 20;

  @Option(names = "--reuse", description = "The graph has the class already, from an earlier run.")
  private boolean reuse;

  @Override
  protected Table measure(Workers workers) {
    try (EmbeddedDatabase database = GraphFolder.open(folder)) {
      if (!reuse) {
        addLargeClass(database, workers);
      }
      // An even sample of the largest classes, of which only some have a stored outline.
      List<Table.Row> classes =
          database.query(CLASSES, Map.of("large", LARGE, "count", 10 * rounds)).rows();
      Map<String, List<Double>> times = new LinkedHashMap<>();
      for (int pass = 1; pass >= 0; pass--) {
        times.clear();
        for (int i = 5 * pass; i < classes.size(); i += 10) {
          Map<String, Object> arguments =
              Map.of(
                  "class", classes.get(i).text("name"),
                  "large", LARGE,
                  "offset", Math.max(0, members - 100));
          database.query(ANSWER, Map.of());
          for (List<String> call : CALLS) {
            times
                .computeIfAbsent(call.get(0), name -> new ArrayList<>())
                .add(CallsBenchmark.millis(database, call.get(1), arguments));
          }
        }
      }
      Table table = new Table("call", "median ms", "slowest ms");
      times.forEach(
          (call, all) -> {
            Collections.sort(all);
            table.add(call, Math.round(all.get(all.size() / 2)), Math.round(Collections.max(all)));
          });
      return table;
    }
  }

  private void addLargeClass(EmbeddedDatabase database, Workers workers) {
    for (int from = 1; from <= members; from += BATCH) {
      int to = Math.min(members, from + BATCH - 1);
      database.query(MEMBERS, Map.of("from", from, "to", to, "large", LARGE));
    }
    database.query(
        "CALL hyper.extract({lang: 'zh', force: true, concurrency: $threads})",
        Map.of("threads", workers.concurrency()));
  }
}
