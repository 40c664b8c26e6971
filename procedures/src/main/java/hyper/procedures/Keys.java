package hyper.procedures;

import hyper.core.HyperException;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.text.Language;
import java.util.List;
import java.util.Optional;

/** The configuration keys that belong to the procedures, and which call takes which. */
final class Keys {
  static final Key<String> LANG =
      Key.choice("lang", "", Language.CODES, "The language of the terms.");
  static final Key<Integer> LOAD =
      Key.integer("load", 0, 1, Integer.MAX_VALUE, "The load that hyper.source.begin gave.");
  static final Key<String> KIND =
      Key.text("kind", "rows", "What the source holds. Sources of two kinds may share a name.");
  static final Key<Boolean> APPEND =
      Key.flag("append", false, "Add to the source instead of replacing it.");
  static final Key<String> FINGERPRINT =
      Key.text("fingerprint", "", "Any text by which to tell later whether the input changed.");

  static final List<Key<?>> FOR_BEGIN = List.of(LANG, KIND, APPEND, FINGERPRINT);
  static final List<Key<?>> FOR_DROP = List.of(LANG, KIND);
  static final List<Key<?>> FOR_LOAD = List.of(LANG, LOAD);

  private Keys() {}

  static <T> Optional<T> given(Settings settings, Key<T> key) {
    return settings.isGiven(key) ? Optional.of(settings.get(key)) : Optional.empty();
  }

  static String requiredLang(Settings settings) {
    return given(settings, LANG)
        .orElseThrow(
            () ->
                new HyperException(
                    "Say which language this is: add {lang: …} with " + LANG.expected() + "."));
  }
}
