package hyper.procedures.extract;

import hyper.core.extraction.Extraction;
import hyper.core.extraction.Methods;
import hyper.core.graph.ArrayGraph;
import hyper.core.propagation.PropagatedWeights;
import hyper.core.propagation.Propagation;
import hyper.core.scoring.Candidate;
import hyper.core.settings.Settings;
import hyper.core.work.Workers;
import hyper.procedures.graph.Store;
import hyper.procedures.models.Trained;
import hyper.procedures.read.Overlay;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One language's propagated weights. */
public record PropagateJob(Store store, String lang, Settings settings, Workers workers) {
  /** One of a term's heaviest hypernyms. Rank 1 is the heaviest. */
  public record WeightRow(String term, String hypernym, double weight, long rank, String lang) {}

  public Stream<WeightRow> stream() {
    Propagation method = new Propagation();
    store.reserve(Estimate.of(store, lang, settings.with(Methods.METHOD, method.name())).bytes());
    ArrayGraph graph = Trained.read(store, lang, method, Overlay.NONE, workers).graph();
    PropagatedWeights weights = method.weights(graph, settings, workers);
    int topK = settings.get(Extraction.TOP_K);
    return workers.stream(graph.size(), term -> rows(graph, term, weights.heaviest(term, topK)));
  }

  private List<WeightRow> rows(ArrayGraph graph, int term, List<Candidate> ranked) {
    return IntStream.range(0, ranked.size())
        .mapToObj(
            i ->
                new WeightRow(
                    graph.name(term),
                    graph.name(ranked.get(i).hypernym()),
                    ranked.get(i).score(),
                    i + 1L,
                    lang))
        .toList();
  }
}
