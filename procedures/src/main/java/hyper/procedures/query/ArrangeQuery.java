package hyper.procedures.query;

import hyper.core.HyperException;
import hyper.core.graph.ArrayGraph;
import hyper.core.methods.Arrangement;
import hyper.core.methods.Methods;
import hyper.core.scoring.Method;
import hyper.core.scoring.Scorer;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.ClassProfile;
import hyper.core.taxonomy.Closure;
import hyper.core.work.Workers;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.state.MethodModel;
import hyper.procedures.state.TaxonomyState;
import hyper.procedures.store.EdgeProperties;
import hyper.procedures.store.Mapping;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A taxonomy over just some names. The language's stored model helps, if it has one. */
public record ArrangeQuery(TermIndex index, Settings settings) {

  /** One direct edge between two of the names, as the caller spelt them. */
  public record ArrangedRow(String hyponym, String hypernym, double score) {}

  /** The language that knows most of the names. */
  public static TermIndex language(List<TermIndex> languages, List<String> names) {
    Map<TermIndex, Long> known = new HashMap<>();
    languages.forEach(
        index ->
            known.put(index, names.stream().filter(name -> index.find(name).isPresent()).count()));
    long most = Collections.max(known.values());
    List<TermIndex> best =
        languages.stream().filter(index -> known.getOrDefault(index, 0L) == most).toList();
    if (best.size() > 1) {
      best = best.stream().filter(index -> !index.isEmpty()).toList();
    }
    if (best.size() != 1) {
      throw new HyperException(
          "Say which language these terms are in: add {lang: …} with "
              + Mapping.LANG.expected()
              + ".");
    }
    return best.get(0);
  }

  public List<ArrangedRow> rows(List<String> asked) {
    LazyGraph stored = new LazyGraph(index);
    List<String> names =
        asked.stream().filter(name -> !stored.language().key(name).isEmpty()).distinct().toList();
    Settings limits = Methods.withMinScore(settings);
    Method method = Methods.of(limits);
    Workers workers = new Workers(1, index.store()::check);
    // The caller vouches for the names, as a loaded dictionary would.
    names.forEach(name -> stored.list(stored.intern(name.strip())));
    Optional<MethodModel> model = MethodModel.read(stored, method);
    if (model.isPresent()) {
      TaxonomyState state = new TaxonomyState(stored);
      return rows(
          names,
          new Arrangement(
              stored, model.get().graph(), model.get().scorer(), state::profile, limits, workers));
    }
    ArrayGraph.Builder builder = ArrayGraph.builder(stored.language());
    names.forEach(name -> builder.listed(builder.term(name.strip())));
    ArrayGraph alone = builder.build();
    Scorer scorer = method.fit(alone, limits, workers).scorer();
    return rows(
        names, new Arrangement(alone, alone, scorer, any -> ClassProfile.LEAF, limits, workers));
  }

  private List<ArrangedRow> rows(List<String> names, Arrangement arrangement) {
    return arrangement
        .of(names, settings.given(Closure.MIN_SCORE).orElse(Arrangement.LEAST_GUESS))
        .stream()
        .map(
            edge ->
                new ArrangedRow(
                    edge.hyponym(), edge.hypernym(), EdgeProperties.score(edge.score())))
        .toList();
  }
}
