package hyper.procedures.api;

import hyper.core.HyperException;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.procedures.store.Mapping;
import java.util.List;
import java.util.Optional;

/** The configuration keys that belong to the procedures themselves. */
final class CallKeys {
  static final Key<String> LANG = Mapping.LANG;
  static final Key<Integer> LOAD =
      Key.integer("load", 0, 1, Integer.MAX_VALUE, "The load that hyper.source.begin gave.");
  static final Key<Boolean> IN_TRANSACTIONS =
      Key.flag(
          "inTransactions",
          false,
          "With load: write on several threads, outside the caller's transaction.");
  static final Key<String> KIND =
      Key.text("kind", "", "What the source holds. Sources of two kinds may share a name.");
  static final Key<Boolean> APPEND =
      Key.flag("append", false, "Add to the source instead of replacing it.");
  static final Key<String> FINGERPRINT =
      Key.text("fingerprint", "", "Any text by which to tell later whether the input changed.");
  static final Key<List<String>> CONTENTS =
      Key.texts("contents", "Any texts by which to recognise the same data under another name.");
  static final Key<List<String>> REPLACES =
      Key.texts("replaces", "Other sources of this kind, which the commit drops.");
  static final Key<Integer> CONCURRENCY =
      Key.integer(
          "concurrency",
          Runtime.getRuntime().availableProcessors(),
          1,
          1024,
          "How many threads work. It changes no result.");
  static final Key<Integer> LIMIT =
      Key.integer("limit", 5, 1, 1_000_000, "The most suggestions for one term.");
  static final Key<Boolean> RETRAIN =
      Key.flag("retrain", false, "Train on the graph as it is, for this call only.");
  static final Key<List<?>> LABELS =
      rows("labels", "[hyponym, hypernym, true or false]", "With retrain: decisions to add.");
  static final Key<List<?>> HOLD_OUT =
      rows("holdOut", "[hyponym, hypernym]", "With retrain: pairs whose answers to hide.");

  static final Key<String> BY =
      Key.text("by", "", "Who decides, if that is not the user who is logged in.");

  static final Key<Boolean> CREATE =
      Key.flag("create", false, "Let an acceptance or a move name a term that is new.");

  private CallKeys() {}

  static String requiredLang(Settings settings) {
    return settings
        .given(LANG)
        .orElseThrow(
            () ->
                new HyperException(
                    "Say which language this is: add {lang: …} with " + LANG.expected() + "."));
  }

  /** Refuses the given keys that are not among those that apply. */
  static void allowOnly(Settings settings, List<Key<?>> applying, String otherwise) {
    for (String name : settings.given().keySet()) {
      if (applying.stream().noneMatch(key -> key.name().equals(name))) {
        throw new HyperException("'" + name + "' " + otherwise);
      }
    }
  }

  private static Key<List<?>> rows(String name, String row, String help) {
    return new Key<>(
        name,
        List.of(),
        "a list of " + row,
        help,
        value -> value instanceof List<?> list ? Optional.of(list) : Optional.empty());
  }
}
