package hyper.loaders.upload;

import hyper.core.text.Language;
import hyper.loaders.console.Console;
import hyper.loaders.database.Database;
import hyper.loaders.input.Reading;
import hyper.loaders.input.Source;
import hyper.loaders.mining.SourceReader;
import hyper.readers.Tally;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * What the steps of one command share.
 *
 * @param profile the name of the profile to work on, if not on Hyper's own graph model
 * @param scratch a folder for temporary files
 */
public record Job(
    Database database,
    Language language,
    Optional<String> profile,
    Reading reading,
    Console console,
    Path scratch,
    Summary summary) {

  /** These settings, with the keys that choose the language and the graph. */
  public Map<String, Object> config(Map<String, ?> settings) {
    Map<String, Object> config = new HashMap<>(settings);
    config.put("lang", language.code());
    profile.ifPresent(name -> config.put("profile", name));
    return config;
  }

  /** The parameters of a statement that takes only {@code $config}. */
  public Map<String, ?> parameters() {
    return Map.of("config", config(Map.of()));
  }

  public SourceReader reader(Source source) {
    return new SourceReader(source, language, reading, console, scratch, new Tally());
  }
}
