package hyper.loaders.command;

import hyper.loaders.database.Database;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that turns a command to the user's own nodes. */
public final class ProfileOption {
  @Option(
      names = "--profile",
      paramLabel = "NAME",
      order = 80,
      description = "Work on your own graph, as hyper.configure stored it.")
  private @Nullable String profile;

  public Optional<String> name() {
    return Optional.ofNullable(profile);
  }

  /** Puts the profile, if one is given, into a procedure's configuration map. */
  public Map<String, Object> addTo(Map<String, Object> config) {
    name().ifPresent(name -> config.put("profile", name));
    return config;
  }

  /** The names of the database's profiles. */
  public static List<String> stored(Database database) {
    return database.query("CALL hyper.profiles()", Map.of()).rows().stream()
        .map(row -> row.text("profile"))
        .toList();
  }

  /** A sentence that points to the profiles, for a command that found nothing without one. */
  public String hint(Database database) {
    List<String> names = profile == null ? stored(database) : List.of();
    return names.isEmpty()
        ? ""
        : " For your own graph, add --profile " + String.join(" or --profile ", names) + ".";
  }
}
