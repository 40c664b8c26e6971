package hyper.core.settings;

import hyper.core.HyperException;
import java.util.Collection;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The checked values that a caller gave to configuration keys. */
public final class Settings {
  /** Every key at its default. */
  public static final Settings DEFAULTS = new Settings(Map.of());

  private final Map<String, Object> given;

  private Settings(Map<String, Object> given) {
    this.given = Collections.unmodifiableMap(given);
  }

  /** Checks a caller's map against the keys that the call takes. A null value counts as absent. */
  public static Settings of(
      Map<String, ? extends @Nullable Object> values, Collection<Key<?>> keys) {
    Map<String, Key<?>> known =
        keys.stream().collect(Collectors.toMap(Key::name, key -> key, (a, b) -> a));
    Map<String, Object> given = new TreeMap<>();
    values.forEach(
        (name, value) -> {
          Key<?> key = known.get(name);
          if (key == null) {
            throw new HyperException(
                "Unknown configuration key '"
                    + name
                    + "'. "
                    + Spelling.suggest(name, known.keySet()));
          }
          if (value != null) {
            given.put(name, key.parse(value));
          }
        });
    return new Settings(given);
  }

  public <T> T get(Key<T> key) {
    Object value = given.get(key.name());
    return value == null ? key.byDefault() : key.parse(value);
  }

  /** The key's value, if the caller gave one. */
  public <T> Optional<T> given(Key<T> key) {
    return isGiven(key) ? Optional.of(get(key)) : Optional.empty();
  }

  public boolean isGiven(Key<?> key) {
    return given.containsKey(key.name());
  }

  /** These settings with one more value. */
  public <T> Settings with(Key<T> key, T value) {
    return with(new Settings(Map.of(key.name(), key.parse(value))));
  }

  /** These settings, overridden by the values that the others give. */
  public Settings with(Settings others) {
    Map<String, Object> merged = new TreeMap<>(given);
    merged.putAll(others.given);
    return new Settings(merged);
  }

  /** Those of the settings that belong to these keys. */
  public Settings only(Collection<Key<?>> keys) {
    Map<String, Object> kept = new TreeMap<>(given);
    kept.keySet().retainAll(keys.stream().map(Key::name).toList());
    return new Settings(kept);
  }

  /** The given values, by name. */
  public Map<String, Object> given() {
    return given;
  }
}
