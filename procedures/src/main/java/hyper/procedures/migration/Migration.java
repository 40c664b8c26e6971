package hyper.procedures.migration;

import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.journal.Run;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Profiles;
import hyper.procedures.store.Root;
import hyper.procedures.store.RunningJob;
import hyper.procedures.store.Store;
import hyper.procedures.store.UserGraph;
import hyper.procedures.taxonomy.IncrementalUpdate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Migrates a graph of format 1, with its decisions, profiles, models and runs. Each step works in
 * batches, and passes over what is done already, so a migration that was stopped is run again.
 */
public final class Migration {
  private Migration() {}

  public static void run(Store store) {
    RunningJob.alone(
        store,
        "The migration",
        () -> {
          if (Root.needsMigration(store.tx())) {
            store.change(Root::beginMigration);
            if (!Root.areOldModelsAside(store.tx())) {
              Format1Records.setModelsAside(store);
              store.change(Root::noteOldModelsAside);
            }
            for (Mapping mapping : mappings(store)) {
              mapping.languages().forEach(lang -> migrate(store.under(mapping), lang));
            }
            store.change(Root::endMigration);
            sweep(store);
          }
          return true;
        });
  }

  /** Deletes what a finished migration has left behind. Nothing reads it. */
  public static void sweep(Store store) {
    store.deleteNodes(Format1Records.leftovers(store), Format1Records.BATCH);
  }

  private static void migrate(Store store, String lang) {
    Format1Records old = new Format1Records(store, lang);
    old.takeOwnership();
    List<Long> joined = new KeyMigration(store, lang).run();
    TermIndex index = TermIndex.unchecked(store, lang);
    new ModelMigration(index, old).run();
    // Terms that have become one may have an edge twice, or edges that make a cycle.
    new IncrementalUpdate(index).add(joined).updateRestAndDescendants();
    store.changeNodes(joined, Store.BATCH, (tx, term) -> term.removeProperty(KeyMigration.JOINED));
  }

  /**
   * Hyper's own model, and each user's graph that it knows of. Format 1 let two languages share the
   * same edges, and they go to the language that ran last.
   */
  private static Collection<Mapping> mappings(Store store) {
    List<Run> runs = new ArrayList<>(Run.all(store.tx()));
    Collections.reverse(runs);
    Profiles profiles = new Profiles(store.tx());
    Stream<Mapping> ofProfiles =
        profiles.names().stream()
            .map(
                name ->
                    Mapping.of(Settings.of(mappingKeys(profiles.read(name)), UserGraph.CONFIG)));
    Map<String, Mapping> byOwner = new LinkedHashMap<>(Map.of("", Mapping.DEFAULT));
    Stream.concat(runs.stream().map(Run::mapping), ofProfiles)
        .forEach(
            mapping ->
                mapping
                    .user()
                    .ifPresent(
                        user -> byOwner.putIfAbsent(mapping.space() + user.lang(), mapping)));
    return byOwner.values();
  }

  private static Map<String, Object> mappingKeys(Map<String, Object> profile) {
    profile.keySet().retainAll(UserGraph.CONFIG.stream().map(Key::name).toList());
    return profile;
  }
}
