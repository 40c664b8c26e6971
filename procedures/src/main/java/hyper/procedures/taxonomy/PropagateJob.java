package hyper.procedures.taxonomy;

import hyper.core.graph.ArrayGraph;
import hyper.core.propagation.PropagatedWeights;
import hyper.core.propagation.Propagation;
import hyper.core.scoring.Candidate;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Extraction;
import hyper.core.work.Workers;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.read.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One language's propagated weights. */
public record PropagateJob(TermIndex index, Settings settings, Workers workers) {

  /** One of a term's heaviest hypernyms. Rank 1 is the heaviest. */
  public record WeightRow(
      String term,
      String hypernym,
      double weight,
      long rank,
      String lang,
      @Nullable String termId,
      @Nullable String hypernymId) {}

  public Stream<WeightRow> stream() {
    Propagation method = new Propagation();
    Snapshot snapshot = Training.read(index, method, settings, workers);
    PropagatedWeights weights = method.weights(snapshot.graph(), settings, workers);
    int topK = settings.get(Extraction.TOP_K);
    return workers.stream(
        snapshot.graph().size(), term -> rows(snapshot, term, weights.heaviest(term, topK)));
  }

  private List<WeightRow> rows(Snapshot snapshot, int term, List<Candidate> ranked) {
    ArrayGraph graph = snapshot.graph();
    List<WeightRow> rows = new ArrayList<>(ranked.size());
    for (Candidate candidate : ranked) {
      int hypernym = candidate.hypernym();
      rows.add(
          new WeightRow(
              graph.name(term),
              graph.name(hypernym),
              candidate.score(),
              rows.size() + 1L,
              index.lang(),
              snapshot.id(term),
              snapshot.id(hypernym)));
    }
    return rows;
  }
}
