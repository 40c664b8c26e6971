package hyper.procedures;

import hyper.core.extraction.Extraction;
import hyper.core.extraction.Methods;
import hyper.core.projection.Projection;
import hyper.core.propagation.Propagation;
import hyper.core.scoring.Method;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Closure;
import hyper.procedures.browse.Tree;
import hyper.procedures.browse.Worklist;
import hyper.procedures.export.Listing;
import hyper.procedures.extract.ExtractJob;
import hyper.procedures.extract.SimilarityJob;
import hyper.procedures.graph.UserGraph;
import hyper.procedures.read.Within;
import hyper.procedures.runs.Guard;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Which call takes which keys. Both the check of a caller's map and the help come from here. */
enum Config {
  NONE,
  LANG,
  BEGIN,
  DROP,
  LOAD,
  EXTRACT,
  CONFIGURE,
  MINE,
  CLOSURE,
  PROPAGATE,
  PROJECTION,
  SIMILARITY,
  TAXONOMY,
  TREE,
  IS_A,
  REVIEW,
  RULING,
  SCORE,
  SUGGEST;

  private static final List<Key<?>> JOB = List.of(Keys.LANG, Keys.CONCURRENCY);
  private static final List<Key<?>> TRAINING = plus(JOB, Methods.METHOD, Method.RANDOM_SEED);
  private static final List<Key<?>> ASKING =
      plus(TRAINING, Closure.MIN_SCORE, Keys.RETRAIN, Keys.LABELS, Keys.HOLD_OUT);

  /** Its keys, apart from those of the methods that it offers. */
  List<Key<?>> keys() {
    return switch (this) {
      case NONE -> List.of();
      case LANG -> List.of(Keys.LANG);
      case BEGIN ->
          List.of(
              Keys.LANG, Keys.KIND, Keys.APPEND, Keys.FINGERPRINT, Keys.CONTENTS, Keys.REPLACES);
      case DROP -> List.of(Keys.LANG, Keys.KIND);
      case LOAD -> List.of(Keys.LANG, Keys.LOAD);
      case EXTRACT ->
          plus(
              plus(plus(TRAINING, Extraction.KEYS), Within.KEYS),
              ExtractJob.TERMS,
              ExtractJob.RETRAIN,
              ExtractJob.DRY_RUN,
              Guard.FORCE);
      case CONFIGURE -> plus(plus(TRAINING, Extraction.KEYS), UserGraph.KEYS);
      case MINE -> JOB;
      case CLOSURE -> plus(JOB, Closure.MIN_SCORE, Closure.MAX_DEPTH);
      case PROPAGATE -> plus(plus(JOB, Extraction.TOP_K), new Propagation().keys());
      case PROJECTION ->
          plus(plus(JOB, Method.RANDOM_SEED, Closure.MIN_SCORE), new Projection().keys());
      case SIMILARITY ->
          plus(JOB, SimilarityJob.NEIGHBOURS, SimilarityJob.MIN_SIMILARITY, Method.RANDOM_SEED);
      case TREE -> List.of(Keys.LANG, Tree.DEPTH, Tree.LIMIT);
      case IS_A -> List.of(Keys.LANG, Closure.MIN_SCORE, Closure.MAX_DEPTH);
      case REVIEW -> plus(Within.KEYS, Keys.LANG, Worklist.LIMIT, Worklist.MODE);
      case RULING -> List.of(Keys.LANG, Keys.BY);
      case TAXONOMY -> plus(Within.KEYS, Keys.LANG, Listing.CLASSES_ONLY, Listing.PARENTS);
      case SCORE -> ASKING;
      case SUGGEST -> plus(ASKING, Keys.LIMIT);
    };
  }

  /** The methods that it offers. */
  List<Method> methods() {
    return keys().contains(Methods.METHOD) ? Methods.ALL : List.of();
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
        keys().contains(Keys.RETRAIN)
            ? plus(JOB, Methods.METHOD, Closure.MIN_SCORE)
            : plus(CONFIGURE.keys(), method.keys());
    return everyKey().stream().filter(offered::contains).toList();
  }

  /** Checks a caller's map. A key of another method than the chosen one would be lost unseen. */
  Settings parse(Map<String, Object> config) {
    Settings settings = Settings.of(config, everyKey());
    Within.check(settings);
    if (!methods().isEmpty()) {
      Method method = Methods.of(settings);
      Keys.allowOnly(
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
