package hyper.benchmarks.speed.text;

import hyper.benchmarks.Benchmark;
import hyper.benchmarks.DataFolder;
import hyper.benchmarks.StoredGraph;
import hyper.core.evaluation.GoldTerm;
import hyper.core.fusion.Fusion;
import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Evidence;
import hyper.core.graph.Relation;
import hyper.core.languages.Languages;
import hyper.core.scoring.Candidate;
import hyper.core.scoring.Scorer;
import hyper.core.settings.Settings;
import hyper.core.vectors.neighbours.Neighbours;
import hyper.core.work.Workers;
import hyper.loaders.console.Table;
import hyper.loaders.evaluate.Gold;
import hyper.procedures.extract.SimilarityJob;
import hyper.readers.Tally;
import hyper.readers.table.TableKind;
import hyper.readers.table.Tables;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Fusion on the standard ja graph with other vectors, and with the links that they give. */
@Command(name = "vectors", description = "P@1 of the standard ja graph with each file's vectors.")
public final class VectorsBenchmark extends Benchmark {
  @Parameters(index = "0", paramLabel = "GRAPH", description = "The standard ja graph.")
  private Path folder = Path.of("");

  @Parameters(index = "1..*", arity = "1..*", paramLabel = "FILE", description = "word2vec files.")
  private List<Path> files = new ArrayList<>();

  @Override
  protected Table measure(Workers workers) {
    DataFolder data = DataFolder.fromEnvironment();
    ArrayGraph stored = StoredGraph.read(folder, Languages.of("ja"));
    Table table = new Table("vectors", "set", "rows", "right", "hard rows", "hard right");
    for (Path file : files) {
      ArrayGraph.Builder copy = withoutVectors(stored);
      Tables.open(data.file("ja/similarity.tsv.gz"), TableKind.SIMILARITY, new Tally())
          .forEach(
              row ->
                  copy.link(
                      Relation.SIMILAR,
                      copy.term(row.text("term")),
                      copy.term(row.text("other")),
                      (float) row.number("similarity")));
      addVectors(Ratings.read(file), stored, copy, workers);
      ArrayGraph graph = copy.build();
      Fusion fusion = new Fusion();
      Scorer scorer =
          fusion.scorer(graph, fusion.train(graph, Settings.DEFAULTS, workers), Settings.DEFAULTS);
      for (String set : List.of("titles", "terms")) {
        List<GoldTerm> all = Gold.read(data.file("ja/gold/" + set + ".tsv"), new Tally()).terms();
        List<GoldTerm> hard = all.stream().filter(term -> term.isHard(graph.language())).toList();
        table.add(
            String.valueOf(file.getFileName()),
            set,
            all.size(),
            right(all, graph, scorer),
            hard.size(),
            right(hard, graph, scorer));
      }
    }
    return table;
  }

  /** Handles are given in order, so they equal the stored graph's numbers. */
  private static ArrayGraph.Builder withoutVectors(ArrayGraph stored) {
    ArrayGraph.Builder copy = ArrayGraph.builder(stored.language());
    for (int term = 0; term < stored.size(); term++) {
      copy.add(stored.name(term), stored.key(term));
      if (stored.isListed(term)) {
        copy.listed(term);
      }
      for (Evidence evidence : stored.evidence(term)) {
        copy.evidence(term, evidence.hypernym(), evidence.pattern(), evidence.count());
      }
    }
    for (Relation relation :
        List.of(Relation.CATEGORY, Relation.LINK_TARGET, Relation.CO_HYPONYM)) {
      stored
          .edges(relation)
          .forEach(
              (from, to, value) -> {
                if (relation != Relation.CO_HYPONYM || from < to) {
                  copy.link(relation, from, to, value);
                }
              });
    }
    return copy;
  }

  /** Only terms that had a vector get one, so that every file is judged on the same terms. */
  private static void addVectors(
      Map<String, float[]> units, ArrayGraph stored, ArrayGraph.Builder copy, Workers workers) {
    List<Integer> terms = new ArrayList<>();
    List<float[]> vectors = new ArrayList<>();
    for (int term = 0; term < stored.size(); term++) {
      float[] vector = units.get(stored.key(term).replace(' ', '_'));
      if (vector != null && stored.vector(term) != null) {
        terms.add(term);
        vectors.add(vector);
        copy.vector(term, vector);
      }
    }
    int k = Settings.DEFAULTS.get(SimilarityJob.NEIGHBOURS);
    double least = Settings.DEFAULTS.get(SimilarityJob.MIN_SIMILARITY);
    Neighbours nearest = Neighbours.of(vectors.toArray(float[][]::new), k, 1, workers);
    for (int i = 0; i < terms.size(); i++) {
      int[] others = nearest.ids()[i];
      for (int j = 0; j < others.length && nearest.similarities()[i][j] >= least; j++) {
        copy.link(
            Relation.SIMILAR, terms.get(i), terms.get(others[j]), nearest.similarities()[i][j]);
      }
    }
  }

  private static long right(List<GoldTerm> gold, ArrayGraph graph, Scorer scorer) {
    return gold.stream()
        .filter(
            term -> {
              List<Candidate> best = scorer.candidates(graph.intern(term.term()));
              return !best.isEmpty()
                  && term.accepts(graph.name(best.get(0).hypernym()), graph.language());
            })
        .count();
  }
}
