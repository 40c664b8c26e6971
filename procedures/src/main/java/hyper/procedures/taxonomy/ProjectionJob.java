package hyper.procedures.taxonomy;

import hyper.core.projection.Iteration;
import hyper.core.projection.Projection;
import hyper.core.scoring.Model;
import hyper.core.settings.Settings;
import hyper.core.work.Workers;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.read.Snapshot;
import hyper.procedures.state.InputDigest;
import hyper.procedures.state.MethodModel;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The training of one language's projection model. */
public record ProjectionJob(TermIndex index, Settings settings, Workers workers) {

  /** An {@link Iteration} in Cypher's types. */
  public record IterationRow(
      String lang,
      long iteration,
      long sampled,
      long predicted,
      long selected,
      long trainingPairs,
      double loss,
      double epsilon,
      double recall,
      @Nullable Double f1) {}

  public Stream<IterationRow> write() {
    Projection method = new Projection();
    long inputs = InputDigest.of(index);
    Snapshot snapshot = Training.read(index, method, settings, workers);
    List<Iteration> iterations = new ArrayList<>();
    Model model = method.train(snapshot.graph(), settings, workers, iterations::add);
    MethodModel.write(snapshot, method, model, settings, inputs);
    return iterations.stream()
        .map(
            done ->
                new IterationRow(
                    index.lang(),
                    done.iteration(),
                    done.sampled(),
                    done.predicted(),
                    done.selected(),
                    done.trainingPairs(),
                    done.loss(),
                    done.epsilon(),
                    done.recall(),
                    done.f1()));
  }
}
