package hyper.procedures;

import hyper.core.extraction.Extraction;
import hyper.core.extraction.Methods;
import hyper.core.projection.Projection;
import hyper.core.propagation.Propagation;
import hyper.core.scoring.Method;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Closure;
import hyper.procedures.extract.SimilarityJob;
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
  CLOSURE,
  PROPAGATE,
  PROJECTION,
  SIMILARITY,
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
      case BEGIN -> List.of(Keys.LANG, Keys.KIND, Keys.APPEND, Keys.FINGERPRINT);
      case DROP -> List.of(Keys.LANG, Keys.KIND);
      case LOAD -> List.of(Keys.LANG, Keys.LOAD);
      case EXTRACT -> plus(TRAINING, Extraction.KEYS);
      case CLOSURE -> plus(JOB, Closure.MIN_SCORE, Closure.MAX_DEPTH);
      case PROPAGATE -> plus(plus(JOB, Extraction.TOP_K), new Propagation().keys());
      case PROJECTION ->
          plus(plus(JOB, Method.RANDOM_SEED, Closure.MIN_SCORE), new Projection().keys());
      case SIMILARITY ->
          plus(JOB, SimilarityJob.NEIGHBOURS, SimilarityJob.MIN_SIMILARITY, Method.RANDOM_SEED);
      case SCORE -> ASKING;
      case SUGGEST -> plus(ASKING, Keys.LIMIT);
    };
  }

  /** The methods that it offers. */
  List<Method> methods() {
    return keys().contains(Methods.METHOD) ? Methods.ALL : List.of();
  }

  /** Checks a caller's map. A key of another method than the chosen one would be lost unseen. */
  Settings parse(Map<String, Object> config) {
    Settings settings =
        Settings.of(
            config, plus(keys(), methods().stream().flatMap(m -> m.keys().stream()).toList()));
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
