package hyper.loaders.command;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that make a procedure's configuration map. The plugin checks keys and values. */
public final class SettingOptions {
  @Option(
      names = "--method",
      paramLabel = "METHOD",
      order = 50,
      description = "fusion (default), propagation or projection.")
  private @Nullable String method;

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      order = 51,
      description = "Any configuration key, as in --set minScore=0.8. May be repeated.")
  private Map<String, String> values = new LinkedHashMap<>();

  /** A new map of the given settings. */
  public Map<String, Object> config() {
    Map<String, Object> config = new LinkedHashMap<>();
    values.forEach((key, value) -> config.put(key, Literal.parse(value)));
    if (method != null) {
      config.put("method", method);
    }
    return config;
  }
}
