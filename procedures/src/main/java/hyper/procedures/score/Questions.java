package hyper.procedures.score;

import hyper.core.languages.Languages;
import hyper.procedures.graph.Store;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.read.Names;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** One call's questions, each put to the language that knows its terms. */
public final class Questions {
  private final Store store;
  private final Judges source;
  private final List<String> eligible;
  private final List<String> judged;
  private final Map<String, LazyGraph> views = new HashMap<>();
  private final Map<String, Judge> judges = new HashMap<>();

  public Questions(Store store, Optional<String> chosen, Judges source) {
    this.store = store;
    this.source = source;
    eligible = chosen.map(List::of).orElse(Languages.CODES);
    judged = source.languages(chosen);
  }

  /** The pair's score. Of languages that know it equally well, the one that scores it highest. */
  public ScoreRow score(Names pair) {
    store.check();
    List<String> both = knowing(knowing(eligible, pair.hyponym()), pair.hypernym());
    return judges(both)
        .map(judge -> judge.score(pair))
        .max(Comparator.comparingDouble(ScoreRow::score))
        .orElseThrow();
  }

  /** The guesses of each language that knows the term, or else those of the most confident. */
  public List<SuggestionRow> suggest(String term, int limit) {
    store.check();
    List<String> langs = knowing(eligible, term);
    Stream<List<SuggestionRow>> guesses =
        judges(langs).map(judge -> judge.suggest(term, limit)).filter(rows -> !rows.isEmpty());
    return view(langs.get(0)).knows(term)
        ? guesses.flatMap(Collection::stream).toList()
        : guesses.max(Comparator.comparingDouble(rows -> rows.get(0).score())).orElse(List.of());
  }

  /** Those of the languages that know a term; all of them if none does. */
  private List<String> knowing(List<String> langs, String term) {
    List<String> knowing = langs.stream().filter(lang -> view(lang).knows(term)).toList();
    return knowing.isEmpty() ? langs : knowing;
  }

  /** If none of the languages has a model, asking the first gives the error that says so. */
  private Stream<Judge> judges(List<String> langs) {
    List<String> able = langs.stream().filter(judged::contains).toList();
    return (able.isEmpty() ? langs : able)
        .stream().map(lang -> judges.computeIfAbsent(lang, absent -> source.of(view(lang))));
  }

  private LazyGraph view(String lang) {
    return views.computeIfAbsent(lang, absent -> new LazyGraph(store, lang));
  }
}
