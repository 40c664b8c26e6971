package hyper.benchmarks.projection;

import hyper.benchmarks.Benchmark;
import hyper.benchmarks.GraphCopy;
import hyper.benchmarks.corpus.Inclusion;
import hyper.benchmarks.corpus.LearntPatterns;
import hyper.benchmarks.corpus.Sentences;
import hyper.benchmarks.plot.Figure;
import hyper.benchmarks.plot.Plot;
import hyper.core.evaluation.GoldPair;
import hyper.core.graph.ArrayGraph;
import hyper.core.languages.Languages;
import hyper.core.text.Language;
import hyper.core.work.Workers;
import hyper.loaders.console.Table;
import hyper.readers.Tally;
import hyper.readers.table.Row;
import hyper.readers.table.TableKind;
import hyper.readers.table.Tables;
import hyper.training.DataFolder;
import hyper.training.GraphFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Wang and He's Table 4 and Figure 2. */
@Command(
    name = "projection",
    description = "Wang and He's Table 4 and Figure 2 on BK, FD and Baike's tags.")
public final class QualityBenchmark extends Benchmark {
  private static final Language CHINESE = Languages.of("zh");
  private static final int PLOT_COLUMNS = 3;

  @Option(names = "--bk", required = true, description = "The database of the bk graph.")
  private Path bkDatabase = Path.of("");

  @Option(names = "--zh", required = true, description = "The database of the zh graph.")
  private Path zhDatabase = Path.of("");

  @Option(names = "--plot", description = "The SVG file to draw Figure 2 in.")
  private @Nullable Path plot;

  @Override
  protected Table measure(Workers workers) {
    DataFolder data = DataFolder.fromEnvironment();
    List<GoldPair> bk = data.goldPairs("zh/gold/bk.tsv");
    List<GoldPair> fd = data.goldPairs("zh/gold/fd.tsv");
    List<GoldPair> baike = data.goldPairs("zh/gold/baike.tsv");
    ArrayGraph bkGraph = GraphFolder.read(bkDatabase, CHINESE);
    ArrayGraph zhGraph = GraphFolder.read(zhDatabase, CHINESE);
    List<GoldPair> all = Stream.of(bk, fd, baike).flatMap(List::stream).toList();
    Experiment.Sources sources = sources(data, zhGraph, all, workers);

    Map<String, Experiment> experiments = new LinkedHashMap<>();
    experiments.put("BK, seeds", Experiment.weaklySupervised(sources, bkGraph, bk));
    experiments.put("FD, seeds", Experiment.weaklySupervised(sources, zhGraph, fd));
    experiments.put("Baike, seeds", Experiment.weaklySupervised(sources, zhGraph, baike));
    experiments.put("BK, folds", Experiment.supervised(sources, bkGraph, bk));
    experiments.put("FD, folds", Experiment.supervised(sources, zhGraph, fd));

    Table table = new Table("set", "method", "precision", "recall", "F1");
    List<Plot> plots = new ArrayList<>();
    experiments.forEach(
        (set, experiment) -> {
          plots.add(experiment.plot(set));
          experiment
              .rows()
              .forEach(
                  (method, c) ->
                      table.add(
                          set,
                          method,
                          percent(c.precision()),
                          percent(c.recall()),
                          percent(c.f1())));
        });
    if (plot != null) {
      Figure.write(plot, PLOT_COLUMNS, plots);
    }
    return table;
  }

  private static Experiment.Sources sources(
      DataFolder data, ArrayGraph graph, List<GoldPair> gold, Workers workers) {
    List<LearntPatterns.Pair> seeds = LearntPatterns.seeds(new GraphCopy(graph, gold).build());
    Set<String> vocabulary =
        Stream.concat(
                seeds.stream().flatMap(LearntPatterns.Pair::names),
                gold.stream().flatMap(pair -> Stream.of(pair.hyponym(), pair.hypernym())))
            .map(CHINESE::key)
            .collect(Collectors.toSet());
    Sentences corpus = new Sentences(data.corpus(CHINESE), CHINESE, vocabulary, workers);
    List<Row> taxonomy = new ArrayList<>();
    Tables.open(data.file("zh/wordnet-pairs.tsv.gz"), TableKind.TAXONOMY, new Tally())
        .forEach(taxonomy::add);
    return new Experiment.Sources(
        new LearntPatterns(corpus, seeds), new Inclusion(corpus), taxonomy, workers);
  }

  private static double percent(double share) {
    return Math.round(share * 1000) / 10.0;
  }
}
