package hyper.procedures.extract;

import hyper.core.extraction.Methods;
import hyper.core.projection.Iteration;
import hyper.core.projection.Projection;
import hyper.core.scoring.Model;
import hyper.core.settings.Settings;
import hyper.core.work.Workers;
import hyper.procedures.graph.Store;
import hyper.procedures.models.Inputs;
import hyper.procedures.models.Models;
import hyper.procedures.models.Trained;
import hyper.procedures.read.Overlay;
import hyper.procedures.read.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The training of one language's projection model. */
public record ProjectionJob(Store store, String lang, Settings settings, Workers workers) {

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
    long inputs = Inputs.of(store, lang);
    store.reserve(Estimate.of(store, lang, settings.with(Methods.METHOD, method.name())).bytes());
    Snapshot snapshot = Trained.read(store, lang, method, Overlay.NONE, workers);
    List<Iteration> iterations = new ArrayList<>();
    Model model = method.train(snapshot.graph(), settings, workers, iterations::add);
    Trained.store(new Models(store, lang), method, model, settings, inputs);
    return iterations.stream()
        .map(
            done ->
                new IterationRow(
                    lang,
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
