package hyper.loaders.export;

import hyper.loaders.command.ProfileOption;
import hyper.loaders.console.Console;
import hyper.loaders.console.Rows;
import hyper.loaders.console.Table;
import hyper.loaders.database.Database;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The decisions as a table that {@code hyper load decisions} takes back. It serves as a backup, so
 * it says which of the database's decisions it leaves out.
 */
record DecisionExport(Database database, Console console) {
  void write(Map<String, Object> config, Rows rows) {
    Table selected = read(config);
    selected.sendTo(rows);
    Map<String, Object> everyLanguage = new HashMap<>(config);
    if (everyLanguage.remove("lang") != null) {
      int others = read(everyLanguage).rows().size() - selected.rows().size();
      leftOut(others, "in other languages", "leave out --lang");
    }
    List<String> profiles =
        config.containsKey("profile") ? List.of() : ProfileOption.stored(database);
    for (String profile : profiles) {
      int others = read(Map.of("profile", profile)).rows().size();
      leftOut(others, "of the profile '" + profile + "'", "export again with --profile");
    }
  }

  private Table read(Map<String, Object> config) {
    return database.query("CALL hyper.decisions($config)", Map.of("config", config));
  }

  private void leftOut(int count, String which, String remedy) {
    if (count > 0) {
      console.say("Not exported: %d decisions %s. For those, %s.".formatted(count, which, remedy));
    }
  }
}
