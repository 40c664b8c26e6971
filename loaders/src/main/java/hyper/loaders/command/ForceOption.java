package hyper.loaders.command;

import java.util.Map;
import picocli.CommandLine.Option;

/** The option that overrules the guard. */
final class ForceOption {
  @Option(
      names = "--force",
      order = 52,
      description = "Write even if that deletes most of the existing edges.")
  private boolean force;

  /** Adds it to a configuration map. */
  Map<String, Object> addTo(Map<String, Object> config) {
    if (force) {
      config.put("force", true);
    }
    return config;
  }
}
