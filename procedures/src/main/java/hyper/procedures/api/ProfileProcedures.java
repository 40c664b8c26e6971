package hyper.procedures.api;

import hyper.core.HyperException;
import hyper.core.settings.Settings;
import hyper.procedures.identity.MappingCheck;
import hyper.procedures.ingest.MineJob;
import hyper.procedures.ingest.ProfileRemoval;
import hyper.procedures.journal.Run;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Profiles;
import hyper.procedures.store.RunningJob;
import hyper.procedures.store.Store;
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
      config = AllowedKeys.CONFIGURE,
      example =
          "CALL hyper.configure('shop', {lang: 'ja', termLabel: 'Product', categoryLabel: 'Tag',"
              + " idProperty: 'sku', nameProperty: ['title', 'name'], textProperty: 'description',"
              + " categoryType: 'TAGGED'})")
  public Stream<ProfileRow> configure(
      @Name("profile") String profile, @Name("map") Map<String, Object> map) {
    return write(
        store -> {
          if (required(profile, "profile").isBlank()) {
            throw new HyperException("A profile needs a name.");
          }
          Settings settings = AllowedKeys.CONFIGURE.parse(required(map, "map"));
          Mapping mapping = Mapping.of(settings);
          mapping.user().ifPresent(user -> new MappingCheck(store, user).check());
          refuseToOrphan(store, profile, mapping);
          return store.write(
              inner -> {
                new Profiles(inner).write(profile, settings.given());
                return row(inner, profile);
              });
        });
  }

  @Procedure(name = "hyper.profiles", mode = Mode.READ)
  @Description("The stored profiles.")
  @Usage(example = "CALL hyper.profiles()")
  public Stream<ProfileRow> profiles() {
    return read(
        null,
        AllowedKeys.NONE,
        (store, settings) -> new Profiles(tx).names().stream().map(name -> row(tx, name)));
  }

  @Procedure(name = "hyper.mine", mode = Mode.WRITE)
  @Description("Mines the text of your own nodes. Later calls mine only what has changed.")
  @Usage(config = AllowedKeys.JOB, example = "CALL hyper.mine({profile: 'shop'})")
  public Stream<MineJob.Summary> mine(
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return write(
        config,
        AllowedKeys.JOB,
        (store, settings) ->
            Stream.of(
                RunningJob.alone(
                    store, "hyper.mine", MineJob.of(store, workers(store, settings))::write)));
  }

  @Procedure(name = "hyper.remove", mode = Mode.WRITE)
  @Description(
      "Deletes a profile and all that Hyper made for it, decisions too. Also takes a map of keys.")
  @Usage(example = "CALL hyper.remove('shop')")
  public Stream<ProfileRemoval.Summary> remove(@Name("profile") Object profile) {
    Map<String, Object> config = new HashMap<>();
    if (profile instanceof Map<?, ?> map) {
      map.forEach((key, value) -> config.put(key.toString(), value));
    } else {
      config.put(ResolvedConfig.PROFILE.name(), profile);
    }
    return write(
        config,
        AllowedKeys.EXTRACT,
        (store, settings) ->
            Stream.of(
                RunningJob.alone(
                    store,
                    "hyper.remove",
                    () -> remove(store, config.get(ResolvedConfig.PROFILE.name())))));
  }

  /** What two profiles share stays until the second is removed. */
  private ProfileRemoval.Summary remove(Store store, @Nullable Object profile) {
    boolean mapped = store.mapping().user().isPresent();
    if (profile == null && !mapped) {
      throw new HyperException("Say what to remove: a profile's name, or a map with 'termLabel'.");
    }
    boolean shared = profile != null && isShared(profile.toString(), store.mapping());
    ProfileRemoval.Summary removed =
        mapped && !shared
            ? new ProfileRemoval(store, store.mapping().languages().get(0)).write()
            : new ProfileRemoval.Summary(0, 0);
    if (profile == null) {
      return removed;
    }
    return store.write(
        inner -> {
          new Profiles(inner).delete(profile.toString());
          return new ProfileRemoval.Summary(removed.relationships(), removed.nodes() + 1);
        });
  }

  /** Edges that were written between other labels, or with another type, would be no one's. */
  private void refuseToOrphan(Store store, String profile, Mapping next) {
    if (!new Profiles(tx).names().contains(profile)) {
      return;
    }
    Mapping old = Mapping.of(ResolvedConfig.stored(tx, profile));
    boolean writesTheSame =
        old.hasOwnerOf(next) && old.placedIn().name().equals(next.placedIn().name());
    if (old.user().isEmpty() || writesTheSame || isShared(profile, old)) {
      return;
    }
    if (MineJob.hasRun(store.under(old))
        || Run.all(tx).stream().anyMatch(run -> run.mapping().hasOwnerOf(old) && run.stands())) {
      throw new HyperException(
          "The profile '%s' holds results for %s. To change its language, labels, 'writeType' or 'placedType', call hyper.remove first, or use another name."
              .formatted(profile, old.space()));
    }
  }

  private boolean isShared(String profile, Mapping mapping) {
    return new Profiles(tx)
        .names().stream()
            .anyMatch(
                other ->
                    !other.equals(profile)
                        && Mapping.of(ResolvedConfig.stored(tx, other)).hasOwnerOf(mapping));
  }

  private static ProfileRow row(Transaction in, String profile) {
    return new ProfileRow(profile, new Profiles(in).read(profile));
  }
}
