package hyper.procedures;

import hyper.core.HyperException;
import hyper.core.settings.Settings;
import hyper.procedures.graph.Inventory;
import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Profiles;
import hyper.procedures.graph.Store;
import hyper.procedures.mine.MineJob;
import hyper.procedures.profiles.Removal;
import hyper.procedures.runs.Run;
import hyper.procedures.runs.Runs;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Transaction;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;

/** The procedures that set Hyper to work on a user's own graph, and take it off again. */
public final class ProfileProcedures extends Procedures {
  /** A profile as it is stored. */
  public record ProfileRow(String profile, Map<String, Object> config) {}

  @Procedure(name = "hyper.configure", mode = Mode.WRITE)
  @Description("Stores the mapping of your own graph, and settings, under a name.")
  @Usage(
      config = Config.CONFIGURE,
      example =
          "CALL hyper.configure('shop', {lang: 'ja', termLabel: 'Product', categoryLabel: 'Tag',"
              + " idProperty: 'sku', nameProperty: ['title', 'name'], textProperty: 'description',"
              + " categoryType: 'TAGGED'})")
  public Stream<ProfileRow> configure(
      @Name("profile") String profile, @Name("map") Map<String, Object> map) {
    return call(
        store -> {
          if (required(profile, "profile").isBlank()) {
            throw new HyperException("A profile needs a name.");
          }
          Settings settings = Config.CONFIGURE.parse(required(map, "map"));
          Mapping mapping = Mapping.of(settings);
          mapping.user().ifPresent(user -> new Inventory(store, user).check());
          refuseToOrphan(store, profile, mapping);
          ProfileRow stored =
              store.write(
                  inner -> {
                    new Profiles(inner).write(profile, settings.given());
                    return row(inner, profile);
                  });
          return Stream.of(stored);
        });
  }

  @Procedure(name = "hyper.profiles", mode = Mode.READ)
  @Description("The stored profiles.")
  @Usage(example = "CALL hyper.profiles()")
  public Stream<ProfileRow> profiles() {
    return call(store -> new Profiles(tx).names().stream().map(name -> row(tx, name)));
  }

  @Procedure(name = "hyper.mine", mode = Mode.WRITE)
  @Description("Mines the text of your own nodes. Later calls mine only what has changed.")
  @Usage(config = Config.MINE, example = "CALL hyper.mine({profile: 'shop'})")
  public Stream<MineJob.Summary> mine(
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return call(
        config,
        Config.MINE,
        (store, settings) ->
            Stream.of(
                Runs.alone(
                    store,
                    "hyper.mine",
                    new MineJob(store, settings.get(Keys.LANG), workers(store, settings))::write)));
  }

  @Procedure(name = "hyper.remove", mode = Mode.WRITE)
  @Description(
      "Deletes a profile and all that Hyper made for it, decisions too. Also takes a map of keys.")
  @Usage(example = "CALL hyper.remove('shop')")
  public Stream<Removal.Summary> remove(@Name("profile") Object profile) {
    Map<String, Object> config = new HashMap<>();
    if (profile instanceof Map<?, ?> map) {
      map.forEach((key, value) -> config.put(key.toString(), value));
    } else {
      config.put(Configuration.PROFILE.name(), profile);
    }
    return call(
        config,
        Config.EXTRACT,
        (store, settings) ->
            Stream.of(
                Runs.alone(
                    store,
                    "hyper.remove",
                    () -> remove(store, config.get(Configuration.PROFILE.name())))));
  }

  /** What two profiles share stays until the second is removed. */
  private Removal.Summary remove(Store store, @Nullable Object profile) {
    boolean mapped = store.mapping().user().isPresent();
    if (profile == null && !mapped) {
      throw new HyperException("Say what to remove: a profile's name, or a map with 'termLabel'.");
    }
    boolean shared = profile != null && isShared(profile.toString(), store.mapping());
    Removal.Summary removed =
        mapped && !shared ? new Removal(store).write() : new Removal.Summary(0, 0);
    if (profile == null) {
      return removed;
    }
    return store.write(
        inner -> {
          new Profiles(inner).delete(profile.toString());
          return new Removal.Summary(removed.relationships(), removed.nodes() + 1);
        });
  }

  /** Edges that were written between other labels, or with another type, would be no one's. */
  private void refuseToOrphan(Store store, String profile, Mapping next) {
    if (!new Profiles(tx).names().contains(profile)) {
      return;
    }
    Mapping old = Mapping.of(Configuration.stored(tx, profile));
    boolean used =
        MineJob.hasRun(store.under(old))
            || Run.all(tx).stream()
                .anyMatch(run -> run.space().equals(old.space()) && run.stands());
    if (old.user().isPresent()
        && !old.space().equals(next.space())
        && used
        && !isShared(profile, old)) {
      throw new HyperException(
          "The profile '%s' holds results for %s. To change its labels or 'writeType', call hyper.remove first, or use another name."
              .formatted(profile, old.space()));
    }
  }

  private boolean isShared(String profile, Mapping mapping) {
    return new Profiles(tx)
        .names().stream()
            .anyMatch(
                other ->
                    !other.equals(profile)
                        && Mapping.of(Configuration.stored(tx, other))
                            .space()
                            .equals(mapping.space()));
  }

  private static ProfileRow row(Transaction in, String profile) {
    return new ProfileRow(profile, new Profiles(in).read(profile));
  }
}
