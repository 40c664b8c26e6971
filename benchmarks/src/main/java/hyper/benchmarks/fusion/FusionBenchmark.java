package hyper.benchmarks.fusion;

import hyper.benchmarks.Benchmark;
import hyper.benchmarks.plot.Figure;
import hyper.benchmarks.plot.Plot;
import hyper.core.backbone.Backbone;
import hyper.core.backbone.ConceptNames;
import hyper.core.evaluation.Calibration;
import hyper.core.evaluation.Confusion;
import hyper.core.evaluation.Coverage;
import hyper.core.evaluation.GoldPair;
import hyper.core.evaluation.GoldTerm;
import hyper.core.evaluation.Outcome;
import hyper.core.graph.ArrayGraph;
import hyper.core.methods.Methods;
import hyper.core.placement.WithBackbone;
import hyper.core.scoring.Candidate;
import hyper.core.scoring.Scorer;
import hyper.core.settings.Settings;
import hyper.core.text.Language;
import hyper.core.work.Workers;
import hyper.loaders.console.Table;
import hyper.loaders.evaluate.Gold;
import hyper.readers.Tally;
import hyper.training.DataFolder;
import hyper.training.StandardGraphs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The default method, with no labels, on every test set of every standard graph. */
@Command(name = "fusion", description = "Fusion's quality and calibration on the standard graphs.")
public final class FusionBenchmark extends Benchmark {
  /** A bin of fewer pairs is too noisy to draw. */
  private static final int LEAST_BIN = 15;

  private static final List<Sets> SETS =
      List.of(
          new Sets("ja", "ja", List.of("categories"), List.of("titles", "terms")),
          new Sets("zh", "zh", List.of("baike", "hudong"), List.of("titles", "terms")),
          new Sets("tags", "zh", List.of("baike", "hudong"), List.of()),
          new Sets("bk", "zh", List.of("bk"), List.of()));

  private record Sets(String graph, String language, List<String> pairs, List<String> terms) {
    String file(String set) {
      return language + "/gold/" + set + ".tsv";
    }
  }

  @Mixin private StandardGraphs graphs = new StandardGraphs();

  @Option(names = "--plot", description = "The SVG file to draw precision and calibration in.")
  private @Nullable Path plot;

  @Option(names = "--no-backbone", description = "Measure fusion without the backbone.")
  private boolean withoutBackbone;

  private final Table table =
      new Table(
          "graph",
          "set",
          "P@1",
          "hard P@1",
          "rows",
          "F1",
          "calibration error",
          "majority F1",
          "always yes F1");
  private final List<Plot.Line> firstGuesses = new ArrayList<>();
  private final List<Plot.Line> categories = new ArrayList<>();
  private final List<Plot.Line> calibration = new ArrayList<>();

  @Override
  protected Table measure(Workers workers) {
    DataFolder data = DataFolder.fromEnvironment();
    WithBackbone fusion = Methods.of(Settings.DEFAULTS);
    Settings settings = Settings.DEFAULTS.with(fusion.key(), !withoutBackbone);
    for (Sets sets : SETS) {
      ArrayGraph graph = graphs.read(sets.graph);
      Scorer scorer = fusion.fit(graph, settings, workers).scorer();
      MajorityLabel baseline = new MajorityLabel(data, graph.language());
      sets.terms.forEach(
          set ->
              terms(
                  sets.graph,
                  set,
                  Gold.read(data.file(sets.file(set)), new Tally()).terms(),
                  graph,
                  scorer));
      sets.pairs.forEach(
          set -> pairs(sets.graph, set, data.goldPairs(sets.file(set)), graph, scorer, baseline));
    }
    calibration.add(Plot.Line.reference("perfect", new Plot.Point(0, 0), new Plot.Point(1, 1)));
    if (plot != null) {
      Figure.write(
          plot,
          3,
          List.of(
              new Plot("First guesses", "share of terms answered", "precision", firstGuesses),
              new Plot("Categories", "share of pairs kept", "precision", categories),
              new Plot("Calibration on categories", "score", "share that is right", calibration)));
    }
    return table;
  }

  private void terms(
      String name, String set, List<GoldTerm> gold, ArrayGraph graph, Scorer scorer) {
    List<Outcome> all = new ArrayList<>();
    List<Outcome> hard = new ArrayList<>();
    for (GoldTerm term : gold) {
      List<Candidate> best = scorer.candidates(graph.intern(term.term()));
      Outcome outcome =
          best.isEmpty()
              ? new Outcome(0, false)
              : new Outcome(
                  best.get(0).score(),
                  withSynonyms(graph.name(best.get(0).hypernym()), graph.language())
                      .anyMatch(guess -> term.accepts(guess, graph.language())));
      all.add(outcome);
      if (term.isHard(graph.language())) {
        hard.add(outcome);
      }
    }
    table.add(name, set, shown(right(all)), shown(right(hard)), all.size(), "", "", "", "");
    firstGuesses.add(coverage(name + " " + set, all));
  }

  /** A guess, and the other names that the backbone has for it. */
  private static Stream<String> withSynonyms(String guess, Language language) {
    ConceptNames names = Backbone.shipped().names(language);
    return Stream.concat(
        Stream.of(guess),
        names.mainSense(guess).stream().flatMap(concept -> names.synonyms(concept).stream()));
  }

  private void pairs(
      String name,
      String set,
      List<GoldPair> gold,
      ArrayGraph graph,
      Scorer scorer,
      MajorityLabel baseline) {
    List<Outcome> outcomes = addRow(name, set, gold, graph, scorer, baseline);
    Map<Boolean, List<GoldPair>> bySeen =
        gold.stream().collect(Collectors.partitioningBy(baseline::hasSeen));
    bySeen.forEach(
        (seen, pairs) ->
            addRow(name, set + (seen ? ", seen" : ", unseen"), pairs, graph, scorer, baseline));
    if (!name.equals("tags")) {
      categories.add(coverage(set, outcomes));
      calibration.add(
          Plot.Line.of(
              set,
              Calibration.of(outcomes).bins().stream()
                  .filter(bin -> bin.size() >= LEAST_BIN)
                  .map(bin -> new Plot.Point(bin.score(), bin.precision()))
                  .toList()));
    }
  }

  private List<Outcome> addRow(
      String name,
      String set,
      List<GoldPair> gold,
      ArrayGraph graph,
      Scorer scorer,
      MajorityLabel baseline) {
    List<Outcome> outcomes = new ArrayList<>();
    Confusion ours = Confusion.NONE;
    Confusion majority = Confusion.NONE;
    for (GoldPair pair : gold) {
      double score = scorer.score(graph.intern(pair.hyponym()), graph.intern(pair.hypernym()));
      outcomes.add(new Outcome(score, pair.isA()));
      ours = ours.plus(score >= Scorer.EVEN, pair.isA());
      majority = majority.plus(baseline.isA(pair), pair.isA());
    }
    long positives = gold.stream().filter(GoldPair::isA).count();
    table.add(
        name,
        set,
        "",
        "",
        gold.size(),
        shown(ours.f1()),
        shown(Calibration.of(outcomes).error()),
        shown(majority.f1()),
        shown(2.0 * positives / (positives + gold.size())));
    return outcomes;
  }

  private static Plot.Line coverage(String name, List<Outcome> outcomes) {
    return Plot.Line.of(
        name,
        Coverage.curve(outcomes, outcomes.size()).stream()
            .map(point -> new Plot.Point(point.coverage(), point.precision()))
            .toList());
  }

  private static double right(List<Outcome> outcomes) {
    return (double) outcomes.stream().filter(Outcome::right).count() / outcomes.size();
  }

  private static String shown(double share) {
    return String.format(Locale.ROOT, "%.3f", share);
  }
}
