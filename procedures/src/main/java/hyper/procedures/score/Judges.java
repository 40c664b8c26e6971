package hyper.procedures.score;

import hyper.core.HyperException;
import hyper.core.extraction.Methods;
import hyper.core.languages.Languages;
import hyper.core.scoring.Method;
import hyper.core.scoring.Scorer;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Closure;
import hyper.core.work.Workers;
import hyper.procedures.extract.Estimate;
import hyper.procedures.graph.Store;
import hyper.procedures.models.Models;
import hyper.procedures.models.Trained;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.read.Overlay;
import hyper.procedures.read.Reading;
import java.util.List;
import java.util.Optional;

/** Where a call's judges come from. */
public sealed interface Judges {
  /** The languages that can be judged. There is at least one. */
  List<String> languages(Optional<String> chosen);

  /** The judge of a language, given the call's view of it. */
  Judge of(LazyGraph view);

  /** Stored models, applied to the neighbourhoods of the terms. */
  record FromStore(Store store, Settings settings) implements Judges {
    @Override
    public List<String> languages(Optional<String> chosen) {
      List<String> langs =
          chosen.map(List::of).orElse(Languages.CODES).stream()
              .filter(lang -> method(lang).isPresent())
              .toList();
      if (langs.isEmpty()) {
        throw untrained(Reading.languages(store, chosen).get(0));
      }
      return langs;
    }

    @Override
    public Judge of(LazyGraph view) {
      String lang = view.language().code();
      Method method = method(lang).orElseThrow(() -> untrained(lang));
      Models.Stored stored =
          new Models(store, lang)
              .read(method.name(), Trained.storedKeys(method))
              .orElseThrow(() -> untrained(lang));
      // A pair is is-a if it is more likely than not, or if the extraction asked for even less.
      double least =
          settings.isGiven(Closure.MIN_SCORE)
              ? settings.get(Closure.MIN_SCORE)
              : Math.min(Scorer.EVEN, stored.settings().get(Closure.MIN_SCORE));
      return new Judge(view, method.scorer(view, stored.model(), stored.settings()), least);
    }

    /** The chosen method, or else the first that has a model, which the default is if it has. */
    private Optional<Method> method(String lang) {
      return (settings.isGiven(Methods.METHOD) ? List.of(Methods.of(settings)) : Methods.ALL)
          .stream().filter(method -> new Models(store, lang).has(method.name())).findFirst();
    }

    private HyperException untrained(String lang) {
      String config =
          settings.isGiven(Methods.METHOD)
              ? "{method: '" + settings.get(Methods.METHOD) + "'}"
              : "";
      return new HyperException(
          "There is no model for '%s' yet: run CALL hyper.extract(%s) first."
              .formatted(lang, config));
    }
  }

  /** Models trained for this call on the whole graph, and not stored. */
  record Retrained(Store store, Settings settings, Overlay overlay, Workers workers)
      implements Judges {
    @Override
    public List<String> languages(Optional<String> chosen) {
      return Reading.languages(store, chosen);
    }

    @Override
    public Judge of(LazyGraph view) {
      Method method = Methods.of(settings);
      store.reserve(Estimate.of(store, view.language().code(), settings).bytes());
      Trained trained =
          Trained.of(
              method,
              Trained.read(store, view.language().code(), method, overlay, workers),
              settings,
              workers);
      return new Judge(
          trained.snapshot().graph(), trained.scorer(), settings.get(Closure.MIN_SCORE));
    }
  }
}
