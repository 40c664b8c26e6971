package hyper.procedures.api;

import hyper.core.methods.Methods;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Profiles;
import hyper.procedures.store.UserGraph;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.neo4j.graphdb.Transaction;

/** A caller's map, checked and laid over its profile: the mapping, and the call's own settings. */
record ResolvedConfig(Mapping mapping, Settings settings) {
  static final Key<String> PROFILE =
      Key.text("profile", "", "A map stored by hyper.configure. Its keys may also be given here.");

  /** The keys that choose a mapping, which every call with a configuration map takes. */
  static final List<Key<?>> KEYS =
      Stream.concat(Stream.of(PROFILE), UserGraph.KEYS.stream()).toList();

  static ResolvedConfig of(Transaction tx, Map<String, Object> config, AllowedKeys keys) {
    Settings asked =
        Settings.of(config, Stream.concat(keys.everyKey().stream(), KEYS.stream()).toList());
    Settings stored = asked.isGiven(PROFILE) ? stored(tx, asked.get(PROFILE)) : Settings.DEFAULTS;
    Settings merged = stored.with(asked);
    Map<String, Object> own = new HashMap<>(asked.given());
    KEYS.forEach(key -> own.remove(key.name()));
    for (Key<?> key : keys.inherited(Methods.of(merged))) {
      if (stored.isGiven(key)) {
        own.putIfAbsent(key.name(), stored.get(key));
      }
    }
    return new ResolvedConfig(Mapping.of(merged), keys.parse(own));
  }

  /** A profile's settings. */
  static Settings stored(Transaction tx, String profile) {
    return AllowedKeys.CONFIGURE.parse(new Profiles(tx).read(profile));
  }
}
