package hyper.procedures.api;

import hyper.core.methods.Methods;
import hyper.core.projection.Projection;
import hyper.core.propagation.Propagation;
import hyper.core.scoring.Method;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Closure;
import hyper.core.taxonomy.Extraction;
import hyper.procedures.ingest.SimilarityJob;
import hyper.procedures.journal.Guard;
import hyper.procedures.query.ChildRow;
import hyper.procedures.query.HistoryRow;
import hyper.procedures.query.OpenQuestions;
import hyper.procedures.query.Phrases;
import hyper.procedures.query.ProductQuery;
import hyper.procedures.query.SearchRow;
import hyper.procedures.query.TaxonomyListing;
import hyper.procedures.query.TreeDrawing;
import hyper.procedures.read.Within;
import hyper.procedures.store.UserGraph;
import hyper.procedures.taxonomy.ExtractJob;
import hyper.procedures.taxonomy.Subtree;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Which call takes which keys. Both the check of a caller's map and the help come from here. */
enum AllowedKeys {
  NONE,
  LANG,
  BEGIN,
  SOURCE,
  LOAD,
  LOAD_TERMS,
  EXTRACT,
  CONFIGURE,
  JOB,
  CLOSURE,
  PROPAGATE,
  PROJECTION,
  SIMILARITY,
  TAXONOMY,
  DRAWING,
  IS_A,
  REVIEW,
  DECISION,
  EDIT,
  EXPLAIN,
  CHILDREN,
  SEARCH,
  HISTORY,
  SCORE,
  SUGGEST,
  ARRANGE,
  PRODUCTS,
  PROPOSALS;

  private static final List<Key<?>> OF_ANY_JOB = List.of(CallKeys.LANG, CallKeys.CONCURRENCY);
  private static final List<Key<?>> TRAINING = plus(OF_ANY_JOB, Methods.METHOD, Method.RANDOM_SEED);
  private static final List<Key<?>> AS_EXTRACTED =
      Stream.of(Closure.MIN_SCORE, Closure.MAX_DEPTH)
          .<Key<?>>map(key -> key.withDefaultText("that of the latest extraction"))
          .toList();
  private static final Key<Double> IS_A_FROM =
      Closure.MIN_SCORE
          .withDefaultText("0.5")
          .withHelp("The score from which the column isA is true.");
  private static final List<Key<?>> ASKING =
      plus(TRAINING, IS_A_FROM, CallKeys.RETRAIN, CallKeys.LABELS, CallKeys.HOLD_OUT);

  /** Its keys, apart from those of the methods that it offers. */
  List<Key<?>> keys() {
    return switch (this) {
      case NONE -> List.of();
      case LANG -> List.of(CallKeys.LANG);
      case BEGIN ->
          List.of(
              CallKeys.LANG,
              CallKeys.KIND,
              CallKeys.APPEND,
              CallKeys.FINGERPRINT,
              CallKeys.CONTENTS,
              CallKeys.REPLACES);
      case SOURCE -> List.of(CallKeys.LANG, CallKeys.KIND);
      case LOAD -> List.of(CallKeys.LANG, CallKeys.LOAD);
      case LOAD_TERMS -> plus(LOAD.keys(), CallKeys.IN_TRANSACTIONS, CallKeys.CONCURRENCY);
      case EXTRACT ->
          plus(
              plus(plus(TRAINING, Extraction.KEYS), Within.KEYS),
              ExtractJob.TERMS,
              ExtractJob.RETRAIN,
              ExtractJob.DRY_RUN,
              Guard.FORCE,
              Guard.MAX_DELETED);
      case CONFIGURE ->
          plus(plus(plus(TRAINING, Extraction.KEYS), UserGraph.KEYS), Guard.MAX_DELETED);
      case JOB -> OF_ANY_JOB;
      case CLOSURE -> plus(OF_ANY_JOB, AS_EXTRACTED);
      case PROPAGATE -> plus(plus(OF_ANY_JOB, Extraction.TOP_K), new Propagation().keys());
      case PROJECTION ->
          plus(plus(OF_ANY_JOB, Method.RANDOM_SEED, IS_A_FROM), new Projection().keys());
      case SIMILARITY ->
          plus(
              OF_ANY_JOB,
              SimilarityJob.NEIGHBOURS,
              SimilarityJob.MIN_SIMILARITY,
              Method.RANDOM_SEED);
      case DRAWING -> List.of(CallKeys.LANG, TreeDrawing.DEPTH, TreeDrawing.LIMIT);
      case IS_A -> plus(AS_EXTRACTED, CallKeys.LANG);
      case REVIEW -> plus(plus(Within.KEYS, CallKeys.LANG), OpenQuestions.KEYS);
      case EDIT -> List.of(CallKeys.LANG, CallKeys.BY, CallKeys.CREATE);
      case EXPLAIN -> List.of(CallKeys.LANG, Phrases.LOCALE);
      case CHILDREN -> List.of(CallKeys.LANG, ChildRow.OFFSET, ChildRow.LIMIT);
      case SEARCH -> List.of(CallKeys.LANG, SearchRow.LIMIT);
      case HISTORY -> List.of(CallKeys.LANG, HistoryRow.LIMIT);
      case DECISION -> List.of(CallKeys.LANG, CallKeys.BY);
      case TAXONOMY ->
          plus(
              Within.KEYS,
              CallKeys.LANG,
              Subtree.KEY,
              TaxonomyListing.CLASSES_ONLY,
              TaxonomyListing.PARENTS);
      case ARRANGE ->
          List.of(
              CallKeys.LANG,
              Closure.MIN_SCORE.withDefaultText("0.8").withHelp("The least score of an edge."));
      case PRODUCTS -> plus(OF_ANY_JOB, AS_EXTRACTED.get(0));
      case PROPOSALS -> plus(PRODUCTS.keys(), ProductQuery.MIN_PRODUCTS);
      case SCORE -> ASKING;
      case SUGGEST -> plus(ASKING, CallKeys.LIMIT);
    };
  }

  /** The methods that it offers. */
  List<Method> methods() {
    return keys().contains(Methods.METHOD) ? List.copyOf(Methods.ALL) : List.of();
  }

  /** Its keys with those of all its methods. */
  List<Key<?>> everyKey() {
    return plus(keys(), methods().stream().flatMap(method -> method.keys().stream()).toList());
  }

  /**
   * The keys that it takes from a profile. A stored model has the settings that it was trained
   * with.
   */
  List<Key<?>> inherited(Method method) {
    List<Key<?>> offered =
        keys().contains(CallKeys.RETRAIN)
            ? plus(OF_ANY_JOB, Methods.METHOD, Closure.MIN_SCORE)
            : plus(CONFIGURE.keys(), method.keys());
    List<String> names = offered.stream().map(Key::name).toList();
    // The topK of hyper.similarity is another key than that of a profile.
    return everyKey().stream()
        .filter(key -> names.contains(key.name()) && !key.equals(SimilarityJob.NEIGHBOURS))
        .toList();
  }

  /** Checks a caller's map. A key of another method than the chosen one would be lost unseen. */
  Settings parse(Map<String, Object> config) {
    Settings settings = Settings.of(config, everyKey());
    Within.check(settings);
    if (!methods().isEmpty()) {
      Method method = Methods.of(settings);
      CallKeys.allowOnly(
          settings,
          plus(keys(), method.keys()),
          "is no key of the method '" + method.name() + "': leave it out, or set 'method'.");
    }
    return settings;
  }

  private static List<Key<?>> plus(List<Key<?>> keys, Key<?>... more) {
    return plus(keys, List.of(more));
  }

  private static List<Key<?>> plus(List<Key<?>> keys, List<Key<?>> more) {
    return Stream.concat(keys.stream(), more.stream()).toList();
  }
}
